"""How well and how fast a review finds blunders: python -m benchmarks.review [ROUNDS] [GAME ...]

The coach plays, but for blunders: random legal answers that a first look found costly. What each really costs is then
measured on fresh deals, played to the game's end. The review knows none of this, and imagines deals of its own.
"""

import random
import statistics
import sys
import time
from dataclasses import dataclass, field
from typing import Any

import msgspec

from engine import packs
from engine.game import Game
from engine.history import Position
from engine.match import Match
from engine.prompts import Answer
from engine.review.playouts import judging_of, play_on
from engine.review.report import Review
from engine.simulation import advise, random_answer, win_interval
from games import GAME_IDS, load_game
from services.background_worker import review_part

BLUNDERS = 6
HEATS = ((8, range(1)), (3, range(1, 3)), (1, range(3, 7)))
"""How many random answers are kept for each look, and its deals."""
TRUE_DEALS = range(100, 132)


def worth(match: Match[Any], answer: Answer, deals: range, turns: int | None = None) -> float:
    endings = [play_on(match.imagine(f"benchmark {deal}"), answer, turns)[0] for deal in deals]
    return statistics.fmean(ending.points + judging_of(match.game).win * bool(ending.won) for ending in endings)


def blunder(match: Match[Any], good: Answer, dice: random.Random) -> Answer | None:
    """The worst of some random answers, if it looks like a large loss at every look."""
    prompt, judging = match.prompt, judging_of(match.game)
    assert prompt is not None
    turns = judging.horizon.turns(match.view()) if judging.horizon else None
    drawn = (prompt.accept(random_answer(prompt, dice)) for _ in range(12))
    suspects = list({str(answer): answer for answer in drawn if answer != good}.values())
    for kept, deals in HEATS:
        bar = worth(match, good, deals, turns) - judging.large
        worths = [(worth(match, answer, deals, turns), answer) for answer in suspects[:kept]]
        suspects = [answer for value, answer in sorted(worths, key=lambda pair: pair[0]) if value <= bar]
        if not suspects:
            return None
    return suspects[0]


def planted_game(game: Game[Any], seed: str) -> tuple[Position[Any], dict[tuple[int, int], float]]:
    """A game, and the cost of each blunder by its step and place. Each is sought from a random turn onwards."""
    pack, dice = packs.stock(game), random.Random(seed)
    trial = Position.begin(game, pack, seed)
    while trial.prompt:
        trial.press(judging_of(game).policy(trial.view(), trial.prompt, trial.match.imagine).answer)
    due = sorted(dice.randrange(len(trial.steps) * 4 // 5) for _ in range(BLUNDERS))
    position, planted = Position.begin(game, pack, seed), dict[tuple[int, int], float]()
    while position.prompt:
        step, match = position.steps[-1], position.match
        answer = position.prompt.accept(advise(match).answer)
        if due and due[0] <= step.number and (bad := blunder(match, answer, dice)) is not None:
            planted[step.number, len(step.answers)] = worth(match, answer, TRUE_DEALS) - worth(match, bad, TRUE_DEALS)
            answer, due = bad, due[1:]
        position.press(answer)
    return position, planted


def share(count: int, of: int) -> str:
    low, high = win_interval(count, of) if of else (0, 1)
    return f"{count} of {of} ({count / max(1, of):.1%}; 95% interval {low:.1%} to {high:.1%})"


@dataclass
class Tally:
    """large, own: for each large blunder and each move of the coach's, whether it was called a mistake.

    costs: for each blunder found, large or not, what it really cost and what the review said.
    firsts, totals: CPU seconds, by review.
    """

    large: list[bool] = field(default_factory=list)
    own: list[bool] = field(default_factory=list)
    costs: list[tuple[float, float]] = field(default_factory=list)
    firsts: list[float] = field(default_factory=list)
    totals: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        real, said = (sum(pair[side] for pair in self.costs) for side in (0, 1))
        return (
            f"  Large blunders found: {share(sum(self.large), len(self.large))}\n"
            f"  The coach's moves called mistakes: {share(sum(self.own), len(self.own))}\n"
            f"  The {len(self.costs)} blunders found cost {real:.0f} in all, and the review said {said:.0f}\n"
            f"  Longest CPU time: {max(self.firsts):.1f} s to the first findings, {max(self.totals):.1f} s in all"
        )


def review_one(game: Game[Any], seed: str, tally: Tally) -> str:
    """The review is done part by part, as the bot does it."""
    position, planted = planted_game(game, seed)
    source, began = position.pack.source if position.pack else None, time.process_time()
    reports: list[tuple[float, Review]] = []
    work = None
    while work or not reports:
        _, found, work = review_part(game, source, position.steps, work)
        if found:
            reports.append((time.process_time() - began, msgspec.json.decode(found, type=Review)))
    (first, early), (total, review) = reports[0], reports[-1]
    losses = {(move.step, move.at): move.loss for move in review.moves}
    tally.large += [losses[place] > 0 for place, loss in planted.items() if loss >= judging_of(game).large]
    tally.own += [loss > 0 for place, loss in losses.items() if place not in planted]
    tally.costs += [(loss, losses[place]) for place, loss in planted.items() if losses[place]]
    tally.firsts.append(first)
    tally.totals.append(total)
    blunders = ", ".join(f"{loss:.1f} as {losses[place]} (step {place[0]})" for place, loss in planted.items())
    return f"{review.result}. Blunders: {blunders}. Mistakes among the first findings: {len(early.findings)}."


def main(rounds: str = "4", *names: str) -> None:
    """A round is one game of each title. The figures printed are for all rounds so far."""
    tallies = {name: Tally() for name in names or GAME_IDS}
    for number in range(1, int(rounds) + 1):
        for name, tally in tallies.items():
            print(f"{name} {number}: {review_one(load_game(name), f'benchmark-{number}', tally)}\n{tally}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
