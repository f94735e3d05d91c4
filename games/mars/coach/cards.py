"""What a whole card is worth, and what it costs."""

from collections.abc import Iterator
from typing import TypeAlias

from games.mars.coach.appraisal import Appraisal
from games.mars.coach.moments import Moment
from games.mars.coach.trading import Terms
from games.mars.coach.traits import DECK_SHARE, TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, EventCard, Project
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import (
    BUILDING,
    CARD_PRICE,
    EARTH,
    HEAT,
    JOVIAN,
    MC,
    OCEANS,
    PLANT,
    PLANTS,
    PLANTS_PER_GREENERY,
    POWER,
    SCIENCE,
    SPACE,
    STEEL,
    TITANIUM,
    VENUS,
    VENUS_SCALE,
    WILD,
    Tag,
)
from games.mars.rules.counting import amount_of
from games.mars.rules.legality import new_tags
from games.mars.rules.payment import card_cost

Part: TypeAlias = v.Step | v.Effect | str
"""A step, an effect, or one of "action", "points" and "tags"."""

_ASKED_FOR = frozenset({EARTH, JOVIAN, VENUS, PLANT, POWER})  # besides science, the tags that other cards count


def parts(a: Appraisal, card: Card, at: Moment) -> Iterator[tuple[float, Part]]:
    """Each part of the card with its worth."""
    for step in card.play:
        yield a.steps((step,), card, at), step
    if card.action:
        yield a.action(card, at), "action"
    for effect in card.effects:
        yield _effect(a, effect, card, at), effect
    if card.vp:
        yield a.vp * a.w.card_vp * _points(a, card), "points"
    yield _tags(a, card, at), "tags"


def worth(a: Appraisal, card: Card, at: Moment) -> float:
    """All that the card brings, before its price."""
    if (found := a.worths.get((card, at))) is None:
        found = a.worths[card, at] = sum([value for value, _ in parts(a, card, at)])
    return found


def price(a: Appraisal, card: Card, at: Moment) -> tuple[int, float]:
    """The M€ that playing the card would take, and the worth of all that would be paid."""
    s, t = a.s, a.t
    due, paid = card_cost(s, card, t), 0.0
    for metal, tag in ((TITANIUM, SPACE), (STEEL, BUILDING)):
        if tag in card.tags:
            value = t.metal_values[metal]
            stock = s.stock[metal] + s.production[metal] * (at is not a.now)
            if units := min(stock, (due + value - 1) // value):
                due = max(0, due - units * value)
                paid -= a.resource(metal, -units, at)
    for tokens in (t.floaters_pay, t.microbes_pay):
        if tokens and tokens[1].tag in card.tags:
            holder, effect = tokens
            units = min(s.played[holder.number], due // effect.value)
            due -= units * effect.value
            paid += units * a.token(holder, at)
    return due, paid + due * at.money


def _points(a: Appraisal, card: Card) -> float:
    vp = card.vp
    if isinstance(vp, int):
        return vp
    now = amount_of(a.s, vp, card, wild=False)
    if isinstance(vp.what, Tag):
        return now + _in_hand(a, vp.what, card) / 2 + a.left * DECK_SHARE[vp.what]
    return now


def _tags(a: Appraisal, card: Card, at: Moment) -> float:
    """What the card sets off on cards in play, and what its tags may do for later ones."""
    t, total = a.t, 0.0
    if t.triggers:
        for mark in TRAITS[card.number].marks:
            if isinstance(mark, v.When):
                total += a.triggered(mark, at)
        if isinstance(card, Project):
            total += a.triggered(v.When.PROJECT, at)
        if v.When.NEW_TAG in t.triggers:
            total += len(new_tags(t, card)) * a.triggered(v.When.NEW_TAG, at)
    for tag in card.tags:
        for other, trigger in t.tag_triggers:
            if tag in trigger.tags:
                total += a.steps(trigger.steps, other, at)
        if isinstance(card, EventCard):
            continue
        if tag is SCIENCE:
            total += a.w.science_tag * at.income
        elif tag is WILD:
            total += a.w.wild_tag * at.income
        elif tag in _ASKED_FOR:
            total += a.w.other_tag * at.income
        if tag is JOVIAN:
            total += a.vp * sum(CARDS[number].vp == v.Per(tag) for number in a.s.played)
    return total


def _in_hand(a: Appraisal, mark: Tag | v.When | None, card: Card) -> int:
    others = [number for number in a.s.hand if number != card.number]
    return len(others) if mark is None else sum(TRAITS[number].marks.count(mark) for number in others)


def _rate(a: Appraisal, mark: Tag | v.When | None) -> float:
    """How often a generation something will happen, apart from the cards in hand."""
    w = a.w
    match mark:
        case None:
            return w.plays
        case v.When.OCEAN | v.When.VENUS_STEP:
            return a.forecast.open[OCEANS if mark is v.When.OCEAN else VENUS_SCALE] / (a.left + 1)
        case v.When.GREENERY:
            return w.cities + a.s.production[PLANTS] / PLANTS_PER_GREENERY
        case v.When.CITY | v.When.MARS_CITY:
            return w.cities
        case v.When.METAL_TILE:
            return w.metal_tiles
        case v.When.PROJECT:
            return w.projects
        case v.When.COLONY:
            return w.colonies * bool(a.s.fleets)
        case v.When.NEW_TAG:
            return list(a.t.tags.values()).count(0) / (a.left + 1)
    return w.plays * DECK_SHARE[mark]


def _each_time(a: Appraisal, steps: v.Steps, mark: Tag | v.When | None, card: Card, at: Moment) -> float:
    total = _rate(a, mark) * a.steps(steps, card, at.stream)
    if soon := _in_hand(a, mark, card):
        total += soon * a.steps(steps, card, at) * a.w.hand_steps
    return total


def _effect(a: Appraisal, effect: v.Effect, card: Card, at: Moment) -> float:
    w, s = a.w, a.s
    match effect:
        case v.Discount(amount, tag):
            return w.discount * _each_time(a, [v.Gain(MC, amount)], tag, card, at)
        case v.On(when, steps):
            return w.trigger * _each_time(a, steps, when, card, at)
        case v.OnTag(tags, steps):
            own = sum(tag in tags for tag in card.tags) * a.steps(steps, card, at)
            return own + w.trigger * sum(_each_time(a, steps, tag, card, at) for tag in tags)
        case v.MetalValue(metal):
            gained = sum(g.amount for g in card.play if isinstance(g, v.Gain) and isinstance(g.amount, int))
            metals = a.resource(metal, s.stock[metal] + gained, at) + a.production(metal, s.production[metal] + 1, at)
            return metals / a.t.metal_values[metal]
        case v.Flex(steps, track):
            return w.flex * steps * at.income / (1 if track is None else 4)
        case v.ProjectDiscount(amount):
            return amount * at.money
        case v.GreeneryCost(plants):
            return a.production(PLANTS, 4, at) * (PLANTS_PER_GREENERY / plants - 1)
        case v.ProductionPays():
            return 2 * w.plays * at.income * w.trigger
        case v.HeatPays():
            return a.production(HEAT, 1, at) / 2
        case v.CardPrice(price):
            return (CARD_PRICE - price) * w.plays * at.income
        case v.TradeDiscount(amount):
            return a.trading.better_terms(Terms(discount=amount), at)
        case v.TradeStep():
            return a.trading.better_terms(Terms(steps=1), at)
    return 0.0
