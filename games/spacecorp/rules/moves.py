"""The action menu's moves, and the other options that have parts. Only this module joins or splits their strings.

`str(move)` is the option's id, which is stored with the answer and so never changes.
"""

import functools
from collections.abc import Iterable
from typing import ClassVar, NamedTuple, TypeAlias

from msgspec import Struct, structs


class _Plain(Struct, frozen=True):
    """A move that is stored as its verb and then its fields."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return ":".join([self.verb, *map(str, structs.astuple(self))])


class MoveTeam(_Plain, frozen=True):
    """The Move action."""

    verb = "move"
    origin: int
    site: int


class Transport(_Plain, frozen=True):
    verb = "transport"
    origin: int
    site: int


class Explore(_Plain, frozen=True):
    """`both`: a star system's primaries and secondaries at once."""

    verb = "explore"
    site: int
    both: bool = False

    def __str__(self) -> str:
        return f"explore:{self.site}:both" if self.both else f"explore:{self.site}"


class Build(_Plain, frozen=True):
    verb = "build"
    site: int


class Colonize(_Plain, frozen=True):
    verb = "colonize"
    site: int


class Produce(_Plain, frozen=True):
    """`sites`: how many of the player's best tiles produce."""

    verb = "produce"
    sites: int


class Advance(Struct, frozen=True):
    """The Genetics or the Revelation action."""

    wheel: str
    steps: int

    @property
    def verb(self) -> str:
        return self.wheel

    def __str__(self) -> str:
        return f"{self.wheel}:{self.steps}"


class Upgrade(_Plain, frozen=True):
    verb = "upgrade"
    card: int


class PlaySpecial(_Plain, frozen=True):
    verb = "special"
    card: int


class PlayEdge(_Plain, frozen=True):
    verb = "edge"
    card: int


class Research(_Plain, frozen=True):
    verb = "research"


class Pass(_Plain, frozen=True):
    """No action or, after the action, the end of the turn."""

    verb = "pass"


class Hold(_Plain, frozen=True):
    """Keeps the turn open after the action, for an Edge or a transport."""

    verb = "hold"


Action: TypeAlias = MoveTeam | Explore | Build | Colonize | Produce | Advance | Upgrade | PlaySpecial | Research | Pass
"""The turn's one action."""
Move: TypeAlias = Action | Transport | PlayEdge | Hold
SiteMove: TypeAlias = MoveTeam | Transport | Explore | Build | Colonize
"""A move that is aimed at its `site`."""


@functools.lru_cache(maxsize=2048)
def parse_move(text: str) -> Move:
    """The move that is stored as `text`. Raises ValueError if there is none."""
    match text.split(":"):
        case ["move", origin, site]:
            return MoveTeam(int(origin), int(site))
        case ["transport", origin, site]:
            return Transport(int(origin), int(site))
        case ["explore", site]:
            return Explore(int(site))
        case ["explore", site, "both"]:
            return Explore(int(site), both=True)
        case ["build", site]:
            return Build(int(site))
        case ["colonize", site]:
            return Colonize(int(site))
        case ["produce", sites]:
            return Produce(int(sites))
        case ["genetics" | "revelation" as wheel, steps]:
            return Advance(wheel, int(steps))
        case ["upgrade", card]:
            return Upgrade(int(card))
        case ["special", card]:
            return PlaySpecial(int(card))
        case ["edge", card]:
            return PlayEdge(int(card))
        case ["research"]:
            return Research()
        case ["pass"]:
            return Pass()
        case ["hold"]:
            return Hold()
    raise ValueError(f"{text!r} is not a SpaceCorp move")


class CardCopy(NamedTuple):
    """An option of a payment: a card in the hand, and which copy of it, counting from 1."""

    card: int
    copy: int

    def __str__(self) -> str:
        return f"{self.card}.{self.copy}"


def parse_card_copy(text: str) -> CardCopy:
    card, copy = text.split(".")
    return CardCopy(int(card), int(copy))


def draw_order_option(cards: Iterable[int]) -> str:
    """An option of a Hack: the competition's cards, the first to be drawn first."""
    return ".".join(map(str, cards))


def parse_draw_order(text: str) -> list[int]:
    return [int(card) for card in text.split(".")]
