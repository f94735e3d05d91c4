"""The coach's weights, mostly in VP. `python -m games.void.coach.tuning` fits them by self-play."""

from collections.abc import Mapping
from typing import TypeAlias

Weights: TypeAlias = Mapping[str, float]

WEIGHTS: Weights = {
    # Time: the deck is the clock.
    "cards a turn": 3.0,
    "turn": 0.9,
    "resources a turn": 4.2,
    "draw in phase 1": 0.08,
    "draw in phase 2": 0.05,
    "draw in phase 3": 0.03,
    # Things held.
    "needed credit": 0.17,
    "spare credit": 0.08,
    "stock card": 0.25,
    "artifact": 1.3,
    "blockade": 0.3,
    # Projects.
    "progress": 0.08,
    "queue": 1.2,
    "crowding": 0.25,
    "same colour": 0.2,
    "lead time": 1.0,
    # Empire cards.
    "growth": 1.0,
    "objective step": 0.9,
    "generating": 0.35,
    "attacking": 0.15,
    "defending": 0.35,
    "mining": 0.15,
    "attacks feared": 1.5,
    "attacks welcomed": 0.5,
    "over the limit": 0.5,
    "lost ship": 0.5,
    "repair": 0.6,
    "copies": 0.65,
    # An effect's worth for every ten turns left.
    "discount ship": 0.15,
    "discount tech": 0.4,
    "discount planet": 0.25,
    "discount buy": 0.4,
    "discount operation": 0.15,
    "discount artifact": 0.1,
    "limit ship": 0.15,
    "limit tech": 0.45,
    "limit planet": 0.25,
    "limit trade": 0.3,
    "limit operation": 0.2,
    "limit any": 0.8,
    "power attack": 0.2,
    "power alien": 0.15,
    "power void": 0.1,
    "power defence": 0.4,
    "hand": 0.7,
    "peek": 0.3,
    # How often a trigger fires in ten turns.
    "on ship": 0.5,
    "on tech": 1.0,
    "on planet": 0.7,
    "on trade": 2.0,
    "on operation": 1.0,
    "on hit": 0.5,
    "on growth": 2.5,
    # Leanings toward each kind of action.
    "to complete": 0.1,
    "to prepare": 0.0,
    "to buy": 0.0,
    "to trade": 0.0,
    "to operate": 0.0,
    "to recover": 0.0,
}
