"""Whole games played by computer players, with nothing stored."""

import math
import random
import traceback
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from engine.game import Advice, Game, Result
from engine.match import DeadEndError, Match, first_state
from engine.packs import Pack
from engine.prompts import Answer, PickOne, PickSome, Prompt, refusal
from engine.schema import PackError
from engine.state import S

RANDOM = "random"
MAX_ANSWERS = 20_000


class Outcome(Struct):
    """One simulated game: its result, or the traceback that stopped it."""

    seed: str
    actions: int
    result: Result | None = None
    error: str | None = None


def random_answer(prompt: Prompt, dice: random.Random) -> Answer:
    """An even pick among the options. Where a check refuses several tries, the suggestion."""
    if isinstance(prompt, PickOne):
        return dice.choice(prompt.options)
    answer: Answer
    for _ in range(8):
        if isinstance(prompt, PickSome):
            answer = tuple(dice.sample(prompt.options, dice.randint(prompt.least, prompt.most)))
        else:
            answer = {name: dice.randint(0, limit) for name, limit in prompt.limits.items()}
        if prompt.check is None or refusal(prompt, answer) is None:
            return answer
    if prompt.suggested is None:
        raise DeadEndError(f"prompt {prompt.key!r} has a check but no suggestion")
    return prompt.suggested


def advise(match: Match[S], player: str = "coach") -> Advice:
    """What a computer player would answer now, from only what the player may know."""
    prompt = match.prompt
    if prompt is None:
        raise ValueError("the game is over")
    if prompt.routine and prompt.suggested is not None:
        return Advice(prompt.suggested, "The proposed way wastes least.")
    return match.game.players[player](match.view(), prompt, match.imagine)


def play_out(match: Match[S], player: str, seed: str = "") -> Iterator[Match[S]]:
    """Play to the end, yielding the match after each answer. `seed` drives the random player."""
    dice = random.Random(seed)
    for _ in range(MAX_ANSWERS):
        if match.prompt is None:
            return
        match.play(random_answer(match.prompt, dice) if player == RANDOM else advise(match, player).answer)
        yield match
    raise DeadEndError(f"the game is not over after {MAX_ANSWERS} answers")


def simulate(
    game: Game[S], pack: Pack[Any] | None, seed: str, player: str, options: Mapping[str, str] | None = None
) -> Outcome:
    """One game. Any exception or miscount is reported, not raised."""
    try:
        match = Match(game, pack, first_state(game, pack, seed, options))
        for _ in play_out(match, player, seed):
            pass
        if faults := game.miscounts(match.state):
            return Outcome(seed, match.actions, error="; ".join(faults))
        return Outcome(seed, match.actions, game.result(match.state))
    except Exception:
        return Outcome(seed, 0, error=traceback.format_exc())


def try_out(game: Game[S], pack: Pack[Any], games: int = 20) -> None:
    """Raise PackError if random games with the pack do not run to their end. Every set-up choice is played once."""
    game.wording.cards(pack)
    game.wording.rules_for(pack)
    choices = {setting.id: list(setting.choices) for setting in game.settings(pack)}
    for seed in range(max([games, *map(len, choices.values())])):
        options = {name: ids[seed] for name, ids in choices.items() if 0 < seed < len(ids)}
        if error := simulate(game, pack, str(seed), RANDOM, game.options(pack, options)).error:
            setup = "".join(f", {name} {choice}" for name, choice in options.items())
            raise PackError("", f"a trial game on seed {seed}{setup} failed: {error.strip().splitlines()[-1]}")


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a win rate."""
    z, rate = 1.96, wins / games
    centre = rate + z * z / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
