"""The coach's weights, mostly in VP. `python -m benchmarks.void_tuning` fits them by self-play."""

from collections.abc import Mapping
from typing import TypeAlias

Weights: TypeAlias = Mapping[str, float]

WEIGHTS: Weights = {
    # Time: the deck is the clock. A draw's cost is negative where a shorter game is better.
    "cards a turn": 3.8,
    "turn": 1.12,
    "resources a turn": 4.55,
    "draw in phase 1": 0.14,
    "draw in phase 2": -0.01,
    "draw in phase 3": -0.06,
    # Things held.
    "needed credit": 0.18,
    "spare credit": 0.12,
    "stock card": 0.31,
    "artifact": 1.47,
    "blockade": 0.3,
    # Projects.
    "progress": -0.09,
    "queue": 1.01,
    "crowding": 0.37,
    "same colour": 0.21,
    "lead time": 1.31,
    # Empire cards.
    "growth": 0.97,
    "objective step": 0.94,
    "generating": 0.28,
    "attacking": 0.19,
    "defending": 0.34,
    "mining": 0.12,
    "attacks feared": 1.19,
    "attacks welcomed": 0.38,
    "over the limit": 0.46,
    "lost ship": 0.38,
    "repair": 0.56,
    "copies": 0.54,
    # An effect's worth for every ten turns left.
    "discount ship": 0.17,
    "discount tech": 0.49,
    "discount planet": 0.29,
    "discount buy": 0.47,
    "discount operation": 0.24,
    "discount artifact": 0.05,
    "limit ship": 0.15,
    "limit tech": 0.58,
    "limit planet": 0.29,
    "limit trade": 0.47,
    "limit operation": 0.26,
    "limit any": 0.81,
    "power attack": 0.15,
    "power alien": 0.14,
    "power void": 0.02,
    "power defence": 0.26,
    "hand": 0.78,
    "peek": 0.26,
    # How often a trigger fires in ten turns.
    "on ship": 0.34,
    "on tech": 1.07,
    "on planet": 0.59,
    "on trade": 2.08,
    "on operation": 1.28,
    "on hit": 0.49,
    "on growth": 2.58,
    # Leanings toward each kind of action.
    "to complete": 0.19,
    "to prepare": 0.11,
    "to buy": 0.02,
    "to trade": 0.11,
    "to operate": -0.1,
    "to recover": 0.04,
}
