"""Things to count, and the amounts and requirements that count them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.mars.content.terms import Resource, Tag, Track


class Thing(Enum):
    TR = auto()
    CITIES = auto()  # anyone's, off the map too
    MARS_CITIES = auto()
    OWN_GREENERIES = auto()
    FLOATERS = auto()  # on all your cards
    EVENTS = auto()
    HERE = auto()  # resources on this card
    ADJACENT_OCEANS = auto()  # next to this card's tile
    ADJACENT_CITIES = auto()
    OPPONENT_SPACE_TAGS = auto()  # the neutral opponent has none
    COLONIES = auto()
    OWN_CITIES = auto()  # off the map too
    TAGLESS = auto()  # cards in play, events aside, with no tag or only a wild one


@dataclass(frozen=True)
class ProductionOf:
    resource: Resource


Measure: TypeAlias = Track | Tag | Thing | ProductionOf


@dataclass(frozen=True)
class Per:
    """`times` for `every` so many of something, rounded down, and no more than `most`.

    A count of tags takes in the `wild` ones, except for points.
    """

    what: Measure
    every: int = 1
    times: int = 1
    most: int | None = None
    wild: bool = True


Amount: TypeAlias = int | Per


def printed_amount(amount: Amount) -> int:
    """The number on the card: the amount itself, or what each counted lot brings."""
    return amount if isinstance(amount, int) else amount.times


@dataclass(frozen=True)
class AtLeast:
    what: Measure
    limit: int


@dataclass(frozen=True)
class AtMost:
    what: Measure
    limit: int


Requirement: TypeAlias = AtLeast | AtMost
