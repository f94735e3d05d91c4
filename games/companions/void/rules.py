"""The Void's turn, its two combat tables and the score."""

from enum import StrEnum

from engine.events import TypedEvent, event_parser
from engine.forms import Field, fill_in
from engine.game import Result
from engine.prompts import Flow, pick_action
from games.companions.base import Play, versus

GROWS_AT, LAST_PHASE, POINTS_PER_CARD = 4, 3, 2
TOTALS = (1, 2, 3, 4)
"""A combat total; the last stands for 4 or more."""
BLOCKADES_LAID = {1: 0, 2: 1, 3: 1, 4: 2}
_VP = ("vp", "vps", "points", "pts")
SCORE_FIELDS = {
    "track": Field("VP on the track", 300, units=_VP),
    "cards": Field("Cards in your empire", 150, units=("cards", "card")),
    "technologies": Field("Technologies' end scoring", 300, units=_VP, several=True),
    "faction": Field("Faction bonus", 300, units=_VP),
}


class Stage(StrEnum):
    PLAYER = "player"
    VOID = "void"
    DEFENCE = "defence"
    LAST_MARKER = "last-marker"
    SCORING = "scoring"


class VoidPlay(Play, kw_only=True):
    """large: the empire had 10 or more cards when the turn ended.

    rolls: those of the growth in The Void's latest turn, while a marker can still turn up in its discard.
    void_moved_last: the player has not begun the next turn, so the deck may have run out in the last.
    """

    stage: Stage = Stage.PLAYER
    round: int = 1
    counter: int = 0
    phase: int = 1
    blockades: int = 0
    cards: int = 0
    large: bool = False
    last_round: bool = False
    rolls: tuple[int, ...] = ()
    void_moved_last: bool = False


class Counted(TypedEvent, frozen=True, tag="counted"):
    counter: int


class Grew(TypedEvent, frozen=True, tag="grew"):
    rolls: tuple[int, ...]


class MarkerExposed(TypedEvent, frozen=True, tag="marker"):
    phase: int


class MarkerDiscarded(TypedEvent, frozen=True, tag="marker-discarded"):
    phase: int
    roll: int


class LostBlockade(TypedEvent, frozen=True, tag="lost-blockade"):
    left: int


class Attacked(TypedEvent, frozen=True, tag="attacked"):
    total: int


class Defended(TypedEvent, frozen=True, tag="defended"):
    total: int


class LastRound(TypedEvent, frozen=True, tag="last-round"):
    pass


parse_event = event_parser(
    Counted | Grew | MarkerExposed | MarkerDiscarded | LostBlockade | Attacked | Defended | LastRound
)


def kind_taken(roll: int) -> int:
    """0 for a ship, 1 for a technology and 2 for a planet."""
    return (roll - 1) // 2


def play(s: VoidPlay) -> Flow[None]:
    if s.stage is Stage.VOID:
        _void_turn(s)
    elif s.stage is Stage.SCORING:
        s.scores = yield from fill_in("score", SCORE_FIELDS)
    else:
        _press(s, (yield from pick_action(_options(s), key=s.stage.value)))


def _options(s: VoidPlay) -> list[str]:
    exposed = ["marker:exposed"] if s.phase < LAST_PHASE else []
    discarded = ["marker:discard"] if exposed and s.rolls else []
    if s.stage is Stage.DEFENCE:
        return [*(f"defend:{total}" for total in TOTALS), *discarded]
    if s.stage is Stage.LAST_MARKER:
        return ["score", *discarded]
    attacks = [f"attack:{total}" for total in TOTALS]
    ran_out = ["last:out"] if s.void_moved_last else []
    return ["end:small", "end:large", *exposed, *discarded, *attacks, "last:small", "last:large", *ran_out]


def _press(s: VoidPlay, option: str) -> None:
    match option.split(":"):
        case ["score"] | ["last", "out"]:
            s.stage, s.round = Stage.SCORING, s.round - (option != "score")
        case ["end" | "last" as verb, size]:
            s.stage, s.large, s.last_round = Stage.VOID, size == "large", verb == "last"
        case ["marker", "exposed"]:
            s.phase += 1
            s.record(MarkerExposed(s.phase))
        case ["marker", "discard"]:
            roll = s.chance.roll("die")
            s.phase, s.cards, s.rolls = s.phase + 1, s.cards + 1, (*s.rolls, roll)
            s.record(MarkerDiscarded(s.phase, roll))
        case ["attack", total]:
            s.blockades += BLOCKADES_LAID[int(total)]
            s.cards += int(total) == 1
            s.rolls, s.void_moved_last = (), False
            s.record(Attacked(int(total)))
        case ["defend", total]:
            s.cards += int(total) <= 2
            s.record(Defended(int(total)))
            _end_round(s)


def _void_turn(s: VoidPlay) -> None:
    if s.last_round:
        s.record(LastRound())
    s.counter, s.rolls = (s.counter + 1) % GROWS_AT, ()
    if s.counter:
        s.record(Counted(s.counter))
    else:
        s.rolls = tuple(s.chance.roll("die") for _ in range(s.phase))
        s.cards += len(s.rolls)
        s.record(Grew(s.rolls))
    if s.large and not s.blockades:
        s.stage = Stage.DEFENCE
        return
    if s.large:
        s.blockades -= 1
        s.record(LostBlockade(s.blockades))
    _end_round(s)


def _end_round(s: VoidPlay) -> None:
    if s.last_round:
        s.stage = Stage.LAST_MARKER if s.rolls and s.phase < LAST_PHASE else Stage.SCORING
    else:
        s.stage, s.round, s.void_moved_last = Stage.PLAYER, s.round + 1, True


def result(s: VoidPlay) -> Result:
    return versus(sum((s.scores or {}).values()), s.cards * POINTS_PER_CARD, "Your faction")
