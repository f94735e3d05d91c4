"""The games on offer, with their painters and content packs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from engine import packs
from engine.game import Game
from engine.names import fold, listed
from engine.packs import Pack
from engine.schema import choose
from games import GAME_IDS, load_game
from render import load_card_style, load_painter
from render.cards.style import CardStyle
from render.kit.scene import Painter
from services.errors import RefusedError
from services.text import safe


@dataclass(frozen=True)
class Catalog:
    games: Mapping[str, Game[Any]]
    painters: Mapping[str, Painter[Any]]
    card_styles: Mapping[str, CardStyle] = field(default_factory=dict)

    @classmethod
    def registered(cls, ids: Iterable[str] = GAME_IDS) -> Self:
        games = {game_id: load_game(game_id) for game_id in ids}
        styles = {game_id: style for game_id in games if (style := load_card_style(game_id))}
        return cls(games, {game_id: load_painter(game_id) for game_id in games}, styles)

    def named(self, typed: str) -> Game[Any]:
        for game in self.games.values():
            if fold(typed) in (game.id, fold(game.wording.title), fold(game.wording.short_title)):
                return game
        raise RefusedError(f"There is no game “{safe(typed, 40)}”. Choose {listed(self.games, 'or')}.")

    def title(self, game_id: str) -> str:
        return self.games[game_id].wording.short_title if game_id in self.games else game_id

    def check(self, path: Path) -> Pack[Any]:
        """Read a pack for whichever game it names."""
        source = packs.read_source(path)
        with_packs = [game.id for game in self.games.values() if game.stock_pack]
        return packs.parse(self.games[choose(packs.split(source)[0].game, with_packs, "game", "game")], source)


def pack_files(folder: Path) -> list[Path]:
    """The packs in the data folder and its `packs` folder. A name may end in .toml.txt, as Notepad saves it."""
    files = (path for place in (folder / "packs", folder) if place.is_dir() for path in sorted(place.glob("*")))
    return [path for path in files if path.name.lower().endswith((".toml", ".toml.txt")) and path.name[0] != "."]
