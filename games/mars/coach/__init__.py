"""The Mars coach."""

from __future__ import annotations

from engine.game import Advice, Imagine
from engine.prompts import PickSome, Prompt
from games.mars.state import Mars


def coach(view: Mars, prompt: Prompt, imagine: Imagine[Mars]) -> Advice:
    if isinstance(prompt, PickSome):
        return Advice(tuple(prompt.options[: prompt.least]), "The fewest cards allowed.")
    return Advice(prompt.suggested or prompt.options[0], "The first legal choice.")
