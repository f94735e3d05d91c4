"""What all companions share: nothing is hidden, and a score is checked before it is recorded."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, TypeVar

from engine.forms import Form
from engine.game import Game, Result, Setting
from engine.packs import Pack
from engine.prompts import Flow, Prompt, pick_action
from engine.state import State
from engine.wording import Label, Question, Tip, Verb, Wording

RECORD = "record"
RECORD_VERB = Verb(RECORD, "Record the result")
RULING = "*(ruling)*"
"""Follows our reading of an unclear rule."""


class Play(State, kw_only=True):
    """scores: what was typed in the scoring form; None until then."""

    scores: dict[str, int] | None = None
    recorded: bool = False


P = TypeVar("P", bound=Play)


def versus(score: int, rival: int, faction: str) -> Result:
    return Result(score > rival, score, rival, score - rival, f"{score} to {rival}", faction, tied=score == rival)


def verdict(result: Result) -> str:
    if result.tied:
        return f"A tie, {result.brief}."
    return f"{'A win' if result.won else 'A loss'} by {abs(result.merit)}, {result.brief}."


class Companion(Game[P]):
    has_daily = False
    is_companion = True

    @abstractmethod
    def play(self, state: P) -> Flow[None]:
        """One step of a game that is not scored yet."""

    def step(self, state: P) -> Flow[None]:
        if state.scores is None:
            yield from self.play(state)
        else:  # an ended game cannot be undone, so a slip in the form has to show before the end
            yield from pick_action([RECORD], key=RECORD)
            state.recorded = True

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        return ()

    def is_over(self, state: P) -> bool:
        return state.recorded

    def conceal(self, state: P) -> None:
        """Every pile is on the player's table."""

    def redeal(self, state: P) -> None:
        """Every pile is on the player's table."""


class CompanionWording(Wording[P]):
    notice = "You need the real game. I trust your answers, any press can be undone, and results are never ranked."
    labels: Mapping[str, Label]
    """Each option's label."""
    details: Mapping[str, str] = MappingProxyType({})
    """What to say under a form's field, by its key."""
    advice: Mapping[str, str]
    """A tip for a prompt, by its key."""
    sources: Mapping[str, str]
    """A short name for each part of the player's score, by its key in the scoring form."""

    @abstractmethod
    def ask(self, view: P, prompt: Prompt) -> Question:
        """Any question but the last, which is the same in all companions."""

    def question(self, view: P, prompt: Prompt) -> Question:
        return Question("Is this right?", self.ending(view)) if prompt.key == RECORD else self.ask(view, prompt)

    def label(self, view: P, prompt: Prompt, option: str) -> Label:
        if isinstance(prompt, Form):
            return Label(prompt.fields[option].name, self.details.get(option, ""))
        return Label("Record the result") if option == RECORD else self.labels[option]

    def tips(self, view: P, prompt: Prompt) -> Iterable[Tip]:
        if prompt.key in self.advice:
            yield Tip(prompt.key, self.advice[prompt.key])
        if isinstance(prompt, Form):
            yield Tip("form", "A box takes a sum too, such as 12+4.")
        yield Tip("undo", "Pressed the wrong thing? Undo takes back any press, as far back as you like.")

    def score_sources(self, view: P) -> Sequence[tuple[str, int]]:
        return [(name, view.scores[key]) for key, name in self.sources.items()] if view.scores else ()

    def alt_text(self, view: P) -> str:
        return " ".join(self.text_board(view).replace("**", "").splitlines())

    def blocked(self, view: P, verb: str) -> Mapping[str, str]:
        return {}

    def cards(self, pack: Pack[Any] | None) -> Mapping[str, str]:
        return {}
