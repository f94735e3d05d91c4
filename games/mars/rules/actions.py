"""One action of the player's."""

from collections.abc import Sequence
from typing import assert_never

from engine.prompts import Flow, pick_action, pick_some
from games.mars.content.cards.card import Card, EventCard
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.terms import HEAT_PER_STEP, MC, PLANTS, SPACE, TEMPERATURE, Tag
from games.mars.content.vocabulary import COSTLY_FROM, OnTag, Timing, When, printed_amount
from games.mars.rules import deck, trading
from games.mars.rules import events as ev
from games.mars.rules.effects import fire, gain, place, raise_track, resolve, use_action
from games.mars.rules.legality import GREENERY, legal_moves, new_tags
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import card_bill, pay, project_bill, spend_heat
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase


def take_action(s: Mars) -> Flow[None]:
    """Ask for a move from the action menu, and make it."""
    move = parse_move((yield from pick_action(legal_moves(s))))
    match move:
        case Pass():
            s.record(ev.Passed())
            s.phase = Phase.SOLAR
        case FundProject():
            yield from _fund_project(s, move.project)
        case SellCard():
            _sell_patents(s, [move.card])
        case PlayCard():
            yield from play_card(s, CARDS[move.card])
        case UseAction():
            s.used.append(move.card)
            yield from use_action(s, CARDS[move.card])
        case TradeWith():
            yield from trading.paid_trade(s, move.tile, resolve)
        case SellSeveral():
            picked = yield from pick_some("sell", [str(number) for number in s.hand], 1, len(s.hand))
            _sell_patents(s, [int(option) for option in picked])
        case ConvertPlants():
            yield from convert_plants(s)
        case ConvertHeat():
            s.record(ev.Converted("heat", ev.flattened((yield from spend_heat(s, HEAT_PER_STEP)))))
            yield from raise_track(s, TEMPERATURE, 1)
        case _:
            assert_never(move)


def convert_plants(s: Mars, *, oxygen: bool = True) -> Flow[None]:
    """Spend plants on a greenery. A final greenery raises no `oxygen`."""
    s.record(ev.Converted("plants"))
    gain(s, PLANTS, -tableau(s).greenery_cost, None)
    yield from place(s, GREENERY, None, oxygen=oxygen)


def enter_play(s: Mars, card: Card, *, lent_tags: Sequence[Tag] = (), held_back: Sequence[OnTag] = ()) -> Flow[None]:
    """Put a card into play and resolve it. The printed game lets the player order these; here the order is fixed.

    `lent_tags`, those of the prelude that plays the card, fire the card's own triggers. Those `held_back` do not fire.
    """
    before = tableau(s)
    s.played[card.number] = 0
    t = tableau(s)
    if card.holds and s.colonies:
        trading.activate_tiles(s, card)
    if When.NEW_TAG in t.triggers:
        for _ in new_tags(before, card):
            yield from fire(s, When.NEW_TAG)
    fired = [
        (other, on)
        for other, on in t.tag_triggers
        for tag in ([*card.tags, *lent_tags] if other is card else card.tags)
        if tag in on.tags and on not in held_back
    ]
    if fired:
        for timing in (Timing.FIRST, Timing.BEFORE):
            for other, on in fired:
                if on.timing is timing:
                    yield from resolve(s, on.steps, other)
    yield from resolve(s, card.play, card)
    if t.triggers:
        if isinstance(card, EventCard):
            yield from fire(s, When.EVENT)
            if SPACE in card.tags:
                yield from fire(s, When.SPACE_EVENT)
        if card.cost >= COSTLY_FROM:
            yield from fire(s, When.COSTLY)
            yield from fire(s, When.COSTLY_CARD)
        if printed_amount(card.vp) > 0:
            yield from fire(s, When.VP_CARD)
    for other, on in fired:
        if on.timing is Timing.LAST:
            yield from resolve(s, on.steps, other)


def play_card(s: Mars, card: Card, lent_tags: Sequence[Tag] = ()) -> Flow[None]:
    """Pay for a card in hand and put it into play."""
    paid = yield from pay(s, card_bill(s, card, tableau(s)))
    s.record(ev.Played(card.number, ev.flattened(paid)))
    s.hand.remove(card.number)
    s.next_card = None
    yield from enter_play(s, card, lent_tags=lent_tags)


def _fund_project(s: Mars, name: str) -> Flow[None]:
    project = PROJECTS[name]
    paid = yield from pay(s, project_bill(s, name, tableau(s)))
    s.record(ev.FundedProject(project.number, ev.flattened(paid)))
    yield from resolve(s, project.play, project)
    yield from fire(s, When.PROJECT)
    if project.cost >= COSTLY_FROM:
        yield from fire(s, When.COSTLY)


def _sell_patents(s: Mars, sold: Sequence[int]) -> None:
    for number in sold:
        deck.discard(s, number)
    s.stock[MC] += len(sold)
    s.record(ev.Sold(tuple(sold)))
