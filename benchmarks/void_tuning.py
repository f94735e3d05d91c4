"""Fits the coach's weights by self-play: `python -m benchmarks.void_tuning [GAMES]` prints new ones.

Every weight is nudged at random, the same deal is played with the nudge and with its opposite, and the weights
move toward the one that did better (simultaneous perturbation). It plays without look-ahead, for speed.
"""

import random
import sys

from engine import packs
from engine.match import Match, first_state
from games.void.coach.ranking import ranked
from games.void.coach.weights import WEIGHTS, Weights
from games.void.game import GAME

RATE = 0.004


def margin(weights: Weights, seed: str) -> int:
    pack = packs.stock(GAME)
    match = Match(GAME, pack, first_state(GAME, pack, seed))
    while match.prompt:
        match.play(ranked(match.state, match.prompt, weights)[0][1])
    return GAME.result(match.state).merit


def tune(start: Weights, games: int, name: str = "tuning") -> dict[str, float]:
    weights, dice, pairs = dict(start), random.Random(name), games // 2
    scales = {key: max(0.06, abs(value) * (0.1 if " a turn" in key else 0.25)) for key, value in start.items()}
    for pair in range(pairs):
        nudge = {key: dice.choice((-scale, scale)) for key, scale in scales.items()}
        tried = ({key: weights[key] + sign * nudge[key] for key in weights} for sign in (1, -1))
        up, down = (min(12, margin(trial, f"{name}-{pair}")) for trial in tried)  # a rout is only a win
        for key in weights:
            weights[key] += RATE * (1.1 - pair / pairs) * (up - down) * nudge[key]
    return weights


if __name__ == "__main__":
    for weight, fitted in tune(WEIGHTS, int(sys.argv[1]) if sys.argv[1:] else 10_000).items():
        print(f'    "{weight}": {fitted:.2f},')
