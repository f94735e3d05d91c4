"""The moves of the action menu. `str(move)` is the option id, which is stored and so never changes."""

from typing import TypeAlias

from msgspec import Struct

from games.mars.content.catalogue import CARDS, COLONY_TILES, PROJECTS

MENU_KEYS = frozenset({"action", "final-greenery"})
"""The prompts whose options are moves."""


class PlayCard(Struct, frozen=True):
    card: int

    def __str__(self) -> str:
        return f"play:{self.card}"


class UseAction(Struct, frozen=True):
    card: int

    def __str__(self) -> str:
        return f"action:{self.card}"


class FundProject(Struct, frozen=True):
    """`project` is a key of `PROJECTS`."""

    project: str

    def __str__(self) -> str:
        return f"project:{self.project}"


class TradeWith(Struct, frozen=True):
    """`tile` is a colony tile's number. The fee is chosen in the next prompt."""

    tile: int

    def __str__(self) -> str:
        return f"trade:{self.tile}"


class ConvertPlants(Struct, frozen=True):
    def __str__(self) -> str:
        return "convert:plants"


class ConvertHeat(Struct, frozen=True):
    def __str__(self) -> str:
        return "convert:heat"


class SellCard(Struct, frozen=True):
    card: int

    def __str__(self) -> str:
        return f"sell:{self.card}"


class SellSeveral(Struct, frozen=True):
    """The cards are chosen in the next prompt."""

    def __str__(self) -> str:
        return "sell:several"


class Pass(Struct, frozen=True):
    """Ends the generation, or the final greeneries."""

    def __str__(self) -> str:
        return "pass"


Move: TypeAlias = (
    PlayCard | UseAction | FundProject | TradeWith | ConvertPlants | ConvertHeat | SellCard | SellSeveral | Pass
)

_EVERY_MOVE: list[Move] = [
    *map(PlayCard, CARDS),
    *map(UseAction, CARDS),
    *map(SellCard, CARDS),
    *map(FundProject, PROJECTS),
    *map(TradeWith, COLONY_TILES),
    ConvertPlants(),
    ConvertHeat(),
    SellSeveral(),
    Pass(),
]
_BY_OPTION = {str(move): move for move in _EVERY_MOVE}


def parse_move(text: str) -> Move:
    """The move that an option id stands for, legal or not. Raises ValueError if it stands for none."""
    try:
        return _BY_OPTION[text]
    except KeyError:
        raise ValueError(f"{text!r} is not a Mars move") from None
