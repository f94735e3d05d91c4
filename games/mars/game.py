"""Terraforming Mars as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import Game, Result, Setting
from engine.names import counted
from engine.packs import Pack
from engine.prompts import Flow
from engine.wording import Label
from games.mars.cards import CARDS, CORPORATIONS, DECK
from games.mars.coach import coach
from games.mars.rules import generation
from games.mars.rules.scoring import score, shortfall
from games.mars.state import Deal, Mars, Phase
from games.mars.terms import BOTTOM, LOWEST_PRODUCTION, OCEANS, RESOURCE_IDS, RESOURCES, TOP, TRACK_IDS, TRACKS, Tile
from games.mars.text import MarsWording

SETTINGS = (
    Setting(
        "corporations",
        "Corporations",
        {
            "any": Label("Any two", "Choose between two of all 17"),
            "venus": Label("One Venus, one other", "Choose between a Venus Next corporation and one of the other 12"),
            "beginner": Label("Beginner Corporation", "42 M€ and ten free cards, with no choice to make"),
        },
    ),
    Setting(
        "government",
        "World Government",
        {
            "on": Label("Helps", "One free terraforming step after every generation but the last"),
            "off": Label("None", "No free steps: much harder"),
        },
    ),
    Setting(
        "goal",
        "Goal",
        {
            "terraform": Label("Terraform Mars and Venus", "Complete temperature, oxygen, oceans and Venus"),
            "tr63": Label("TR 63", "Reach a terraform rating of 63; adds the Buffer Gas project"),
        },
    ),
)


class MarsGame(Game[Mars]):
    id = "mars"
    state_type = Mars

    def __init__(self) -> None:
        self.wording = MarsWording()
        self.players = {"coach": coach}

    def settings(self, pack: Pack[Any] | None) -> Sequence[Setting]:
        return SETTINGS

    def new_state(self, chance: Chance, options: Mapping[str, str], pack: Pack[Any] | None) -> Mars:
        deck = list(DECK)
        chance.shuffle("deck", deck)
        return Mars(
            chance=chance,
            deck=deck,
            deal=Deal(options["corporations"]),
            world_government=options["government"] == "on",
            tr_goal=options["goal"] == "tr63",
        )

    def step(self, state: Mars) -> Flow[None]:
        return generation.step(state)

    def is_automa_step(self, state: Mars) -> bool:
        return state.phase is Phase.SOLAR

    def is_over(self, state: Mars) -> bool:
        return state.phase is Phase.OVER

    def result(self, state: Mars) -> Result:
        points, short = score(state).total, shortfall(state)
        brief = counted(points, "point")
        if short:
            brief += f", {short} TR short" if state.tr_goal else f", {counted(short, 'step')} short"
        faction = "" if state.corporation is None else CARDS[state.corporation].name
        return Result(not short, points, None, -short if short else points, brief, faction)

    def conceal(self, state: Mars) -> None:
        state.deck.sort()

    def redeal(self, state: Mars) -> None:
        state.chance.shuffle("deck", state.deck)

    def miscounts(self, state: Mars) -> list[str]:
        s = state
        played = [number for number in s.played if number not in CORPORATIONS]
        checks = {
            "project cards": tuple(sorted([*s.deck, *s.discards, *s.hand, *s.drawn, *played])) == DECK,
            "oceans": s.levels[OCEANS] == list(s.tiles.values()).count(Tile.OCEAN),
            "card resources": all(held == 0 or (held > 0 and CARDS[n].holds) for n, held in s.played.items()),
            "used actions": len(set(s.used)) == len(s.used) and s.played.keys() >= set(s.used),
            **{TRACK_IDS[track]: BOTTOM[track] <= s.levels[track] <= TOP[track] for track in TRACKS},
            **{RESOURCE_IDS[r]: s.stock[r] >= 0 and s.production[r] >= LOWEST_PRODUCTION[r] for r in RESOURCES},
        }
        return [what for what, sound in checks.items() if not sound]


GAME = MarsGame()
