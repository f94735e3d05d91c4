"""Released Mars names: functions that took or gave option ids in place of typed moves, and the Tharsis globals."""

from typing import NamedTuple

from engine.prompts import Answer, PickOne
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.sites import FACE_VALUES
from games.mars.coach.turn import Turn
from games.mars.content.cards.card import Card
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.maps import THARSIS
from games.mars.rules.events import record_change
from games.mars.rules.moves import parse_move
from games.mars.state import Mars

SPACES, OCEAN_AREAS, OPEN_LAND = THARSIS.spaces, THARSIS.ocean_areas, THARSIS.open_land
VOLCANOES, METAL_SPACES, FACE_VALUE = THARSIS.volcanoes, THARSIS.metal_spaces, FACE_VALUES[THARSIS]


class Move(NamedTuple):
    option: str
    card: Card
    cost: int
    urgency: float

    @property
    def rank(self) -> float:
        return self.urgency / (self.cost + 1)


def _turn_moves(turn: Turn) -> list[Move]:
    return [Move(str(found.move), found.card, found.cost, found.urgency) for found in turn.candidates]


turn_moves = property(_turn_moves)


def move(a: Appraisal, option: str, card: Card) -> str:
    return reasons.spending(a, parse_move(option), card)


def deed(answer: Answer) -> str:
    key = "ocean-space" if isinstance(answer, str) and answer in SPACE_NAMED else "action"
    return reasons.answer_name(PickOne(key=key, options=()), answer)


def note(self: Mars, card: int | None, what: str | int, amount: int) -> None:
    record_change(self, card, what, amount)
