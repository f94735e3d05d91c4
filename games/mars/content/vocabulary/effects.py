"""Effects: what a card does for as long as it is in play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.mars.content.terms import Resource, Tag, Track
from games.mars.content.vocabulary.steps import Steps


class Effect:
    """Works from the moment the card is paid for."""


@dataclass(frozen=True)
class Discount(Effect):
    """Off any card, or off a card with the tag: once, or `per_tag`."""

    amount: int
    tag: Tag | None = None
    per_tag: bool = False


@dataclass(frozen=True)
class ProjectDiscount(Effect):
    amount: int
    project: str


@dataclass(frozen=True)
class MetalValue(Effect):
    """The metal pays 1 M€ more."""

    metal: Resource


@dataclass(frozen=True)
class Flex(Effect):
    """Eases requirements on one global parameter, or on all four, by some steps."""

    steps: int
    track: Track | None = None


@dataclass(frozen=True)
class HeatPays(Effect):
    """Heat may be spent as M€."""


@dataclass(frozen=True)
class FloatersPay(Effect):
    """Floaters here pay for cards with the tag."""

    value: int
    tag: Tag


@dataclass(frozen=True)
class MicrobesPay(Effect):
    """Microbes here pay for cards with the tag."""

    value: int
    tag: Tag


@dataclass(frozen=True)
class FloatersHeat(Effect):
    """Each floater here may be spent as so much heat."""

    value: int


@dataclass(frozen=True)
class CardPrice(Effect):
    """What buying a card costs."""

    price: int


@dataclass(frozen=True)
class TradeDiscount(Effect):
    """Off each kind of trade fee."""

    amount: int


@dataclass(frozen=True)
class TradeStep(Effect):
    """When you trade, the marker may first rise a step."""


@dataclass(frozen=True)
class GreeneryCost(Effect):
    plants: int


@dataclass(frozen=True)
class ProductionPays(Effect):
    """Each step that a production rises also gives one of its resource."""


@dataclass(frozen=True)
class Protect(Effect):
    """From opponents, so it does nothing in a solo game."""

    what: str


class When(Enum):
    EVENT = auto()
    SPACE_EVENT = auto()
    PROJECT = auto()  # a standard project other than Sell Patents
    COSTLY = auto()  # a card or project with a printed cost of COSTLY_FROM or more
    OCEAN = auto()  # the World Government's too
    GREENERY = auto()
    CITY = auto()
    MARS_CITY = auto()  # the two neutral ones too
    METAL_TILE = auto()
    VENUS_STEP = auto()  # the World Government's too
    COSTLY_CARD = auto()  # as COSTLY, but not a project
    VP_CARD = auto()  # a card with points that are not negative
    NEW_TAG = auto()  # for each kind of tag that was not yet in play, events aside
    COLONY = auto()


COSTLY_FROM = 20


@dataclass(frozen=True)
class On(Effect):
    when: When
    steps: Steps


class Timing(Enum):
    """When a tag trigger fires: before the others, before the played card's steps, or after everything."""

    FIRST = auto()
    BEFORE = auto()
    LAST = auto()


@dataclass(frozen=True)
class OnTag(Effect):
    """Fires once for each such tag played, this card's own included."""

    tags: Sequence[Tag]
    steps: Steps
    timing: Timing = Timing.BEFORE
