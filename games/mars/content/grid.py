"""The spaces that every map shares: numbered 3 to 63 in reading order, and shown as coordinates, A1 to I5."""

from typing import NamedTuple

ROWS = "ABCDEFGHI"
_WIDTHS = (5, 6, 7, 8, 9, 8, 7, 6, 5)
_CLOCKWISE = ((-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2))  # from the upper left


class Cell(NamedTuple):
    """`x` counts half hexagons from the map's middle, `row` rows from its top."""

    name: str
    row: int
    x: int


_CELLS = [
    Cell(f"{ROWS[row]}{column + 1}", row, 2 * column + 1 - width)
    for row, width in enumerate(_WIDTHS)
    for column in range(width)
]
ON_MARS = dict(enumerate(_CELLS, 3))
SPACE_NAMED = {cell.name: number for number, cell in ON_MARS.items()}

NOCTIS = 31
"""Reserved for Noctis City on Tharsis, and ordinary land elsewhere."""
GANYMEDE, PHOBOS, LUNA, DAWN, STRATOPOLIS, MAXWELL = 1, 2, 70, 71, 72, 73
OFF_MAP = {
    PHOBOS: "Phobos",
    GANYMEDE: "Ganymede",
    LUNA: "Luna",
    DAWN: "Dawn City",
    STRATOPOLIS: "Stratopolis",
    MAXWELL: "Maxwell Base",
}
"""City areas away from Mars, each reserved for one card."""

_AT = {(cell.row, cell.x): number for number, cell in ON_MARS.items()}
NEIGHBOURS: dict[int, tuple[int, ...]] = dict.fromkeys(OFF_MAP, ()) | {
    number: tuple(_AT[at] for down, right in _CLOCKWISE if (at := (cell.row + down, cell.x + right)) in _AT)
    for number, cell in ON_MARS.items()
}


def space_name(number: int) -> str:
    return OFF_MAP.get(number) or ON_MARS[number].name
