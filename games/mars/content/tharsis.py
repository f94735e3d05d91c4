"""The Tharsis map. Spaces are numbered 3 to 63 in reading order and shown as coordinates, A1 to I5."""

from dataclasses import dataclass

from games.mars.content.terms import PLANTS, STEEL, TITANIUM, Resource

# ~ ocean area, ^ volcano, ! reserved for Noctis City; then the bonus: Steel, Titanium, Plant, Card.
_LAYOUT = """
                SS    ~SS   .     ~C    ~
             .     ^S    .     .     .     ~CC
          ^C    .     .     .     .     .     S
       ^PT   P     P     P     PP    P     P     ~PP
    ^PP   PP    !PP   ~PP   ~PP   ~PP   PP    PP    PP
       P     PP    P     P     P     ~P    ~P    ~P
          .     .     .     .     .     P     .
             SS    .     C     C     .     T
                S     SS    .     .     ~TT
"""
ROWS = "ABCDEFGHI"
_CLOCKWISE = ((-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2))  # from the upper left


@dataclass(frozen=True)
class Space:
    """`x` counts half hexagons from the map's middle, `row` rows from its top."""

    number: int
    name: str
    row: int
    x: int
    mark: str
    resources: tuple[tuple[Resource, int], ...]
    cards: int

    @property
    def metal(self) -> Resource | None:
        return next((resource for resource, _ in self.resources if resource is not PLANTS), None)


def _spaces() -> dict[int, Space]:
    spaces: dict[int, Space] = {}
    letters = {"S": STEEL, "P": PLANTS, "T": TITANIUM}
    for row, line in enumerate(_LAYOUT.strip().splitlines()):
        cells = line.split()
        for column, cell in enumerate(cells):
            number, x = len(spaces) + 3, 2 * column + 1 - len(cells)
            bonus = tuple((resource, cell.count(letter)) for letter, resource in letters.items() if letter in cell)
            spaces[number] = Space(number, f"{ROWS[row]}{column + 1}", row, x, cell[0], bonus, cell.count("C"))
    return spaces


SPACES = _spaces()
SPACE_NAMED = {space.name: number for number, space in SPACES.items()}
OCEAN_AREAS = frozenset(number for number, space in SPACES.items() if space.mark == "~")
OPEN_LAND = frozenset(number for number, space in SPACES.items() if space.mark not in "~!")
VOLCANOES = frozenset(number for number, space in SPACES.items() if space.mark == "^")
METAL_SPACES = frozenset(number for number, space in SPACES.items() if space.metal)

NOCTIS = 31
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

_AT = {(space.row, space.x): number for number, space in SPACES.items()}
NEIGHBOURS: dict[int, tuple[int, ...]] = dict.fromkeys(OFF_MAP, ()) | {
    number: tuple(_AT[at] for down, right in _CLOCKWISE if (at := (space.row + down, space.x + right)) in _AT)
    for number, space in SPACES.items()
}


def space_name(number: int) -> str:
    return OFF_MAP.get(number) or SPACES[number].name
