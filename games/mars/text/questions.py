"""What is asked at each prompt."""

from collections.abc import Sequence
from dataclasses import replace

from engine.names import capital, counted
from engine.prompts import Amounts, Answer, PickSome, Prompt
from engine.wording import Question
from games.mars.content.cards.card import ColonyTile
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import FAILED_PRELUDE_MC, HEAT, HEAT_PER_STEP, MC, TEMPERATURE, Tile
from games.mars.content.vocabulary import Add, Claim, Look, LookToBuy, Step, Take, Where
from games.mars.rules.colonies import fleets_at_home
from games.mars.rules.counting import amount_of, cash
from games.mars.rules.events import PaidForPole, Raised, parse_event
from games.mars.rules.moves import (
    ConvertHeat,
    PlayCard,
    SellCard,
    SellSeveral,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import Bill
from games.mars.rules.scoring import has_won
from games.mars.rules.subjects import card_step, tile_step
from games.mars.rules.tableau import tableau
from games.mars.state import Deal, Mars
from games.mars.text import cards, colonies
from games.mars.text.options import SPACE_KEYS, payment
from games.mars.text.phrases import card_names, held, money, still_needed
from games.mars.text.reasons import why_prelude_fails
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
    "lowest-production": "raise which production?",
    "play-now": "play which card now?",
    "build-colony": "build a colony where?",
    "free-trade": "trade with which colony tile?",
    "marker-up": "raise which marker?",
    "marker-down": "lower which marker?",
    "add-colony-tile": "add which colony tile?",
}


def question(s: Mars, prompt: Prompt) -> Question:
    if isinstance(prompt, Amounts):
        return _payment(prompt, prompt.subject(Bill))
    if prompt.key in SPACE_KEYS:
        return _space(s, prompt)
    match prompt.key:
        case "action":
            return _action(s, prompt)
        case "final-greenery":
            return Question(
                "You have won! Plant final greeneries?",
                ["They score points, but raise nothing."],
                buttons=prompt.options,
            )
        case "corporation":
            return Question(
                "Choose your corporation", _dealt(s, s.preludes), _opening(s, s.offered, s.preludes, list(s.colonies))
            )
        case "keep-preludes":
            free = "They are free, and are played after you buy your cards."
            return Question("Keep 2 preludes", [free, *_dealt(s, [])], _opening(s, s.preludes, [], list(s.colonies)))
        case "reject-colony-tile":
            return Question(
                "Keep 3 colony tiles: leave out which?",
                _dealt(s, [], tiles=False),
                _opening(s, list(s.colonies), [], []),
            )
        case "prelude":
            return Question("Play which prelude first?", [_money_line(s)], _preludes(s))
        case "drawn-prelude":
            return Question("Play one of these preludes", [_money_line(s)], _preludes(s))
        case "trade-fee":
            tile = prompt.subject(ColonyTile)
            return Question(f"Trade with {tile.name}: pay how?", [f"You get {colonies.income(s, tile.number)}."])
        case "trade-steps":
            return Question(
                f"{prompt.subject(ColonyTile).name}: take which income?", ["You may raise the marker first."]
            )
        case "heat-floaters":
            return Question(f"Spend {prompt.subject(int)} heat: use floaters for some?")
        case "opening-cards" | "research":
            assert isinstance(prompt, PickSome)
            return _purchase(s, prompt)
        case "sell":
            return Question("Sell which cards, for 1 M€ each?", shortcuts={"Sell all": tuple(prompt.options)})
        case "government":
            lines = ["It gives you no TR and no bonus."]
            return Question("World Government: choose its free step", lines, buttons=prompt.options)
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


def _dealt(s: Mars, preludes: Sequence[int], *, tiles: bool = True) -> list[str]:
    """The rest of the opening by name, as its pictures take several pages."""
    groups = {"🟪 Preludes": preludes, "🪐 Colony tiles": list(s.colonies) if tiles else [], "🃏 Cards": s.drawn}
    return [f"{title}: {', '.join(CARDS[n].name for n in numbers)}" for title, numbers in groups.items() if numbers]


def _opening(s: Mars, choices: Sequence[int], preludes: Sequence[int], tiles: Sequence[int]) -> list[str]:
    """What is being chosen now, then all that the opening has still to choose."""
    later = {
        "Then keep 2 of these preludes, for free": preludes,
        "Then keep 3 of these colony tiles": tiles,
        f"Then you may buy any of these cards, at {tableau(s).card_price} M€ each": s.drawn,
    }
    entries = _entries(s, choices)
    for heading, numbers in later.items():
        if numbers:
            free = numbers is s.drawn and s.deal is Deal.BEGINNER
            entries += [f"\n*{'These cards are yours for free' if free else heading}:*", *_entries(s, numbers)]
    return entries


def _preludes(s: Mars) -> list[str]:
    """The waiting preludes, each with why it could not be carried out now."""
    entries = []
    for prelude in (CARDS[number] for number in s.preludes):
        why = why_prelude_fails(s, prelude)
        entries.append(cards.entry(prelude, s, f"⚠️ Only {FAILED_PRELUDE_MC} M€ now: {why}." if why else ""))
    return entries


def _money_line(s: Mars) -> str:
    heat = cash(s, tableau(s)) - s.stock[MC]
    also = f" and {heat} heat to spend" if heat > 0 else ""
    return f"You have {money(s.stock[MC])}{also}."


def _action(s: Mars, prompt: Prompt) -> Question:
    """Selling is one button, so that no slip in a menu sells a card."""
    several = ("action", str(SellSeveral()))
    sales: dict[str, list[tuple[str, Answer]]] = {}
    if len(s.hand) > 1:
        sales = {str(SellCard(number)): [several, ("sell", (str(number),))] for number in s.hand}
    one_step = s.stock[HEAT] < 2 * HEAT_PER_STEP or s.steps_left(TEMPERATURE) == 1
    buttons = [str(ConvertHeat())] if one_step and s.steps_left(TEMPERATURE) else []
    return Question("Your move", _status_lines(s, prompt), buttons=buttons, unlisted=sales)


def _status_lines(s: Mars, prompt: Prompt) -> list[str]:
    moves = [parse_move(option) for option in prompt.options]
    playable = sum(isinstance(move, PlayCard) for move in moves)
    ready = sum(isinstance(move, UseAction) for move in moves)
    hand = f"{counted(len(s.hand), 'card')} in hand, {playable or 'none'} playable" if s.hand else "no cards in hand"
    actions = f" · {counted(ready, 'card action')} ready" if ready else ""
    fleets = f" · {counted(home, 'fleet')} at home" if (home := fleets_at_home(s)) else ""
    lines = [f"{money(s.stock[MC])} · {hand}{actions}{fleets}"]
    if s.next_card is not None:
        waiting = CARDS[s.next_card]
        lines.append(f"{waiting.name}: {say(waiting.play, waiting)}.")
    if has_won(s):
        lines.append(f"🏁 Goal reached. Play on for points until generation {s.generations} ends.")
    elif s.generation == s.generations:
        lines.append(f"⚠️ Last generation: you still need {still_needed(s)}.")
    return lines


def _purchase(s: Mars, prompt: PickSome) -> Question:
    price = tableau(s).card_price
    lines = [f"{price} M€ each. {_money_line(s)}"]
    shortcuts: dict[str, tuple[str, ...]] = {"Buy none": ()}
    if prompt.most == len(prompt.options):
        shortcuts[f"Buy all ({money(price * prompt.most)})"] = tuple(prompt.options)
    else:
        lines[0] += f" That buys {prompt.most} at most."
    if s.preludes:
        lines.append(f"Your preludes, {card_names(s.preludes)}, come next and cannot pay for these.")
    title = "Research: buy which cards?" if prompt.key == "research" else "Buy your starting cards"
    return Question(title, lines, _entries(s, s.drawn), shortcuts)


def _payment(prompt: Amounts, bill: Bill) -> Question:
    what = "the south pole" if bill.for_pole else "the cards"
    if bill.card is not None:
        what = f"a trade with {bill.card.name}" if isinstance(bill.card, ColonyTile) else bill.card.name
    lines = [f"{capital(name)}: {value} M€ each, {units} to spend." for name, (units, value) in bill.means.items()]
    lines.append(f"M€ make up the rest; you have {bill.cash}.")
    mixes = [bill.proposal(), {}] if bill.cash >= bill.cost else [bill.proposal()]
    shortcuts = {f"Pay {payment(bill, mix)}": dict.fromkeys(prompt.limits, 0) | mix for mix in mixes}
    return Question(f"Pay {money(bill.cost)} for {what}", lines, shortcuts=shortcuts)


def _space(s: Mars, prompt: Prompt) -> Question:
    ranked = "Spaces are listed best first."
    if prompt.key == "government-ocean":
        return Question("World Government: place its ocean", ["Tiles you later place next to it pay 2 M€.", ranked])
    if prompt.key == "claim-space":
        claimant, _ = card_step(prompt, Claim)
        return Question(f"{claimant.name}: claim which space?", [ranked])
    card, step = tile_step(prompt)
    if card is not None:
        title = f"{card.name}: place {placement(step)}"
    elif step.tile is Tile.OCEAN:
        title = f"Bonus for {_ocean_cause(s)}: place an ocean"
    else:
        title = "Place your greenery"
    rule = _USUAL_RULES.get(step.tile) if step.where is Where.USUAL else None
    return Question(title, [rule, ranked] if rule else [ranked])


def _ocean_cause(s: Mars) -> str:
    causes = [event for event in map(parse_event, s.events) if isinstance(event, PaidForPole | Raised)]
    return "the south pole" if causes and isinstance(causes[-1], PaidForPole) else "reaching 0 °C"
