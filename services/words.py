"""A position in words: what just happened, the question, its options and a tip."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from db.players import PlayerRow
from engine.game import Game
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Label, Question, Tip

INTRO = "intro"
"""The tip id under which a game's goal and notice count as seen."""


@dataclass(frozen=True)
class Words:
    """What the live message says. `options` are in the order to show them."""

    story: Sequence[str]
    question: Question | None
    options: Mapping[str, Label]
    tip: Tip | None

    @property
    def title(self) -> str:
        return self.question.title if self.question else ""


def words_for(game: Game[Any], view: Any, prompt: Prompt | None, events: Iterable[Event], player: PlayerRow) -> Words:
    wording, story = game.wording, narrate(game, view, events)
    if prompt is None:
        return Words(story, None, {}, None)
    options = {option: wording.label(view, prompt, option) for option in wording.order(view, prompt)}
    return Words(story, wording.question(view, prompt), options, unseen_tip(game, view, prompt, player))


def narrate(game: Game[Any], view: Any, events: Iterable[Event]) -> list[str]:
    """A line for each event that the game has words for."""
    return [line for event in events if (line := game.wording.narrate(view, event))]


def unseen_tip(game: Game[Any], view: Any, prompt: Prompt, player: PlayerRow) -> Tip | None:
    """The most basic tip on this decision that is new to the player, unless they have turned tips off."""
    if not player.tips:
        return None
    return next((tip for tip in game.wording.tips(view, prompt) if not player.has_seen(game.id, tip.id)), None)
