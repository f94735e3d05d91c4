"""Steps: what playing a card, using an action or a trigger does, in order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias, cast

from games.mars.content.terms import Resource, Tag, Tile, Token, Track
from games.mars.content.vocabulary.amounts import Amount, Requirement, printed_amount


class Step:
    """Compulsory, unless it says otherwise.

    A new kind needs a check in `rules.legality`, a handler in `rules.effects`, words in `text.steps`, icons in
    `text.symbols` and a worth in `coach.appraisal`.
    """


Steps: TypeAlias = Sequence[Step]


@dataclass(frozen=True)
class Prod(Step):
    """Raise or lower your production."""

    resource: Resource
    amount: Amount


@dataclass(frozen=True)
class ProdMetal(Step):
    """Raise your production of the metal under this card's tile."""


@dataclass(frozen=True)
class Gain(Step):
    resource: Resource
    amount: Amount


@dataclass(frozen=True)
class Pay(Step):
    """A cost. A `metal` may stand in for M€."""

    resource: Resource
    amount: int
    metal: Resource | None = None


@dataclass(frozen=True)
class Raise(Step):
    track: Track
    steps: int = 1


@dataclass(frozen=True)
class GainTR(Step):
    amount: Amount


@dataclass(frozen=True)
class Draw(Step):
    count: Amount


@dataclass(frozen=True)
class Discard(Step):
    """A cost: one card from your hand."""


@dataclass(frozen=True)
class MaySwap(Step):
    """You may discard a card to draw a card."""


@dataclass(frozen=True)
class Look(Step):
    count: int
    keep: int


@dataclass(frozen=True)
class LookToBuy(Step):
    """See the top card, then buy or discard it."""


@dataclass(frozen=True)
class Reveal(Step):
    """Show and discard the top card; `then` follows if it has the tag."""

    tag: Tag
    then: Steps


@dataclass(frozen=True)
class Dig(Step):
    """Reveal cards until enough have the tag or deal in the token; keep those."""

    count: int
    wanted: Tag | Token


class Target(Enum):
    """Which of your cards can give or take resources."""

    THIS = auto()
    ANY = auto()
    OTHER = auto()
    ANY_VENUS = auto()
    OTHER_VENUS = auto()
    STOCKED = auto()  # already holds at least one
    PLAYED = auto()  # the card that fired the trigger
    ANY_JOVIAN = auto()


@dataclass(frozen=True)
class Add(Step):
    """All onto one card that holds one of `kinds`, or anything if none is named. Skipped if there is no such card."""

    amount: Amount
    target: Target = Target.THIS
    kinds: Sequence[Token] = ()


@dataclass(frozen=True)
class Take(Step):
    """A cost: resources from one card."""

    amount: int
    target: Target = Target.THIS
    kinds: Sequence[Token] = ()


class Where(Enum):
    """All but the first two are on open land."""

    USUAL = auto()
    OCEAN_AREA = auto()
    LAND = auto()
    ISOLATED = auto()
    VOLCANO = auto()
    NEXT_TO_CITY = auto()
    NEXT_TO_TWO_CITIES = auto()
    NEXT_TO_GREENERY = auto()
    METAL = auto()
    METAL_NEXT_TO_OWN = auto()


@dataclass(frozen=True)
class Place(Step):
    """`where` replaces the tile's usual restriction; a number is a reserved space."""

    tile: Tile
    where: Where | int = Where.USUAL


@dataclass(frozen=True)
class Claim(Step):
    """Put your marker, which is not a tile, on empty land."""


@dataclass(frozen=True)
class CopyProduction(Step):
    """Repeat the production changes of one of your building cards."""


@dataclass(frozen=True)
class NextCard(Step):
    """The next card played this generation is cheaper, or has its global requirements eased by some steps."""

    discount: int = 0
    flex: int = 0


@dataclass(frozen=True)
class ReuseAction(Step):
    """Use another card's action a second time this generation."""


@dataclass(frozen=True)
class NeedsRaisedTR(Step):
    """Only if your TR has risen this generation."""


@dataclass(frozen=True)
class Opponent(Step):
    """What befalls the neutral opponent. It always succeeds and changes nothing on the table."""

    fate: str


@dataclass(frozen=True)
class If(Step):
    condition: Requirement
    then: Steps
    otherwise: Steps


@dataclass(frozen=True, init=False)
class Either(Step):
    """One side that you can pay for. A side that adds resources needs a card to take them."""

    sides: tuple[Steps, ...]

    def __init__(self, *sides: Steps) -> None:
        object.__setattr__(self, "sides", sides)


@dataclass(frozen=True)
class Trade(Step):
    """Give one unit and get the return, as many times as you choose, at least once."""

    give: Pay | Prod | Take
    get: Gain | Prod

    def repeated(self, times: int) -> Steps:
        return [replace(step, amount=cast(int, step.amount) * times) for step in (self.give, self.get)]


@dataclass(frozen=True)
class ProdLowest(Step):
    """Raise one of your lowest productions a step."""


@dataclass(frozen=True)
class PlayFromHand(Step):
    """A prelude's last step: play a card at once, cheaper or whatever the global parameters."""

    discount: int = 0
    waives_global: bool = False


@dataclass(frozen=True)
class DrawPreludes(Step):
    """A first action's last step: draw preludes, play one and discard the others."""

    count: int


@dataclass(frozen=True)
class BuildColony(Step):
    """On an active colony tile where you have none or, with `again`, fewer than three."""

    again: bool = False


@dataclass(frozen=True)
class GainFleet(Step):
    """One more trade fleet, usable at once."""


@dataclass(frozen=True)
class FreeTrade(Step):
    """Trade with a colony tile without the fee."""


@dataclass(frozen=True)
class ColonyBonuses(Step):
    """Take the colony bonus of each of your colonies."""


@dataclass(frozen=True)
class ShiftMarkers(Step):
    """Raise one colony tile's marker a step, and lower another's."""


@dataclass(frozen=True)
class AddColonyTile(Step):
    """Put an unused colony tile into play."""


def every_step(steps: Steps) -> Iterator[Step]:
    """The steps and all those nested in them."""
    for step in steps:
        yield step
        match step:
            case Either(sides):
                for side in sides:
                    yield from every_step(side)
            case If(_, then, otherwise):
                yield from every_step([*then, *otherwise])
            case Reveal(_, then):
                yield from every_step(then)
            case Trade(give, get):
                yield from (give, get)


def is_cost(step: Step) -> bool:
    """Whether the step takes something from the player."""
    return isinstance(step, Pay | Take | Discard) or (isinstance(step, Prod) and printed_amount(step.amount) < 0)
