"""A loaded game."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from db.challenges import Challenge
from db.games import GameRow
from db.players import PlayerRow
from engine.faces import CardFace
from engine.game import Game
from engine.history import Position, Step, chapters
from engine.packs import Pack
from engine.prompts import Prompt
from engine.state import Event
from engine.wording import Combined
from render.kit.scene import Scene
from services.words import Words, combined_moves, words_for


@dataclass(frozen=True)
class Change:
    """What a commit did that the player's messages have to reflect.

    turn_ended: an automa turn or the game ended, which calls for a new snapshot.
    earlier_clock: the clock before that automa turn, or empty if there was none.
    notice: something to tell the player once.
    """

    turn_ended: bool = False
    earlier_clock: str = ""
    notice: str = ""


@dataclass
class Table:
    """One revision of a game, with all that is needed to show or play it.

    position: None during set-up and once the game has ended.
    ranked: it is an attempt at a challenge that is still open.
    change: empty unless the table comes from `Tables.commit`.
    """

    row: GameRow
    game: Game[Any]
    pack: Pack[Any] | None
    player: PlayerRow
    steps: Sequence[Step] = ()
    position: Position[Any] | None = None
    _: KW_ONLY
    ranked: bool = False
    challenge: Challenge | None = None
    change: Change = field(default_factory=Change)

    @property
    def options(self) -> dict[str, str]:
        """A choice for every setting. One that was added after the game was stored has its default."""
        return self.game.with_defaults(self.pack, self.row.chosen)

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
    def faces(self) -> Sequence[CardFace]:
        """The cards being chosen among."""
        return self.game.wording.faces(self.view, self.prompt) if self.prompt else ()

    @functools.cached_property
    def combined(self) -> Mapping[str, Combined]:
        """As `words.combined`, without the cost of every other option's label."""
        return combined_moves(self.game, self.view, self.prompt) if self.prompt else {}

    @functools.cached_property
    def words(self) -> Words:
        return words_for(self.game, self.view, self.prompt, self.chapters[-1], self.player)
