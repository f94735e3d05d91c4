"""The companion as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from engine.chance import Chance
from engine.game import Result
from engine.packs import Pack
from engine.prompts import Flow
from games.companions.base import Companion
from games.companions.spacecorp import rules
from games.companions.spacecorp.rules import Stage, VenturesPlay
from games.companions.spacecorp.wording import VenturesWording


class VenturesCompanion(Companion[VenturesPlay]):
    id = "spacecorp-companion"
    state_type = VenturesPlay
    wording = VenturesWording()

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> VenturesPlay:
        return VenturesPlay(chance=chance)

    def play(self, state: VenturesPlay) -> Flow[None]:
        return rules.play(state)

    def is_automa_step(self, state: VenturesPlay) -> bool:
        return state.stage is Stage.NEXT_ERA

    def result(self, state: VenturesPlay) -> Result:
        return rules.result(state)

    def miscounts(self, state: VenturesPlay) -> list[str]:
        return [
            f"contract {row} was fulfilled twice in an era"
            for row, eras in state.fulfilled.items()
            if len(set(eras)) < len(eras)
        ]


GAME = VenturesCompanion()
