"""Terraforming Mars as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import Game, Level, Result, Setting
from engine.packs import Pack
from engine.prompts import Flow
from games.mars.coach.judging import JUDGING
from games.mars.coach.player import advise, quick
from games.mars.coach.puzzles import MarsPuzzles
from games.mars.content.catalogue import CORPORATIONS
from games.mars.content.levels import LEVELS
from games.mars.rules import piles, scoring, setup, turns
from games.mars.state import Mars
from games.mars.text.achievements import ACHIEVEMENTS
from games.mars.text.settings import PRESETS, settings
from games.mars.text.wording import MarsWording


class MarsGame(Game[Mars]):
    id = "mars"
    state_type = Mars
    coach_version = 2
    judging = JUDGING
    achievements = ACHIEVEMENTS
    puzzles = MarsPuzzles()
    levels = tuple(Level(option, level.coach_wins) for option, level in LEVELS.items())
    presets = PRESETS
    short_set_up = {"prelude": "on"}  # noqa: RUF012
    rotating = ("map", "prelude", "colonies")

    def __init__(self) -> None:
        self.wording = MarsWording()
        self.players = {"coach": advise, "quick": quick}

    def factions(self, pack: Pack[Any] | None) -> Sequence[str]:
        return sorted(card.name for card in CORPORATIONS.values())

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        return settings(pack)

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> Mars:
        return setup.new_state(chance, options, pack)

    def step(self, state: Mars) -> Flow[None]:
        return turns.step(state)

    def is_automa_step(self, state: Mars) -> bool:
        return turns.is_automa_step(state)

    def is_over(self, state: Mars) -> bool:
        return turns.is_over(state)

    def result(self, state: Mars) -> Result:
        return scoring.result(state)

    def conceal(self, state: Mars) -> None:
        piles.conceal(state)

    def redeal(self, state: Mars) -> None:
        piles.redeal(state)

    def miscounts(self, state: Mars) -> list[str]:
        return piles.miscounts(state)


GAME = MarsGame()
