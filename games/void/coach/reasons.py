"""Why the coach chose an answer, in a line."""

from typing import assert_never

from engine.names import counted
from engine.prompts import Answer, Prompt
from games.void.coach.valuation import Valuation
from games.void.content.terms import COLOURS, PLANET, SHIP
from games.void.rules import combat, empire, menu, payment
from games.void.rules.moves import (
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
    parse_attack,
    parse_move,
    parse_pick,
)
from games.void.state import VoidState
from games.void.text import phrases
from games.void.text.phrases import NOUNS

CARDS_A_ROUND = 3  # in a typical game


def reason(values: Valuation, prompt: Prompt, answer: Answer) -> str:
    s = values.s
    if prompt.key == "pay":
        return "These are the cards you will miss least."
    if not isinstance(answer, str):
        return _discard(values, tuple(answer))
    match prompt.key:
        case "action":
            return _move(values, parse_move(answer))
        case "side":
            return f"With about {_turns(values)} left, this side is worth more: {_side(values, prompt.subject(int))}."
        case "keep":
            return f"The most useful of these for the turns it takes: {_side(values, int(answer))}."
        case "free-project":
            return f"It gains most from being free: {_side(values, int(answer))}."
        case "covered-project" | "prepare-for":
            return f"It brings the most: {_side(values, int(answer))}."
        case "prepare-row":
            return "Your cards give the most for this row."
        case "extra-cards":
            return "That many best balances the chance of a strong card against the credits you keep."
        case "defender":
            return f"It risks least, with a {_hit_chance(values, int(answer), 'defence')} chance to fight The Void off."
    attack = parse_attack(answer)
    if attack is None:
        return "The risk to your ship outweighs what an attack could win."
    if isinstance(attack, UseArtifact):
        return _artifact(values, attack.number)
    target = attack.target
    prize = "1 VP and 2 blockades" if target == "void" else f"4 or more against {s.content.aliens[s.aliens[-1]].name}"
    return f"The best reward for the risk: a {_hit_chance(values, attack.ship, target)} chance of {prize}."


def _turns(values: Valuation) -> str:
    return counted(round(len(values.s.resources) / CARDS_A_ROUND), "turn")


def _hit_chance(values: Valuation, ship: int, fight: str) -> str:
    added = combat.power(values.s, values.s.in_empire(ship), fight)
    return f"{sum(chance for number, chance in combat.number_odds(values.s) if number + added >= combat.HIT):.0%}"


def _side(values: Valuation, number: int) -> str:
    """What a card's better side does."""
    s, card = values.s, values.s.card(number)
    operational = values.side(number, True) > values.side(number, False)
    points = s.constants.card_vp + empire.end_bonus(s, card, operational)
    if operational and card.objective:
        final = empire.end_vp(s, card, entering=True)
        if final:
            return f"{points} VP as a card, and its end scoring is worth {final} VP already"
    return f"{points} VP as a card, and “{phrases.side(s.content, card, operational)}”"


def _move(values: Valuation, move: Move) -> str:
    s = values.s
    match move:
        case Pass():
            return "No action gains anything with this hand."
        case UseArtifact(number=number):
            return _artifact(values, number)
        case Buy(kind=kind, search=search):
            if search or menu.free_looks(s, kind) > 1:
                return f"A new {NOUNS[kind]} is your best use of credits, and seeing several finds a better one."
            face = phrases.ability(s.card(s.decks[kind][-1]).logistic)
            return f"A good project with about {_turns(values)} left: “{face}”, or whatever is on its back."
        case Complete(card=card):
            return f"It brings {_side(values, card)}."
        case Prepare(card=card):
            bill = menu.bill_for(s, move)
            amount = payment.total(s, payment.propose(s, bill), bill.colour)
            rest = f"only {bill.owed - amount} more {COLOURS[bill.colour]}" if amount < bill.owed else "no more cards"
            return f"{s.card(card).name} will then need {rest}. It brings {_side(values, card)}."
        case Trade():
            return f"These cards are most use as credits: you have {s.credits}, and a new project costs {values.price}."
        case ChooseDiscards() | PrepareByHand():
            return "It lets you pick the cards yourself."
        case Activate():
            _, own = menu.card_actions(s)[move]
            if own.operation is not None:
                return _operation(s, own.operation)
            return f"Nothing else that you can pay for is worth as much as {phrases.reward(own.reward)}."
        case Recover():
            return "An artifact is worth more than anything else this hand can do."
        case Operate(kind=kind):
            return _operation(values.s, kind)
        case _:
            assert_never(move)


def _operation(s: VoidState, kind: int) -> str:
    if kind == SHIP:
        return f"Attacking with {counted(len(combat.ready_ships(s)), 'ship')} is worth more than the risk."
    if kind == PLANET:
        return f"It adds {counted(len(s.operational(PLANET)), 'card')} to your stock, each with a chance of VP."
    return f"Your technologies will score {empire.mean_revenue(s):.1f} VP on average, from the symbols still unseen."


def _artifact(values: Valuation, number: int) -> str:
    artifact = values.s.content.artifacts[number]
    if artifact.use == "stasis":
        return "Holding The Void back is worth most now, in phase 3."
    if artifact.use == "power":
        return "It makes a hit likelier, and is worth nothing unused."
    if artifact.use == "operate":
        return _operation(values.s, artifact.amount)
    if artifact.use == "complete":
        return "It completes a project without your cards or your action."
    if artifact.reward.blockades:
        return "The blockades stop attacks that would probably cost you a ship."
    return f"{artifact.name} costs no action, and is worth nothing unused."


def _discard(values: Valuation, picked: tuple[str, ...]) -> str:
    if picked and isinstance(pick := parse_pick(picked[0]), UseArtifact):
        return _artifact(values, pick.number)
    if picked and values.draw_cost < 0:
        return "Fresh cards may do more, and this late a shorter game costs The Void more than you."
    if picked:
        return "Fresh cards are likelier to pay for a good action next turn."
    if not values.s.resources:
        return "The deck has run out, so nothing is gained by discarding."
    return "What you hold is worth keeping for next turn."
