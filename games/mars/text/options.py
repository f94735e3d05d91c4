"""The options of every prompt: their labels, their order, and the moves that are not on offer."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from engine.names import capital, counted, sentence
from engine.prompts import Answer, Prompt, verb_of
from engine.wording import Label
from games.mars.content.cards.card import Card, ColonyTile, Corporation, Prelude
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import (
    BONUS_STEPS,
    FAILED_PRELUDE_MC,
    HEAT,
    HEAT_PER_STEP,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    RESOURCE_IDS,
    STEP,
    TEMPERATURE,
    TRACK_WITH_ID,
    Bonus,
    Resource,
    Track,
)
from games.mars.content.vocabulary import AtMost, Either, Pay, Place, Prod, ProdMetal, Steps, Trade
from games.mars.rules.colonies import payable_fees, trade_incomes
from games.mars.rules.counting import meets
from games.mars.rules.effects import site_metal
from games.mars.rules.legality import can_convert_plants, open_sides, projects, step_obstacle
from games.mars.rules.moves import (
    MENU_KEYS,
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Move,
    Pass,
    PlayCard,
    SellCard,
    SellSeveral,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import Bill, Mix, card_bill, card_cost, heat_at_hand, heat_mixes, plain_bill, project_bill
from games.mars.rules.subjects import StepSubject, card_step
from games.mars.rules.tableau import tableau
from games.mars.rules.waste import overshot_tracks
from games.mars.state import Mars, Phase
from games.mars.text import cards, colonies, reasons, spaces
from games.mars.text.phrases import (
    TRACK_NAMES,
    held,
    level,
    money,
    production_name,
    remaining,
    signed,
    some,
)
from games.mars.text.small_print import clipped, shortened
from games.mars.text.steps import points, say, say_action

SPACE_KEYS = frozenset(
    {"ocean-space", "greenery-space", "city-space", "special-space", "claim-space", "government-ocean"}
)
BUTTON_ROOM = 38  # characters that a phone shows
_ONLY_WITH = {
    "buffer-gas": "it belongs to the TR 63 variant",
    "air-scrapping": "it belongs to Venus Next",
    "colony": "it belongs to Colonies",
}
_GOVERNMENT_BONUSES = {
    Bonus.HEAT_PRODUCTION: "wastes the heat production bonus",
    Bonus.CARD: "wastes the free card",
    Bonus.TR: "wastes the extra TR",
    Bonus.OCEAN: "also places an ocean",
    Bonus.TEMPERATURE: "also raises temperature",
}


def payment(bill: Bill, mix: Mix | None = None) -> str:
    """A mix with its M€, by default the proposed one: "4 titanium + 9 M€"."""
    mix = bill.proposal() if mix is None else mix
    parts = [f"{n} {name}" if name in RESOURCE_IDS else counted(n, name[:-1]) for name, n in mix.items() if n]
    rest = bill.rest(mix)
    return " + ".join([*parts, money(rest)] if rest or not parts else parts)


def label(s: Mars, prompt: Prompt, option: str) -> Label:
    name, detail = _menu_label(s, parse_move(option)) if prompt.key in MENU_KEYS else _choice_label(s, prompt, option)
    return Label(clipped(name, 80), clipped(detail))


def _menu_label(s: Mars, move: Move) -> tuple[str, str]:
    t = tableau(s)
    match move:
        case PlayCard(number):
            return CARDS[number].name, _play_detail(s, CARDS[number])
        case TradeWith(tile):
            return _trade_name(tile), f"Get {colonies.income(s, tile)} · pay {colonies.fees(payable_fees(s))}"
        case UseAction(number):
            card = CARDS[number]
            return card.name, action_detail(s, card)
        case FundProject(name):
            project = PROJECTS[name]
            where = " · you choose the space" if isinstance(project.play[0], Place) else ""
            does = capital(say(project.play, project))
            return cards.project_name(project), f"{project_price(s, name)} · {does}{where}"
        case ConvertPlants():
            gains = "1 VP, +1% oxygen, +1 TR" if s.phase is Phase.ACTIONS and s.steps_left(OXYGEN) else "1 VP"
            return f"{t.greenery_cost} plants → greenery", f"{gains} · you choose the space"
        case ConvertHeat():
            return f"{HEAT_PER_STEP} heat → temperature", "+2 °C, +1 TR" if s.steps_left(TEMPERATURE) else "No effect"
        case SellSeveral():
            return "Sell cards", "Choose which, for 1 M€ each"
        case SellCard(number):
            card = CARDS[number]
            return f"Sell {card.name} for 1 M€", _card_summary(s, card)
        case Pass():
            if s.phase is Phase.FINAL_GREENERIES:
                return "Finish", "Score the game"
            return "Pass", "End this generation and collect production"
        case _:
            assert_never(move)


def project_price(s: Mars, name: str) -> str:
    """The proposed payment, with a note if it buys no step."""
    project = PROJECTS[name]
    maxed = " · track complete: no TR" if overshot_tracks(s, project.play, project) else ""
    return payment(project_bill(s, name, tableau(s))) + maxed


def _play_detail(s: Mars, card: Card) -> str:
    return f"{payment(card_bill(s, card, tableau(s)))} · {cards.body(card, s)}"


def _trade_name(tile: int) -> str:
    return f"Trade with {CARDS[tile].name}"


def action_detail(s: Mars, card: Card, side: Steps | None = None) -> str:
    """That side, or all that are open, with the proposed payment where it is not plain M€."""
    steps = side or card.action
    sides = [steps[0].sides[i] for i in open_sides(s, steps[0], card)] if isinstance(steps[0], Either) else [steps]
    texts = []
    for way in sides:
        cost = way[0]
        if isinstance(cost, Pay) and cost.resource is MC:
            bill = plain_bill(s, cost.amount, card, cost.metal)
            texts.append(f"spend {payment(bill)} → {say(way[1:], card, s)}")
        else:
            texts.append(say_action(way, card, s))
    stock = f"Has {held(card.number, s.played[card.number])} · " if card.holds else ""
    return stock + capital(", or ".join(texts))


def _choice_label(s: Mars, prompt: Prompt, option: str) -> tuple[str, str]:
    if prompt.key in SPACE_KEYS:
        return option, capital(spaces.gains(s, prompt.key, prompt.subject(StepSubject), SPACE_NAMED[option]))
    match prompt.key, option:
        case "pay", _:
            units, value = prompt.subject(Bill).means[option]
            return capital(option), f"{value} M€ each; {units} to spend"
        case "government", _:
            return _government_label(s, TRACK_WITH_ID[option])
        case "either", _:
            card, either = card_step(prompt, Either)
            return shortened(capital(say_action(either.sides[int(option)], card, s)), BUTTON_ROOM), ""
        case "amount", _:
            card, trade = card_step(prompt, Trade)
            return capital(say_action(trade.repeated(int(option)), card)), ""
        case "buy", _:
            return (f"Buy for {tableau(s).card_price} M€", "") if option == "buy" else ("Discard", "")
        case "swap", "none":
            return "Keep my hand", ""
        case "trade-fee", _:
            resource = Resource(RESOURCE_IDS.index(option))
            return f"Pay {some(resource, payable_fees(s)[resource])}", f"You have {s.stock[resource]}"
        case "trade-steps", _:
            tile = prompt.subject(ColonyTile)
            return colonies.pays(trade_incomes(s, tile.number)[int(option)], tile), ""
        case "lowest-production", _:
            resource = Resource(RESOURCE_IDS.index(option))
            return capital(production_name(resource)), f"Rises to {signed(s.production[resource] + 1)}"
        case "heat-floaters", _:
            floaters, heat = int(option), heat_mixes(s, prompt.subject(int))[int(option)]
            parts = [some(HEAT, heat) if heat else "", counted(floaters, "floater") if floaters else ""]
            return " + ".join(filter(None, parts)), ""
    card = CARDS[int(option)]
    match prompt.key:
        case "add-to" | "take-from":
            use = points(card) if card.vp else " ".join(cards.lasting(card))
            return card.name, f"Has {held(card.number, s.played[card.number])} · {use}"
        case "copy":
            box = [Prod(site_metal(s, card), 1) if step == ProdMetal() else step for step in card.production_box]
            return card.name, say(box, card, s)
        case "reuse":
            return card.name, action_detail(s, card)
        case "play-now":
            return card.name, _play_detail(s, card)
    if isinstance(card, ColonyTile):
        return _tile_label(s, prompt.key, card)
    if isinstance(card, Prelude):
        fails = prompt.key != "keep-preludes" and reasons.why_prelude_fails(s, card)
        return card.name, f"Only {FAILED_PRELUDE_MC} M€ now: {fails}" if fails else cards.body(card, s)
    if isinstance(card, Corporation):
        return card.name, ""  # spelled out in the question
    return card.name, _card_summary(s, card)


def _tile_label(s: Mars, key: str, tile: ColonyTile) -> tuple[str, str]:
    match key:
        case "build-colony":
            return tile.name, colonies.building(s, tile.number)
        case "free-trade":
            return tile.name, f"Get {colonies.income(s, tile.number)}"
        case "marker-up" | "marker-down":
            return tile.name, colonies.shift(s, tile.number, 1 if key == "marker-up" else -1)
    return f"Leave out {tile.name}" if key == "reject-colony-tile" else tile.name, colonies.summary(tile)


def _card_summary(s: Mars, card: Card) -> str:
    """Enough of a card to decide whether to have it."""
    wait = f", {lacking}" if (lacking := cards.lacking(card, s)) else ""
    return f"{card_cost(s, card, tableau(s))} M€ to play{wait} · {cards.body(card, s)}"


def _government_label(s: Mars, track: Track) -> tuple[str, str]:
    after = s.levels[track] + STEP[track]
    detail = f"{level(track, s.levels[track])} → {level(track, after)}, {remaining(track, s.steps_left(track) - 1)}"
    bonus = BONUS_STEPS[track].get(after)
    follows = {Bonus.OCEAN: OCEANS, Bonus.TEMPERATURE: TEMPERATURE}
    if bonus and (bonus not in follows or s.steps_left(follows[bonus])):
        detail += f"; {_GOVERNMENT_BONUSES[bonus]}"
    return "Ocean" if track is OCEANS else capital(TRACK_NAMES[track]), detail


def order(s: Mars, prompt: Prompt) -> Sequence[str]:
    """The prompt's options, best first."""
    if prompt.key in SPACE_KEYS:
        return spaces.ranked(s, prompt.key, prompt.subject(StepSubject), prompt.options)
    if prompt.key == "amount":
        return prompt.options[::-1]
    if prompt.key == "action":
        verbs = list(dict.fromkeys(map(verb_of, prompt.options)))
        return sorted(prompt.options, key=lambda o: (verbs.index(verb_of(o)), _rank(s, prompt, o)))
    return prompt.options


def _rank(s: Mars, prompt: Prompt, option: str) -> tuple[bool, int]:
    """Wasteful moves last; the biggest cards first; and to sell, first those whose time has gone."""
    move = parse_move(option)
    if isinstance(move, SellCard):
        card = CARDS[move.card]
        return True, not any(isinstance(need, AtMost) and not meets(s, need, card) for need in card.needs)
    wasteful = move != Pass() and reasons.warning(s, prompt, option) is not None
    return wasteful, -CARDS[move.card].cost if isinstance(move, PlayCard) else 0


def describe(s: Mars, prompt: Prompt, answer: Answer) -> str | None:
    """An answer in full, where its label would not tell all."""
    if isinstance(answer, dict):
        bill = prompt.subject(Bill)
        over = bill.worth(answer) - bill.cost
        excess = f" ({over} M€ too much; there is no change)" if over > 0 else ""
        return f"Pay {payment(bill, answer)}{excess}"
    if isinstance(answer, tuple):
        names = ", ".join(f"**{CARDS[int(option)].name}**" for option in answer)
        if prompt.key in ("research", "opening-cards"):
            return f"Buy {names} for {money(tableau(s).card_price * len(answer))}" if answer else "Buy no cards"
        return f"{'Sell' if prompt.key == 'sell' else 'Keep'} {names}"
    if prompt.key not in MENU_KEYS:
        return None
    match parse_move(answer):
        case PlayCard(number):
            return f"Play {cards.entry(CARDS[number], s, status='')}"
        case UseAction(number):
            card = CARDS[number]
            return f"Use **{card.name}**: {sentence(say_action(card.action, card, s))}"
    return None


def blocked(s: Mars, verb: str) -> Mapping[str, str]:
    """The verb's moves that cannot be made now: name to reason."""
    t = tableau(s)
    found: Mapping[str, str | None] = {}
    if verb == "play":
        found = {CARDS[number].name: reasons.why_unplayable(s, CARDS[number]) for number in s.hand}
    elif verb == "action":
        found = {card.name: reasons.why_unusable(s, card) for card in t.actions}
    elif verb == "trade":
        found = {_trade_name(tile): colonies.why_no_trade(s, tile) for tile in s.colonies}
        found = found or {"Trade": _ONLY_WITH["colony"]}
    elif verb == "project":
        found = {cards.project_name(project): _why_no_project(s, name) for name, project in PROJECTS.items()}
    elif verb == "convert":
        found = {_menu_label(s, move)[0]: _why_no_conversion(s, move) for move in (ConvertPlants(), ConvertHeat())}
    elif verb == "sell" and s.phase is Phase.FINAL_GREENERIES:
        found = {_menu_label(s, SellCard(number))[0]: None for number in s.hand}
    if s.phase is Phase.FINAL_GREENERIES:
        greenery = _menu_label(s, ConvertPlants())[0]
        return {name: "only final greeneries are left" for name in found if name != greenery}
    return {name: why for name, why in found.items() if why}


def _why_no_project(s: Mars, name: str) -> str | None:
    project = PROJECTS[name]
    if name not in projects(s):
        return _ONLY_WITH[name]
    bill = project_bill(s, name, tableau(s))
    obstacle = bill if bill.funds < bill.cost else step_obstacle(s, project.play, project)
    return None if obstacle is None else reasons.why_not(s, obstacle, project)


def _why_no_conversion(s: Mars, move: Move) -> str | None:
    resource, needed = (HEAT, HEAT_PER_STEP) if move == ConvertHeat() else (PLANTS, tableau(s).greenery_cost)
    stock = heat_at_hand(s, tableau(s)) if resource is HEAT else s.stock[resource]
    if stock < needed:
        return f"needs {some(resource, needed)}, you have {stock}"
    return "no land is left" if resource is PLANTS and not can_convert_plants(s) else None
