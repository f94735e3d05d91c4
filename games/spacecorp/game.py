"""SpaceCorp as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib import resources
from typing import Any

from engine.chance import Chance
from engine.game import Game, Level, Result, Setting
from engine.packs import Pack
from engine.prompts import Flow
from games.spacecorp.coach import greedy, player
from games.spacecorp.coach.judging import JUDGING
from games.spacecorp.coach.puzzles import SpaceCorpPuzzles
from games.spacecorp.content import reader
from games.spacecorp.content.model import Content
from games.spacecorp.rules import piles, scoring, setup, turns
from games.spacecorp.state import SpaceCorp
from games.spacecorp.text.achievements import ACHIEVEMENTS
from games.spacecorp.text.settings import settings
from games.spacecorp.text.wording import SpaceCorpWording


class SpaceCorpGame(Game[SpaceCorp]):
    id = "spacecorp"
    state_type = SpaceCorp
    judging = JUDGING
    puzzles = SpaceCorpPuzzles()
    wording = SpaceCorpWording()
    players = {"coach": player.advise, "greedy": greedy.advise}  # noqa: RUF012
    coach_version = 3
    achievements = ACHIEVEMENTS
    levels = (
        Level("subsidised", 0.98),
        Level("funded", 0.7),
        Level("standard", 0.53),
        Level("contested", 0.3),
        Level("cutthroat", 0.13),
    )
    stock_pack = resources.files("games.spacecorp.content") / "stock.toml"
    short_set_up = {"eras": "1"}  # noqa: RUF012
    rotating = ("hq",)

    def read_content(self, data: dict[str, Any]) -> Content:
        return reader.read_content(data)

    def factions(self, pack: Pack[Content] | None) -> Sequence[str]:
        assert pack is not None
        return [hq.name for hq in pack.content.hqs]

    def settings(self, pack: Pack[Content] | None) -> Sequence[Setting]:
        assert pack is not None
        return settings(pack.content)

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Content] | None) -> SpaceCorp:
        return setup.new_state(chance, options, pack)

    def step(self, state: SpaceCorp) -> Flow[None]:
        return turns.step(state)

    def is_automa_step(self, state: SpaceCorp) -> bool:
        return turns.is_automa_step(state)

    def is_over(self, state: SpaceCorp) -> bool:
        return turns.is_over(state)

    def result(self, state: SpaceCorp) -> Result:
        return scoring.result(state)

    def conceal(self, state: SpaceCorp) -> None:
        piles.conceal(state)

    def redeal(self, state: SpaceCorp) -> None:
        piles.redeal(state)

    def miscounts(self, state: SpaceCorp) -> list[str]:
        return piles.miscounts(state)


GAME = SpaceCorpGame()
