"""Every card, by number and by name, and which of them a game uses."""

import functools

from engine.names import slug
from games.mars.content.cards import base_active, base_automated, base_events, colony_tiles, corporate, corporations
from games.mars.content.cards import colonies as colonies_set
from games.mars.content.cards import prelude as prelude_set
from games.mars.content.cards import venus as venus_set
from games.mars.content.cards.card import Card, Corporation
from games.mars.content.cards.projects import PROJECTS

__all__ = ["CARDS", "CARD_NAMED", "COLONY_TILES", "CORPORATIONS", "DECK", "PRELUDES", "PROJECTS"]

_BASE_CARDS = [*base_automated.CARDS, *base_active.CARDS, *base_events.CARDS, *corporate.CARDS]
_PROJECT_CARDS = [*_BASE_CARDS, *venus_set.CARDS, *prelude_set.CARDS, *colonies_set.CARDS]


@functools.cache
def project_deck(*, venus: bool, prelude: bool, colonies: bool) -> tuple[int, ...]:
    """The project cards of a game with these expansions, in order of number."""
    cards = _BASE_CARDS + venus_set.CARDS * venus + prelude_set.CARDS * prelude + colonies_set.CARDS * colonies
    return tuple(sorted(card.number for card in cards))


def corporation_deck(*, venus: bool, prelude: bool, colonies: bool) -> list[Corporation]:
    """The corporations that a game with these expansions deals from."""
    return [
        *corporations.MARS_CORPORATIONS,
        *corporations.VENUS_CORPORATIONS * venus,
        *prelude_set.CORPORATIONS * prelude,
        *colonies_set.CORPORATIONS * colonies,
    ]


DECK = project_deck(venus=True, prelude=False, colonies=False)
"""The default game's."""
CORPORATION_WITH_ID = {slug(card.name): card for card in corporation_deck(venus=True, prelude=True, colonies=True)}
"""Those that can be chosen by name, by option id."""
CORPORATIONS = {card.number: card for card in [corporations.BEGINNER, *CORPORATION_WITH_ID.values()]}
PRELUDES = {card.number: card for card in prelude_set.PRELUDES}
COLONY_TILES = {tile.number: tile for tile in colony_tiles.TILES}

_PLAYABLE = [*sorted(_PROJECT_CARDS, key=lambda card: card.number), *CORPORATIONS.values(), *PRELUDES.values()]
CARDS: dict[int, Card] = {card.number: card for card in [*_PLAYABLE, *PROJECTS.values(), *COLONY_TILES.values()]}
"""Project cards, corporations, preludes, standard projects and colony tiles by number."""
CARD_NAMED = {card.name: card for card in _PLAYABLE}
