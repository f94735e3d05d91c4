"""One action of the player's."""

from collections.abc import Sequence
from typing import assert_never

from engine.prompts import Flow, pick_action, pick_some
from games.mars.content.cards.card import Card, EventCard
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.terms import HEAT, HEAT_PER_STEP, MC, PLANTS, SPACE, TEMPERATURE
from games.mars.content.vocabulary import COSTLY_FROM, Timing, When
from games.mars.rules import deck
from games.mars.rules import events as ev
from games.mars.rules.effects import fire, gain, place, raise_track, resolve, use_action
from games.mars.rules.legality import GREENERY, legal_moves
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import card_bill, pay, plain_bill, project_cost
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
            yield from _play_card(s, CARDS[move.card])
        case UseAction():
            s.used.append(move.card)
            yield from use_action(s, CARDS[move.card])
        case SellSeveral():
            picked = yield from pick_some("sell", [str(number) for number in s.hand], 1, len(s.hand))
            _sell_patents(s, [int(option) for option in picked])
        case ConvertPlants():
            yield from convert_plants(s)
        case ConvertHeat():
            s.record(ev.Converted("heat"))
            gain(s, HEAT, -HEAT_PER_STEP, None)
            yield from raise_track(s, TEMPERATURE, 1)
        case _:
            assert_never(move)


def convert_plants(s: Mars, *, oxygen: bool = True) -> Flow[None]:
    """Spend plants on a greenery. A final greenery raises no `oxygen`."""
    s.record(ev.Converted("plants"))
    gain(s, PLANTS, -tableau(s).greenery_cost, None)
    yield from place(s, GREENERY, None, oxygen=oxygen)


def enter_play(s: Mars, card: Card) -> Flow[None]:
    """Put a card into play and resolve it. The printed game lets the player order these; here the order is fixed."""
    s.played[card.number] = 0
    t = tableau(s)
    fired = [(other, on) for other, on in t.tag_triggers for tag in card.tags if tag in on.tags]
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
    for other, on in fired:
        if on.timing is Timing.LAST:
            yield from resolve(s, on.steps, other)


def _play_card(s: Mars, card: Card) -> Flow[None]:
    paid = yield from pay(s, card_bill(s, card, tableau(s)))
    s.record(ev.Played(card.number, ev.flattened(paid)))
    s.hand.remove(card.number)
    s.next_card = None
    yield from enter_play(s, card)


def _fund_project(s: Mars, name: str) -> Flow[None]:
    project = PROJECTS[name]
    paid = yield from pay(s, plain_bill(s, project_cost(name, tableau(s)), project))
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
