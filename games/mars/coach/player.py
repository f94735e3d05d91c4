"""The Mars coach: it prices everything in M€, from the cards' declarations and a forecast of the generations left."""

from __future__ import annotations

from msgspec import structs

from engine.game import Advice, Imagine
from engine.prompts import Prompt
from games.mars.coach import endgame
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.choices import CHOOSERS, corporation
from games.mars.coach.weights import WEIGHTS, Weights
from games.mars.state import Mars, Phase


def advise(
    view: Mars, prompt: Prompt, imagine: Imagine[Mars], weights: Weights = WEIGHTS, *, look_ahead: bool = True
) -> Advice:
    """An answer to the prompt, and why. With `look_ahead`, the last generation's choices are played out first."""
    if prompt.key == "corporation":
        return corporation(Appraisal(view, weights), prompt, imagine)

    def judge(view: Mars, prompt: Prompt) -> Advice:
        if view.phase is Phase.SOLAR:  # production is done, so the next generation has all but begun
            view = structs.replace(view, generation=view.generation + 1)
        return CHOOSERS[prompt.key](Appraisal(view, weights), prompt)

    advice = judge(view, prompt)
    if look_ahead and view.generation == view.generations:
        return endgame.checked(Appraisal(view, weights), prompt, imagine, advice, judge)
    return advice


def quick(view: Mars, prompt: Prompt, imagine: Imagine[Mars]) -> Advice:
    """The coach without its look-ahead: a policy for play-outs."""
    return advise(view, prompt, imagine, look_ahead=False)
