"""The action menu's moves in words: each one's name, what it does and the cards that would pay for it."""

from collections.abc import Iterable
from typing import assert_never

from engine.names import clip, counted
from games.void.content.terms import COLOURS, PLANET, SHIP, SYMBOLS, TECH
from games.void.rules import combat, discards, empire, menu, payment, resources, rewards
from games.void.rules.moves import (
    COMPLETIONS,
    Action,
    Activate,
    Buy,
    ChooseDiscards,
    Complete,
    Move,
    Operate,
    Pass,
    Prepare,
    PrepareByHand,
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

OPERATION_NAMES = ("Start an offensive", "Gain revenue", "Mine planets")
"""By kind."""
MOST_DETAIL = 100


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
        case ChooseDiscards():
            return "Choose discards"
        case PrepareByHand():
            return "Prepare another way"
        case Activate():
            return f"Action of {menu.card_actions(s)[move][0]}"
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
        case ChooseDiscards():
            return "After this turn's action, stop to pick your discards or use an artifact"
        case PrepareByHand():
            return "Pick the cards yourself: for several projects of a row, or for one you could complete"
        case UseArtifact(number=number):
            return phrases.artifact(s.content.artifacts[number])
        case Buy():
            return with_discards(s, move, _purchase_detail(s, move), "")
    bill = menu.bill_for(s, move)
    proposed = payment.propose(s, bill)
    return with_discards(s, move, payment_effect(s, bill, proposed), played(s, proposed) if bill.owed else "")


def with_discards(s: VoidState, action: Action, effect: str, paid: str) -> str:
    """The effect gives way, so that the cards to be lost stay in sight."""
    usual = () if s.chooses_discards else discards.usual(s, action)
    dropped = f"discard {phrases.pile(s.content, usual, ' + ')}" if usual else ""
    cards = "".join(f" · {part}" for part in (paid, dropped) if part)
    return clip(effect, max(30, MOST_DETAIL - len(cards))) + cards


def _purchase_detail(s: VoidState, move: Buy) -> str:
    price = counted(empire.buy_price(s), "credit")
    if move.search:
        return f"{price}, plus 1 for each extra card you look at; keep one"
    if (free := menu.free_looks(s, move.kind)) > 1:
        return f"{price}. You see {counted(free - 1, 'more card')} for free, and keep any one"
    return f"{price} {phrases.SIDE_ICONS[0]} {phrases.ability(s.card(s.decks[move.kind][-1]).logistic)}"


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
        case Activate() as move:
            _, own = menu.card_actions(s)[move]
            gain = phrases.action_gain(own)
            return f"{gain[0].upper()}{gain[1:]}. Costs {phrases.action_cost(own)}"
    return cost if bill.owed else "Already covered by its prepared resources"


def _operation_effect(s: VoidState, kind: int) -> str:
    if kind == SHIP:
        return f"{counted(len(combat.ready_ships(s)), 'ship')} can attack"
    if kind == TECH:
        return generate_prospects(s)
    return f"{counted(len(s.operational(PLANET)), 'card')} into stock"


def generate_prospects(s: VoidState) -> str:
    return f"{empire.mean_revenue(s):.1f} VP on average"


def played(s: VoidState, paid: Payment) -> str:
    faces, unmatched = s.content.resources, resources.unmatched(s)
    held = [s.content.artifacts[number].name for number in paid.artifacts]
    held += [phrases.pips(faces[card]) for card in paid.cards if card in s.hand]
    stock = " + ".join(phrases.pips(faces[n], matched=n not in unmatched) for n in paid.cards if n not in s.hand)
    return "play " + (" and ".join(filter(None, [" + ".join(held), stock and f"from stock {stock}"])) or "nothing")
