"""The games on offer, with their painters and content packs."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from engine import packs
from engine.game import Game
from engine.names import fold, listed
from engine.packs import Pack
from games import COMPANION, GAME_IDS, load_game
from render import load_card_style, load_painter, load_recorder
from render.cards.style import CardStyle
from render.kit.recording import Recording
from render.kit.scene import Painter, Scene
from services.errors import RefusedError
from services.text import safe


@dataclass(frozen=True)
class Catalog:
    """`games` are those played in chat. `companions`, by their own ids, run beside the real ones."""

    games: Mapping[str, Game[Any]]
    painters: Mapping[str, Painter[Any]]
    card_styles: Mapping[str, CardStyle] = field(default_factory=dict)
    companions: Mapping[str, Game[Any]] = field(default_factory=dict)
    recorders: Mapping[str, Callable[[Scene[Any]], Recording]] = field(default_factory=dict)

    @classmethod
    def registered(cls, ids: Iterable[str] = GAME_IDS) -> Self:
        games = {game_id: load_game(game_id) for game_id in ids}
        styles = {game_id: style for game_id in games if (style := load_card_style(game_id))}
        companions = {game_id + COMPANION: load_game(game_id + COMPANION) for game_id in games}
        painters = {game_id: load_painter(game_id) for game_id in games | companions}
        return cls(games, painters, styles, companions, {game_id: load_recorder(game_id) for game_id in games})

    def get(self, game_id: str) -> Game[Any] | None:
        """The game or companion with a stored id."""
        return self.games.get(game_id) or self.companions.get(game_id)

    def companion_of(self, typed: str) -> Game[Any]:
        game = self.named(typed)
        if companion := self.companions.get(game.id + COMPANION):
            return companion
        raise RefusedError(f"{game.wording.short_title} has no companion yet. `/play` plays it in chat.")

    def find(self, typed: str) -> Game[Any] | None:
        """The one game that the text names: by its id, its nickname, or whole words of its title."""
        wanted = _run_together(typed)
        exact = [game for game in self.games.values() if wanted == _run_together(game.id)]
        found = exact or [game for game in self.games.values() if wanted in _names(game)]
        return found[0] if len(found) == 1 else None

    def named(self, typed: str) -> Game[Any]:
        if game := self.find(typed):
            return game
        raise RefusedError(f"There is no game “{safe(typed, 40)}”. Choose {listed(self.games, 'or')}.")

    def title(self, game_id: str) -> str:
        return game.wording.short_title if (game := self.get(game_id)) else game_id

    def check(self, path: Path) -> Pack[Any]:
        """Read a pack for whichever game it names."""
        return packs.parse_any(self.games.values(), packs.read_source(path))[1]


def _words(name: str) -> list[str]:
    return [word for word in fold(name).split() if word not in ("the", "with", "solo")]


def _run_together(name: str) -> str:
    return "".join(_words(name)).removeprefix("the")


def _names(game: Game[Any]) -> set[str]:
    """Each run of words in the game's titles, and the initials of a title's opening: "venusnext", "tm"."""
    names = {_run_together(name) for name in game.wording.nicknames}
    for words in (_words(game.wording.title), _words(game.wording.short_title)):
        names |= {
            _run_together(" ".join(words[start:end])) for start, end in itertools.combinations(range(len(words) + 1), 2)
        }
        names |= {"".join(word[0] for word in words[:end]) for end in range(2, len(words) + 1)}
    return names - {""}


def pack_files(folder: Path) -> list[Path]:
    """The packs in the data folder and its `packs` folder. A name may end in .toml.txt, as Notepad saves it."""
    files = (path for place in (folder / "packs", folder) if place.is_dir() for path in sorted(place.glob("*")))
    return [path for path in files if path.name.lower().endswith((".toml", ".toml.txt")) and path.name[0] != "."]
