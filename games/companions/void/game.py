"""The companion as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from engine.chance import Chance
from engine.game import Result
from engine.packs import Pack
from engine.prompts import Flow
from games.companions.base import Companion
from games.companions.void import rules
from games.companions.void.rules import Stage, VoidPlay
from games.companions.void.wording import VoidWording


class VoidCompanion(Companion[VoidPlay]):
    id = "void-companion"
    state_type = VoidPlay
    wording = VoidWording()

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> VoidPlay:
        return VoidPlay(chance=chance)

    def play(self, state: VoidPlay) -> Flow[None]:
        return rules.play(state)

    def is_automa_step(self, state: VoidPlay) -> bool:
        return state.stage is Stage.VOID

    def result(self, state: VoidPlay) -> Result:
        return rules.result(state)

    def miscounts(self, state: VoidPlay) -> list[str]:
        sound = state.counter < rules.GROWS_AT and state.phase <= rules.LAST_PHASE and state.blockades >= 0
        return [] if sound else ["the counter, phase or blockades are out of range"]


GAME = VoidCompanion()
