"""Why the coach chose an answer, in a line."""

from engine.names import counted
from engine.prompts import Answer, Prompt
from games.void import combat, empire, moves, payment
from games.void.coach.judgement import generated_vp
from games.void.coach.outlook import Outlook
from games.void.content import COLOURS, KINDS, PLANET, SHIP
from games.void.text import phrases

CARDS_A_ROUND = 3  # in a typical game


def reason(look: Outlook, prompt: Prompt, answer: Answer) -> str:
    s = look.s
    if not isinstance(answer, str):
        return _discard(look, tuple(answer))
    match prompt.key:
        case "action":
            return _move(look, answer)
        case "side":
            return f"With about {_turns(look)} left, this side is worth more: {_side(look, prompt.about)}."
        case "keep":
            return f"The most useful of these for the turns it takes: {_side(look, int(answer))}."
        case "free-project":
            return f"It gains most from being free: {_side(look, int(answer))}."
        case "extra-cards":
            return "That many best balances the chance of a strong card against the credits you keep."
        case "defender":
            return f"It risks least, with a {_hit_chance(look, int(answer), 'defence')} chance to fight The Void off."
    target, ship, _ = moves.parts(answer)
    if not ship:
        return "The risk to your ship outweighs what an attack could win."
    prize = "1 VP and 2 blockades" if target == "void" else f"4 or more against {s.content.aliens[s.aliens[-1]].name}"
    return f"The best reward for the risk: a {_hit_chance(look, int(ship), target)} chance of {prize}."


def _turns(look: Outlook) -> str:
    return counted(round(len(look.s.resources) / CARDS_A_ROUND), "turn")


def _hit_chance(look: Outlook, ship: int, fight: str) -> str:
    added = combat.power(look.s, look.s.in_empire(ship), fight)
    return f"{sum(chance for number, chance in combat.number_odds(look.s) if number + added >= combat.HIT):.0%}"


def _side(look: Outlook, number: int) -> str:
    """What a card's better side does."""
    s, card = look.s, look.s.card(number)
    operational = look.side(number, True) > look.side(number, False)
    points = s.constants.card_vp + empire.end_bonus(s, card, operational)
    if operational and card.objective:
        now = empire.objective_vp(s, card, entering=True)
        if now:
            return f"{points} VP as a card, and its objective scores {now} VP on entry and again at the end"
    return f"{points} VP as a card, and “{phrases.side(s.content, card, operational)}”"


def _move(look: Outlook, move: str) -> str:
    s = look.s
    verb, argument, variant = moves.parts(move)
    if verb == "pass":
        return "No action gains anything with this hand."
    if verb == "artifact":
        return _artifact(look, int(argument))
    if verb == "buy":
        kind = KINDS.index(argument)
        if variant or moves.free_looks(s, kind) > 1:
            return f"A new {phrases.NOUNS[kind]} is your best use of credits, and seeing several finds a better one."
        return f"A good project with about {_turns(look)} left: {_side(look, s.decks[kind][-1])}."
    if verb in moves.COMPLETIONS:
        return f"It brings {_side(look, int(argument))}."
    bill = moves.bill_for(s, move)
    amount = payment.total(s, payment.propose(s, bill), bill.colour)
    if verb == "prepare":
        rest = f"only {bill.owed - amount} more {COLOURS[bill.colour]}" if amount < bill.owed else "no more cards"
        return f"{s.card(int(argument)).name} will then need {rest}. It brings {_side(look, int(argument))}."
    if verb == "trade":
        return f"These cards are most use as credits: you have {s.credits}, and a new project costs {look.price}."
    if verb == "recover":
        return "An artifact is worth more than anything else this hand can do."
    if bill.colour == SHIP:
        return f"Attacking with {counted(len(combat.ready_ships(s)), 'ship')} is worth more than the risk."
    if bill.colour == PLANET:
        return f"It adds {counted(len(s.operational(PLANET)), 'card')} to your stock, each with a chance of VP."
    return f"Your technologies will score {generated_vp(s):.1f} VP on average, from the symbols still unseen."


def _artifact(look: Outlook, number: int) -> str:
    artifact = look.s.content.artifacts[number]
    if artifact.use == "stasis":
        return "Holding The Void back is worth most now, in phase 3."
    if artifact.use == "complete":
        return "It completes a project without your cards or your action."
    if artifact.reward.blockades:
        return "The blockades stop attacks that would probably cost you a ship."
    return f"{artifact.name} costs no action, and is worth nothing unused."


def _discard(look: Outlook, picked: tuple[str, ...]) -> str:
    if picked and not picked[0].isdigit():
        return _artifact(look, int(moves.parts(picked[0])[1]))
    if picked and look.draw_cost < 0:
        return "Fresh cards may do more, and this late a shorter game costs The Void more than you."
    if picked:
        return "Fresh cards are likelier to pay for a good action next turn."
    if not look.s.resources:
        return "The deck has run out, so nothing is gained by discarding."
    return "What you hold is worth keeping for next turn."
