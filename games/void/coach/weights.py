"""The coach's weights, mostly in VP. `python -m benchmarks.void_tuning` fits them by self-play."""

from collections.abc import Mapping
from typing import TypeAlias

Weights: TypeAlias = Mapping[str, float]

WEIGHTS: Weights = {
    # Time: the deck is the clock. A draw's cost is negative where a shorter game is better.
    "cards a turn": 3.94,
    "turn": 1.03,
    "resources a turn": 4.48,
    "draw in phase 1": 0.1,
    "draw in phase 2": -0.01,
    "draw in phase 3": -0.07,
    # Things held.
    "needed credit": 0.17,
    "spare credit": 0.12,
    "stock card": 0.29,
    "drawn card": 0.12,
    "artifact": 1.39,
    "blockade": 0.32,
    # Projects.
    "progress": -0.09,
    "queue": 1.02,
    "crowding": 0.35,
    "same colour": 0.2,
    "lead time": 1.31,
    # Empire cards.
    "growth": 0.95,
    "near a step": 0.29,
    "objective step": 0.9,
    "generating": 0.31,
    "attacking": 0.22,
    "defending": 0.37,
    "mining": 0.13,
    "attacks feared": 1.1,
    "attacks welcomed": 0.36,
    "over the limit": 0.45,
    "lost ship": 0.36,
    "repair": 0.53,
    "copies": 0.56,
    # An effect's worth for every ten turns left.
    "discount ship": 0.13,
    "discount tech": 0.48,
    "discount planet": 0.27,
    "discount symbol": 0.2,
    "discount buy": 0.5,
    "discount operation": 0.2,
    "discount artifact": 0.08,
    "limit ship": 0.15,
    "limit tech": 0.61,
    "limit planet": 0.29,
    "limit symbol": 0.25,
    "limit trade": 0.44,
    "limit operation": 0.25,
    "limit any": 0.83,
    "power attack": 0.16,
    "power alien": 0.13,
    "power void": 0.01,
    "power defence": 0.26,
    "hand": 0.8,
    "peek": 0.25,
    "card action": 0.81,
    # How often a trigger fires in ten turns.
    "on ship": 0.31,
    "on tech": 1.09,
    "on planet": 0.53,
    "on symbol": 0.5,
    "on trade": 2.01,
    "on operation": 1.36,
    "on hit": 0.53,
    "on growth": 2.45,
    # Leanings toward each kind of action.
    "to complete": 0.18,
    "to prepare": 0.08,
    "to buy": 0.02,
    "to trade": 0.11,
    "to operate": -0.13,
    "to recover": 0.08,
    "to activate": -0.01,
}
