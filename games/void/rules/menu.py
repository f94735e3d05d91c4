"""The action menu: every move that is legal and affordable, and the bill for each."""

from typing import assert_never

from msgspec import structs

from games.void.content.cards import Ability, Artifact, CardAction
from games.void.content.terms import KINDS, SHIP, WILD
from games.void.rules import combat, empire, payment, resources
from games.void.rules.moves import (
    Activate,
    Buy,
    ChooseDiscards,
    Complete,
    Move,
    Operate,
    PaidAction,
    Pass,
    Prepare,
    PrepareByHand,
    Recover,
    Trade,
    UseArtifact,
)
from games.void.rules.subjects import ANY_AMOUNT, Bill
from games.void.state import Project, VoidState


def completion(s: VoidState, project: Project) -> Complete:
    """The move that completes a project."""
    return Complete(s.card(project.card).kind, project.card)


def bill_for(s: VoidState, action: PaidAction) -> Bill:
    move = str(action)
    match action:
        case Complete(card=card) | Prepare(card=card):
            kind, owed, limit = (
                s.card(card).kind,
                empire.owed(s, s.project(card)),
                empire.project_limit(s, s.card(card)),
            )
            if isinstance(action, Prepare):
                return Bill(move, kind, max(1, owed), limit, partial=True, from_stock=action.with_stock)
            return Bill(move, kind, owed, limit)
        case Trade(colour=colour, with_stock=with_stock):
            limit = empire.assembly_limit(s, "trade")
            return Bill(move, colour, ANY_AMOUNT, limit, partial=True, from_stock=with_stock)
        case Operate(kind=kind):
            cost = empire.discounted(s, "operation", s.constants.operation_cost)
            return Bill(move, kind, cost, empire.assembly_limit(s, "operation"), wild=False)
        case Recover():
            cost = empire.discounted(s, "artifact", s.constants.artifact_cost)
            return Bill(move, s.own_faction.colour, cost, empire.assembly_limit(s, "artifact"))
        case Activate():
            _, own = card_actions(s)[action]
            return Bill(
                move, own.colour or 0, 0 if own.colour is None else own.cost, empire.assembly_limit(s, "action")
            )
        case _:
            assert_never(action)


def row_bill(s: VoidState, kind: int) -> Bill:
    """For preparing by hand. A limit that only some of the row's projects enjoy does not apply."""
    projects = s.projects_of(kind)
    owed = max(1, sum(empire.owed(s, project) for project in projects))
    limit = min(empire.project_limit(s, s.card(project.card)) for project in projects)
    return Bill(str(PrepareByHand()), kind, owed, limit, partial=True, routine=False)


def preparable_rows(s: VoidState) -> list[int]:
    return [kind for kind in range(len(KINDS)) if s.projects_of(kind) and payment.most(s, kind, 1)]


def card_actions(s: VoidState) -> dict[Activate, tuple[str, CardAction]]:
    """The faction's action and those of the logistic cards, each with its giver's name."""
    givers: list[tuple[int | None, str, Ability]] = [(None, s.own_faction.name, s.own_faction.ability)]
    givers += [
        (built.card, s.card(built.card).name, s.card(built.card).logistic)
        for built in s.built()
        if not built.operational
    ]
    return {Activate(card): (name, ability.action) for card, name, ability in givers if ability.action}


def can_operate(s: VoidState, kind: int) -> bool:
    return bool(combat.ready_ships(s) if kind == SHIP else s.operational(kind))


def free_looks(s: VoidState, kind: int) -> int:
    """How many cards a purchase shows for its base price."""
    return min(len(s.decks[kind]), 1 + empire.bonus(s, "peek"))


def paid_looks(s: VoidState, kind: int) -> int:
    """How many more the player could pay to see."""
    return min(len(s.decks[kind]) - free_looks(s, kind), s.credits - empire.buy_price(s))


def artifact_moves(s: VoidState, *, attacking: bool = False) -> list[UseArtifact]:
    """One move for each different artifact that can do something now."""
    held = {s.content.artifacts[number]: number for number in s.artifacts}
    return [UseArtifact(number) for artifact, number in held.items() if _usable(s, artifact, attacking)]


def _usable(s: VoidState, artifact: Artifact, attacking: bool) -> bool:
    if artifact.use == "operate":
        return can_operate(s, artifact.amount) and not (attacking and artifact.amount == SHIP)
    usable = {
        "gain": True,
        "complete": bool(s.projects),
        "power": attacking,
        "stasis": not s.stasis,
        "extra action": not s.acts_again,
    }
    return usable.get(artifact.use, False)


def special_actions(s: VoidState) -> list[Operate | Recover | Activate]:
    """The operations and the faction's and cards' actions that can act, whether or not resources can pay for them."""
    actions: list[Operate | Recover | Activate] = [Operate(kind) for kind in range(len(KINDS)) if can_operate(s, kind)]
    if s.artifact_deck and not s.own_faction.ability.action:
        actions.append(Recover())
    for move, (_, own) in card_actions(s).items():
        if (own.colour is not None or own.cost <= s.credits) and (
            own.operation is None or can_operate(s, own.operation)
        ):
            actions.append(move)
    return actions


def legal_moves(s: VoidState) -> list[Move]:
    moves = _project_moves(s)
    if s.credits >= empire.buy_price(s):
        for kind, deck in enumerate(s.decks):
            if deck:
                moves += [Buy(kind), Buy(kind, search=True)] if paid_looks(s, kind) else [Buy(kind)]
    limit = empire.assembly_limit(s, "trade")
    for colour in range(WILD):
        moves += [move for move, _ in _partial_moves(s, Trade(colour), colour, limit, ANY_AMOUNT)]
    moves += [action for action in special_actions(s) if _affordable(s, bill_for(s, action))]
    moves += [*artifact_moves(s), Pass()]
    if not s.chooses_discards and (s.hand or s.artifacts):
        moves.append(ChooseDiscards())
    return moves


def _project_moves(s: VoidState) -> list[Move]:
    """Preparing with cards that would complete the project is left to `PrepareByHand`, as is serving several."""
    moves: list[Move] = []
    by_hand = False
    for project in s.projects:
        bill = bill_for(s, complete := completion(s, project))
        if _affordable(s, bill):
            moves.append(complete)
        for move, amount in _partial_moves(s, Prepare(project.card), bill.colour, bill.limit, max(1, bill.owed)):
            if amount < bill.owed:
                moves.append(move)
            else:
                by_hand = True
    if by_hand or any(_can_serve_several(s, kind) for kind in range(len(KINDS))):
        moves.append(PrepareByHand())
    return moves


def _can_serve_several(s: VoidState, kind: int) -> bool:
    return len(s.projects_of(kind)) > 1 and sum(bool(worth[kind]) for worth in resources.playable(s).values()) > 1


def _affordable(s: VoidState, bill: Bill) -> bool:
    return payment.most_payable(s, bill) >= bill.owed


def _partial_moves(s: VoidState, move: Prepare | Trade, colour: int, limit: int, useful: int) -> list[tuple[Move, int]]:
    """The move from the hand alone and, where that gives more, with stock; each with the most that it gives."""
    from_hand = payment.most(s, colour, limit, from_stock=False)
    moves: list[tuple[Move, int]] = [(move, from_hand)] if from_hand else []
    if from_hand < useful and (with_stock := payment.most(s, colour, limit)) > from_hand:
        moves.append((structs.replace(move, with_stock=True), with_stock))
    return moves
