"""The Void, as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from engine.chance import Chance
from engine.game import Game, Result, Setting
from engine.packs import Pack
from engine.prompts import Flow
from games.void import empire, reader, table
from games.void.automa import void_turn
from games.void.coach.player import coach
from games.void.content import Content
from games.void.state import VoidState
from games.void.text.settings import settings
from games.void.text.wording import VoidWording
from games.void.turn import player_turn


class VoidGame(Game[VoidState]):
    id = "void"
    state_type = VoidState
    wording = VoidWording()
    players = {"coach": coach}  # noqa: RUF012
    stock_pack = files("games.void") / "stand-in.toml"
    fits_a_sitting = True

    def read_content(self, data: dict[str, Any]) -> Content:
        return reader.read_content(data)

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        assert pack is not None
        return settings(pack.content)

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> VoidState:
        assert pack is not None
        return table.set_up(chance, options, pack)

    def step(self, state: VoidState) -> Flow[None]:
        return void_turn(state) if state.voids_turn else player_turn(state)

    def is_automa_step(self, state: VoidState) -> bool:
        return state.voids_turn

    def is_over(self, state: VoidState) -> bool:
        return state.over

    def result(self, state: VoidState) -> Result:
        score, rival = empire.score(state).total, empire.void_score(state)
        return Result(score > rival, score, rival, score - rival, f"{score} to {rival}", state.own_faction.name)

    def conceal(self, state: VoidState) -> None:
        table.conceal(state)

    def redeal(self, state: VoidState) -> None:
        table.redeal(state)

    def miscounts(self, state: VoidState) -> list[str]:
        return table.miscounts(state)


GAME = VoidGame()
