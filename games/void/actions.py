"""The player's actions."""

from engine.prompts import Flow, pick_one
from games.void import combat, empire, moves, resources, rewards
from games.void.content import KINDS, PLANET, SHIP, SIDES, TECH
from games.void.payment import pay
from games.void.state import Built, Project, VoidState


def take_action(s: VoidState, move: str) -> Flow[None]:
    verb, argument, variant = moves.parts(move)
    if verb == "pass":
        s.log("passed")
    elif verb == "buy":
        yield from buy(s, KINDS.index(argument), search=bool(variant))
    elif verb == "prepare":
        project = s.project(int(argument))
        added = yield from pay(s, moves.bill_for(s, move), project.prepared)
        s.log("prepared", project.card, added, empire.prepared(s, project), empire.project_cost(s, project))
    else:
        bill = moves.bill_for(s, move)
        paid = yield from pay(s, bill, s.discards)
        if verb == "trade":
            s.credits += paid
            s.log("traded", bill.colour, paid)
            rewards.fire(s, "trade")
        elif verb == "recover":
            rewards.draw_artifact(s)
        elif verb in moves.OPERATIONS:
            yield from operate(s, bill.colour)
        else:
            yield from complete(s, s.project(int(argument)))


def buy(s: VoidState, kind: int, *, search: bool) -> Flow[None]:
    extra = 0
    if search:
        counts = [str(count) for count in range(1, moves.paid_looks(s, kind) + 1)]
        extra = int((yield from pick_one("extra-cards", counts, about=kind)))
    deck, price = s.decks[kind], empire.buy_price(s) + extra
    s.credits -= price
    s.shown[kind] = moves.free_looks(s, kind) + extra
    s.chance.reveal()
    seen = deck[::-1][: s.shown[kind]]
    kept = int((yield from pick_one("keep", [str(card) for card in seen], about=kind)))
    s.chance.reveal()  # the deck's new top card
    deck[:] = [card for card in reversed(seen) if card != kept] + deck[: -len(seen)]
    s.shown[kind] = 1
    s.projects.append(Project(kept))
    s.log("bought", kept, price, len(seen))


def complete(s: VoidState, project: Project) -> Flow[None]:
    """Bring a project that is paid for into the empire."""
    card = s.card(project.card)
    s.discards += project.prepared
    project.prepared.clear()
    rewards.fire(s, KINDS[card.kind])
    side = yield from pick_one("side", SIDES, about=project.card)
    built = Built(project.card, operational=side == "operational")
    s.projects.remove(project)
    s.empire[card.kind].append(built)
    s.expanded = True
    s.log("completed", project.card, side, s.empire_size)
    if not built.operational:
        return
    if card.kind == SHIP:
        yield from combat.attack_on_entry(s, built)
    elif card.kind == TECH:
        vp = empire.objective_vp(s, card)
        s.vp += vp
        s.log("objective", built.card, vp)
    else:
        s.log("stocked", built.card, len(resources.draw_into(s, built.stock, s.constants.planet_stock)))
        rewards.gain(s, card.bonus, card.name)


def operate(s: VoidState, kind: int) -> Flow[None]:
    if kind == SHIP:
        s.log("offensive")
        yield from combat.offensive(s)
    elif kind == TECH:
        generate(s)
    else:
        mine(s)
    rewards.fire(s, "operation")


def generate(s: VoidState) -> None:
    symbols = [card.symbol for card in resources.turn_over(s, s.constants.generate_draws)]
    techs = [s.card(tech.card) for tech in s.operational(TECH)]
    vp = sum(empire.objective_vp(s, tech) for symbol in symbols for tech in techs if tech.symbol == symbol)
    s.vp += vp
    s.log("generated", vp, *symbols)


def mine(s: VoidState) -> None:
    mined = matches = 0
    for planet in s.operational(PLANET):
        for card in resources.draw_into(s, planet.stock, 1):
            mined += 1
            matches += s.content.resources[card].symbol == s.card(planet.card).symbol
    vp = matches * s.constants.mine_vp
    s.vp += vp
    s.log("mined", mined, matches, vp)
