"""A loaded game, and the words that describe it."""

import functools
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from db.games import GameRow
from db.players import PlayerRow
from engine.game import Game
from engine.history import Position, Step, chapters
from engine.packs import Pack
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Label, Question, Tip
from render.kit.scene import Scene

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


@dataclass
class Table:
    """One revision of a game. `position` is None during set-up and once the game has ended.

    ranked: it is an attempt at a challenge that is still open.
    stale: the press that asked for it was made on an earlier revision.
    turned: an automa turn, or the game, ended in reaching it, so it gets a new snapshot.
    left: if an automa turn did, the clock as it stood before.
    awaits_par: its ending was shown before the coach had played the deal.
    """

    row: GameRow
    game: Game[Any]
    pack: Pack[Any] | None
    player: PlayerRow
    steps: Sequence[Step] = ()
    position: Position[Any] | None = None
    notice: str = ""
    ranked: bool = False
    stale: bool = False
    turned: bool = False
    left: str = ""
    awaits_par: bool = False

    @property
    def options(self) -> dict[str, str]:
        options: dict[str, str] = json.loads(self.row.options)
        return options

    @property
    def prompt(self) -> Prompt | None:
        return self.position.prompt if self.position else None

    @functools.cached_property
    def view(self) -> Any:
        return self.position.view() if self.position else self.steps[-1].view(self.game, self.pack)

    @functools.cached_property
    def chapters(self) -> list[list[Event]]:
        return chapters(self.steps)

    @property
    def scene(self) -> Scene[Any]:
        return Scene(self.view, self.prompt, self.chapters[-1])

    @functools.cached_property
    def words(self) -> Words:
        wording, prompt, story = self.game.wording, self.prompt, self.narrate(self.chapters[-1])
        if prompt is None:
            return Words(story, None, {}, None)
        options = {option: wording.label(self.view, prompt, option) for option in wording.order(self.view, prompt)}
        return Words(story, wording.question(self.view, prompt), options, self.tip())

    def narrate(self, events: Iterable[Event]) -> list[str]:
        return [line for event in events if (line := self.game.wording.narrate(self.view, event))]

    def tip(self) -> Tip | None:
        if self.prompt is None or not self.player.tips:
            return None
        return next((tip for tip in self.game.wording.tips(self.view, self.prompt) if not self.has_seen(tip.id)), None)

    def has_seen(self, tip: str) -> bool:
        return f"\n{self.game.id}/{tip}\n" in f"\n{self.player.seen}"

    def seen_after(self, *tips: str) -> str | None:
        """The player's list of seen tips with these added, or None if that changes nothing."""
        new = "".join(f"{self.game.id}/{tip}\n" for tip in tips if not self.has_seen(tip))
        return self.player.seen + new if new else None
