"""The action menu: every move that is legal and affordable, and the bill for each."""

from typing import assert_never

from msgspec import structs

from games.void.content.terms import KINDS, SHIP, WILD
from games.void.rules import combat, empire, payment
from games.void.rules.moves import Buy, Complete, Move, Operate, PaidAction, Pass, Prepare, Recover, Trade, UseArtifact
from games.void.rules.subjects import ANY_AMOUNT, Bill
from games.void.state import Project, VoidState


def completion(s: VoidState, project: Project) -> Complete:
    """The move that completes a project."""
    return Complete(s.card(project.card).kind, project.card)


def bill_for(s: VoidState, action: PaidAction) -> Bill:
    move = str(action)
    match action:
        case Complete(card=card) | Prepare(card=card):
            project, kind = s.project(card), s.card(card).kind
            owed = empire.project_cost(s, project) - empire.prepared(s, project)
            limit = empire.assembly_limit(s, KINDS[kind])
            if isinstance(action, Prepare):
                return Bill(move, kind, max(1, owed), limit, partial=True, from_stock=action.with_stock)
            return Bill(move, kind, max(0, owed), limit)
        case Trade(colour=colour, with_stock=with_stock):
            limit = empire.assembly_limit(s, "trade")
            return Bill(move, colour, ANY_AMOUNT, limit, partial=True, from_stock=with_stock)
        case Operate(kind=kind):
            cost = empire.discounted(s, "operation", s.constants.operation_cost)
            return Bill(move, kind, cost, empire.assembly_limit(s, "operation"))
        case Recover():
            cost = empire.discounted(s, "artifact", s.constants.artifact_cost)
            return Bill(move, s.own_faction.colour, cost, empire.assembly_limit(s, "artifact"))
        case _:
            assert_never(action)


def can_operate(s: VoidState, kind: int) -> bool:
    return bool(combat.ready_ships(s) if kind == SHIP else s.operational(kind))


def free_looks(s: VoidState, kind: int) -> int:
    """How many cards a purchase shows for its base price."""
    return min(len(s.decks[kind]), 1 + empire.bonus(s, "peek"))


def paid_looks(s: VoidState, kind: int) -> int:
    """How many more the player could pay to see."""
    return min(len(s.decks[kind]) - free_looks(s, kind), s.credits - empire.buy_price(s))


def artifact_moves(s: VoidState, *, acted: bool) -> list[UseArtifact]:
    """One move for each different artifact that can be used now."""
    usable = {"gain": True, "complete": bool(s.projects), "stasis": not s.stasis, "extra action": acted}
    held = {s.content.artifacts[number]: number for number in s.artifacts}
    return [UseArtifact(number) for artifact, number in held.items() if usable.get(artifact.use)]


def operations_and_recovery(s: VoidState) -> list[Operate | Recover]:
    """Those that have something to act on, whether or not they can be paid for."""
    operations: list[Operate | Recover] = [Operate(kind) for kind in range(len(KINDS)) if can_operate(s, kind)]
    return [*operations, Recover()] if s.artifact_deck else operations


def legal_moves(s: VoidState) -> list[Move]:
    moves: list[Move] = []
    for project in s.projects:
        bill = bill_for(s, complete := completion(s, project))
        if _affordable(s, bill):
            moves.append(complete)
        moves += _partial_moves(s, Prepare(project.card), bill.colour, bill.limit, max(1, bill.owed))
    if s.credits >= empire.buy_price(s):
        for kind, deck in enumerate(s.decks):
            if deck:
                moves += [Buy(kind), Buy(kind, search=True)] if paid_looks(s, kind) else [Buy(kind)]
    limit = empire.assembly_limit(s, "trade")
    for colour in range(WILD):
        moves += _partial_moves(s, Trade(colour), colour, limit, ANY_AMOUNT)
    moves += [action for action in operations_and_recovery(s) if _affordable(s, bill_for(s, action))]
    return [*moves, *artifact_moves(s, acted=False), Pass()]


def _affordable(s: VoidState, bill: Bill) -> bool:
    return payment.most_payable(s, bill) >= bill.owed


def _partial_moves(s: VoidState, move: Prepare | Trade, colour: int, limit: int, useful: int) -> list[Move]:
    """The move from the hand alone and, where that gives more, with stock."""
    from_hand = payment.most(s, colour, limit, from_stock=False)
    moves: list[Move] = [move] if from_hand else []
    if from_hand < useful and payment.most(s, colour, limit) > from_hand:
        moves.append(structs.replace(move, with_stock=True))
    return moves
