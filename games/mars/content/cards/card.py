"""The kinds of card."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from games.mars.content.terms import BUILDING, FLOATERS, WILD, Tag, Token
from games.mars.content.vocabulary import (
    Add,
    Amount,
    Effect,
    Per,
    Prod,
    ProdMetal,
    Requirement,
    Step,
    Steps,
    Take,
    Thing,
    every_step,
)


@dataclass(frozen=True, eq=False)
class Card:
    """`number` is how saved games refer to a card. For project cards it is the printed one, plus 500 for
    Prelude's and 600 for Colonies'.
    """

    number: int
    name: str
    cost: int = 0
    tags: Sequence[Tag] = ()
    _: KW_ONLY
    needs: Sequence[Requirement] = ()
    holds: Token | None = None
    play: Steps = ()
    action: Steps = ()
    effects: Sequence[Effect] = ()
    vp: Amount = 0

    @cached_property
    def production_box(self) -> Steps:
        """What Robotic Workforce would copy."""
        building = BUILDING in self.tags or WILD in self.tags
        return [step for step in self.play if isinstance(step, Prod | ProdMetal) and building]

    @cached_property
    def marks(self) -> frozenset[Tag | Token]:
        """What a search of the deck can find it by: its tags, and floaters if it deals in them at all."""
        floaters = (
            self.holds is FLOATERS
            or any(need.what is Thing.FLOATERS for need in self.needs)
            or any(_deals_in_floaters(step) for step in every_step([*self.play, *self.action]))
        )
        return frozenset([*self.tags, FLOATERS] if floaters else self.tags)


def _deals_in_floaters(step: Step) -> bool:
    if isinstance(step, Prod):
        return isinstance(step.amount, Per) and step.amount.what is Thing.FLOATERS
    return isinstance(step, Add | Take) and FLOATERS in step.kinds


class Automated(Card):
    """Does its work once; its tags stay in play."""


class Active(Card):
    """Has an action or a lasting effect."""


class EventCard(Card):
    """Its tags count only while it is being played."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Corporation(Card):
    """`play` is what it starts with besides `money`."""

    money: int
    first_action: Steps = ()
    keeps_deal: bool = False


class Project(Card):
    """A standard project: always on offer, and never in play."""


class Prelude(Card):
    """Played for nothing before the first action. It is never in the hand."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ColonyTile(Card):
    """`play` is the bonus for building here, and `incomes` has what a trade pays at each place of the marker."""

    incomes: Sequence[Steps]
    bonus: Steps
    """What each colony here pays on a trade."""
    waits_for: Token | None = None
    """It is inactive until a card that holds this is in play."""
    income_grows: bool = True
    """A higher marker never pays less, so the player is not asked whether to raise it."""
