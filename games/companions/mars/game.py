"""The companion as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import Result, Setting
from engine.packs import Pack
from engine.prompts import Flow
from engine.wording import Label
from games.companions.base import Companion
from games.companions.mars import rules
from games.companions.mars.rules import MarsPlay, Stage
from games.companions.mars.wording import MarsWording


class MarsCompanion(Companion[MarsPlay]):
    id = "mars-companion"
    state_type = MarsPlay
    wording = MarsWording()

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        choices = {
            "on": Label("On", "It makes one step a generation."),
            "off": Label("Off", "The variant without its help."),
        }
        return [Setting("government", "World Government", choices)]

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> MarsPlay:
        return MarsPlay(chance=chance, world_government=options["government"] == "on")

    def play(self, state: MarsPlay) -> Flow[None]:
        return rules.play(state)

    def is_automa_step(self, state: MarsPlay) -> bool:
        return state.stage is Stage.SOLAR_PHASE

    def result(self, state: MarsPlay) -> Result:
        return rules.result(state)

    def miscounts(self, state: MarsPlay) -> list[str]:
        spaces = state.cities + state.greeneries
        return [] if len(set(spaces)) == len(spaces) else ["two neutral tiles share a space"]


GAME = MarsCompanion()
