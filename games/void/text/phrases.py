"""Cards and effects in words, short enough for the board."""

from collections.abc import Collection, Iterable, Sequence

from engine.names import counted, fold, listed
from games.void.content.cards import (
    Ability,
    Alien,
    Artifact,
    Card,
    CardAction,
    Content,
    EndScoring,
    Faction,
    Group,
    Objective,
    Resource,
    Reward,
)
from games.void.content.terms import COLOURS, HIGHEST_TOTAL, KINDS, SHIP, SIDES, SYMBOLS
from games.void.rules.resources import smaller_half

PIPS = ("🔺", "🟦", "🟢", "⭐")
SIDE_ICONS = ("⚙️", "⚡")
NOUNS = ("ship", "technology", "planet")
ALIEN_TOTALS = ("1", "2", "3", "4 or more")
OPERATIONS = ("start an offensive", "gain revenue", "mine")
NO_CAP = 20
"""A pack's `objective_cap` from here up is not worth a mention."""

_EFFECTS = {
    **{f"discount {kind}": f"{kind.capitalize()}s cost {{}} less" for kind in (*KINDS, "operation", "artifact")},
    **{f"limit {kind}": f"Play +{{cards}} for {kind}s" for kind in (*KINDS, "operation")},
    **{f"discount {symbol}": f"{symbol} cards cost {{}} less" for symbol in SYMBOLS},
    **{f"limit {symbol}": f"Play +{{cards}} for {symbol}" for symbol in SYMBOLS},
    "discount buy": "Buying costs {} less",
    "limit trade": "Play +{cards} to trade",
    "limit any": "Play +{cards} in any action",
    "power attack": "+{} in attacks",
    "power alien": "+{} against aliens",
    "power void": "+{} attacking The Void",
    "power defence": "+{} in defence",
    "hand": "Hand size +{}",
    "peek": "See +{cards} when buying",
    "repair": "Repairs cost {} less",
}
_TRIGGERS = {kind: f"new {kind}" for kind in (*KINDS, *SYMBOLS)} | {"growth": "Void growth"}
_MEASURES = {
    "shortest row": ("card in your shortest row", "cards in your shortest row"),
    "artifacts drawn": ("artifact drawn", "artifacts drawn"),
    "credits": ("credit held", "credits held"),
    "stock cards": ("stock card", "stock cards"),
    "void cards": ("Void card", "Void cards"),
    "blockades": ("blockade", "blockades"),
}


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with repeats numbered so that each can be typed."""
    taken: dict[str, str] = {}
    for name in names:
        shown, copy = name, 1
        while fold(shown) in taken:
            copy += 1
            shown = f"{name} #{copy}"
        taken[fold(shown)] = shown
    return list(taken.values())


def pips(card: Resource, *, matched: bool = True) -> str:
    """Unmatched stock shows only the half that it gives."""
    return "/".join(f"{amount}{PIPS[colour]}" for amount, colour in (card.halves if matched else smaller_half(card)))


def halves(card: Resource, *, matched: bool = True) -> str:
    given = card.halves if matched else smaller_half(card)
    return " / ".join(f"{amount} {COLOURS[colour]}" for amount, colour in given)


def pile(
    content: Content, cards: Sequence[int], between: str = " · ", most: int = 12, unmatched: Collection[int] = ()
) -> str:
    more = [f"{len(cards) - most} more"] if len(cards) > most else []
    shown = [pips(content.resources[card], matched=card not in unmatched) for card in cards[:most]]
    return between.join(shown + more) or "empty"


def reward(given: Reward) -> str:
    parts = [
        f"+{given.vp} VP" if given.vp else "",
        "+" + counted(given.credits, "credit") if given.credits else "",
        "+" + counted(given.artifacts, "artifact") if given.artifacts else "",
        "+" + counted(given.blockades, "blockade") if given.blockades else "",
        "draw " + counted(given.cards, "card") if given.cards else "",
        f"ship {given.harm}" if given.harm else "",
    ]
    return ", ".join(filter(None, parts)) or "nothing"


def effect(key: str, amount: int) -> str:
    return _EFFECTS[key].format(amount, cards=counted(amount, "card"))


def action_cost(own: CardAction) -> str:
    if not own.cost:
        return "nothing"
    return counted(own.cost, "credit") if own.colour is None else f"{own.cost} {COLOURS[own.colour]}"


def action_gain(own: CardAction) -> str:
    return reward(own.reward) if own.operation is None else OPERATIONS[own.operation]


def action(own: CardAction) -> str:
    return f"Action, {action_cost(own) if own.cost else 'free'}: {action_gain(own)}"


def effects(lasting: Ability) -> list[str]:
    triggers = [f"{reward(given)} per {_TRIGGERS.get(trigger, trigger)}" for trigger, given in lasting.rewards.items()]
    return [
        *(effect(key, amount) for key, amount in lasting.amounts.items()),
        *(trigger[0].upper() + trigger[1:] for trigger in triggers),
        *([action(lasting.action)] if lasting.action else []),
    ]


def ability(lasting: Ability) -> str:
    return "; ".join(effects(lasting)) or "No effect"


def group(cards: Group, *, plural: bool = True) -> str:
    side = "" if cards.operational is None else SIDES[cards.operational]
    symbol = "" if cards.symbol is None else SYMBOLS[cards.symbol]
    noun = "card" if cards.kind is None else KINDS[cards.kind]
    words = " ".join(filter(None, (side, symbol, noun))) if cards != Group() else "empire card"
    return f"{words}s" if plural else words


def _counted_things(counts: Group | str, *, plural: bool) -> str:
    return group(counts, plural=plural) if isinstance(counts, Group) else _MEASURES[counts][plural]


def objective(goal: Objective) -> str:
    what = _counted_things(goal.counts, plural=goal.per > 1)
    return f"1 VP per {goal.per} {what}" if goal.per > 1 else f"1 VP per {what}"


def end_scoring(column: EndScoring) -> str:
    needed, vp = (listed(map(str, figures), "or") for figures in zip(*column.steps, strict=True))
    return f"{vp} VP for {needed} {_counted_things(column.counts, plural=needed != '1')}"


def cap(content: Content) -> str:
    """To follow "scores its objective"."""
    most = content.constants.objective_cap
    return f" ({most} VP at most)" if most < NO_CAP else ""


def operational(content: Content, card: Card) -> str:
    if card.kind == SHIP:
        return ", ".join([f"Power {card.power}", *effects(card.perk)])
    if card.objective:
        return objective(card.objective) + (f". End: {end_scoring(card.end)}" if card.end else "")
    stock = f"Produce {counted(content.constants.planet_stock, 'card')}"
    return stock if card.bonus == Reward() else f"{stock}, {reward(card.bonus)}"


def side(content: Content, card: Card, is_operational: bool) -> str:
    return operational(content, card) if is_operational else ability(card.logistic)


def both_sides(content: Content, card: Card) -> str:
    return f"{SIDE_ICONS[0]} {ability(card.logistic)} {SIDE_ICONS[1]} {operational(content, card)}"


def card_line(content: Content, card: Card) -> str:
    return f"**{card.name}** ({SYMBOLS[card.symbol]} {NOUNS[card.kind]}) {both_sides(content, card)}"


def market_line(card: Card) -> str:
    """A card on top of its deck, whose operational side is face down."""
    return f"**{card.name}** ({SYMBOLS[card.symbol]} {NOUNS[card.kind]}) {SIDE_ICONS[0]} {ability(card.logistic)}"


def alien_table(alien: Alien) -> str:
    totals = range(1, HIGHEST_TOTAL + 1)
    return " · ".join(f"{ALIEN_TOTALS[total - 1]}: {reward(alien.result(total))}" for total in totals)


def artifact(held: Artifact) -> str:
    if held.use == "operate":
        return f"{OPERATIONS[held.amount].capitalize()} at no cost"
    gain = reward(held.reward)[0].upper() + reward(held.reward)[1:]
    return {
        "complete": "Complete a project at no cost",
        "extra action": "After your action and its draw, take another",
        "power": f"+{held.amount} power in one ship's attack",
        "stasis": "The Void skips its counter and attack this round",
        "resources": f"Adds {held.amount} wild to a cost, outside the assembly limit. Not for operations",
        "gain": f"{gain}, when you choose",
        "at once": f"{gain} as soon as it is drawn",
    }[held.use]


def end_bonus(faction: Faction) -> str:
    return " and ".join(f"per {group(cards, plural=False)}" for cards in faction.end_bonus)


def faction(own: Faction) -> str:
    bonus = f" 1 VP {end_bonus(own)}." if own.end_bonus else ""
    lasting = effects(own.ability)
    if not own.ability.action:
        lasting.append(f"Action, in {COLOURS[own.colour]}: recover an artifact")
    return f"{'. '.join(lasting)}.{bonus}"
