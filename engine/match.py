"""A game being played: the state, the live generator of the step under way, and its pending prompt."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Generic

from engine import codec
from engine.chance import Chance
from engine.game import Game
from engine.packs import Pack
from engine.prompts import Answer, IllegalAnswerError, PickOne, Prompt
from engine.state import S

MAX_UNASKED_STEPS = 200


class DeadEndError(Exception):
    """The rules asked a question with no answer, or ran on without asking any."""


def first_state(game: Game[S], pack: Pack[Any] | None, seed: str, options: Mapping[str, str] | None = None) -> S:
    return game.new_state(Chance(seed), game.options(pack, options), pack)


class Match(Generic[S]):
    """Plays on from a state that is between steps, changing it in place.

    `prompt` is None once the game is over or, with `one_step`, once that step is done.
    """

    def __init__(self, game: Game[S], pack: Pack[Any] | None, state: S, *, one_step: bool = False) -> None:
        self.game, self.pack, self.state, self.one_step = game, pack, state, one_step
        self.prompt: Prompt | None = None
        self.actions = 0
        """Steps so far in which the player chose from an action menu."""
        self.automa_turns = 0
        self.in_automa_step = self._acted = False
        self.was_over = not self._open_step()
        """The state given was a final one, so nothing ran."""
        if not self.was_over:
            self._run(None)

    def answer(self, answer: Answer) -> Answer:
        """Answer the prompt and run to the next. An illegal answer raises and changes nothing."""
        prompt = self.prompt
        if prompt is None:
            raise IllegalAnswerError("The game is over.")
        accepted = prompt.accept(answer)
        self._given.append(accepted)
        if not self._acted and type(prompt) is PickOne and prompt.menu:
            self._acted = True
            self.actions += 1
        self._run(accepted)
        return accepted

    def play(self, answer: Answer) -> None:
        """Answer, then take the suggestion of each routine prompt that follows, as the table does."""
        self.answer(answer)
        while (prompt := self.prompt) is not None and prompt.routine and prompt.suggested is not None:
            self.answer(prompt.suggested)

    def view(self) -> S:
        return codec.view_of(self.game, self.pack, codec.encode(self.state))

    def copy(self, *, one_step: bool = False) -> Match[S]:
        """An independent match at the same prompt. Generators cannot be copied, so this reruns the step."""
        twin = Match(self.game, self.pack, codec.decode(self.game, self.pack, self.start), one_step=True)
        for given in self._given:
            if isinstance(given, Chance):
                twin._redeal(given.seed)
            else:
                twin.answer(given)
        twin.one_step, twin.actions, twin.automa_turns = one_step, self.actions, self.automa_turns
        return twin

    def imagine(self, seed: str) -> Match[S]:
        """A live copy with everything unseen dealt afresh from `seed`."""
        twin = self.copy()
        twin._redeal(seed)
        return twin

    def _redeal(self, seed: str) -> None:
        self.game.conceal(self.state)
        self.state.chance.seed = f"imagined {seed}"
        self.game.redeal(self.state)
        self._given.append(Chance(seed))  # so that a copy of this match is dealt the same way

    def _open_step(self) -> bool:
        self.state.events = []
        self.start = codec.encode(self.state)
        self._given: list[Answer | Chance] = []
        self._acted = self.in_automa_step = False
        if self.game.is_over(self.state):
            return False
        self.in_automa_step = self.game.is_automa_step(self.state)
        self._flow = self.game.step(self.state)
        return True

    def _run(self, answer: Answer | None) -> None:
        self.prompt = None
        for _ in range(MAX_UNASKED_STEPS):
            try:
                prompt = self._flow.send(answer)
            except StopIteration:
                self.automa_turns += self.in_automa_step
                if self.one_step or not self._open_step():
                    return
                answer = None
            else:
                if not prompt.options:
                    raise DeadEndError(f"prompt {prompt.key!r} has no options")
                self.prompt = prompt
                return
        raise DeadEndError(f"{MAX_UNASKED_STEPS} steps ran without a question")
