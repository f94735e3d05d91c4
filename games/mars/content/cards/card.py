"""The kinds of card."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from games.mars.content.terms import BUILDING, FLOATERS, Tag, Token
from games.mars.content.vocabulary import (
    Add,
    Amount,
    Effect,
    Prod,
    ProdMetal,
    Requirement,
    Steps,
    Take,
    Thing,
    every_step,
)


@dataclass(frozen=True, eq=False)
class Card:
    """`number` is how saved games refer to a card. For project cards it is the printed one."""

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
        return [step for step in self.play if isinstance(step, Prod | ProdMetal) and BUILDING in self.tags]

    @cached_property
    def marks(self) -> frozenset[Tag | Token]:
        """What a search of the deck can find it by: its tags, and floaters if it deals in them at all."""
        floaters = (
            self.holds is FLOATERS
            or any(need.what is Thing.FLOATERS for need in self.needs)
            or any(isinstance(step, Add | Take) and FLOATERS in step.kinds for step in every_step(self.play))
        )
        return frozenset([*self.tags, FLOATERS] if floaters else self.tags)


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
