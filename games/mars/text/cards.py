"""Whole cards, as they are shown."""

from collections import Counter

from engine.names import listed, sentence
from games.mars.content.cards.card import Active, Automated, Card, ColonyTile, Corporation, EventCard, Prelude, Project
from games.mars.content.catalogue import CARD_NAMED, COLONY_TILES, PROJECTS
from games.mars.content.maps import BOARDS
from games.mars.content.terms import WILD
from games.mars.content.vocabulary import Opponent, Place, Prod
from games.mars.rules.counting import meets
from games.mars.rules.legality import play_obstacle
from games.mars.rules.payment import card_cost
from games.mars.rules.placement import on_board
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text import colonies
from games.mars.text.phrases import plural
from games.mars.text.reasons import unmet, why_not
from games.mars.text.steps import placement, points, requirement, say, say_action, say_effect

ICONS: dict[type[Card], str] = {
    Automated: "🟩",
    Active: "🟦",
    EventCard: "🟥",
    Corporation: "🏢",
    Project: "🏗️",
    Prelude: "🟪",
    ColonyTile: "🪐",
}
_KINDS: dict[type[Card], str] = {
    Automated: "Automated card",
    Active: "Active card",
    EventCard: "Event",
    Corporation: "Corporation",
    Project: "Standard project",
    Prelude: "Prelude",
    ColonyTile: "Colony tile",
}
_MAPS = {
    "Tharsis map": "The original map. E3 is reserved for Noctis City, and the volcanoes are B2, C1, D1 and E1.",
    "Hellas map": "Some spaces pay heat. A tile on the south pole, I3, costs 6 M€ and also places an ocean. "
    "There are no volcanoes, and Noctis City is an ordinary city.",
    "Elysium map": "A northern sea and a belt of plants. The volcanoes are B1, C1, C7 and E9, "
    "and Noctis City is an ordinary city.",
}


def lasting(card: Card, s: Mars | None = None) -> list[str]:
    """What a card goes on doing once it is in play."""
    parts = [f"Action: {say_action(card.action, card, s)}."] if card.action else []
    if card.effects:
        parts.append(f"Effect: {'; '.join(say_effect(effect, card) for effect in card.effects)}.")
    return [*parts, sentence(points(card))] if card.vp else parts


def body(card: Card, s: Mars | None = None) -> str:
    """All that a card does. With a state, counted amounts also show what they come to now."""
    if isinstance(card, ColonyTile):
        return colonies.printed(card)
    play = say(card.play, card, s)
    if isinstance(card, Corporation):
        start = [f"{card.money} M€", play, "all 10 starting cards for free" if card.keeps_deal else ""]
        parts = [f"Start with {', '.join(filter(None, start))}."]
        if card.first_action:
            parts.append(f"First action: {say(card.first_action, card)}.")
    else:
        parts = [sentence(play)] if play else []
    if WILD in card.tags:
        parts.append("Its wild tag counts as any one tag for requirements and counts.")
    return " ".join(parts + lasting(card, s)) or "Only hits the neutral opponent: no effect solo."


def heading(card: Card, s: Mars | None = None) -> str:
    """A card's first line: its name, price and tags. With a state, the price is the discounted one."""
    parts = [f"{ICONS[type(card)]} **{card.name}**"]
    if isinstance(card, Prelude | ColonyTile):
        parts.append(_KINDS[type(card)].lower())
    elif not isinstance(card, Corporation):
        cost = card.cost if s is None else card_cost(s, card, tableau(s))
        parts.append(f"{cost} M€" if cost == card.cost else f"{cost} M€ (was {card.cost})")
    if isinstance(card, EventCard):
        parts.append("event")
    if card.tags:
        tags = (f"{copies} {tag}" if copies > 1 else tag for tag, copies in Counter(card.tags).items())
        parts.append(f"{', '.join(tags)} {plural('tag', len(card.tags))}")
    return " · ".join(parts)


def lacking(card: Card, s: Mars) -> str:
    """What the card has to wait for. Production that it lowers is as good as a requirement, and easier to miss."""
    if unmet_needs := [need for need in card.needs if not meets(s, need, card)]:
        return unmet(s, unmet_needs, card)
    step = play_obstacle(s, card)
    return why_not(s, step, card) if isinstance(step, Prod) else ""


def needs(card: Card, s: Mars | None = None) -> str:
    """The requirement as a sentence; with a state, whether it is met."""
    if s is not None and (wait := lacking(card, s)):
        return f"⏳ {sentence(wait)}"
    if not card.needs:
        return ""
    return f"Needs {listed(requirement(need, card) for need in card.needs)}{'.' if s is None else ' ✓'}"


def entry(card: Card, s: Mars | None = None, status: str | None = None) -> str:
    """A card in two or three lines. `status` replaces the line about its requirement."""
    return "\n".join(filter(None, [heading(card, s), body(card, s), needs(card, s) if status is None else status]))


def catalogue() -> dict[str, str]:
    """Every card in full, and the maps, for looking up."""
    found = CARD_NAMED | {project_name(project): project for project in PROJECTS.values()}
    found |= {tile.name: tile for tile in COLONY_TILES.values()}
    return _MAPS | {
        name: f"{entry(card)}\n-# {_KINDS[type(card)]}{_opponent_note(card)}{_map_note(card)}"
        for name, card in sorted(found.items())
    }


def project_name(project: Card) -> str:
    """A standard project's name, marked as such because two share theirs with a card."""
    return f"{project.name} project"


def _opponent_note(card: Card) -> str:
    fates = [step.fate for step in (*card.play, *card.action) if isinstance(step, Opponent)]
    return f". The neutral opponent {listed(fates)}, which changes nothing for you." if fates else ""


def _map_note(card: Card) -> str:
    for step in card.play:
        if isinstance(step, Place) and (maps := [b.name for b in BOARDS.values() if on_board(step, b) != step]):
            return f". On {listed(maps)} it places {placement(Place(step.tile))} by the usual rules."
    return ""
