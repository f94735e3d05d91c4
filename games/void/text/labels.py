"""Options in words: a name to pick or type, and what it costs and does."""

from collections.abc import Iterator

from msgspec import structs

from engine.names import clip, counted
from engine.prompts import Prompt, verb_of
from engine.wording import Combined, Label
from games.void.content.cards import Card
from games.void.content.terms import KINDS, SHIP, SIDES, SYMBOLS, TECH
from games.void.rules import combat, empire, menu, resources, rewards
from games.void.rules.moves import Complete, UseArtifact, parse_attack, parse_move, parse_pick
from games.void.rules.subjects import Bill
from games.void.state import Built, VoidState
from games.void.text import move_labels, phrases
from games.void.text.move_labels import MOST_DETAIL
from games.void.text.phrases import NOUNS, PIPS


def label(s: VoidState, prompt: Prompt, option: str) -> Label:
    earlier = prompt.options[: list(prompt.options).index(option) + 1]
    if prompt.key == "action":  # only moves of one verb can have the same name
        earlier = [other for other in earlier if verb_of(other) == verb_of(option)]
    shown = phrases.distinct(clip(name(s, prompt, other), 74) for other in earlier)[-1]
    return Label(shown, clip(detail(s, prompt, option), MOST_DETAIL))


def name(s: VoidState, prompt: Prompt, option: str) -> str:
    match prompt.key:
        case "action":
            return move_labels.move_name(s, parse_move(option))
        case "pay" | "discard":
            pick = parse_pick(option)
            if isinstance(pick, UseArtifact):
                return move_labels.move_name(s, pick)
            halves = phrases.halves(s.content.resources[pick], matched=pick not in resources.unmatched(s))
            return halves if pick in s.hand else f"{halves} (stock)"
        case "prepare-row":
            return f"{NOUNS[KINDS.index(option)].capitalize()} projects"
        case "extra-cards":
            return f"See {counted(int(option), 'more card')}"
        case "side":
            return f"{phrases.SIDE_ICONS[option == 'operational']} {option.capitalize()}"
        case "attack" | "entry-attack":
            attack = parse_attack(option)
            if attack is None:
                return "Stop attacking" if prompt.key == "attack" else "Hold fire"
            if isinstance(attack, UseArtifact):
                return move_labels.move_name(s, attack)
            target = s.content.aliens[s.aliens[-1]].name if attack.target == "alien" else "The Void"
            ship = move_labels.card_name(s, attack.ship, (built.card for built in s.operational(SHIP)))
            return f"{ship} → {target}" if prompt.key == "attack" else f"Attack {target}"
    return move_labels.card_name(s, int(option), map(int, prompt.options))


def detail(s: VoidState, prompt: Prompt, option: str) -> str:
    match prompt.key:
        case "action":
            return move_labels.move_detail(s, parse_move(option))
        case "pay" | "discard":
            pick = parse_pick(option)
            if isinstance(pick, UseArtifact):
                return move_labels.move_detail(s, pick)
            if prompt.key == "discard":
                return ""
            bill = prompt.subject(Bill)
            return f"Gives {resources.playable(s, wild=bill.wild)[pick][bill.colour]}{PIPS[bill.colour]}"
        case "prepare-row":
            return ", ".join(s.card(project.card).name for project in s.projects_of(KINDS.index(option)))
        case "prepare-for":
            return f"Needs {empire.owed(s, s.project(int(option)))}{PIPS[s.card(int(option)).kind]}"
        case "extra-cards":
            seen, price = menu.free_looks(s, prompt.subject(int)) + int(option), empire.buy_price(s) + int(option)
            return f"Keep 1 of {seen} for {counted(price, 'credit')}, leaving {s.credits - price}"
        case "side":
            return _side_detail(s, prompt.subject(int), operational=option == "operational")
        case "attack" | "entry-attack":
            attack = parse_attack(option)
            if isinstance(attack, UseArtifact):
                return move_labels.move_detail(s, attack)
            triggers = prompt.key == "entry-attack" or prompt.subject(bool)
            return "" if attack is None else _odds(s, s.in_empire(attack.ship), attack.target, triggers=triggers)
        case "defender":
            return _odds(s, s.in_empire(int(option)), "defence")
    card = s.card(int(option))
    return f"{SYMBOLS[card.symbol]} {phrases.both_sides(s.content, card)}"


def completions_with_sides(s: VoidState, prompt: Prompt) -> Iterator[Combined]:
    """Completing a project and choosing its side, as one press. The plain move, listed next, shows the payment."""
    for option in prompt.options:
        if isinstance(move := parse_move(option), Complete):
            for side in SIDES:
                effect = _side_detail(s, move.card, operational=side == "operational")
                effect = move_labels.with_discards(s, move, effect, "")
                shown = Label(f"{label(s, prompt, option).name}, {side}", clip(effect, MOST_DETAIL))
                yield Combined(f"{option}:{side}", shown, [(prompt.key, option), ("side", side)])


def scoring_on_entry(s: VoidState, tech: Card) -> str:
    then = structs.replace(s, credits=s.credits + sum(gain.credits for _, gain in rewards.for_completing(s, tech)))
    now, final = empire.objective_vp(then, tech, entering=True), empire.end_vp(then, tech, entering=True)
    return f"{now} VP now if it draws {SYMBOLS[tech.symbol]}. At the end {final} VP as things stand"


def _side_detail(s: VoidState, number: int, *, operational: bool) -> str:
    card = s.card(number)
    scores = operational and card.kind == TECH
    text = scoring_on_entry(s, card) if scores else phrases.side(s.content, card, operational)
    bonus = empire.end_bonus(s, card, operational)
    return f"{text}. Faction bonus +{bonus} VP" if bonus else text


def _odds(s: VoidState, ship: Built, fight: str, *, triggers: bool = True) -> str:
    """The chance of each result, best first, from the cards not yet seen."""
    chances = combat.outcome_odds(s, ship, fight, triggers=triggers)
    text = " · ".join(f"{phrases.reward(result).replace('+', '')} ({chance:.0%})" for result, chance in chances.items())
    return text if len(text) <= MOST_DETAIL else text.replace("ship ", "")
