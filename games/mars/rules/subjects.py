"""What prompts are about. A payment is about its `payment.Bill`, and a step's question about a `StepSubject`.

"trade-fee" and "trade-steps" are about their `ColonyTile`, and "heat-floaters" about the amount of heat.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from engine.prompts import Flow, Prompt, pick_one
from games.mars.content.cards.card import Card
from games.mars.content.vocabulary import Place, Step

StepT = TypeVar("StepT", bound=Step)


class StepSubject(NamedTuple):
    """The step that asks, and its card. `card` is None for conversions, track bonuses and the World Government."""

    card: Card | None
    step: Step


def pick_card(key: str, numbers: Iterable[int], card: Card, step: Step) -> Flow[int]:
    """Ask, for a card's step, which of these cards or colony tiles."""
    return int((yield from pick_one(key, [str(number) for number in numbers], about=StepSubject(card, step))))


def card_step(prompt: Prompt, kind: type[StepT]) -> tuple[Card, StepT]:
    """The card and the step that ask. Raises TypeError unless a card asks with a step of this kind."""
    card, step = prompt.subject(StepSubject)
    if card is None or not isinstance(step, kind):
        raise TypeError(f"the {prompt.key} prompt is not about a card's {kind.__name__} step")
    return card, step


def tile_step(prompt: Prompt) -> tuple[Card | None, Place]:
    """The tile being placed, and its card if it has one. Raises TypeError for any other prompt."""
    card, step = prompt.subject(StepSubject)
    if not isinstance(step, Place):
        raise TypeError(f"the {prompt.key} prompt is not about a tile")
    return card, step
