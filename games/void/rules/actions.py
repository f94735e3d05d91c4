"""The player's actions."""

from typing import assert_never

from engine.prompts import Flow, pick_one
from games.void.content.terms import KINDS, PLANET, SHIP, SIDES, TECH
from games.void.rules import combat, empire, menu, resources, rewards
from games.void.rules.events import (
    Bought,
    Completed,
    Generated,
    Mined,
    ObjectiveScored,
    OffensiveStarted,
    Passed,
    Prepared,
    Stocked,
    Traded,
)
from games.void.rules.moves import Action, Buy, Complete, Operate, Pass, Prepare, Recover, Trade
from games.void.rules.payment import pay
from games.void.state import Built, Project, VoidState


def take_action(s: VoidState, action: Action) -> Flow[None]:
    match action:
        case Pass():
            s.record(Passed())
        case Buy(kind=kind, search=search):
            yield from buy(s, kind, search=search)
        case Prepare(card=card):
            project = s.project(card)
            added = yield from pay(s, menu.bill_for(s, action), project.prepared)
            s.record(Prepared(card, added, empire.prepared(s, project), empire.project_cost(s, project)))
        case Trade(colour=colour):
            paid = yield from pay(s, menu.bill_for(s, action), s.discards)
            s.credits += paid
            s.record(Traded(colour, paid))
            rewards.gain_triggered(s, "trade")
        case Recover():
            yield from pay(s, menu.bill_for(s, action), s.discards)
            rewards.draw_artifact(s)
        case Operate(kind=kind):
            yield from pay(s, menu.bill_for(s, action), s.discards)
            yield from operate(s, kind)
        case Complete(card=card):
            yield from pay(s, menu.bill_for(s, action), s.discards)
            yield from complete(s, s.project(card))
        case _:
            assert_never(action)


def buy(s: VoidState, kind: int, *, search: bool) -> Flow[None]:
    extra = 0
    if search:
        counts = [str(count) for count in range(1, menu.paid_looks(s, kind) + 1)]
        extra = int((yield from pick_one("extra-cards", counts, about=kind)))
    deck, price = s.decks[kind], empire.buy_price(s) + extra
    s.credits -= price
    s.shown[kind] = menu.free_looks(s, kind) + extra
    s.chance.reveal()
    seen = deck[::-1][: s.shown[kind]]
    kept = int((yield from pick_one("keep", [str(card) for card in seen], about=kind)))
    s.chance.reveal()  # the deck's new top card
    deck[:] = [card for card in reversed(seen) if card != kept] + deck[: -len(seen)]
    s.shown[kind] = 1
    s.projects.append(Project(kept))
    s.record(Bought(kept, price, len(seen)))


def complete(s: VoidState, project: Project) -> Flow[None]:
    """Bring a project that is paid for into the empire."""
    card = s.card(project.card)
    s.discards += project.prepared
    project.prepared.clear()
    rewards.gain_triggered(s, KINDS[card.kind])
    side = yield from pick_one("side", SIDES, about=project.card)
    built = Built(project.card, operational=side == "operational")
    s.projects.remove(project)
    s.empire[card.kind].append(built)
    s.expanded = True
    s.record(Completed(project.card, side, s.empire_size))
    if not built.operational:
        return
    if card.kind == SHIP:
        yield from combat.attack_on_entry(s, built)
    elif card.kind == TECH:
        vp = empire.objective_vp(s, card)
        s.vp += vp
        s.record(ObjectiveScored(built.card, vp))
    else:
        stocked = resources.draw_into(s, built.stock, s.constants.planet_stock)
        s.record(Stocked(built.card, len(stocked)))
        rewards.gain(s, card.bonus, card.name)


def operate(s: VoidState, kind: int) -> Flow[None]:
    if kind == SHIP:
        s.record(OffensiveStarted())
        yield from combat.offensive(s)
    elif kind == TECH:
        generate(s)
    else:
        mine(s)
    rewards.gain_triggered(s, "operation")


def generate(s: VoidState) -> None:
    symbols = [card.symbol for card in resources.turn_over(s, s.constants.generate_draws)]
    techs = [s.card(tech.card) for tech in s.operational(TECH)]
    vp = sum(empire.objective_vp(s, tech) for symbol in symbols for tech in techs if tech.symbol == symbol)
    s.vp += vp
    s.record(Generated(vp, tuple(symbols)))


def mine(s: VoidState) -> None:
    mined = matches = 0
    for planet in s.operational(PLANET):
        for card in resources.draw_into(s, planet.stock, 1):
            mined += 1
            matches += s.content.resources[card].symbol == s.card(planet.card).symbol
    vp = matches * s.constants.mine_vp
    s.vp += vp
    s.record(Mined(mined, matches, vp))
