"""Trying moves on a copy of the table, to see what they ask and what they come to."""

from __future__ import annotations

from msgspec import msgpack

from engine import codec
from engine.prompts import Answer, Flow, Prompt
from games.mars.rules import turns
from games.mars.state import Mars

_DECODER = msgpack.Decoder(Mars)


class Preview:
    """Goes on from a view at the action menu, so a card that it draws is not the true one.

    prompt: the open question, or None between steps. Payments take their proposal.
    answers: those given so far, each with its prompt's key.
    """

    def __init__(self, s: Mars) -> None:
        self.s = _DECODER.decode(codec.encode(s))
        self.prompt: Prompt | None = None
        self.answers: list[tuple[str, Answer]] = []
        self._reveals = s.chance.reveals
        self._flow: Flow[None] | None = None

    @property
    def revealed(self) -> bool:
        return self.s.chance.reveals != self._reveals

    def next_step(self) -> Prompt | None:
        """Begin the step that comes next, and return its first question."""
        self.s.events = []
        self._flow = turns.step(self.s)
        return self._send(None)

    def answer(self, option: str) -> Prompt | None:
        """Answer the open question, and return the step's next."""
        assert self.prompt is not None
        self.answers.append((self.prompt.key, option))
        return self._send(option)

    def move(self, option: str) -> bool:
        """Between steps, make a move from the action menu. False if it is not on offer."""
        menu = self.next_step()
        if menu is None or option not in menu.options:
            return False
        self.answer(option)
        return True

    def branch(self) -> Preview:
        """Between steps, a copy that has given the same answers."""
        twin = Preview(self.s)
        twin.answers, twin._reveals = list(self.answers), self._reveals
        return twin

    def _send(self, answer: Answer | None) -> Prompt | None:
        assert self._flow is not None
        try:
            self.prompt = self._flow.send(answer)
            while self.prompt.routine:
                self.prompt = self._flow.send(self.prompt.suggested)
        except StopIteration:
            self.prompt = None
        return self.prompt
