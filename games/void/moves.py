"""The action menu: every move that is legal and affordable, and the bill for each.

Moves are stored, so their forms never change: `buy:ship`, `buy:ship:search`, `build:<card>`, `prepare:<card>`,
`trade:red`, `artifact:<number>` and the bare verbs. With `:stock`, the proposed cards include stock.
"""

from games.void import combat, empire, payment
from games.void.content import COLOURS, KINDS, SHIP, WILD
from games.void.payment import ANY_AMOUNT, Bill
from games.void.state import VoidState

COMPLETIONS = ("build", "develop", "discover")
OPERATIONS = ("offensive", "generate", "mine")
"""By kind."""


def parts(move: str) -> tuple[str, str, str]:
    """A move's verb, argument and variant."""
    verb, argument, variant, *_ = *move.split(":"), "", ""
    return verb, argument, variant


def bill_for(s: VoidState, move: str) -> Bill:
    """For a move that is paid in resources."""
    verb, argument, variant = parts(move)
    if verb == "trade":
        return Bill(move, COLOURS.index(argument), ANY_AMOUNT, empire.assembly_limit(s, verb), True, bool(variant))
    if verb == "recover":
        cost = empire.discounted(s, "artifact", s.constants.artifact_cost)
        return Bill(move, s.own_faction.colour, cost, empire.assembly_limit(s, "artifact"))
    if verb in OPERATIONS:
        cost = empire.discounted(s, "operation", s.constants.operation_cost)
        return Bill(move, OPERATIONS.index(verb), cost, empire.assembly_limit(s, "operation"))
    project = s.project(int(argument))
    kind = s.card(project.card).kind
    owed, limit = empire.project_cost(s, project) - empire.prepared(s, project), empire.assembly_limit(s, KINDS[kind])
    if verb == "prepare":
        return Bill(move, kind, max(1, owed), limit, True, bool(variant))
    return Bill(move, kind, max(0, owed), limit)


def can_operate(s: VoidState, kind: int) -> bool:
    return bool(combat.ready_ships(s) if kind == SHIP else s.operational(kind))


def free_looks(s: VoidState, kind: int) -> int:
    """How many cards a purchase shows for its base price."""
    return min(len(s.decks[kind]), 1 + empire.bonus(s, "peek"))


def paid_looks(s: VoidState, kind: int) -> int:
    """How many more the player could pay to see."""
    return min(len(s.decks[kind]) - free_looks(s, kind), s.credits - empire.buy_price(s))


def artifact_moves(s: VoidState, *, acted: bool) -> list[str]:
    """One move for each different artifact that can be used now."""
    usable = {"gain": True, "complete": bool(s.projects), "stasis": not s.stasis, "extra action": acted}
    held = {s.content.artifacts[number]: number for number in s.artifacts}
    return [f"artifact:{number}" for artifact, number in held.items() if usable.get(artifact.use)]


def legal_moves(s: VoidState) -> list[str]:
    moves: list[str] = []
    for project in s.projects:
        bill = bill_for(s, f"{COMPLETIONS[s.card(project.card).kind]}:{project.card}")
        if payment.reach(s, bill) >= bill.owed:
            moves.append(bill.move)
        moves += _partial_moves(s, f"prepare:{project.card}", bill.colour, bill.limit, max(1, bill.owed))
    if s.credits >= empire.buy_price(s):
        for kind, name in enumerate(KINDS):
            if s.decks[kind]:
                moves += [f"buy:{name}", f"buy:{name}:search"] if paid_looks(s, kind) else [f"buy:{name}"]
    limit = empire.assembly_limit(s, "trade")
    for colour in range(WILD):
        moves += _partial_moves(s, f"trade:{COLOURS[colour]}", colour, limit, ANY_AMOUNT)
    possible = [verb for kind, verb in enumerate(OPERATIONS) if can_operate(s, kind)]
    for verb in [*possible, "recover"] if s.artifact_deck else possible:
        bill = bill_for(s, verb)
        if payment.reach(s, bill) >= bill.owed:
            moves.append(verb)
    return [*moves, *artifact_moves(s, acted=False), "pass"]


def _partial_moves(s: VoidState, move: str, colour: int, limit: int, useful: int) -> list[str]:
    """The move from the hand alone and, where that gives more, with stock."""
    from_hand = payment.most(s, colour, limit, from_stock=False)
    moves = [move] if from_hand else []
    if from_hand < useful and payment.most(s, colour, limit) > from_hand:
        moves.append(f"{move}:stock")
    return moves
