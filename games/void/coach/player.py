"""The coach."""

from engine.game import Advice, Imagine
from engine.prompts import Prompt
from games.void.state import VoidState


def coach(view: VoidState, prompt: Prompt, imagine: "Imagine[VoidState]") -> Advice:
    if prompt.suggested is not None:
        return Advice(prompt.suggested, "It is the proposed answer.")
    return Advice(prompt.options[0], "It is the first legal move.")
