"""Everything on the table. Cards are held by number and spaces by number."""

from enum import StrEnum

from msgspec import Struct, field

from engine.state import State
from games.mars.content.maps import BOARDS, Board, MapId
from games.mars.content.terms import BOTTOM, GENERATIONS, STARTING_TR, STEP, TOP, TRACKS, VENUS_SCALE, Tile, Track


class Phase(StrEnum):
    """What the next step is."""

    DEAL = "deal"
    OPENING = "opening"
    PRELUDES = "preludes"
    FIRST_ACTION = "first-action"
    RESEARCH = "research"
    ACTIONS = "actions"
    SOLAR = "solar"  # production comes first in the same step
    FINAL_GREENERIES = "final-greeneries"
    OVER = "over"


class Deal(StrEnum):
    """Which corporations are offered."""

    ANY = "any"
    VENUS = "venus"
    BEGINNER = "beginner"


class Colony(Struct, array_like=True):
    """A colony tile in play."""

    marker: int | None
    """None while the tile is inactive."""
    built: int = 0
    visited: bool = False
    """A trade fleet is on it."""


class Mars(State, kw_only=True):
    deal: Deal = Deal.ANY
    world_government: bool = True
    tr_goal: bool = False
    """The TR 63 variant."""
    map: MapId = MapId.THARSIS
    generations: int = GENERATIONS
    venus: bool = True
    prelude: bool = False
    named_corporation: int | None = None
    """Chosen at set-up, in place of a deal."""

    phase: Phase = Phase.DEAL
    generation: int = 1
    tr: int = STARTING_TR
    tr_raised: bool = False
    levels: list[int] = field(default_factory=lambda: list(BOTTOM))
    stock: list[int] = field(default_factory=lambda: [0] * 6)
    production: list[int] = field(default_factory=lambda: [0] * 6)

    tiles: dict[int, Tile] = field(default_factory=dict)
    sites: dict[int, int] = field(default_factory=dict)
    """For each project card that placed a city or a special tile, its space."""
    claim: int | None = None

    corporation: int | None = None
    played: dict[int, int] = field(default_factory=dict)
    """The resources on each card, in order of play, the corporation and events included."""
    used: list[int] = field(default_factory=list)
    """Cards whose action was used this generation."""
    used_before: list[int] = field(default_factory=list)
    """Those used last generation, while there is another. No rule reads it; the table offers to repeat them."""
    next_card: int | None = None
    """The event that is waiting to help the next card."""

    hand: list[int] = field(default_factory=list)
    offered: list[int] = field(default_factory=list)
    """The corporations being chosen between."""
    drawn: list[int] = field(default_factory=list)
    """The project cards being chosen among."""
    deck: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)

    preludes: list[int] = field(default_factory=list)
    """Those being chosen among, or kept and not yet played."""
    prelude_deck: list[int] = field(default_factory=list)
    colonies: dict[int, Colony] = field(default_factory=dict)
    """The colony tiles in play; in the opening, those being chosen among."""
    fleets: int = 0
    """Trade fleets owned, at home or out. There is at least one exactly when Colonies is in play."""

    @property
    def board(self) -> Board:
        return BOARDS[self.map]

    @property
    def tracks(self) -> tuple[Track, ...]:
        """The global parameters that this game has."""
        return TRACKS if self.venus else TRACKS[:VENUS_SCALE]

    @property
    def expansions(self) -> dict[str, bool]:
        """The arguments for `project_deck` and `corporation_deck`."""
        return {"venus": self.venus, "prelude": self.prelude, "colonies": self.fleets > 0}

    def steps_left(self, track: Track) -> int:
        """0 for a track that the game does not have."""
        if track is VENUS_SCALE and not self.venus:
            return 0
        return (TOP[track] - self.levels[track]) // STEP[track]

    def all_steps_left(self) -> int:
        return sum(self.steps_left(track) for track in TRACKS)
