"""The coach's advice for a whole action."""

from msgspec import Struct

from engine.game import Advice
from engine.history import Position
from engine.prompts import is_menu
from engine.simulation import advise
from engine.state import S


class PlannedMove(Struct, frozen=True):
    key: str
    advice: Advice
    described: str


class Plan(Struct, frozen=True):
    """`goes_on`: the action has further choices, which follow a reveal."""

    moves: list[PlannedMove]
    goes_on: bool = False


def plan_action(position: Position[S], *, past_reveals: bool = False) -> Plan:
    """Play the coach's answers on `position` until its step ends or an action menu comes.

    Without `past_reveals` it stops at the first reveal, so that the plan can be shown before it is played.
    """
    step, moves = position.steps[-1].number, []
    while prompt := position.prompt:
        advice = advise(position.match)
        described = position.game.wording.describe(position.view(), prompt, advice.answer)
        moves.append(PlannedMove(prompt.key, advice, described))
        revealing = position.press(advice.answer).revealing
        if position.steps[-1].number != step or is_menu(position.prompt):
            break
        if revealing and not past_reveals:
            return Plan(moves, goes_on=True)
    return Plan(moves)
