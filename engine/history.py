"""A game as it is stored, step by step, and the position that its newest steps add up to."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from engine import codec
from engine.game import Game, Result
from engine.match import MAX_UNASKED_STEPS, DeadEndError, Match, first_state
from engine.packs import Pack
from engine.prompts import Answer, Prompt, refusal
from engine.state import Event, S

T = TypeVar("T")

TAIL = 24
"""How many of the newest steps a position needs, for undo and for the story on the live message."""


class Said(Struct, array_like=True):
    """An answer and the key of the prompt it was given to.

    pressed: the player gave it; otherwise it is a routine suggestion, or came with the press before it.
    events: how many of the step's events came before it and were not added to by it.
    revealing: something hidden came to light between this press and the next question.
    """

    key: str
    answer: Answer
    pressed: bool
    events: int
    revealing: bool = False


class Step(Struct):
    """The compressed state at the start of a step, and what was answered and happened in it.

    A finished game's last step holds the final state and nothing else.
    """

    number: int
    version: int
    state: bytes
    automa: bool
    answers: list[Said] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def encoded(self, game: Game[S]) -> bytes:
        return codec.upgraded(game, self.version, zlib.decompress(self.state))

    def view(self, game: Game[S], pack: Pack[Any] | None) -> S:
        """The table as this step found it. No rule is run."""
        return codec.view_of(game, pack, self.encoded(game))


class Position(Generic[S]):
    """The newest steps of a game, with the last one rerun up to its pending prompt."""

    def __init__(self, game: Game[S], pack: Pack[Any] | None, steps: Sequence[Step]) -> None:
        self.game, self.pack, self.steps = game, pack, list(steps)
        self.changed_from: int | None = None
        """The number of the first step that differs from those given."""
        self.dropped = self._resume()
        """How many stored answers today's rules no longer accept."""

    @classmethod
    def begin(
        cls, game: Game[S], pack: Pack[Any] | None, seed: str, options: Mapping[str, str] | None = None
    ) -> Position[S]:
        state = first_state(game, pack, seed, options)
        position = cls(game, pack, [_step(game, 0, codec.encode(state), game.is_automa_step(state))])
        position.changed_from = 0
        return position

    @property
    def prompt(self) -> Prompt | None:
        """None when the game is over."""
        return self.match.prompt

    def view(self) -> S:
        return self.match.view()

    def changed_steps(self) -> list[Step]:
        first = self.changed_from
        return [] if first is None else [step for step in self.steps if step.number >= first]

    def press(self, answer: Answer, *, by_hand: bool = False) -> Said:
        """Give the player's answer and run on to the next question. An illegal answer raises and changes nothing."""
        reveals = self.match.state.chance.reveals
        said = self._say(answer, pressed=True)
        self._run_on(by_hand=by_hand)
        said.revealing = self.match.state.chance.reveals != reveals
        return said

    def press_all(self, answers: Sequence[tuple[str, Answer]], *, by_hand: bool = False) -> Said:
        """Give several answers as one press, each with its prompt's key. It stops at one that does not fit."""
        reveals = self.match.state.chance.reveals
        said = self.press(answers[0][1], by_hand=by_hand)
        for key, answer in answers[1:]:
            if self.prompt is None or self.prompt.key != key or refusal(self.prompt, answer):
                break
            self._say(answer, pressed=False)
            self._run_on(by_hand=by_hand)
        said.revealing = self.match.state.chance.reveals != reveals
        return said

    def last_press(self) -> Said | None:
        presses = self._presses()
        return self.steps[presses[-1][0]].answers[presses[-1][1]] if presses else None

    def cancellable(self) -> int:
        """How many presses make up the unfinished action; 0 if there is none, or if one revealed something."""
        presses = [said for said in self.steps[-1].answers if said.pressed]
        return 0 if any(said.revealing for said in presses) else len(presses)

    def take_back(self, count: int = 1) -> None:
        """Drop the last presses and all that followed. The caller decides whether a reveal may be crossed."""
        step, answer = self._presses()[-count]
        del self.steps[step + 1 :]
        del self.steps[step].answers[answer:]
        self._touch()
        self._resume()

    def chapters(self) -> list[list[Event]]:
        return chapters(self.steps)

    def abandon(self) -> None:
        """Close the record with the state as it stands, so that a resigned game never needs a rule rerun."""
        self._touch()
        self.steps.append(_step(self.game, self.steps[-1].number + 1, codec.encode(self.match.state), False))

    def automa_moved(self) -> bool:
        """Whether an automa turn was finished by the changes made so far."""
        return any(step.automa for step in self.changed_steps()[:-1])

    def _presses(self) -> list[tuple[int, int]]:
        return [(i, j) for i, step in enumerate(self.steps) for j, said in enumerate(step.answers) if said.pressed]

    def _touch(self) -> None:
        number = self.steps[-1].number
        self.changed_from = number if self.changed_from is None else min(self.changed_from, number)

    def _resume(self) -> int:
        step = self.steps[-1]
        state = codec.decode(self.game, self.pack, step.encoded(self.game))
        self.match = Match(self.game, self.pack, state, one_step=True)
        kept = 0
        for said in step.answers:
            prompt = self.match.prompt
            if prompt is None or prompt.key != said.key or refusal(prompt, said.answer):
                break
            self.match.answer(said.answer)
            kept += 1
        dropped = len(step.answers) - kept
        if dropped:
            del step.answers[kept:]
            self._touch()
        self._run_on(by_hand=True)
        return dropped

    def _say(self, answer: Answer, *, pressed: bool) -> Said:
        key, before = self.prompt.key if self.prompt else "", list(self.match.state.events)
        given, after = self.match.answer(answer), self.match.state.events
        events = next((index for index, event in enumerate(before) if event != after[index]), len(before))
        said = Said(key, given, pressed, events)
        self.steps[-1].answers.append(said)
        self._touch()
        return said

    def _run_on(self, *, by_hand: bool) -> None:
        for _ in range(MAX_UNASKED_STEPS):
            match, step = self.match, self.steps[-1]
            step.events = list(match.state.events)
            if match.prompt is None:
                if match.was_over:
                    return
                self._touch()
                self.match = Match(self.game, self.pack, match.state, one_step=True)
                self.steps.append(_step(self.game, step.number + 1, self.match.start, self.match.in_automa_step))
            elif match.prompt.routine and match.prompt.suggested is not None and not by_hand:
                self._say(match.prompt.suggested, pressed=False)
            else:
                return
        raise DeadEndError(f"{MAX_UNASKED_STEPS} steps ran without a question")


def chapters(steps: Sequence[Step]) -> list[list[Event]]:
    """The events split into snapshots. Each opens with the press that led to a finished automa turn."""
    openings: set[int] = set()
    events: list[Event] = []
    press = 0
    for step in steps:
        if not step.automa:
            press = next((len(events) + said.events for said in reversed(step.answers) if said.pressed), press)
        elif step is not steps[-1]:
            openings.add(press)
        events += step.events
    starts = sorted(openings | {0})
    return [events[start:end] for start, end in zip(starts, [*starts[1:], len(events)], strict=True)]


def snapshots(steps: Sequence[Step]) -> list[list[Event]]:
    """The events split at each press that finished an automa turn.

    Each part but the last leads exactly to the table that the player saw when making that press.
    """
    cuts: set[int] = set()
    events: list[Event] = []
    press: int | None = None
    for step in steps:
        press = next((len(events) + said.events for said in reversed(step.answers) if said.pressed), press)
        if step.automa and step is not steps[-1] and press is not None:
            cuts.add(press)
        events += step.events
    return [events[start:end] for start, end in itertools.pairwise([0, *sorted(cuts), len(events)])]


def automa_answered_last_press(steps: Sequence[Step]) -> bool:
    """Whether the last press finished an automa turn."""
    pressed_in = [index for index, step in enumerate(steps) if any(said.pressed for said in step.answers)]
    return any(step.automa for step in steps[max(pressed_in, default=0) : -1])


def since_last_press(steps: Sequence[Step]) -> list[Event]:
    events: list[Event] = []
    for step in reversed(steps):
        presses = [index for index, said in enumerate(step.answers) if said.pressed]
        if presses:
            return step.events[min(said.events for said in step.answers[presses[-1] :]) :] + events
        events[:0] = step.events
    return events


def turn_starts(steps: Sequence[Step]) -> list[Step]:
    """The first step, each that follows a run of automa turns, and the last."""
    later = (
        step for before, step in itertools.pairwise(steps) if (before.automa and not step.automa) or step is steps[-1]
    )
    return [steps[0], *later]


def by_turn(steps: Sequence[Step], values: Sequence[T]) -> list[T]:
    """Of a value for each of `turn_starts`, the first and one for each turn, as a chart numbers them.

    Turns are counted by the automa's. What is played after its last, such as final greeneries, is no further turn.
    """
    played_on = len(values) > 2 and not steps[-2].automa
    return [*values[:-2], values[-1]] if played_on else list(values)


def results_by_turn(game: Game[S], pack: Pack[Any] | None, steps: Sequence[Step]) -> list[Result]:
    """The standing at the start and after each turn."""
    return [game.result(step.view(game, pack)) for step in by_turn(steps, turn_starts(steps))]


def _step(game: Game[S], number: int, encoded: bytes, automa: bool) -> Step:
    return Step(number, game.state_version, zlib.compress(encoded), automa)
