"""The choices at set-up."""

from collections.abc import Sequence
from typing import Any

from engine.game import Preset, Setting
from engine.names import counted, listed
from engine.packs import Pack
from engine.wording import Label
from games.mars.content.cards import colonies, corporations
from games.mars.content.cards.card import Corporation
from games.mars.content.catalogue import CORPORATION_WITH_ID
from games.mars.content.levels import LEVELS, Handicap
from games.mars.content.terms import STARTING_TR
from games.mars.text.cards import body
from games.mars.text.small_print import shortened


def _corporation(card: Corporation) -> Label:
    made_for = {"Venus Next": corporations.VENUS_CORPORATIONS, "Colonies": colonies.CORPORATIONS}
    notes = "".join(f"\nMade for games with {name}." for name, group in made_for.items() if card in group)
    return Label(card.name, shortened(body(card).removeprefix("Start with "), 100) + notes)


def _level(level: Handicap) -> Label:
    changes = []
    if level.starting_tr != STARTING_TR:
        changes.append(f"start at TR {level.starting_tr} instead of {STARTING_TR}")
    if level.fewer_generations:
        changes.append(f"play {counted(level.fewer_generations, 'generation')} fewer")
    return Label(level.name, f"House variant: {listed(changes)}" if changes else "The published rules")


SETTINGS = (
    Setting(
        "corporations",
        "Corporations",
        {
            "any": Label("Any two", "Choose between two, dealt from all that the game uses"),
            "venus": Label("One Venus, one other", "Choose between a Venus Next corporation and one other"),
            "beginner": Label("Beginner Corporation", "42 M€ and ten free cards, with no choice to make"),
            **{option: _corporation(card) for option, card in CORPORATION_WITH_ID.items()},
        },
        rare=True,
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
            "terraform": Label("Terraform", "Complete temperature, oxygen, oceans and, with Venus Next, Venus"),
            "tr63": Label("TR 63", "Reach a terraform rating of 63; adds the Buffer Gas project"),
        },
    ),
    Setting(
        "prelude",
        "Prelude",
        {
            "off": Label("Off", "14 generations, from a standing start"),
            "on": Label("On", "Two preludes give you a head start, and the game lasts 12 generations"),
        },
    ),
    Setting(
        "colonies",
        "Colonies",
        {
            "off": Label("Off", "No colony tiles"),
            "on": Label("On", "Build on and trade with three moons; M€ production starts at −2"),
        },
    ),
    Setting(
        "map",
        "Map",
        {
            "tharsis": Label("Tharsis", "The original map"),
            "hellas": Label("Hellas", "Heat bonuses, no volcanoes, and an ocean to buy at the south pole"),
            "elysium": Label("Elysium", "A northern sea, a belt of plants and four rich volcanoes"),
            "random": Label("Random", "Any of the three"),
        },
    ),
    Setting(
        "venus",
        "Venus Next",
        {
            "on": Label("On", "A fourth track, its cards and the World Government"),
            "off": Label("Off", "The classic solo game: no Venus cards, track or World Government"),
        },
    ),
    Setting("level", "Level", {option: _level(level) for option, level in LEVELS.items()}, rare=True),
)

PRESETS = (
    Preset("venus", "Venus Next", {}),
    Preset("prelude", "Prelude", {"prelude": "on"}),
    Preset("everything", "Everything", {"prelude": "on", "colonies": "on", "map": "random"}),
    Preset("classic", "Classic", {"venus": "off"}),
    Preset("first", "First game", {"corporations": "beginner", "prelude": "on"}),
)


def settings(pack: Pack[Any] | None) -> Sequence[Setting]:
    return SETTINGS
