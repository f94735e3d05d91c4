"""Everything on the table. Cards are held by number and spaces by number."""

from enum import StrEnum

from msgspec import field

from engine.state import State
from games.mars.content.terms import BOTTOM, STARTING_TR, STEP, TOP, TRACKS, Tile, Track


class Phase(StrEnum):
    """What the next step is."""

    DEAL = "deal"
    OPENING = "opening"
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


class Mars(State, kw_only=True):
    deal: Deal = Deal.ANY
    world_government: bool = True
    tr_goal: bool = False
    """The TR 63 variant."""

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
    next_card: int | None = None
    """The event that is waiting to help the next card."""

    hand: list[int] = field(default_factory=list)
    offered: list[int] = field(default_factory=list)
    """The corporations being chosen between."""
    drawn: list[int] = field(default_factory=list)
    """The project cards being chosen among."""
    deck: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)

    def steps_left(self, track: Track) -> int:
        return (TOP[track] - self.levels[track]) // STEP[track]

    def all_steps_left(self) -> int:
        return sum(self.steps_left(track) for track in TRACKS)
