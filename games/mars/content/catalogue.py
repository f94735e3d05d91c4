"""Every card, by number and by name."""

from games.mars.content.cards import base_active, base_automated, base_events, corporate, corporations, venus
from games.mars.content.cards.card import Card, Corporation
from games.mars.content.cards.projects import PROJECTS

__all__ = ["CARDS", "CARD_NAMED", "CORPORATIONS", "DECK", "PROJECTS"]

_PROJECT_CARDS = [*base_automated.CARDS, *base_active.CARDS, *base_events.CARDS, *corporate.CARDS, *venus.CARDS]

DECK = tuple(sorted(card.number for card in _PROJECT_CARDS))
CORPORATIONS: dict[int, Corporation] = {
    card.number: card
    for card in [corporations.BEGINNER, *corporations.MARS_CORPORATIONS, *corporations.VENUS_CORPORATIONS]
}
CARDS: dict[int, Card] = {card.number: card for card in [*_PROJECT_CARDS, *CORPORATIONS.values(), *PROJECTS.values()]}
"""Project cards, corporations and standard projects by number."""
CARD_NAMED = {CARDS[number].name: CARDS[number] for number in [*DECK, *CORPORATIONS]}
