"""The Mars coach: it prices everything in M€, from the cards' declarations and a forecast of the generations left."""

from __future__ import annotations

from engine.game import Advice, Imagine
from engine.prompts import Prompt
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.choices import CHOOSERS, corporation
from games.mars.coach.weights import WEIGHTS, Weights
from games.mars.state import Mars

__all__ = ["coach"]


def coach(view: Mars, prompt: Prompt, imagine: Imagine[Mars], weights: Weights = WEIGHTS) -> Advice:
    if prompt.routine and prompt.suggested is not None:
        return Advice(prompt.suggested, "The proposed way wastes least.")
    appraisal = Appraisal(view, weights)
    if prompt.key == "corporation":
        return corporation(appraisal, prompt, imagine)
    return CHOOSERS[prompt.key](appraisal, prompt)
