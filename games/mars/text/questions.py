"""What is asked at each prompt."""

from collections.abc import Sequence
from dataclasses import replace

from engine.names import capital, counted
from engine.prompts import Amounts, PickSome, Prompt
from engine.wording import Question
from games.mars.cards import CARDS
from games.mars.rules.counting import amount_of
from games.mars.rules.payment import Bill, cash
from games.mars.rules.scoring import has_won
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.terms import CARD_PRICE, GENERATIONS, MC, Tile
from games.mars.text import cards
from games.mars.text.options import SPACE_KEYS, payment
from games.mars.text.phrases import held, money, still_needed
from games.mars.text.steps import placement, say, tokens
from games.mars.vocabulary import Place, Where

_USUAL_RULES = {
    Tile.CITY: "A city cannot touch another city.",
    Tile.GREENERY: "A greenery goes next to a tile of yours if it can.",
}
_STEP_QUESTIONS = {
    "either": "choose one",
    "amount": "how much?",
    "copy": "repeat which card's production?",
    "reuse": "use which action again?",
    "discard": "discard which card?",
    "swap": "discard a card to draw a new one?",
}


def question(s: Mars, prompt: Prompt) -> Question:
    if isinstance(prompt, Amounts):
        return _payment(prompt, prompt.about)
    if prompt.key in SPACE_KEYS:
        return _space(s, prompt)
    match prompt.key:
        case "action":
            return Question("Your move", _standing(s, prompt))
        case "final-greenery":
            return Question("You have won! Plant final greeneries?", ["They score points, but raise nothing."])
        case "corporation":
            divider = f"\n*Next you may buy any of these cards, at {CARD_PRICE} M€ each:*"
            return Question("Choose your corporation", cards=[*_entries(s, s.offered), divider, *_entries(s, s.drawn)])
        case "opening-cards" | "research":
            assert isinstance(prompt, PickSome)
            return _purchase(s, prompt)
        case "sell":
            return Question("Sell which cards, for 1 M€ each?", shortcuts={"Sell all": tuple(prompt.options)})
        case "government":
            return Question("World Government: choose its free step", ["It gives you no TR and no bonus."])
    return _step_question(s, prompt)


def _step_question(s: Mars, prompt: Prompt) -> Question:
    card, step = prompt.about
    match prompt.key:
        case "keep":
            return Question(f"{card.name}: keep {counted(step.keep, 'card')} for free", cards=_entries(s, s.drawn))
        case "buy":
            return Question(f"{card.name}: buy this card?", [_wallet(s)], _entries(s, s.drawn))
        case "add-to":
            counted_out = replace(step, amount=amount_of(s, step.amount, card))
            return Question(f"{card.name}: add {tokens(counted_out, card)} to which card?")
        case "take-from":
            return Question(f"{card.name}: spend {tokens(step, card)} from which card?")
    lines = [f"It has {held(card.number, s.played[card.number])}."] if card.holds else []
    return Question(f"{card.name}: {_STEP_QUESTIONS[prompt.key]}", lines)


def _entries(s: Mars, numbers: Sequence[int]) -> list[str]:
    return [cards.entry(CARDS[number], s) for number in numbers]


def _wallet(s: Mars) -> str:
    heat = cash(s, tableau(s)) - s.stock[MC]
    return f"You have {money(s.stock[MC])}" + f" and {heat} heat to spend" * (heat > 0) + "."


def _standing(s: Mars, prompt: Prompt) -> list[str]:
    playable = sum(option.startswith("play:") for option in prompt.options)
    ready = sum(option.startswith("action:") for option in prompt.options)
    hand = f"{counted(len(s.hand), 'card')} in hand, {playable or 'none'} playable" if s.hand else "no cards in hand"
    lines = [f"{money(s.stock[MC])} · {hand}" + f" · {counted(ready, 'card action')} ready" * (ready > 0)]
    if s.next_card is not None:
        waiting = CARDS[s.next_card]
        lines.append(f"{waiting.name}: {say(waiting.play, waiting)}.")
    if has_won(s):
        lines.append(f"🏁 Goal reached. Play on for points until generation {GENERATIONS} ends.")
    elif s.generation == GENERATIONS:
        lines.append(f"⚠️ Last generation: you still need {still_needed(s)}.")
    return lines


def _purchase(s: Mars, prompt: PickSome) -> Question:
    lines = [f"{CARD_PRICE} M€ each now; a card's own cost is paid when you play it.", _wallet(s)]
    shortcuts: dict[str, tuple[str, ...]] = {"Buy none": ()}
    if prompt.most == len(prompt.options):
        shortcuts[f"Buy all ({money(CARD_PRICE * prompt.most)})"] = tuple(prompt.options)
    else:
        lines[1] += f" That buys {prompt.most} at most."
    title = "Research: buy which cards?" if prompt.key == "research" else "Buy your starting cards"
    return Question(title, lines, _entries(s, s.drawn), shortcuts)


def _payment(prompt: Amounts, bill: Bill) -> Question:
    what = "the cards" if bill.card is None else bill.card.name
    lines = [f"{capital(name)}: {value} M€ each, {units} to spend." for name, (units, value) in bill.means.items()]
    lines.append(f"M€ make up the rest; you have {bill.cash}.")
    mixes = [bill.proposal()] + [{}] * (bill.cash >= bill.cost)
    shortcuts = {f"Pay {payment(bill, mix)}": dict.fromkeys(prompt.limits, 0) | mix for mix in mixes}
    return Question(f"Pay {money(bill.cost)} for {what}", lines, shortcuts=shortcuts)


def _space(s: Mars, prompt: Prompt) -> Question:
    card, step = prompt.about
    ranked = "The spaces you can choose are listed best first."
    if prompt.key == "government-ocean":
        return Question("World Government: place its ocean", ["Tiles you later place next to it pay 2 M€.", ranked])
    if not isinstance(step, Place):
        return Question(f"{card.name}: claim which space?", [ranked])
    if card is not None:
        title = f"{card.name}: place {placement(step)}"
    elif step.tile is Tile.OCEAN:
        title = "Bonus for reaching 0 °C: place an ocean"
    else:
        title = "Place your greenery"
    rule = _USUAL_RULES.get(step.tile) if step.where is Where.USUAL else None
    return Question(title, [rule, ranked] if rule else [ranked])
