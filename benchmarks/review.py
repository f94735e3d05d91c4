"""How well and how fast a review finds blunders: python -m benchmarks.review GAME [GAMES] [SEED]

The coach plays, but for blunders: random legal answers that a first look found costly. What each really costs is then
measured on fresh deals, played to the game's end. The review knows none of this, and imagines deals of its own.
"""

import random
import statistics
import sys
import time
from typing import Any

from engine import packs
from engine.game import Game
from engine.history import Position
from engine.match import Match
from engine.prompts import Answer
from engine.review.playouts import judging_of, play_on
from engine.review.report import report
from engine.review.search import FIRST_FINDINGS, Search
from engine.simulation import advise, random_answer, win_interval
from games import load_game

BLUNDERS = 5
FIRST_LOOK_DEALS, TRUE_DEALS = 4, 32
TRIES = 2


def cost(match: Match[Any], good: Answer, bad: Answer, deals: range, turns: int | None = None) -> float:
    def worth(answer: Answer, deal: int) -> float:
        ending, _ = play_on(match.imagine(f"benchmark {deal}"), answer, turns)
        return ending.points + judging_of(match.game).win * bool(ending.won)

    return statistics.fmean(worth(good, deal) - worth(bad, deal) for deal in deals)


def blunder(match: Match[Any], good: Answer, dice: random.Random) -> Answer | None:
    assert match.prompt is not None
    judging = judging_of(match.game)
    turns = judging.horizon.turns(match.view()) if judging.horizon else None
    for _ in range(TRIES):
        bad = match.prompt.accept(random_answer(match.prompt, dice))
        looks = (range(1), range(1, FIRST_LOOK_DEALS))
        if bad != good and all(cost(match, good, bad, deals, turns) >= judging.large for deals in looks):
            return bad
    return None


def planted_game(game: Game[Any], seed: str) -> tuple[Position[Any], dict[tuple[int, int], float]]:
    """A game, and the cost of each blunder by its step and place. Each is sought from a random turn onwards."""
    pack, dice = packs.stock(game), random.Random(seed)
    trial = Position.begin(game, pack, seed)
    while trial.prompt:
        trial.press(judging_of(game).policy(trial.view(), trial.prompt, trial.match.imagine).answer)
    due = sorted(dice.randrange(len(trial.steps)) for _ in range(BLUNDERS))
    position, planted = Position.begin(game, pack, seed), dict[tuple[int, int], float]()
    while position.prompt:
        step, match = position.steps[-1], position.match
        answer = position.prompt.accept(advise(match).answer)
        if due and due[0] <= step.number and (bad := blunder(match, answer, dice)) is not None:
            planted[step.number, len(step.answers)] = cost(match, answer, bad, range(100, 100 + TRUE_DEALS))
            answer, due = bad, due[1:]
        position.press(answer)
    return position, planted


def share(count: int, of: int) -> str:
    low, high = win_interval(count, of) if of else (0, 1)
    return f"{count} of {of} ({count / max(1, of):.1%}; 95% interval {low:.1%} to {high:.1%})"


def main(name: str, games: str = "6", seed: str = "held-out") -> None:
    game = load_game(name)
    large, own, firsts, totals = list[bool](), list[bool](), list[float](), list[float]()
    for number in range(int(games)):
        position, planted = planted_game(game, f"{seed}-{number}")
        began = time.process_time()
        search = Search(game, position.pack, position.steps)
        while not search.work.done:
            search.advance()
            if search.progress >= FIRST_FINDINGS:
                review = report(search)
                if len(firsts) == number:
                    firsts.append(time.process_time() - began)
                    early = sum(move.loss > 0 for move in review.moves)
        totals.append(time.process_time() - began)
        losses = {(move.step, move.at): move.loss for move in review.moves}
        large += [losses[place] > 0 for place, loss in planted.items() if loss >= judging_of(game).large]
        called = [loss > 0 for place, loss in losses.items() if place not in planted]
        own += called
        blunders = ", ".join(f"step {place[0]}: {loss:.1f} as {losses[place]}" for place, loss in planted.items())
        times = f"{early} found in {firsts[-1]:.1f} s, all in {totals[-1]:.1f} s"
        print(f"{review.result}; {blunders}; {sum(called)} of {len(called)} others; {times}", flush=True)
    print(f"Large blunders found: {share(sum(large), len(large))}")
    print(f"The coach's moves called mistakes: {share(sum(own), len(own))}")
    for what, seconds in (("First findings", firsts), ("The whole review", totals)):
        print(f"{what}: median {statistics.median(seconds):.1f} s of CPU, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
