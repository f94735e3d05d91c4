"""Why a move is missing from the action menu."""

from collections.abc import Iterator

from engine.names import counted
from games.void.content.terms import COLOURS, SHIP, WILD
from games.void.rules import empire, menu, payment
from games.void.rules.moves import COMPLETIONS, Buy, Operate, Prepare, Recover, parse_move
from games.void.rules.subjects import Bill
from games.void.state import VoidState
from games.void.text import move_labels
from games.void.text.phrases import NOUNS


def blocked(s: VoidState, verb: str) -> dict[str, str]:
    """The verb's moves that cannot be made now: name to reason."""
    if verb == "buy":
        return dict(_blocked_purchases(s))
    if verb == "trade":
        lacking = [COLOURS[colour] for colour in range(WILD) if not payment.most(s, colour, 1)]
        return {f"Trade {colour}": f"you hold no {colour} or yellow resources" for colour in lacking}
    if verb == "artifact":
        return dict(_blocked_artifacts(s))
    if verb == "activate":
        return dict(_blocked_activations(s))
    if verb == "discard":
        reason = "you will be asked after your action" if s.chooses_discards else "your hand is empty"
        return {"Choose discards": reason} if s.chooses_discards or not (s.hand or s.artifacts) else {}
    if verb == "prepare" or verb in COMPLETIONS:
        return dict(_blocked_projects(s, verb))
    move = parse_move(verb)
    if isinstance(move, Operate | Recover) and (reason := _why_not(s, move)):
        return {move_labels.move_name(s, move): reason}
    return {}


def _why_not(s: VoidState, action: Operate | Recover) -> str:
    """Empty if the action can be taken."""
    match action:
        case Recover() if s.own_faction.ability.action:
            return f"that is not the action of {s.own_faction.name}"
        case Recover() if not s.artifact_deck:
            return "no artifacts are left"
        case Operate(kind=kind) if not menu.can_operate(s, kind):
            return _nothing_to_operate(s, kind)
    return shortfall(s, menu.bill_for(s, action))


def _nothing_to_operate(s: VoidState, kind: int) -> str:
    spent = kind == SHIP and s.operational(SHIP)
    return "your ships have all attacked this turn" if spent else f"you have no operational {NOUNS[kind]}"


def _blocked_activations(s: VoidState) -> Iterator[tuple[str, str]]:
    for move, (_, own) in menu.card_actions(s).items():
        if own.operation is not None and not menu.can_operate(s, own.operation):
            reason = _nothing_to_operate(s, own.operation)
        elif own.colour is None and own.cost > s.credits:
            reason = f"it costs {counted(own.cost, 'credit')} and you have {s.credits}"
        else:
            reason = shortfall(s, menu.bill_for(s, move))
        if reason:
            yield move_labels.move_name(s, move), reason


def shortfall(s: VoidState, bill: Bill) -> str:
    """Why the bill cannot be paid; empty if it can."""
    most = payment.most_payable(s, bill)
    if most >= bill.owed:
        return ""
    best = f"your best {counted(bill.limit, 'card')} make {most}"
    return f"it needs {bill.owed} {COLOURS[bill.colour]}{'' if bill.wild else ' (yellow cannot pay)'}, and {best}"


def _blocked_purchases(s: VoidState) -> Iterator[tuple[str, str]]:
    price = empire.buy_price(s)
    for kind, deck in enumerate(s.decks):
        if not deck:
            yield f"Buy a {NOUNS[kind]}", "that deck is empty"
        elif s.credits < price:
            reason = f"it costs {counted(price, 'credit')} and you have {s.credits}; trade resources for more"
            yield move_labels.move_name(s, Buy(kind)), reason
        elif not menu.paid_looks(s, kind):
            reason = "you have no credit to spare for extra cards" if s.credits == price else "it has no more cards"
            yield move_labels.move_name(s, Buy(kind, search=True)), reason


def _blocked_artifacts(s: VoidState) -> Iterator[tuple[str, str]]:
    reasons = {
        "extra action": "you already have another action coming" if s.acts_again else "",
        "power": "it is offered when a ship attacks",
        "resources": "it is used in a payment, and is proposed when your cards fall short",
        "complete": "" if s.projects else "you have no project to complete",
        "stasis": "The Void is already in stasis" if s.stasis else "",
    }
    held = [s.content.artifacts[number] for number in s.artifacts]
    for artifact in s.content.artifacts:
        reason = reasons.get(artifact.use)
        if artifact not in held:
            reason = "you do not hold it"
        elif artifact.use == "operate" and not menu.can_operate(s, artifact.amount):
            reason = _nothing_to_operate(s, artifact.amount)
        if reason:
            yield f"Use {artifact.name}", reason


def _blocked_projects(s: VoidState, verb: str) -> Iterator[tuple[str, str]]:
    for kind, deck in enumerate(s.decks):
        if deck and verb in ("prepare", COMPLETIONS[kind]):
            top = s.card(deck[-1]).name
            if all(s.card(project.card).name != top for project in s.projects):
                yield f"{verb.capitalize()} {top}", "it is still in the market; buy it first"
    for project in s.projects:
        bill = menu.bill_for(s, menu.completion(s, project))
        name = f"{verb.capitalize()} {move_labels.project_name(s, project.card)}"
        if verb == "prepare":
            if not payment.most(s, bill.colour, 1):
                yield name, f"you hold no {COLOURS[bill.colour]} or yellow resources"
            elif not {Prepare(project.card), Prepare(project.card, with_stock=True)} & set(menu.legal_moves(s)):
                yield name, "you could complete it now; to prepare it all the same, choose Prepare another way"
        elif verb != COMPLETIONS[bill.colour]:
            yield name, f"it is a {NOUNS[bill.colour]}, which you {COMPLETIONS[bill.colour]}"
        elif reason := shortfall(s, bill):
            yield name, f"{reason}; prepare resources for it first"
