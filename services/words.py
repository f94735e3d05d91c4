"""A position in words: what just happened, the question, its options and a tip."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from db.players import PlayerRow
from engine.game import Game
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Combined, Label, Question, Tip

INTRO = "intro"
"""The tip id under which a game's goal and notice count as seen."""


@dataclass(frozen=True)
class Words:
    """What the live message says. `options` are in the order to show them, and include the `combined` moves."""

    story: Sequence[str]
    question: Question | None
    options: Mapping[str, Label]
    tip: Tip | None
    combined: Mapping[str, Combined] = field(default_factory=dict)

    @property
    def listed(self) -> list[str]:
        """The options that get a control. The others can still be typed."""
        replaced = [move.answers[0][1] for move in self.combined.values() if move.replaces]
        unlisted = self.question.unlisted if self.question else {}
        return [option for option in self.options if option not in replaced and option not in unlisted]

    def has_button(self, option: str) -> bool:
        """Whether the game asks for a button where the option would be in a menu."""
        if option in self.combined:
            return self.combined[option].button
        return self.question is not None and option in self.question.buttons

    @property
    def title(self) -> str:
        return self.question.title if self.question else ""


def words_for(game: Game[Any], view: Any, prompt: Prompt | None, events: Iterable[Event], player: PlayerRow) -> Words:
    wording, story = game.wording, narrate(game, view, events)
    if prompt is None:
        return Words(story, None, {}, None)
    combined = combined_moves(game, view, prompt)
    options: dict[str, Label] = {}
    for option in wording.order(view, prompt):
        moves = [move for move in combined.values() if move.answers[0][1] == option]
        options |= {move.id: move.label for move in moves if not move.after}
        options[option] = wording.label(view, prompt, option)
        options |= {move.id: move.label for move in moves if move.after}
    return Words(story, wording.question(view, prompt), options, unseen_tip(game, view, prompt, player), combined)


def combined_moves(game: Game[Any], view: Any, prompt: Prompt) -> dict[str, Combined]:
    return {move.id: move for move in game.wording.combined(view, prompt)}


def narrate(game: Game[Any], view: Any, events: Iterable[Event]) -> list[str]:
    """A line for each event that the game has words for."""
    return [line for event in events if (line := game.wording.narrate(view, event))]


def unseen_tip(game: Game[Any], view: Any, prompt: Prompt, player: PlayerRow) -> Tip | None:
    """The most basic tip on this decision that is new to the player, unless they have turned tips off."""
    if not player.tips:
        return None
    return next((tip for tip in game.wording.tips(view, prompt) if not player.has_seen(game.id, tip.id)), None)
