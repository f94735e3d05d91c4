"""Options in words: a name to pick or type, and what it costs and does."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from msgspec import structs

from engine.names import clip, counted
from engine.prompts import Prompt
from engine.wording import Label
from games.void import combat, empire, moves, payment, rewards
from games.void.content import KINDS, PLANET, SHIP, SYMBOLS, TECH, Reward
from games.void.payment import Bill, Payment
from games.void.state import Built, VoidState
from games.void.text import phrases
from games.void.text.phrases import PIPS

MOST_DETAIL = 100
BARE_NAMES = {
    "offensive": "Start an offensive",
    "generate": "Generate technology",
    "mine": "Mine planets",
    "recover": "Recover an artifact",
    "pass": "Pass",
}


def label(s: VoidState, prompt: Prompt, option: str) -> Label:
    earlier = prompt.options[: list(prompt.options).index(option) + 1]
    shown = phrases.distinct(clip(name(s, prompt, other), 74) for other in earlier)[-1]
    return Label(shown, clip(detail(s, prompt, option), MOST_DETAIL))


def name(s: VoidState, prompt: Prompt, option: str) -> str:
    verb, argument, _ = moves.parts(option)
    if prompt.key == "action" or verb == "artifact":
        return move_name(s, option)
    match prompt.key:
        case "pay" | "discard":
            card = int(option)
            return phrases.halves(s.content.resources[card]) + ("" if card in s.hand else " (stock)")
        case "extra-cards":
            return f"See {counted(int(option), 'more card')}"
        case "side":
            return f"{phrases.SIDE_ICONS[option == 'operational']} {option.capitalize()}"
        case "attack" | "entry-attack":
            if option == "stop":
                return "Stop attacking" if prompt.key == "attack" else "Hold fire"
            target = s.content.aliens[s.aliens[-1]].name if verb == "alien" else "The Void"
            ship = _told_apart(s, int(argument), (built.card for built in s.operational(SHIP)))
            return f"{ship} → {target}" if prompt.key == "attack" else f"Attack {target}"
    return _told_apart(s, int(option), map(int, prompt.options))


def _told_apart(s: VoidState, number: int, among: Iterable[int]) -> str:
    """A card's name, with its symbol where that is how the board tells it from a namesake."""
    card = s.card(number)
    namesake = any(other.name == card.name and other.symbol != card.symbol for other in map(s.card, among))
    return f"{card.name} ({SYMBOLS[card.symbol]})" if namesake else card.name


def project_name(s: VoidState, number: int) -> str:
    return _told_apart(s, number, (project.card for project in s.projects))


def move_name(s: VoidState, move: str) -> str:
    verb, argument, variant = moves.parts(move)
    if verb in BARE_NAMES:
        return BARE_NAMES[verb]
    if verb == "artifact":
        return f"Use {s.content.artifacts[int(argument)].name}"
    if verb == "buy":
        kind = KINDS.index(argument)
        if variant:
            return f"Search the {phrases.NOUNS[kind]} deck"
        return f"Buy {s.card(s.decks[kind][-1]).name} ({phrases.NOUNS[kind]})"
    what = argument if verb == "trade" else project_name(s, int(argument))
    return f"{verb.capitalize()} {what}{' with stock' if variant else ''}"


def detail(s: VoidState, prompt: Prompt, option: str) -> str:
    verb, argument, _ = moves.parts(option)
    if prompt.key == "action" or verb == "artifact":
        return move_detail(s, option)
    match prompt.key:
        case "pay":
            return f"Gives {s.content.resources[int(option)].worth[prompt.about.colour]}{PIPS[prompt.about.colour]}"
        case "discard":
            return ""
        case "extra-cards":
            seen, price = moves.free_looks(s, prompt.about) + int(option), empire.buy_price(s) + int(option)
            return f"Keep 1 of {seen} for {counted(price, 'credit')}, leaving {s.credits - price}"
        case "side":
            return _side_detail(s, prompt.about, operational=option == "operational")
        case "attack" | "entry-attack":
            return "" if option == "stop" else _odds(s, s.in_empire(int(argument)), verb)
        case "defender":
            return _odds(s, s.in_empire(int(option)), "defence")
    card = s.card(int(option))
    return f"{SYMBOLS[card.symbol]} {phrases.both_sides(s.content, card)}"


def move_detail(s: VoidState, move: str) -> str:
    verb, argument, variant = moves.parts(move)
    if verb == "pass":
        return "Take no action; you still discard and draw"
    if verb == "artifact":
        return phrases.artifact(s.content.artifacts[int(argument)])
    if verb == "buy":
        kind, price = KINDS.index(argument), counted(empire.buy_price(s), "credit")
        if variant:
            return f"{price}, plus 1 for each extra card you look at; keep one"
        if (free := moves.free_looks(s, kind)) > 1:
            return f"{price}. You see {counted(free - 1, 'more card')} for free, and keep any one"
        return f"{price} {phrases.both_sides(s.content, s.card(s.decks[kind][-1]))}"
    bill = moves.bill_for(s, move)
    proposed = payment.propose(s, bill)
    if not bill.owed:
        return "Already covered by its prepared resources"
    return f"{aim(s, bill, proposed)} · {played(s, proposed)}"


def aim(s: VoidState, bill: Bill, paid: Payment) -> str:
    """What a payment achieves."""
    verb, argument, _ = moves.parts(bill.move)
    amount, pip = payment.total(s, paid, bill.colour), PIPS[bill.colour]
    if verb == "trade":
        amount += sum(reward.credits for _, reward in rewards.triggered(s, "trade"))
        return "+" + counted(amount, "credit")
    if verb == "prepare":
        project = s.project(int(argument))
        return f"+{amount}{pip}, making {empire.prepared(s, project) + amount} of {empire.project_cost(s, project)}"
    does = {
        "offensive": f"{counted(len(combat.ready_ships(s)), 'ship')} can attack. ",
        "generate": f"{generate_prospects(s)}. ",
        "mine": f"{counted(len(s.operational(PLANET)), 'card')} into stock. ",
        "recover": "Draw an artifact. ",
    }
    return f"{does.get(verb, '')}Costs {bill.owed}{pip}"


def generate_prospects(s: VoidState) -> str:
    worth: Counter[int] = Counter()
    for tech in s.operational(TECH):
        worth[s.card(tech.card).symbol] += empire.objective_vp(s, s.card(tech.card))
    alike = groupby((+worth).most_common(), key=lambda pair: pair[1])
    scoring = ", ".join(f"{vp} VP on {'/'.join(SYMBOLS[symbol] for symbol, _ in pairs)}" for vp, pairs in alike)
    return f"Draw a symbol: {scoring}" if scoring else "No objective scores yet"


def played(s: VoidState, paid: Payment) -> str:
    faces = s.content.resources
    held = [s.content.artifacts[number].name for number in paid.artifacts]
    held += [phrases.pips(faces[card]) for card in paid.cards if card in s.hand]
    stock = " + ".join(phrases.pips(faces[card]) for card in paid.cards if card not in s.hand)
    return "play " + (" and ".join(filter(None, [" + ".join(held), stock and f"from stock {stock}"])) or "nothing")


def _side_detail(s: VoidState, number: int, *, operational: bool) -> str:
    card = s.card(number)
    text = phrases.side(s.content, card, operational)
    if operational and card.kind == TECH:
        text += f": {empire.objective_vp(s, card, entering=True)} VP now, again at the end"
    bonus = empire.end_bonus(s, card, operational)
    return f"{text}. Faction bonus +{bonus} VP" if bonus else text


def _odds(s: VoidState, ship: Built, fight: str) -> str:
    """The chance of each result, best first, from the cards not yet seen."""
    chances: dict[Reward, float] = {}
    for number, chance in reversed(combat.number_odds(s)):
        result = _outcome(s, ship, fight, number + combat.power(s, ship, fight))
        chances[result] = chances.get(result, 0) + chance
    text = " · ".join(f"{phrases.reward(result).replace('+', '')} ({chance:.0%})" for result, chance in chances.items())
    return text if len(text) <= MOST_DETAIL else text.replace("ship ", "")


def _outcome(s: VoidState, ship: Built, fight: str, total: int) -> Reward:
    """The table's result, together with what the ship and the empire give for a hit."""
    result = combat.result(s, fight, total)
    if fight == "defence" or total < combat.HIT:
        return result
    perk = s.card(ship.card).perk.rewards.get("hit", Reward())
    gains = [result, perk, *(reward for _, reward in rewards.triggered(s, "hit"))]
    sums = {part: sum(getattr(gain, part) for gain in gains) for part in ("vp", "credits", "artifacts", "blockades")}
    return structs.replace(result, **sums)
