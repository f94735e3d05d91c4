"""The player's actions and artifacts, which can set each other off."""

from typing import assert_never

from engine.prompts import Flow, pick_one
from games.void.content.terms import SHIP, SIDES, TECH
from games.void.rules import combat, empire, menu, preparing, production, rewards
from games.void.rules.events import Activated, Bought, Completed, Covered, OffensiveStarted, Passed, Traded
from games.void.rules.moves import (
    STOP,
    TARGETS,
    Action,
    Activate,
    Attack,
    Buy,
    Complete,
    Operate,
    Pass,
    Prepare,
    PrepareByHand,
    Recover,
    Trade,
    UseArtifact,
    parse_attack,
)
from games.void.rules.payment import pay
from games.void.state import Built, Project, VoidState


def take_action(s: VoidState, action: Action) -> Flow[None]:
    match action:
        case Pass():
            s.record(Passed())
        case Buy(kind=kind, search=search):
            yield from buy(s, kind, search=search)
        case Prepare():
            yield from preparing.prepare(s, action)
        case PrepareByHand():
            yield from preparing.prepare_by_hand(s)
        case Trade(colour=colour):
            paid = yield from pay(s, menu.bill_for(s, action), s.discards)
            s.credits += paid
            s.record(Traded(colour, paid))
            rewards.gain_triggered(s, "trade")
        case Recover():
            yield from pay(s, menu.bill_for(s, action), s.discards)
            rewards.draw_artifact(s)
        case Activate():
            yield from activate(s, action)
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


def activate(s: VoidState, move: Activate) -> Flow[None]:
    name, action = menu.card_actions(s)[move]
    yield from pay(s, menu.bill_for(s, move), s.discards)
    credits = action.cost if action.colour is None else 0
    s.credits -= credits
    s.record(Activated(name, credits))
    rewards.gain(s, action.reward, "")
    if action.operation is not None:
        yield from operate(s, action.operation)


def complete(s: VoidState, project: Project) -> Flow[None]:
    """Bring a project that is paid for into the empire, and then each whose cost that leaves covered."""
    waiting = _covered(s)
    yield from _enter(s, project)
    while covered := [str(card) for card in _covered(s) if card not in waiting]:
        card = int((yield from pick_one("covered-project", covered)))
        s.record(Covered(card))
        yield from _enter(s, s.project(card))


def _covered(s: VoidState) -> list[int]:
    return [project.card for project in s.projects if project.prepared and not empire.owed(s, project)]


def _enter(s: VoidState, project: Project) -> Flow[None]:
    card = s.card(project.card)
    s.discards += project.prepared
    project.prepared.clear()
    triggered = rewards.for_completing(s, card)  # before it enters, as a card does not reward itself
    side = yield from pick_one("side", SIDES, about=project.card)
    built = Built(project.card, operational=side == "operational")
    s.projects.remove(project)
    s.empire[card.kind].append(built)
    s.expanded = True
    s.record(Completed(project.card, side, s.empire_size))
    for source, reward in triggered:
        rewards.gain(s, reward, source)
    if not built.operational:
        return
    if card.kind == SHIP:
        yield from attack_on_entry(s, built)
    elif card.kind == TECH:
        production.score_on_entry(s, built)
    else:
        production.produce_on_entry(s, built)


def operate(s: VoidState, kind: int) -> Flow[None]:
    if kind == SHIP:
        s.record(OffensiveStarted())
        yield from offensive(s)
    elif kind == TECH:
        production.gain_revenue(s)
    else:
        production.mine(s)
    rewards.gain_triggered(s, "operation")


def offensive(s: VoidState) -> Flow[None]:
    """The first ship must attack, and picks the target for all. The empire's rewards are given for one hit only."""
    target, hit = "", False
    while ships := combat.ready_ships(s):
        options = combat.attack_options(ships, [target] if target else TARGETS) + _artifacts_in_attack(s)
        choice = parse_attack((yield from pick_one("attack", [*options, STOP] if target else options, about=not hit)))
        if choice is None:
            break
        if isinstance(choice, Attack):
            target = choice.target
            hit |= combat.strike(s, choice, triggers=not hit)
        else:
            yield from use_artifact(s, choice)
    combat.end_attack(s, target)


def attack_on_entry(s: VoidState, ship: Built) -> Flow[None]:
    while ship.card not in s.attackers:
        options = [*combat.attack_options([ship]), *_artifacts_in_attack(s), STOP]
        choice = parse_attack((yield from pick_one("entry-attack", options, about=ship.card)))
        if choice is None:
            return
        if isinstance(choice, Attack):
            combat.attack(s, choice)
        else:
            yield from use_artifact(s, choice)


def _artifacts_in_attack(s: VoidState) -> list[str]:
    return [str(move) for move in menu.artifact_moves(s, attacking=True)]


def use_artifact(s: VoidState, move: UseArtifact) -> Flow[bool]:
    """Returns whether it gives another action."""
    artifact = s.content.artifacts[move.number]
    rewards.spend_artifact(s, move.number)
    match artifact.use:
        case "complete":
            card = yield from pick_one("free-project", [str(project.card) for project in s.projects])
            yield from complete(s, s.project(int(card)))
        case "operate":
            yield from operate(s, artifact.amount)
        case "power":
            s.added_power += artifact.amount
        case "stasis":
            s.stasis = True
        case "extra action":
            s.acts_again = True
        case _:
            rewards.gain(s, artifact.reward, "")
    return artifact.use == "extra action"
