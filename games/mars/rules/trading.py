"""Building colonies, trading with them, and moving their markers.

A colony tile pays in steps and a card's steps build colonies, so these rules are handed `effects.resolve`.
"""

from collections.abc import Callable
from typing import TypeAlias

from engine.prompts import Flow, pick_one
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.cards.colony_tiles import LAST_MARKER
from games.mars.content.catalogue import COLONY_TILES
from games.mars.content.terms import MC, RESOURCE_IDS
from games.mars.rules import colonies
from games.mars.rules import events as ev
from games.mars.rules.payment import pay, plain_bill
from games.mars.rules.subjects import pick_card
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

Resolve: TypeAlias = Callable[[Mars, v.Steps, Card], Flow[None]]


def build_colony(s: Mars, step: v.BuildColony, card: Card, resolve: Resolve) -> Flow[None]:
    number = yield from pick_card("build-colony", colonies.building_sites(s, step, card), card, step)
    colony, tile = s.colonies[number], COLONY_TILES[number]
    colony.built += 1
    colony.marker = max(colony.marker or 0, colony.built)
    s.record(ev.BuiltColony(number))
    yield from resolve(s, tile.play, tile)
    for other, steps in tableau(s).triggers.get(v.When.COLONY, ()):
        yield from resolve(s, steps, other)


def paid_trade(s: Mars, number: int, resolve: Resolve) -> Flow[None]:
    """The trade action: ask which fee to pay, then trade."""
    tile = COLONY_TILES[number]
    fees = {RESOURCE_IDS[resource]: (resource, fee) for resource, fee in colonies.payable_fees(s).items()}
    resource, fee = fees[(yield from pick_one("trade-fee", list(fees), about=tile))]
    paid: list[ev.Change] = [(RESOURCE_IDS[resource], -fee)]
    if resource is MC:
        paid = yield from pay(s, plain_bill(s, fee, tile))
    else:
        s.stock[resource] -= fee
    s.record(ev.Traded(number, ev.flattened(paid)))
    yield from _visit(s, number, resolve)


def free_trade(s: Mars, step: v.FreeTrade, card: Card, resolve: Resolve) -> Flow[None]:
    number = yield from pick_card("free-trade", colonies.trade_partners(s), card, step)
    s.record(ev.Traded(number))
    yield from _visit(s, number, resolve)


def _visit(s: Mars, number: int, resolve: Resolve) -> Flow[None]:
    colony, tile, incomes = s.colonies[number], COLONY_TILES[number], colonies.trade_incomes(s, number)
    colony.visited = True
    steps = yield from pick_one("trade-steps", [str(steps) for steps in incomes], about=tile)
    yield from resolve(s, [*incomes[int(steps)], *list(tile.bonus) * colony.built], tile)
    colony.marker = colony.built


def take_bonuses(s: Mars, resolve: Resolve) -> Flow[None]:
    for number, colony in sorted(s.colonies.items()):
        yield from resolve(s, list(COLONY_TILES[number].bonus) * colony.built, COLONY_TILES[number])


def shift_markers(s: Mars, step: v.ShiftMarkers, card: Card) -> Flow[None]:
    shifts, markers = colonies.marker_shifts(s), colonies.markers(s)
    raised = yield from pick_card("marker-up", shifts, card, step)
    lowered = yield from pick_card("marker-down", shifts[raised], card, step)
    s.colonies[raised].marker, s.colonies[lowered].marker = markers[raised] + 1, markers[lowered] - 1
    s.record(ev.ShiftedMarkers(raised, lowered))


def add_tile(s: Mars, step: v.AddColonyTile, card: Card) -> Flow[None]:
    number = yield from pick_card("add-colony-tile", colonies.unused_tiles(s), card, step)
    s.colonies[number] = colonies.new_colony_tile(s, number)
    s.record(ev.AddedColonyTile(number))


def gain_fleet(s: Mars, step: v.GainFleet, card: Card) -> None:
    s.fleets += 1
    s.record(ev.GainedFleet(s.fleets))


def activate_tiles(s: Mars, holder: Card) -> None:
    """Start the tiles that were waiting for what this card holds."""
    for number, colony in s.colonies.items():
        if colony.marker is None and COLONY_TILES[number].waits_for is holder.holds:
            s.colonies[number] = colonies.new_colony_tile(s, number)
            s.record(ev.ActivatedColonyTile(number))


def colony_production(s: Mars) -> None:
    """The Solar Phase's last step: fleets come home and markers rise."""
    for number, marker in colonies.markers(s).items():
        s.colonies[number].marker, s.colonies[number].visited = min(LAST_MARKER, marker + 1), False
    s.record(ev.ColoniesProduced())
