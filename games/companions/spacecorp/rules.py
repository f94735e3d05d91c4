"""Eras, redirected site actions, contracts that roll over, the final profit option and the score."""

from enum import StrEnum

from msgspec import field

from engine.events import TypedEvent, event_parser
from engine.forms import Field, fill_in
from engine.game import Result
from engine.prompts import Flow, pick_action, pick_one
from games.companions.base import Play, versus

ERAS = MARINERS, PLANETEERS, STARFARERS = 1, 2, 3
ERA_NAMES = {MARINERS: "Mariners", PLANETEERS: "Planeteers", STARFARERS: "Starfarers"}
ROWS = range(1, 9)
ENDS_ERA, ASKS_OPTION = 6, 2
"""The fulfilled contracts that trigger an era's end, and the Starfarers choice."""
RIVALS = {
    "roberts": "D.P. Roberts",
    "nova": "Nova Capital",
    "spacecorp": "SpaceCorp",
    "stellar": "Stellar Security",
    "situations": "Era Situations",
}
HOLDERS = ("you", "nobody", "competition")
OPTIONS = {"colonies": "Colony bonus", "alternative": "HQ alternative"}
_UNITS = ("t", "₮", "trillion", "profit")
SCORE_FIELDS = {
    "track": Field("Your profit on the track", 500, units=_UNITS),
    "final": Field("Your final profit", 300, -100, _UNITS),
    "rival-track": Field("Competition's profit on the track", 500, units=_UNITS),
    "rival-final": Field("Competition's final profit", 300, -100, _UNITS),
}


class Redirect(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"
    COLONY_VALUE = "colony-value"


_EARLY = {"your-base": Redirect.HIGHEST, "both": Redirect.HIGHEST, "its-base": Redirect.LOWEST}
_LATE = {"no-colony": Redirect.LOWEST, "your-colony": Redirect.HIGHEST, "its-colony": Redirect.COLONY_VALUE}
REDIRECTS = {MARINERS: _EARLY, PLANETEERS: _EARLY, STARFARERS: _LATE}
"""By era, and by what the site that a competition card names already has."""


class Stage(StrEnum):
    RIVAL = "rival"
    BEYOND = "beyond"
    BOARD = "set-up-board"
    DECKS = "set-up-decks"
    PLAY = "play"
    OPTION = "option"
    NEXT_ERA = "next-era"
    SCORING = "scoring"


class VenturesPlay(Play, kw_only=True):
    """fulfilled: for each contract row, the eras in which it was. holder: of the last era's Beyond marker."""

    stage: Stage = Stage.RIVAL
    era: int = MARINERS
    rival: str = ""
    holder: str = ""
    option: str = ""
    fulfilled: dict[int, list[int]] = field(default_factory=lambda: {row: [] for row in ROWS})

    def done(self) -> list[int]:
        """The rows fulfilled in this era."""
        return [row for row in ROWS if self.era in self.fulfilled[row]]

    def awards(self, row: int, era: int) -> range:
        """The eras whose printed awards a row pays in `era`: that one, and each missed since it was last fulfilled."""
        return range(max((earlier for earlier in self.fulfilled[row] if earlier < era), default=0) + 1, era + 1)


class Redirected(TypedEvent, frozen=True, tag="redirected"):
    site: str
    answer: str


class Fulfilled(TypedEvent, frozen=True, tag="fulfilled"):
    row: int
    count: int
    eras: tuple[int, ...]


class ChoseOption(TypedEvent, frozen=True, tag="option"):
    option: str


class EraBegan(TypedEvent, frozen=True, tag="era-began"):
    era: int
    opening_turns: int


class EraEnded(TypedEvent, frozen=True, tag="era-ended"):
    era: int


parse_event = event_parser(Redirected | Fulfilled | ChoseOption | EraBegan | EraEnded)


def play(s: VenturesPlay) -> Flow[None]:
    key = s.stage.value
    match s.stage:
        case Stage.RIVAL:
            s.rival = yield from pick_one(key, list(RIVALS))
            s.stage = Stage.BOARD
        case Stage.BEYOND:
            s.holder = yield from pick_one(key, HOLDERS)
            s.stage = Stage.BOARD
        case Stage.BOARD:
            yield from pick_action(["next"], key=key)
            s.stage = Stage.DECKS
        case Stage.DECKS:
            yield from pick_action(["begin"], key=key)
            s.record(EraBegan(s.era, 3 if s.holder == "competition" else 1))
            s.stage = Stage.PLAY
        case Stage.PLAY:
            yield from _turn(s)
        case Stage.OPTION:
            s.option = yield from pick_one(key, list(OPTIONS))
            s.record(ChoseOption(s.option))
            s.stage = Stage.PLAY
        case Stage.NEXT_ERA:
            s.record(EraEnded(s.era))
            s.era, s.stage = (s.era, Stage.SCORING) if s.era == STARFARERS else (s.era + 1, Stage.BEYOND)
        case Stage.SCORING:
            s.scores = yield from fill_in("score", SCORE_FIELDS)


def _turn(s: VenturesPlay) -> Flow[None]:
    sites = [f"site:{site}" for site in REDIRECTS[s.era]]
    contracts = [f"contract:{row}" for row in ROWS if row not in s.done()]
    verb, _, argument = (yield from pick_action([*sites, *contracts, "over"], key="play")).partition(":")
    if verb == "site":
        s.record(Redirected(argument, REDIRECTS[s.era][argument].value))
    elif verb == "contract":
        row = int(argument)
        s.fulfilled[row].append(s.era)
        s.record(Fulfilled(row, len(s.done()), tuple(s.awards(row, s.era))))
        if s.era == STARFARERS and len(s.done()) == ASKS_OPTION:
            s.stage = Stage.OPTION
    else:
        s.stage = Stage.NEXT_ERA


def result(s: VenturesPlay) -> Result:
    track, final, rival_track, rival_final = ((s.scores or {}).get(key, 0) for key in SCORE_FIELDS)
    return versus(track + final, rival_track + rival_final, "Your HQ")
