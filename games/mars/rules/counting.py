"""Reading the table: counts, requirements and the cards that can give or take resources."""

from collections.abc import Container

from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import CITY_TILES, FLOATERS, OCEAN_TILES, STEP, VENUS, Tag, Tile, Track
from games.mars.content.tharsis import NEIGHBOURS, SPACES
from games.mars.content.vocabulary import (
    Add,
    Amount,
    AtLeast,
    Measure,
    NextCard,
    ProductionOf,
    Requirement,
    Take,
    Target,
    Thing,
)
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

_NO_HELP = NextCard()


def adjacent(s: Mars, space: int, kinds: Container[Tile]) -> int:
    """How many tiles of these kinds touch the space."""
    tiles = s.tiles
    return len([other for other in NEIGHBOURS[space] if other in tiles and tiles[other] in kinds])


def floaters(s: Mars) -> int:
    """The floaters on all cards in play."""
    return sum(s.played[card.number] for card in tableau(s).holders if card.holds is FLOATERS)


def count(s: Mars, what: Measure, card: Card) -> int:
    """How much of something there is now. `card` is the one that asks; it need not be in play."""
    if isinstance(what, Track):
        return s.levels[what]
    if isinstance(what, Tag):
        return tableau(s).tags[what]
    if isinstance(what, ProductionOf):
        return s.production[what.resource]
    match what:
        case Thing.HERE:
            return s.played.get(card.number, 0)
        case Thing.CITIES:
            return sum(tile in CITY_TILES for tile in s.tiles.values())
        case Thing.MARS_CITIES:
            return sum(tile in CITY_TILES and space in SPACES for space, tile in s.tiles.items())
        case Thing.OWN_GREENERIES:
            return list(s.tiles.values()).count(Tile.GREENERY)
        case Thing.TR:
            return s.tr
        case Thing.FLOATERS:
            return floaters(s)
        case Thing.EVENTS:
            return tableau(s).events
        case Thing.ADJACENT_OCEANS | Thing.ADJACENT_CITIES:
            kinds = OCEAN_TILES if what is Thing.ADJACENT_OCEANS else CITY_TILES
            return adjacent(s, s.sites[card.number], kinds) if card.number in s.sites else 0
        case Thing.OPPONENT_SPACE_TAGS:
            return 0


def amount_of(s: Mars, amount: Amount, card: Card) -> int:
    """What an amount on the card comes to now."""
    if isinstance(amount, int):
        return amount
    total = count(s, amount.what, card) // amount.every * amount.times
    return total if amount.most is None else min(total, amount.most)


def next_card_help(s: Mars) -> NextCard:
    """The discount and flex that wait for the next card; both 0 if none do."""
    if s.next_card is None:
        return _NO_HELP
    return next(step for step in CARDS[s.next_card].play if isinstance(step, NextCard))


def eased_limit(s: Mars, need: Requirement) -> int:
    """A card's requirement after flex, which touches only the four global parameters."""
    if not isinstance(need.what, Track):
        return need.limit
    ease = (tableau(s).flex[need.what] + next_card_help(s).flex) * STEP[need.what]
    return need.limit - ease if isinstance(need, AtLeast) else need.limit + ease


def meets(s: Mars, need: Requirement, card: Card) -> bool:
    now, limit = count(s, need.what, card), eased_limit(s, need)
    return now >= limit if isinstance(need, AtLeast) else now <= limit


def targets(s: Mars, step: Add | Take, card: Card) -> list[int]:
    """The cards in play that can take the resources, or that have enough to give."""
    target, least = step.target, step.amount if isinstance(step, Take) else 0
    if target is Target.THIS:
        return [card.number] if s.played.get(card.number, 0) >= least else []
    found = [other for other in tableau(s).holders if not step.kinds or other.holds in step.kinds]
    if target in (Target.OTHER, Target.OTHER_VENUS):
        found = [other for other in found if other is not card]
    if target in (Target.ANY_VENUS, Target.OTHER_VENUS):
        found = [other for other in found if VENUS in other.tags]
    elif target is Target.PLAYED:
        found = [other for other in found if other.number == next(reversed(s.played))]
    elif target is Target.STOCKED:
        least = 1
    return [other.number for other in found if s.played[other.number] >= least]
