"""The Mars coach: it prices everything in M€, from the cards' declarations and a forecast of the generations left."""

from __future__ import annotations

import functools

from msgspec import structs

from engine.game import Advice, Imagine
from engine.prompts import Prompt
from games.mars.coach import endgame
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.choices import CHOOSERS
from games.mars.coach.opening import corporation
from games.mars.coach.unaided import UNAIDED
from games.mars.coach.weights import WEIGHTS, Weights
from games.mars.state import Mars, Phase


def advise(
    view: Mars, prompt: Prompt, imagine: Imagine[Mars], weights: Weights | None = None, *, look_ahead: bool = True
) -> Advice:
    """An answer to the prompt, and why. With `look_ahead`, the last generation's choices are played out first."""
    chosen = weights or weights_for(view)
    if prompt.key == "corporation":
        return corporation(Appraisal(view, chosen), prompt, imagine)

    judge = _policy(chosen)
    advice = judge(view, prompt)
    if look_ahead and view.generation == view.generations:
        return endgame.checked(Appraisal(view, chosen), prompt, imagine, advice, judge)
    return advice


@functools.lru_cache(maxsize=4)  # the same weights give the same function, by which play-outs are remembered
def _policy(weights: Weights) -> endgame.Policy:
    def judge(view: Mars, prompt: Prompt) -> Advice:
        if view.phase is Phase.SOLAR:  # production is done, so the next generation has all but begun
            view = structs.replace(view, generation=view.generation + 1)
        return CHOOSERS[prompt.key](Appraisal(view, weights), prompt)

    return judge


def weights_for(s: Mars) -> Weights:
    """Four tracks with no World Government are another game: every step must be bought, and points hardly count."""
    return UNAIDED if s.venus and not s.world_government and not s.tr_goal else WEIGHTS


def quick(view: Mars, prompt: Prompt, imagine: Imagine[Mars]) -> Advice:
    """The coach without its look-ahead: a policy for play-outs."""
    return advise(view, prompt, imagine, look_ahead=False)
