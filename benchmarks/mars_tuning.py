"""Fit the Mars coach's weights: `python -m benchmarks.mars_tuning --rounds 40 --write`.

An evolution strategy: each deal is played twice, with the weights nudged at random one way and the opposite way, and
the weights move towards the nudges that did better. With `--rounds 0` it only measures. The last generation is not
played out here, which makes a game several times cheaper.
"""

import argparse
import inspect
import math
import random
import re
import statistics
import time
from pathlib import Path

from msgspec import structs

from engine.game import Result
from engine.match import Match, first_state
from games.mars.coach import unaided
from games.mars.coach.player import advise
from games.mars.coach.weights import WEIGHTS, Weights
from games.mars.game import GAME
from games.mars.rules.moves import Pass
from games.mars.rules.turns import RESEARCH_CARDS

NUDGE = 0.28
"""The usual nudge, as the logarithm of a factor. Weights that scale a large sum get less."""
FINE = {
    0.025: "patience haste",
    0.08: "temperature_step oxygen_step lone_oxygen_step ocean_step venus_step late_interest mc_production token",
    0.14: "early_interest heat heat_production plants plant_production steel titanium action cycle "
    "energy_action missing_energy buy_price vp_ahead project_need tag_chance hand_steps card_vp token_vp",
}
Setup = tuple[dict[str, str], int]
"""Options, and a handicap in TR: without one, losses are too rare to learn from."""
MIX: list[Setup] = [
    ({}, 0),
    ({}, 3),
    ({"goal": "tr63"}, 0),
    ({"prelude": "on", "map": "random"}, 2),
    ({"colonies": "on", "map": "random"}, 3),
    ({"prelude": "on", "colonies": "on"}, 2),
]
UNAIDED_MIX: list[Setup] = [({"government": "off"}, 0)]
NAMES = Weights.__struct_fields__
NUDGES = [next((size for size, names in FINE.items() if name in names.split()), NUDGE) for name in NAMES]
_PASS = str(Pass())


def play(seed: str, weights: Weights, options: dict[str, str] | None = None, handicap: int = 0) -> Result:
    """Each research's cards are set aside at the start, so that one more draw does not change all later offers."""
    state = first_state(GAME, None, seed, options)
    state.tr -= handicap
    offers = [[state.deck.pop(0) for _ in range(RESEARCH_CARDS)] for _ in range(state.generations)]
    match = Match(GAME, None, state)
    while match.prompt:
        answer = advise(state, match.prompt, match.imagine, weights, look_ahead=False).answer
        if answer == _PASS and offers:
            state.deck += offers.pop()
        match.play(answer)
    return GAME.result(state)


def utility(result: Result) -> float:
    """Smoother than wins alone: near misses count, and so does the score of a win."""
    return 4 + (result.score - 70) / 8 if result.won else result.merit


def unaided_utility(result: Result) -> float:
    """Where most games are lost, the steps that are lacking say most."""
    return 1 + max(0, result.score - 88) / 8 if result.won else result.merit


def nudged(weights: Weights, direction: list[float], size: float) -> Weights:
    moves = zip(structs.astuple(weights), direction, NUDGES, strict=True)
    return Weights(*(value * math.exp(size * way * nudge) for value, way, nudge in moves))


def improve(
    weights: Weights, name: str, pairs: int, rate: float, *, alone: bool = False
) -> tuple[Weights, list[Result]]:
    """One round; `alone`, in games without the World Government."""
    mix, merit = (UNAIDED_MIX, unaided_utility) if alone else (MIX, utility)
    dice, slope = random.Random(name), [0.0] * len(NAMES)
    results: list[Result] = []
    for pair in range(pairs):
        direction = [dice.choice((-1.0, 1.0)) for _ in NAMES]
        options, handicap = mix[pair % len(mix)]
        up, down = (play(f"{name}-{pair}", nudged(weights, direction, size), options, handicap) for size in (1, -1))
        lead = (merit(up) - merit(down)) / 2
        slope = [total + lead * way / pairs for total, way in zip(slope, direction, strict=True)]
        results += up, down
    return nudged(weights, slope, rate), results


def summary(results: list[Result]) -> str:
    wins = [result.score for result in results if result.won]
    return (
        f"{len(wins) / len(results):.1%} of {len(results)} won, {statistics.fmean(wins or [0]):.1f} points a win, "
        f"utility {statistics.fmean(map(utility, results)):.2f}, {time.process_time():.0f} s CPU so far"
    )


def write(weights: Weights) -> None:
    path = Path(inspect.getfile(Weights))
    text = path.read_text(encoding="utf-8")
    for name, value in _rounded(weights).items():
        text = re.sub(rf"(?m)^(    {name}: float = )[\d.e-]+", rf"\g<1>{value}", text)
    path.write_text(text, encoding="utf-8")


def write_unaided(weights: Weights) -> None:
    path = Path(inspect.getfile(unaided))
    head, _ = path.read_text(encoding="utf-8").split("UNAIDED = ")
    used = {name: value for name, value in _rounded(weights).items() if not name.startswith("government")}
    lines = "".join(f"    {name}={value},\n" for name, value in used.items() if value != getattr(WEIGHTS, name))
    path.write_text(f"{head}UNAIDED = Weights(\n{lines})\n", encoding="utf-8")


def _rounded(weights: Weights) -> dict[str, float]:
    return {name: float(f"{value:.3g}") for name, value in structs.asdict(weights).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=0)
    parser.add_argument("--pairs", type=int, default=100, help="deals a round")
    parser.add_argument("--rate", type=float, default=1.0, help="how far the first round moves the weights")
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--games", type=int, default=200, help="games to measure at the end")
    parser.add_argument("--unaided", action="store_true", help="fit the weights for government=off")
    parser.add_argument("--write", action="store_true", help="rewrite the weights' file after each round")
    args = parser.parse_args()
    weights, mix = (unaided.UNAIDED, UNAIDED_MIX) if args.unaided else (WEIGHTS, MIX)
    for number in range(args.rounds):
        rate = args.rate * (1 - number / args.rounds)
        weights, results = improve(weights, f"{args.seed}-{number}", args.pairs, rate, alone=args.unaided)
        print(f"round {number + 1}, nudged: {summary(results)}", flush=True)
        if args.write:
            (write_unaided if args.unaided else write)(weights)
    if args.games:
        print(summary([play(f"check-{number}", weights, *mix[number % len(mix)]) for number in range(args.games)]))


if __name__ == "__main__":
    main()
