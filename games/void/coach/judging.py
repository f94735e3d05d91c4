"""How a review judges The Void: by the lead in VP at the game's end."""

from engine.game import Advice, Imagine, Judging
from engine.names import clip
from engine.prompts import Prompt
from games.void.coach.ranking import ranked
from games.void.coach.reasons import reason
from games.void.coach.valuation import Valuation
from games.void.coach.weights import WEIGHTS
from games.void.state import VoidState


def _policy(view: VoidState, prompt: Prompt, _imagine: Imagine[VoidState]) -> Advice:
    return Advice(ranked(view, prompt, WEIGHTS)[0][1])


def _adviser(view: VoidState, prompt: Prompt, _imagine: Imagine[VoidState]) -> Advice:
    answer = ranked(view, prompt, WEIGHTS)[0][1]
    return Advice(answer, clip(reason(Valuation(view, WEIGHTS), prompt, answer), 200))


JUDGING = Judging(_policy, _adviser, large=3, spread=4, win=1, budget=16_000, unit=" VP")
