"""Typed moves and their stored forms. No other module takes an option's text apart.

`str(move)` is the stored form, so it never changes: `buy:ship`, `buy:ship:search`, `build:<card>`, `prepare:<card>`,
`prepare:choose`, `trade:red`, `activate:faction`, `activate:<card>`, `artifact:<number>`, `alien:<ship>`, `void:<ship>`
and the bare verbs. `:stock` may follow a trade or a preparation.
"""

import functools
from typing import TypeAlias

from msgspec import Struct

from games.void.content.terms import COLOURS, KINDS

COMPLETIONS = ("build", "develop", "discover")
"""The verb that completes a project of each kind."""
OPERATIONS = ("offensive", "generate", "mine")
"""The operation of each kind."""
TARGETS = ("alien", "void")
STOP = "stop"
"""The option, beside the attacks, of making none."""


class Buy(Struct, frozen=True):
    """With `search`, the player pays to see more cards of the deck."""

    kind: int
    search: bool = False

    def __str__(self) -> str:
        return f"buy:{KINDS[self.kind]}:search" if self.search else f"buy:{KINDS[self.kind]}"


class Complete(Struct, frozen=True):
    """Build, develop or discover a project."""

    kind: int
    card: int

    def __str__(self) -> str:
        return f"{COMPLETIONS[self.kind]}:{self.card}"


class Prepare(Struct, frozen=True):
    """With `with_stock`, the cards proposed include stock."""

    card: int
    with_stock: bool = False

    def __str__(self) -> str:
        return f"prepare:{self.card}:stock" if self.with_stock else f"prepare:{self.card}"


class PrepareByHand(Struct, frozen=True):
    """The player picks a row, the cards and each card's project."""

    def __str__(self) -> str:
        return "prepare:choose"


class Trade(Struct, frozen=True):
    """With `with_stock`, the cards proposed include stock."""

    colour: int
    with_stock: bool = False

    def __str__(self) -> str:
        return f"trade:{COLOURS[self.colour]}:stock" if self.with_stock else f"trade:{COLOURS[self.colour]}"


class Operate(Struct, frozen=True):
    """Start an offensive, gain revenue or mine."""

    kind: int

    def __str__(self) -> str:
        return OPERATIONS[self.kind]


class Recover(Struct, frozen=True):
    def __str__(self) -> str:
        return "recover"


class Activate(Struct, frozen=True):
    """The action of a logistic card or, with None, of the faction."""

    card: int | None = None

    def __str__(self) -> str:
        return f"activate:{'faction' if self.card is None else self.card}"


class ChooseDiscards(Struct, frozen=True):
    """Ask to be stopped after the action, in place of the discards that come with it."""

    def __str__(self) -> str:
        return "discard"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class UseArtifact(Struct, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"artifact:{self.number}"


class Attack(Struct, frozen=True):
    """`target` is one of `TARGETS`."""

    target: str
    ship: int

    def __str__(self) -> str:
        return f"{self.target}:{self.ship}"


PaidAction: TypeAlias = Complete | Prepare | Trade | Operate | Recover | Activate
"""An action that has a bill in resources."""
Action: TypeAlias = PaidAction | PrepareByHand | Buy | Pass
Move: TypeAlias = Action | UseArtifact | ChooseDiscards
"""An option of the action menu. The last two are not the turn's action."""

_FIXED: list[Move] = [Pass(), Recover(), Activate(), PrepareByHand(), ChooseDiscards()]
_FIXED += [Operate(kind) for kind in range(len(KINDS))]
_PLAIN = {str(move): move for move in _FIXED}


@functools.lru_cache(maxsize=1024)  # the coach reads the same few moves thousands of times
def parse_move(text: str) -> Move:
    """An option of the action menu. Raises ValueError for any other text."""
    if text in _PLAIN:
        return _PLAIN[text]
    match text.split(":"):
        case ["activate", card] if card.isdecimal():
            return Activate(int(card))
        case [verb, card] if verb in COMPLETIONS and card.isdecimal():
            return Complete(COMPLETIONS.index(verb), int(card))
        case ["artifact", number] if number.isdecimal():
            return UseArtifact(int(number))
        case ["buy", kind, *variant] if kind in KINDS and variant in ([], ["search"]):
            return Buy(KINDS.index(kind), search=bool(variant))
        case ["prepare", card, *variant] if card.isdecimal() and variant in ([], ["stock"]):
            return Prepare(int(card), with_stock=bool(variant))
        case ["trade", colour, *variant] if colour in COLOURS and variant in ([], ["stock"]):
            return Trade(COLOURS.index(colour), with_stock=bool(variant))
    raise ValueError(f"{text!r} is not a move")


def parse_attack(text: str) -> Attack | UseArtifact | None:
    """An option of an attack prompt; None for `STOP`. Raises ValueError for any other text."""
    match text.split(":"):
        case [word] if word == STOP:
            return None
        case ["artifact", number] if number.isdecimal():
            return UseArtifact(int(number))
        case [target, ship] if target in TARGETS and ship.isdecimal():
            return Attack(target, int(ship))
    raise ValueError(f"{text!r} is not an attack")


def parse_pick(text: str) -> int | UseArtifact:
    """An option of a payment or a discard: a resource card or an artifact. Raises ValueError for any other text."""
    if text.isdecimal():
        return int(text)
    if isinstance(move := parse_move(text), UseArtifact):
        return move
    raise ValueError(f"{text!r} is neither a resource card nor an artifact")
