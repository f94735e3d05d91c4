"""The Void, as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from engine.chance import Chance
from engine.game import Game, Level, Result, Setting
from engine.packs import Pack
from engine.prompts import Flow
from games.void.coach.judging import JUDGING
from games.void.coach.player import advise
from games.void.coach.puzzles import VoidPuzzles
from games.void.content import reader
from games.void.content.cards import Content
from games.void.content.levels import LEVELS
from games.void.rules import piles, scoring, setup, turns
from games.void.state import VoidState
from games.void.text.achievements import ACHIEVEMENTS
from games.void.text.settings import settings
from games.void.text.wording import VoidWording


class VoidGame(Game[VoidState]):
    id = "void"
    state_type = VoidState
    judging = JUDGING
    puzzles = VoidPuzzles()
    wording = VoidWording()
    players = {"coach": advise}  # noqa: RUF012
    coach_version = 3
    achievements = ACHIEVEMENTS
    levels = tuple(Level(name, level.coach_wins) for name, level in LEVELS.items())
    stock_pack = files("games.void.content") / "stand-in.toml"
    fits_a_sitting = True
    rotating = ("faction",)

    def read_content(self, data: dict[str, Any]) -> Content:
        return reader.read_content(data)

    def factions(self, pack: Pack[Any] | None) -> Sequence[str]:
        assert pack is not None
        return [faction.name for faction in pack.content.factions]

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        assert pack is not None
        return settings(pack.content)

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> VoidState:
        assert pack is not None
        return setup.new_state(chance, options, pack)

    def step(self, state: VoidState) -> Flow[None]:
        return turns.step(state)

    def is_automa_step(self, state: VoidState) -> bool:
        return turns.is_automa_step(state)

    def is_over(self, state: VoidState) -> bool:
        return turns.is_over(state)

    def result(self, state: VoidState) -> Result:
        return scoring.result(state)

    def conceal(self, state: VoidState) -> None:
        piles.conceal(state)

    def redeal(self, state: VoidState) -> None:
        piles.redeal(state)

    def miscounts(self, state: VoidState) -> list[str]:
        return piles.miscounts(state)


GAME = VoidGame()
