"""Neutral tiles, generations, the pace and the score."""

from enum import StrEnum
from typing import NamedTuple

from engine.events import TypedEvent, event_parser
from engine.forms import Field, fill_in
from engine.game import Result
from engine.prompts import Flow, pick_action, pick_one
from games.companions.base import Play
from games.mars.content.terms import (
    BOTTOM,
    GENERATIONS,
    OCEANS,
    OXYGEN,
    STEP,
    TEMPERATURE,
    TOP,
    TRACK_IDS,
    TRACKS,
    Tile,
)
from games.mars.rules.setup import neutral_tiles

DEAREST_CARD = 43
FREE_TEMPERATURE_AT, FREE_OCEAN_AT = 8, 0
COST_FIELDS = {
    key: Field(f"Cost of the {key} card", DEAREST_CARD, units=("m€", "mc", "€"))
    for key in ("first", "second", "third", "fourth")
}
_LEVELS = (("Temperature", ("°c", "°", "c")), ("Oxygen", ("%",)), ("Oceans", ("oceans", "ocean")), ("Venus", ("%",)))
LEVEL_FIELDS = {
    TRACK_IDS[track]: Field(name, TOP[track], BOTTOM[track], units)
    for track, (name, units) in zip(TRACKS, _LEVELS, strict=True)
}
_VP = ("vp", "vps", "points", "pts")
SCORE_FIELDS = {
    "tr": Field("Terraform rating", 200, units=("tr",)),
    "greeneries": Field("Your greeneries", 61, units=_VP),
    "cities": Field("Greeneries beside each of your cities", 150, units=_VP, several=True),
    "cards": Field("VP on cards", 300, -50, _VP),
}


class Stage(StrEnum):
    NEUTRAL_TILES = "neutral-tiles"
    GENERATION = "generation"
    SOLAR_PHASE = "solar-phase"
    END_CHECK = "end-check"
    SCORING = "scoring"


class MarsPlay(Play, kw_only=True):
    """levels: as last given for the pace, in generation `paced`. A lost game has empty `scores`."""

    world_government: bool
    stage: Stage = Stage.NEUTRAL_TILES
    generation: int = 1
    cities: tuple[int, ...] = ()
    greeneries: tuple[int, ...] = ()
    levels: tuple[int, ...] = BOTTOM
    paced: int = 0


class PlacedNeutralTiles(TypedEvent, frozen=True, tag="neutral-tiles"):
    """The two cities' spaces, then their greeneries'."""

    spaces: tuple[int, ...]


class EndedGeneration(TypedEvent, frozen=True, tag="generation"):
    generation: int
    government: bool


class Paced(TypedEvent, frozen=True, tag="pace"):
    generation: int
    government: bool
    levels: tuple[int, ...]


parse_event = event_parser(PlacedNeutralTiles | EndedGeneration | Paced)


class Pace(NamedTuple):
    """The steps left on all four parameters, and those of them that the player need not pay for."""

    steps: int
    government: int
    free_temperature: bool
    free_ocean: bool

    @property
    def yours(self) -> int:
        return max(0, self.steps - self.government - self.free_temperature - self.free_ocean)


def pace(levels: tuple[int, ...], generation: int, *, government: bool) -> Pace:
    return Pace(
        sum((TOP[track] - levels[track]) // STEP[track] for track in TRACKS),
        GENERATIONS - generation if government else 0,
        levels[OXYGEN] < FREE_TEMPERATURE_AT and levels[TEMPERATURE] < TOP[TEMPERATURE],
        levels[TEMPERATURE] < FREE_OCEAN_AT and levels[OCEANS] < TOP[OCEANS],
    )


def play(s: MarsPlay) -> Flow[None]:
    match s.stage:
        case Stage.NEUTRAL_TILES:
            tiles = neutral_tiles(list((yield from fill_in("costs", COST_FIELDS)).values()))
            s.cities = tuple(space for space, tile in tiles.items() if tile is Tile.NEUTRAL_CITY)
            s.greeneries = tuple(space for space in tiles if space not in s.cities)
            s.record(PlacedNeutralTiles(s.cities + s.greeneries))
            s.stage = Stage.GENERATION
        case Stage.GENERATION:
            if (yield from pick_action(["end", "pace"], key="generation")) == "end":
                s.stage = Stage.SOLAR_PHASE
            else:
                yield from _take_pace(s)
        case Stage.SOLAR_PHASE:
            last = s.generation == GENERATIONS
            s.record(EndedGeneration(s.generation, s.world_government and not last))
            s.generation, s.stage = (s.generation, Stage.END_CHECK) if last else (s.generation + 1, Stage.GENERATION)
        case Stage.END_CHECK:
            if (yield from pick_one("end-check", ["complete", "incomplete"])) == "complete":
                s.stage = Stage.SCORING
            else:
                s.scores = {}
        case Stage.SCORING:
            s.scores = yield from fill_in("score", SCORE_FIELDS)


def _take_pace(s: MarsPlay) -> Flow[None]:
    last = dict(zip(TRACK_IDS, s.levels, strict=True))
    levels = yield from fill_in("pace", LEVEL_FIELDS, suggested=last, check=_between_steps)
    s.levels, s.paced = tuple(levels.values()), s.generation
    s.record(Paced(s.generation, s.world_government, s.levels))


def _between_steps(levels: dict[str, int]) -> str | None:
    faults = [
        f"{LEVEL_FIELDS[key].name}: it moves in steps of {step}, so it cannot be {level}."
        for (key, level), step in zip(levels.items(), STEP, strict=True)
        if level % step
    ]
    return "\n".join(faults) or None


def result(s: MarsPlay) -> Result:
    score = sum((s.scores or {}).values())
    brief = f"{score} VP" if s.scores else "not terraformed"
    return Result(bool(s.scores), score, None, score, brief, "Your corporation")
