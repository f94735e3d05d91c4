"""The options of every prompt: their labels, their order, and the moves that are not on offer."""

from collections.abc import Mapping, Sequence

from engine.names import capital, counted, sentence
from engine.prompts import Answer, Prompt
from engine.wording import Label
from games.mars.cards import CARDS, PROJECTS
from games.mars.cards.card import Card, Corporation
from games.mars.rules.counting import meets
from games.mars.rules.effects import site_metal
from games.mars.rules.legality import can_convert_plants, open_sides, projects, step_obstacle
from games.mars.rules.payment import Bill, Mix, card_bill, card_cost, plain_bill, project_cost
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase
from games.mars.terms import (
    BONUS_STEPS,
    CARD_PRICE,
    HEAT,
    HEAT_PER_STEP,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    STEP,
    TEMPERATURE,
    TRACK_IDS,
    TRACKS,
    Bonus,
    Track,
)
from games.mars.text import cards, reasons, spaces
from games.mars.text.phrases import TRACK_NAMES, clipped, held, level, money, remaining, shortened, some
from games.mars.text.steps import points, say, say_action
from games.mars.tharsis import SPACE_NAMED
from games.mars.vocabulary import AtMost, Either, Pay, Prod, ProdMetal

SPACE_KEYS = frozenset(
    {"ocean-space", "greenery-space", "city-space", "special-space", "claim-space", "government-ocean"}
)
BUTTON_ROOM = 38  # characters that a phone shows
MENU_KEYS = frozenset({"action", "final-greenery"})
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
    parts = [counted(n, "floater") if name == "floaters" else f"{n} {name}" for name, n in mix.items() if n]
    rest = bill.rest(mix)
    return " + ".join([*parts, money(rest)] if rest or not parts else parts)


def label(s: Mars, prompt: Prompt, option: str) -> Label:
    name, detail = _menu_label(s, option) if prompt.key in MENU_KEYS else _choice_label(s, prompt, option)
    return Label(clipped(name, 80), clipped(detail))


def _menu_label(s: Mars, option: str) -> tuple[str, str]:
    verb, _, argument = option.partition(":")
    t = tableau(s)
    match verb, argument:
        case "play", _:
            card = CARDS[int(argument)]
            return card.name, f"{payment(card_bill(s, card, t))} · {cards.body(card, s)}"
        case "action", _:
            card = CARDS[int(argument)]
            return card.name, _action_detail(s, card)
        case "project", _:
            project = PROJECTS[argument]
            bill = plain_bill(s, project_cost(argument, t), project)
            maxed = " · that track is complete: no TR" * bool(reasons.overshot_tracks(s, project.play, project))
            return cards.project_name(project), f"{payment(bill)} · {capital(say(project.play, project))}{maxed}"
        case "convert", "plants":
            raises = s.phase is Phase.ACTIONS and s.steps_left(OXYGEN)
            return f"{t.greenery_cost} plants → greenery", "1 VP, +1% oxygen, +1 TR" if raises else "1 VP"
        case "convert", _:
            return f"{HEAT_PER_STEP} heat → temperature", "+2 °C, +1 TR" if s.steps_left(TEMPERATURE) else "No effect"
        case "sell", "several":
            return "Sell several cards", "Choose which, for 1 M€ each"
        case "sell", _:
            card = CARDS[int(argument)]
            return f"Sell {card.name} for 1 M€", _gist(s, card)
    if s.phase is Phase.FINAL_GREENERIES:
        return "Finish", "Score the game"
    return "Pass", "End this generation and collect production"


def _action_detail(s: Mars, card: Card) -> str:
    """Only the sides that are open, with the proposed payment where it is not plain M€."""
    steps = card.action
    sides = [steps[0].sides[i] for i in open_sides(s, steps[0], card)] if isinstance(steps[0], Either) else [steps]
    texts = []
    for side in sides:
        cost = side[0]
        if isinstance(cost, Pay) and cost.resource is MC:
            bill = plain_bill(s, cost.amount, card, cost.metal)
            texts.append(f"spend {payment(bill)} → {say(side[1:], card, s)}")
        else:
            texts.append(say_action(side, card, s))
    stock = f"Has {held(card.number, s.played[card.number])} · " if card.holds else ""
    return stock + capital(", or ".join(texts))


def _choice_label(s: Mars, prompt: Prompt, option: str) -> tuple[str, str]:
    about = prompt.about
    if prompt.key in SPACE_KEYS:
        return option, capital(spaces.offer(s, prompt.key, about, SPACE_NAMED[option])[1])
    match prompt.key, option:
        case "pay", _:
            units, value = about.means[option]
            return capital(option), f"{value} M€ each; {units} to spend"
        case "government", _:
            return _government_label(s, TRACKS[TRACK_IDS.index(option)])
        case "either", _:
            return shortened(capital(say_action(about.step.sides[int(option)], about.card, s)), BUTTON_ROOM), ""
        case "amount", _:
            return capital(say_action(about.step.repeated(int(option)), about.card)), ""
        case "buy", _:
            return (f"Buy for {CARD_PRICE} M€", "") if option == "buy" else ("Discard", "")
        case "swap", "none":
            return "Keep my hand", ""
    card = CARDS[int(option)]
    match prompt.key:
        case "add-to" | "take-from":
            use = points(card) if card.vp else " ".join(cards.lasting(card))
            return card.name, f"Has {held(card.number, s.played[card.number])} · {use}"
        case "copy":
            box = [Prod(site_metal(s, card), 1) if step == ProdMetal() else step for step in card.production_box]
            return card.name, say(box, card, s)
        case "reuse":
            return card.name, _action_detail(s, card)
    if isinstance(card, Corporation):
        return card.name, ""  # spelled out in the question
    return card.name, _gist(s, card)


def _gist(s: Mars, card: Card) -> str:
    """Enough of a card to decide whether to have it."""
    wait = f", {lacking}" if (lacking := cards.lacking(card, s)) else ""
    return f"{card_cost(s, card, tableau(s))} M€ to play{wait} · {cards.body(card, s)}"


def _government_label(s: Mars, track: Track) -> tuple[str, str]:
    after = s.levels[track] + STEP[track]
    detail = (
        f"{level(track, s.levels[track])} → {level(track, after)}, then {remaining(track, s.steps_left(track) - 1)}"
    )
    bonus = BONUS_STEPS[track].get(after)
    follows = {Bonus.OCEAN: OCEANS, Bonus.TEMPERATURE: TEMPERATURE}
    if bonus and (bonus not in follows or s.steps_left(follows[bonus])):
        detail += f"; {_GOVERNMENT_BONUSES[bonus]}"
    return "Ocean" if track is OCEANS else capital(TRACK_NAMES[track]), detail


def order(s: Mars, prompt: Prompt) -> Sequence[str]:
    if prompt.key in SPACE_KEYS:
        return sorted(prompt.options, key=lambda o: -spaces.offer(s, prompt.key, prompt.about, SPACE_NAMED[o])[0])
    if prompt.key == "amount":
        return prompt.options[::-1]
    if prompt.key == "action":
        verbs = list(dict.fromkeys(option.partition(":")[0] for option in prompt.options))
        return sorted(prompt.options, key=lambda o: (verbs.index(o.partition(":")[0]), _rank(s, prompt, o)))
    return prompt.options


def _rank(s: Mars, prompt: Prompt, option: str) -> tuple[bool, int]:
    """Wasteful moves last; the biggest cards first; and to sell, first those whose time has gone."""
    verb, _, argument = option.partition(":")
    if verb == "sell" and argument != "several":
        card = CARDS[int(argument)]
        return True, not any(isinstance(need, AtMost) and not meets(s, need, card) for need in card.needs)
    wasteful = verb != "pass" and reasons.warning(s, prompt, option) is not None
    return wasteful, -CARDS[int(argument)].cost if verb == "play" else 0


def describe(s: Mars, prompt: Prompt, answer: Answer) -> str | None:
    """An answer in full, where its label would not tell all."""
    if isinstance(answer, dict):
        bill: Bill = prompt.about
        over = bill.worth(answer) - bill.cost
        return f"Pay {payment(bill, answer)}" + f" ({over} M€ too much; there is no change)" * (over > 0)
    if isinstance(answer, tuple):
        names = ", ".join(f"**{CARDS[int(option)].name}**" for option in answer)
        if prompt.key in ("research", "opening-cards"):
            return f"Buy {names} for {money(CARD_PRICE * len(answer))}" if answer else "Buy no cards"
        return f"{'Sell' if prompt.key == 'sell' else 'Keep'} {names}"
    verb, _, argument = answer.partition(":")
    if verb == "play":
        return f"Play {cards.entry(CARDS[int(argument)], s, status='')}"
    if verb == "action":
        card = CARDS[int(argument)]
        return f"Use **{card.name}**: {sentence(say_action(card.action, card, s))}"
    return None


def blocked(s: Mars, verb: str) -> Mapping[str, str]:
    t = tableau(s)
    found: Mapping[str, str | None] = {}
    if verb == "play":
        found = {CARDS[number].name: reasons.why_unplayable(s, CARDS[number]) for number in s.hand}
    elif verb == "action":
        found = {card.name: reasons.why_unusable(s, card) for card in t.actions}
    elif verb == "project":
        found = {cards.project_name(project): _why_no_project(s, name) for name, project in PROJECTS.items()}
    elif verb == "convert":
        found = {_menu_label(s, f"convert:{what}")[0]: _why_no_conversion(s, what) for what in ("plants", "heat")}
    elif verb == "sell" and s.phase is Phase.FINAL_GREENERIES:
        found = {_menu_label(s, f"sell:{number}")[0]: None for number in s.hand}
    if s.phase is Phase.FINAL_GREENERIES:
        greenery = _menu_label(s, "convert:plants")[0]
        return {name: "only final greeneries are left" for name in found if name != greenery}
    return {name: why for name, why in found.items() if why}


def _why_no_project(s: Mars, name: str) -> str | None:
    project = PROJECTS[name]
    if name not in projects(s):
        return "it belongs to the TR 63 variant"
    bill = plain_bill(s, project_cost(name, tableau(s)), project)
    obstacle = bill if bill.funds < bill.cost else step_obstacle(s, project.play, project)
    return None if obstacle is None else reasons.why_not(s, obstacle, project)


def _why_no_conversion(s: Mars, what: str) -> str | None:
    resource, needed = (HEAT, HEAT_PER_STEP) if what == "heat" else (PLANTS, tableau(s).greenery_cost)
    if s.stock[resource] < needed:
        return f"needs {some(resource, needed)}, you have {s.stock[resource]}"
    return "no land is left" if resource is PLANTS and not can_convert_plants(s) else None
