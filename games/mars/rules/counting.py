"""Reading the table: counts, requirements and the cards that can give or take resources."""

from collections.abc import Container

from games.mars.content.cards.card import Card, EventCard
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import NEIGHBOURS, ON_MARS
from games.mars.content.terms import CITY_TILES, FLOATERS, HEAT, JOVIAN, MC, OCEAN_TILES, STEP, VENUS, Tag, Tile, Track
from games.mars.content.vocabulary import (
    Add,
    Amount,
    AtLeast,
    Measure,
    NextCard,
    PlayFromHand,
    ProductionOf,
    Requirement,
    Take,
    Target,
    Thing,
)
from games.mars.rules.tableau import Tableau, tableau
from games.mars.state import Mars

_NO_HELP = NextCard()
_WAIVED = 20  # more steps than any track has


def adjacent(s: Mars, space: int, kinds: Container[Tile]) -> int:
    """How many tiles of these kinds touch the space."""
    tiles = s.tiles
    return len([other for other in NEIGHBOURS[space] if other in tiles and tiles[other] in kinds])


def floaters(s: Mars) -> int:
    """The floaters on all cards in play."""
    return sum(s.played[card.number] for card in tableau(s).holders if card.holds is FLOATERS)


def cash(s: Mars, t: Tableau) -> int:
    """The M€, with any heat that may be spent as M€."""
    return s.stock[MC] + s.stock[HEAT] if t.heat_pays else s.stock[MC]


def count(s: Mars, what: Measure, card: Card) -> int:
    """How much of something there is now, wild tags aside. `card` is the one that asks; it need not be in play."""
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
            return sum(tile in CITY_TILES and space in ON_MARS for space, tile in s.tiles.items())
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
        case Thing.COLONIES:
            return sum(colony.built for colony in s.colonies.values())
        case Thing.OWN_CITIES:
            return list(s.tiles.values()).count(Tile.CITY)
        case Thing.TAGLESS:
            return tableau(s).tagless


def amount_of(s: Mars, amount: Amount, card: Card, *, wild: bool = True) -> int:
    """What an amount on the card comes to, now that the card is in play or once it is. Points count no `wild` tags."""
    if isinstance(amount, int):
        return amount
    what = amount.what
    found = count(s, what, card)
    if isinstance(what, Tag):
        if wild and amount.wild:
            found += tableau(s).wild
        if isinstance(card, EventCard) or card.number not in s.played:
            found += card.tags.count(what)
    elif what is Thing.TAGLESS and card.number not in s.played:
        found += not card.tags
    total = found // amount.every * amount.times
    return total if amount.most is None else min(total, amount.most)


def next_card_help(s: Mars) -> NextCard:
    """The discount and flex that wait for the next card; both 0 if none do."""
    if s.next_card is None:
        return _NO_HELP
    step = next(step for step in CARDS[s.next_card].play if isinstance(step, NextCard | PlayFromHand))
    return step if isinstance(step, NextCard) else NextCard(step.discount, _WAIVED * step.waives_global)


def eased_limit(s: Mars, need: Requirement) -> int:
    """A card's requirement after flex, which touches only the four global parameters."""
    if not isinstance(need.what, Track):
        return need.limit
    ease = (tableau(s).flex[need.what] + next_card_help(s).flex) * STEP[need.what]
    return need.limit - ease if isinstance(need, AtLeast) else need.limit + ease


def meets(s: Mars, need: Requirement, card: Card) -> bool:
    now, limit = count(s, need.what, card), eased_limit(s, need)
    if not isinstance(need, AtLeast):
        return now <= limit
    return now >= limit or (isinstance(need.what, Tag) and _wild_tags_suffice(s, need, card))


def _wild_tags_suffice(s: Mars, need: Requirement, card: Card) -> bool:
    """Each wild tag supplies one of all the tags that the card's requirements lack."""
    t = tableau(s)
    if not t.wild:
        return False
    needs = card.needs if need in card.needs else [need]
    return sum(max(0, n.limit - t.tags[n.what]) for n in needs if isinstance(n.what, Tag)) <= t.wild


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
    elif target is Target.ANY_JOVIAN:
        found = [other for other in found if JOVIAN in other.tags]
    elif target is Target.PLAYED:
        found = [other for other in found if other.number == next(reversed(s.played))]
    elif target is Target.STOCKED:
        least = 1
    return [other.number for other in found if s.played[other.number] >= least]
