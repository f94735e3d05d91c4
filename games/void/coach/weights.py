"""The coach's weights, mostly in VP. `python -m benchmarks.void_tuning` fits them by self-play."""

from collections.abc import Mapping
from typing import TypeAlias

Weights: TypeAlias = Mapping[str, float]

WEIGHTS: Weights = {
    # Time: the deck is the clock. A draw's cost is negative where a shorter game is better.
    "cards a turn": 4.27,
    "turn": 1.02,
    "resources a turn": 4.39,
    "draw in phase 1": 0.06,
    "draw in phase 2": -0.04,
    "draw in phase 3": -0.08,
    # Things held.
    "needed credit": 0.14,
    "spare credit": 0.09,
    "stock card": 0.28,
    "drawn card": 0.09,
    "artifact": 1.33,
    "blockade": 0.38,
    # Projects.
    "progress": -0.14,
    "queue": 1.17,
    "crowding": 0.36,
    "same colour": 0.2,
    "lead time": 1.43,
    # Empire cards.
    "growth": 0.91,
    "near a step": 0.29,
    "objective step": 0.92,
    "generating": 0.33,
    "attacking": 0.2,
    "defending": 0.37,
    "mining": 0.17,
    "attacks feared": 1.2,
    "attacks welcomed": 0.37,
    "over the limit": 0.42,
    "lost ship": 0.42,
    "repair": 0.58,
    "copies": 0.58,
    # An effect's worth for every ten turns left.
    "discount ship": 0.13,
    "discount tech": 0.41,
    "discount planet": 0.32,
    "discount symbol": 0.22,
    "discount buy": 0.4,
    "discount operation": 0.21,
    "discount artifact": 0.12,
    "limit ship": 0.13,
    "limit tech": 0.65,
    "limit planet": 0.26,
    "limit symbol": 0.24,
    "limit trade": 0.44,
    "limit operation": 0.21,
    "limit any": 0.96,
    "power attack": 0.14,
    "power alien": 0.15,
    "power void": 0.02,
    "power defence": 0.26,
    "hand": 0.73,
    "peek": 0.22,
    "card action": 0.75,
    # How often a trigger fires in ten turns.
    "on ship": 0.29,
    "on tech": 1.0,
    "on planet": 0.51,
    "on symbol": 0.59,
    "on trade": 1.87,
    "on operation": 1.53,
    "on hit": 0.61,
    "on growth": 2.61,
    # Leanings toward each kind of action.
    "to complete": 0.19,
    "to prepare": 0.03,
    "to buy": 0.03,
    "to trade": 0.09,
    "to operate": -0.11,
    "to recover": 0.1,
    "to activate": 0.03,
}
