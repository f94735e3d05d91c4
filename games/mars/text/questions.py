"""What is asked at each prompt."""

from collections.abc import Sequence
from dataclasses import replace

from engine.names import capital, counted
from engine.prompts import Amounts, PickSome, Prompt
from engine.wording import Question
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import CARD_PRICE, GENERATIONS, MC, Tile
from games.mars.content.vocabulary import Add, Claim, Look, LookToBuy, Step, Take, Where
from games.mars.rules.counting import amount_of
from games.mars.rules.moves import (
    PlayCard,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import Bill, cash
from games.mars.rules.scoring import has_won
from games.mars.rules.subjects import card_step, tile_step
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text import cards
from games.mars.text.options import SPACE_KEYS, payment
from games.mars.text.phrases import held, money, still_needed
from games.mars.text.steps import placement, say, tokens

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
        return _payment(prompt, prompt.subject(Bill))
    if prompt.key in SPACE_KEYS:
        return _space(s, prompt)
    match prompt.key:
        case "action":
            return Question("Your move", _status_lines(s, prompt))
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
    card, step = card_step(prompt, Step)
    match step:
        case Look():
            return Question(f"{card.name}: keep {counted(step.keep, 'card')} for free", cards=_entries(s, s.drawn))
        case LookToBuy():
            return Question(f"{card.name}: buy this card?", [_money_line(s)], _entries(s, s.drawn))
        case Add():
            counted_out = replace(step, amount=amount_of(s, step.amount, card))
            return Question(f"{card.name}: add {tokens(counted_out, card)} to which card?")
        case Take():
            return Question(f"{card.name}: spend {tokens(step, card)} from which card?")
    lines = [f"It has {held(card.number, s.played[card.number])}."] if card.holds else []
    return Question(f"{card.name}: {_STEP_QUESTIONS[prompt.key]}", lines)


def _entries(s: Mars, numbers: Sequence[int]) -> list[str]:
    return [cards.entry(CARDS[number], s) for number in numbers]


def _money_line(s: Mars) -> str:
    heat = cash(s, tableau(s)) - s.stock[MC]
    also = f" and {heat} heat to spend" if heat > 0 else ""
    return f"You have {money(s.stock[MC])}{also}."


def _status_lines(s: Mars, prompt: Prompt) -> list[str]:
    moves = [parse_move(option) for option in prompt.options]
    playable = sum(isinstance(move, PlayCard) for move in moves)
    ready = sum(isinstance(move, UseAction) for move in moves)
    hand = f"{counted(len(s.hand), 'card')} in hand, {playable or 'none'} playable" if s.hand else "no cards in hand"
    actions = f" · {counted(ready, 'card action')} ready" if ready else ""
    lines = [f"{money(s.stock[MC])} · {hand}{actions}"]
    if s.next_card is not None:
        waiting = CARDS[s.next_card]
        lines.append(f"{waiting.name}: {say(waiting.play, waiting)}.")
    if has_won(s):
        lines.append(f"🏁 Goal reached. Play on for points until generation {GENERATIONS} ends.")
    elif s.generation == GENERATIONS:
        lines.append(f"⚠️ Last generation: you still need {still_needed(s)}.")
    return lines


def _purchase(s: Mars, prompt: PickSome) -> Question:
    lines = [f"{CARD_PRICE} M€ each now; a card's own cost is paid when you play it.", _money_line(s)]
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
    mixes = [bill.proposal(), {}] if bill.cash >= bill.cost else [bill.proposal()]
    shortcuts = {f"Pay {payment(bill, mix)}": dict.fromkeys(prompt.limits, 0) | mix for mix in mixes}
    return Question(f"Pay {money(bill.cost)} for {what}", lines, shortcuts=shortcuts)


def _space(s: Mars, prompt: Prompt) -> Question:
    ranked = "The spaces you can choose are listed best first."
    if prompt.key == "government-ocean":
        return Question("World Government: place its ocean", ["Tiles you later place next to it pay 2 M€.", ranked])
    if prompt.key == "claim-space":
        claimant, _ = card_step(prompt, Claim)
        return Question(f"{claimant.name}: claim which space?", [ranked])
    card, step = tile_step(prompt)
    if card is not None:
        title = f"{card.name}: place {placement(step)}"
    elif step.tile is Tile.OCEAN:
        title = "Bonus for reaching 0 °C: place an ocean"
    else:
        title = "Place your greenery"
    rule = _USUAL_RULES.get(step.tile) if step.where is Where.USUAL else None
    return Question(title, [rule, ranked] if rule else [ranked])
