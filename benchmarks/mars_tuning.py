"""Fit the Mars coach's weights: `python -m benchmarks.mars_tuning --rounds 40 --write`.

An evolution strategy: each deal is played twice, with the weights nudged at random one way and the opposite way, and
the weights move towards the nudges that did better. With `--rounds 0` it only measures. The last generation is not
played out here, which makes a game six times cheaper.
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
from games.mars.coach.player import advise
from games.mars.coach.weights import WEIGHTS, Weights
from games.mars.game import GAME

NUDGE = 0.28
"""The usual nudge, as the logarithm of a factor. Weights that scale a large sum get less."""
FINE = {
    0.025: "patience haste",
    0.08: "temperature_step oxygen_step lone_oxygen_step ocean_step venus_step late_interest mc_production token",
    0.14: "early_interest heat heat_production plants plant_production steel titanium action cycle "
    "energy_action missing_energy buy_price vp_ahead project_need tag_chance hand_steps card_vp token_vp",
}
MIX: list[tuple[dict[str, str], int]] = [({"government": "off"}, 0), ({"goal": "tr63"}, 0), *[({}, 0), ({}, 3)] * 5]
"""Options, and a handicap in TR: without one, losses are too rare to learn from."""
NAMES = Weights.__struct_fields__
NUDGES = [next((size for size, names in FINE.items() if name in names.split()), NUDGE) for name in NAMES]


def play(seed: str, weights: Weights, options: dict[str, str] | None = None, handicap: int = 0) -> Result:
    state = first_state(GAME, None, seed, options)
    state.tr -= handicap
    match = Match(GAME, None, state)
    while match.prompt:
        match.play(advise(match.view(), match.prompt, match.imagine, weights, look_ahead=False).answer)
    return GAME.result(match.state)


def utility(result: Result) -> float:
    """Smoother than wins alone: near misses count, and so does the score of a win."""
    return 4 + (result.score - 70) / 8 if result.won else result.merit


def nudged(weights: Weights, direction: list[float], size: float) -> Weights:
    moves = zip(structs.astuple(weights), direction, NUDGES, strict=True)
    return Weights(*(value * math.exp(size * way * nudge) for value, way, nudge in moves))


def improve(weights: Weights, name: str, pairs: int, rate: float) -> tuple[Weights, list[Result]]:
    dice, slope = random.Random(name), [0.0] * len(NAMES)
    results: list[Result] = []
    for pair in range(pairs):
        direction = [dice.choice((-1.0, 1.0)) for _ in NAMES]
        options, handicap = MIX[pair % len(MIX)]
        up, down = (play(f"{name}-{pair}", nudged(weights, direction, size), options, handicap) for size in (1, -1))
        lead = (utility(up) - utility(down)) / 2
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
    for name, value in structs.asdict(weights).items():
        text = re.sub(rf"(?m)^(    {name}: float = )[\d.e-]+", rf"\g<1>{float(f'{value:.3g}')}", text)
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=0)
    parser.add_argument("--pairs", type=int, default=100, help="deals a round")
    parser.add_argument("--rate", type=float, default=1.0, help="how far the first round moves the weights")
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--games", type=int, default=200, help="games to measure at the end")
    parser.add_argument("--write", action="store_true", help="rewrite weights.py after each round")
    args = parser.parse_args()
    weights = WEIGHTS
    for number in range(args.rounds):
        rate = args.rate * (1 - number / args.rounds)
        weights, results = improve(weights, f"{args.seed}-{number}", args.pairs, rate)
        print(f"round {number + 1}, nudged: {summary(results)}", flush=True)
        if args.write:
            write(weights)
    if args.games:
        print(summary([play(f"check-{number}", weights) for number in range(args.games)]))


if __name__ == "__main__":
    main()
