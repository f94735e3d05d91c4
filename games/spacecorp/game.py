"""SpaceCorp as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib import resources
from typing import Any

from engine.chance import Chance
from engine.game import Game, Result, Setting
from engine.names import slug
from engine.packs import Pack
from engine.prompts import Flow
from games.spacecorp import eras, piles, reader, turns
from games.spacecorp.coach import coach, greedy
from games.spacecorp.content import Content
from games.spacecorp.state import NONE, RIVAL, YOU, SiteState, SpaceCorp
from games.spacecorp.text.settings import settings
from games.spacecorp.text.wording import SpaceCorpWording


class SpaceCorpGame(Game[SpaceCorp]):
    id = "spacecorp"
    state_type = SpaceCorp
    wording = SpaceCorpWording()
    players = {"coach": coach.advise, "greedy": greedy.advise}  # noqa: RUF012
    stock_pack = resources.files("games.spacecorp") / "stock.toml"

    def read_content(self, data: dict[str, Any]) -> Content:
        return reader.read_content(data)

    def settings(self, pack: Pack[Content] | None) -> Sequence[Setting]:
        assert pack is not None
        return settings(pack.content)

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Content] | None) -> SpaceCorp:
        assert pack is not None
        hqs, rivals = pack.content.hqs, [slug(rival.name) for rival in pack.content.rivals]
        names = [slug(hq.name) for hq in hqs]
        hq = chance.below("hq", len(hqs)) if options["hq"] == "random" else names.index(options["hq"])
        rival = slug(hqs[hq].rival) if options["rival"] == "recommended" else options["rival"]
        state = SpaceCorp(
            chance=chance,
            pack=pack,
            hq=hq,
            rival=rivals.index(rival) if rival in rivals else NONE,
            last_era=int(options["eras"]) - 1,
            with_situations=rival == "situations",
            infra=[NONE] * hqs[hq].infra_slots,
        )
        eras.lay_out(state, SiteState())
        return state

    def step(self, state: SpaceCorp) -> Flow[None]:
        if state.final == "due":
            return turns.choose_final_profit(state)
        steps = {
            "setup": eras.open_era,
            "rival": turns.rival_turn,
            "player": turns.player_step,
            "era-end": eras.close_era,
        }
        return steps[state.phase](state)

    def is_automa_step(self, state: SpaceCorp) -> bool:
        return state.phase == "rival" and state.final != "due"

    def is_over(self, state: SpaceCorp) -> bool:
        return state.phase == "over"

    def result(self, state: SpaceCorp) -> Result:
        yours, theirs = state.profit[YOU], state.profit[RIVAL]
        return Result(yours > theirs, yours, theirs, yours - theirs, f"{yours}T to {theirs}T", state.my_hq.name)

    def conceal(self, state: SpaceCorp) -> None:
        piles.conceal(state)

    def redeal(self, state: SpaceCorp) -> None:
        piles.shuffle(state)

    def miscounts(self, state: SpaceCorp) -> list[str]:
        return piles.miscounts(state)


GAME = SpaceCorpGame()
