"""The choices at set-up."""

from engine.game import Setting
from engine.names import clip, counted, slug
from engine.wording import Label
from games.void.content.cards import Content
from games.void.content.levels import LEVELS, STANDARD, Handicap
from games.void.text import phrases


def _level(level: Handicap) -> Label:
    change = "The published rules"
    if level.vp:
        change = f"House variant: you start with {level.vp} VP"
    elif level.void_cards:
        change = f"House variant: The Void starts with {counted(level.void_cards, 'card')}"
    return Label(level.name, change)


def settings(content: Content) -> list[Setting]:
    limit, vp = content.constants.empire_limit, content.constants.void_card_vp
    factions = {slug(own.name): Label(own.name, clip(phrases.faction(own), 700)) for own in content.factions}
    attacks = {
        "every_round": Label("Every round", f"Standard: it attacks in each round that you have over {limit} cards"),
        "on_expand": Label("Only when you expand", "Easier: only in a round when a card entered your empire"),
    }
    markers = {
        "sheet": Label("Shuffled in", "Standard: phase 2 begins somewhere in the middle third of the deck"),
        "thirds": Label("At the thirds", "Harder: phase 2 begins after exactly a third of the deck"),
    }
    points = {
        str(vp): Label(f"{vp} VP a card", "Standard"),
        str(vp + 1): Label(f"{vp + 1} VP a card", "Expert: a house rule that is very hard to beat"),
    }
    levels = {name: _level(LEVELS[name]) for name in (STANDARD, *LEVELS)}
    return [
        Setting("faction", "Faction", {"random": Label("Random", "Dealt from the seed")} | factions),
        Setting("level", "Level", levels),
        Setting("void_attacks", "The Void attacks", attacks, rare=True),
        Setting("phase_markers", "Phase markers", markers, rare=True),
        Setting("void_card_vp", "The Void scores", points, rare=True),
    ]
