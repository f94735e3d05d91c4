"""What the cards in play add up to. It depends on nothing but which cards they are, so it is cached."""

from __future__ import annotations

import functools
from collections.abc import Mapping

from msgspec import Struct, field, structs

from games.mars.content.cards.card import Card, EventCard
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.terms import CARD_PRICE, PLANTS_PER_GREENERY, STEEL, TAGS, TITANIUM, TRACKS, WILD, Resource, Tag
from games.mars.content.vocabulary import (
    CardPrice,
    Discount,
    Effect,
    Flex,
    FloatersHeat,
    FloatersPay,
    GreeneryCost,
    HeatPays,
    MetalValue,
    MicrobesPay,
    On,
    OnTag,
    ProductionPays,
    ProjectDiscount,
    Steps,
    TradeDiscount,
    TradeStep,
    When,
)
from games.mars.state import Mars


class Tableau(Struct):
    """The tags, actions and effects in play. The cache shares it between games: never change one."""

    tags: Mapping[Tag, int]
    metal_values: Mapping[Resource, int]
    project_discounts: Mapping[str, int]
    triggers: Mapping[When, tuple[tuple[Card, Steps], ...]]
    tag_triggers: tuple[tuple[Card, OnTag], ...] = ()
    events: int = 0
    actions: tuple[Card, ...] = ()
    holders: tuple[Card, ...] = ()
    discounts: tuple[Discount, ...] = ()
    flex: tuple[int, ...] = (0, 0, 0, 0)
    heat_pays: bool = False
    floaters_pay: tuple[Card, FloatersPay] | None = None
    production_pays: Card | None = None
    greenery_cost: int = PLANTS_PER_GREENERY
    project_costs: Mapping[str, int] = field(default_factory=lambda: _project_costs({}))
    """After `project_discounts`. The action menu reads them all before every action."""
    wild: int = 0
    """Wild tags, which are not among `tags`."""
    tagless: int = 0
    microbes_pay: tuple[Card, MicrobesPay] | None = None
    floaters_heat: tuple[Card, FloatersHeat] | None = None
    card_price: int = CARD_PRICE
    trade_discount: int = 0
    trade_steps: int = 0


def _project_costs(discounts: Mapping[str, int]) -> dict[str, int]:
    return {name: project.cost - discounts.get(name, 0) for name, project in PROJECTS.items()}


def tableau(s: Mars) -> Tableau:
    return tableau_of(tuple(s.played))


@functools.lru_cache(maxsize=512)
def tableau_of(played: tuple[int, ...]) -> Tableau:
    if not played:
        return Tableau(dict.fromkeys(TAGS, 0), {STEEL: 2, TITANIUM: 3}, {}, {})
    card, grown = CARDS[played[-1]], structs.replace(tableau_of(played[:-1]))
    if isinstance(card, EventCard):
        grown.events += 1
        return grown
    for tag in card.tags:
        if tag is WILD:
            grown.wild += 1
        else:
            grown.tags = {**grown.tags, tag: grown.tags[tag] + 1}
    grown.tagless += not card.tags or WILD in card.tags
    if card.action:
        grown.actions += (card,)
    if card.holds:
        grown.holders += (card,)
    for effect in card.effects:
        _add_effect(grown, card, effect)
    return grown


def _add_effect(t: Tableau, card: Card, effect: Effect) -> None:
    match effect:
        case Discount():
            t.discounts += (effect,)
        case On(when, steps):
            t.triggers = {**t.triggers, when: (*t.triggers.get(when, ()), (card, steps))}
        case OnTag():
            t.tag_triggers += ((card, effect),)
        case ProjectDiscount(amount, project):
            t.project_discounts = {**t.project_discounts, project: t.project_discounts.get(project, 0) + amount}
            t.project_costs = _project_costs(t.project_discounts)
        case MetalValue(metal):
            t.metal_values = {**t.metal_values, metal: t.metal_values[metal] + 1}
        case Flex(steps, only):
            t.flex = tuple(t.flex[track] + steps * (only in (None, track)) for track in TRACKS)
        case HeatPays():
            t.heat_pays = True
        case FloatersPay():
            t.floaters_pay = (card, effect)
        case ProductionPays():
            t.production_pays = card
        case GreeneryCost(plants):
            t.greenery_cost = plants
        case MicrobesPay():
            t.microbes_pay = (card, effect)
        case FloatersHeat():
            t.floaters_heat = (card, effect)
        case CardPrice(price):
            t.card_price = price
        case TradeDiscount(amount):
            t.trade_discount += amount
        case TradeStep():
            t.trade_steps += 1
