"""The action menu's moves in words: each one's name, what it does and the cards that would pay for it."""

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from engine.names import counted
from games.void.content.terms import COLOURS, PLANET, SHIP, SYMBOLS, TECH
from games.void.rules import combat, empire, menu, payment, rewards
from games.void.rules.moves import (
    COMPLETIONS,
    Buy,
    Complete,
    Move,
    Operate,
    Pass,
    Prepare,
    Recover,
    Trade,
    UseArtifact,
    parse_move,
)
from games.void.rules.payment import Payment
from games.void.rules.subjects import Bill
from games.void.state import VoidState
from games.void.text import phrases
from games.void.text.phrases import NOUNS, PIPS

OPERATION_NAMES = ("Start an offensive", "Generate technology", "Mine planets")
"""By kind."""


def card_name(s: VoidState, number: int, among: Iterable[int]) -> str:
    """A card's name, with its symbol if one of `among` has the same name and another symbol."""
    card = s.card(number)
    namesake = any(other.name == card.name and other.symbol != card.symbol for other in map(s.card, among))
    return f"{card.name} ({SYMBOLS[card.symbol]})" if namesake else card.name


def project_name(s: VoidState, number: int) -> str:
    return card_name(s, number, (project.card for project in s.projects))


def move_name(s: VoidState, move: Move) -> str:
    match move:
        case Pass():
            return "Pass"
        case Recover():
            return "Recover an artifact"
        case Operate(kind=kind):
            return OPERATION_NAMES[kind]
        case UseArtifact(number=number):
            return f"Use {s.content.artifacts[number].name}"
        case Buy(kind=kind, search=search):
            if search:
                return f"Search the {NOUNS[kind]} deck"
            return f"Buy {s.card(s.decks[kind][-1]).name} ({NOUNS[kind]})"
        case Complete(kind=kind, card=card):
            return f"{COMPLETIONS[kind].capitalize()} {project_name(s, card)}"
        case Prepare(card=card, with_stock=with_stock):
            return f"Prepare {project_name(s, card)}{' with stock' if with_stock else ''}"
        case Trade(colour=colour, with_stock=with_stock):
            return f"Trade {COLOURS[colour]}{' with stock' if with_stock else ''}"
        case _:
            assert_never(move)


def move_detail(s: VoidState, move: Move) -> str:
    match move:
        case Pass():
            return "Take no action; you still discard and draw"
        case UseArtifact(number=number):
            return phrases.artifact(s.content.artifacts[number])
        case Buy():
            return _purchase_detail(s, move)
    bill = menu.bill_for(s, move)
    if not bill.owed:
        return "Already covered by its prepared resources"
    proposed = payment.propose(s, bill)
    return f"{payment_effect(s, bill, proposed)} · {played(s, proposed)}"


def _purchase_detail(s: VoidState, move: Buy) -> str:
    price = counted(empire.buy_price(s), "credit")
    if move.search:
        return f"{price}, plus 1 for each extra card you look at; keep one"
    if (free := menu.free_looks(s, move.kind)) > 1:
        return f"{price}. You see {counted(free - 1, 'more card')} for free, and keep any one"
    return f"{price} {phrases.both_sides(s.content, s.card(s.decks[move.kind][-1]))}"


def payment_effect(s: VoidState, bill: Bill, paid: Payment) -> str:
    """What a payment achieves."""
    amount, pip = payment.total(s, paid, bill.colour), PIPS[bill.colour]
    cost = f"Costs {bill.owed}{pip}"
    match parse_move(bill.move):
        case Trade():
            return "+" + counted(amount + sum(reward.credits for _, reward in rewards.triggered(s, "trade")), "credit")
        case Prepare(card=card):
            project = s.project(card)
            return f"+{amount}{pip}, making {empire.prepared(s, project) + amount} of {empire.project_cost(s, project)}"
        case Operate(kind=kind):
            return f"{_operation_effect(s, kind)}. {cost}"
        case Recover():
            return f"Draw an artifact. {cost}"
    return cost


def _operation_effect(s: VoidState, kind: int) -> str:
    if kind == SHIP:
        return f"{counted(len(combat.ready_ships(s)), 'ship')} can attack"
    if kind == TECH:
        return generate_prospects(s)
    return f"{counted(len(s.operational(PLANET)), 'card')} into stock"


def generate_prospects(s: VoidState) -> str:
    alike = groupby(empire.vp_by_symbol(s).most_common(), key=lambda pair: pair[1])
    scoring = ", ".join(f"{vp} VP on {'/'.join(SYMBOLS[symbol] for symbol, _ in pairs)}" for vp, pairs in alike)
    return f"Draw a symbol: {scoring}" if scoring else "No objective scores yet"


def played(s: VoidState, paid: Payment) -> str:
    faces = s.content.resources
    held = [s.content.artifacts[number].name for number in paid.artifacts]
    held += [phrases.pips(faces[card]) for card in paid.cards if card in s.hand]
    stock = " + ".join(phrases.pips(faces[card]) for card in paid.cards if card not in s.hand)
    return "play " + (" and ".join(filter(None, [" + ".join(held), stock and f"from stock {stock}"])) or "nothing")
