"""The three maps."""

from dataclasses import dataclass
from enum import StrEnum

from games.mars.content.grid import ON_MARS
from games.mars.content.terms import HEAT, PLANTS, STEEL, TITANIUM, Resource

POLE_PRICE = 6


class MapId(StrEnum):
    THARSIS = "tharsis"
    HELLAS = "hellas"
    ELYSIUM = "elysium"


# ~ ocean area, ^ volcano, ! reserved for Noctis City, * south pole; then the bonus: Steel, Titanium, Plant, Heat, Card.
_LAYOUTS = {
    MapId.THARSIS: """
                SS    ~SS   .     ~C    ~
             .     ^S    .     .     .     ~CC
          ^C    .     .     .     .     .     S
       ^PT   P     P     P     PP    P     P     ~PP
    ^PP   PP    !PP   ~PP   ~PP   ~PP   PP    PP    PP
       P     PP    P     P     P     ~P    ~P    ~P
          .     .     .     .     .     P     .
             SS    .     C     C     .     T
                S     SS    .     .     ~TT
    """,
    MapId.HELLAS: """
                ~PP   PP    PP    PS    P
             ~PP   PP    P     PS    P     P
          ~P    P     S     S     .     PP    PC
       ~P    P     S     SS    S     ~P    ~P    P
    C     .     .     SS    .     ~C    ~HHH  ~     P
       T     .     S     .     .     ~     ~S    .
          ~TT   .     .     C     .     .     T
             S     C     HH    HH    T     T
                .     HH    *     HH    .
    """,
    MapId.ELYSIUM: """
                ~     ~T    ~C    ~S    C
             ^T    .     .     ~     ~     SS
          ^TT   .     C     .     ~P    ~     ^CCC
       P     P     P     ~PP   P     ~P    ~P    PS
    PP    PP    PP    ~PP   PP    PPP   PP    PP    ^PT
       S     P     P     P     P     P     P     .
          T     S     .     .     S     .     .
             SS    .     .     .     SS    .
                S     .     C     C     SS
    """,
}
_LETTERS = {"S": STEEL, "P": PLANTS, "T": TITANIUM, "H": HEAT}


@dataclass(frozen=True)
class Space:
    """A cell of the grid with what one map prints on it."""

    number: int
    name: str
    row: int
    x: int
    mark: str
    resources: tuple[tuple[Resource, int], ...]
    cards: int

    @property
    def metal(self) -> Resource | None:
        return next((resource for resource, _ in self.resources if resource in (STEEL, TITANIUM)), None)


@dataclass(frozen=True, eq=False)
class Board:
    """A map. It is hashed by identity, so it can be part of a cache's key."""

    id: MapId
    name: str
    spaces: dict[int, Space]
    ocean_areas: frozenset[int]
    open_land: frozenset[int]
    volcanoes: frozenset[int]
    metal_spaces: frozenset[int]
    noctis: int | None
    """The space reserved for Noctis City."""
    pole: int | None
    """The space where a tile costs `POLE_PRICE` and brings an ocean."""


def _board(map_id: MapId) -> Board:
    spaces = {}
    for (number, cell), printed in zip(ON_MARS.items(), _LAYOUTS[map_id].split(), strict=True):
        bonus = tuple((resource, printed.count(letter)) for letter, resource in _LETTERS.items() if letter in printed)
        spaces[number] = Space(number, cell.name, cell.row, cell.x, printed[0], bonus, printed.count("C"))

    def marked(marks: str) -> frozenset[int]:
        return frozenset(number for number, space in spaces.items() if space.mark in marks)

    return Board(
        map_id,
        map_id.title(),
        spaces,
        ocean_areas=marked("~"),
        open_land=frozenset(spaces) - marked("~!"),
        volcanoes=marked("^"),
        metal_spaces=frozenset(number for number, space in spaces.items() if space.metal),
        noctis=min(marked("!"), default=None),
        pole=min(marked("*"), default=None),
    )


BOARDS = {map_id: _board(map_id) for map_id in MapId}
THARSIS = BOARDS[MapId.THARSIS]
