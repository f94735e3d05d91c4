"""Cards and effects in words, short enough for the board."""

from collections.abc import Iterable, Sequence

from engine.names import counted, fold
from games.void.content.cards import (
    Ability,
    Alien,
    Artifact,
    Card,
    Content,
    Faction,
    Group,
    Objective,
    Resource,
    Reward,
)
from games.void.content.terms import COLOURS, KINDS, SHIP, SIDES, SYMBOLS

PIPS = ("🔺", "🟦", "🟢", "⭐")
SIDE_ICONS = ("⚙️", "⚡")
NOUNS = ("ship", "technology", "planet")
ALIEN_TOTALS = ("2 or less", "3", "4", "5", "6 or more")

_EFFECTS = {
    **{f"discount {kind}": f"{kind.capitalize()}s cost {{}} less" for kind in (*KINDS, "operation", "artifact")},
    **{f"limit {kind}": f"Play +{{cards}} for {kind}s" for kind in (*KINDS, "operation")},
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
_TRIGGERS = {kind: f"new {kind}" for kind in KINDS} | {"growth": "Void growth"}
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


def pips(card: Resource) -> str:
    return "/".join(f"{amount}{PIPS[colour]}" for amount, colour in card.halves)


def halves(card: Resource) -> str:
    return " / ".join(f"{amount} {COLOURS[colour]}" for amount, colour in card.halves)


def pile(content: Content, cards: Sequence[int], between: str = " · ", most: int = 12) -> str:
    more = [f"{len(cards) - most} more"] if len(cards) > most else []
    return between.join([pips(content.resources[card]) for card in cards[:most]] + more) or "empty"


def reward(given: Reward) -> str:
    parts = [
        f"+{given.vp} VP" if given.vp else "",
        "+" + counted(given.credits, "credit") if given.credits else "",
        "+" + counted(given.artifacts, "artifact") if given.artifacts else "",
        "+" + counted(given.blockades, "blockade") if given.blockades else "",
        f"ship {given.harm}" if given.harm else "",
    ]
    return ", ".join(filter(None, parts)) or "nothing"


def effect(key: str, amount: int) -> str:
    return _EFFECTS[key].format(amount, cards=counted(amount, "card"))


def effects(lasting: Ability) -> list[str]:
    return [effect(key, amount) for key, amount in lasting.amounts.items()] + [
        f"{reward(given)} per {_TRIGGERS.get(trigger, trigger)}" for trigger, given in lasting.rewards.items()
    ]


def ability(lasting: Ability) -> str:
    return "; ".join(effects(lasting)) or "No effect"


def group(cards: Group, *, plural: bool = True) -> str:
    side = "" if cards.operational is None else SIDES[cards.operational]
    symbol = "" if cards.symbol is None else SYMBOLS[cards.symbol]
    noun = "card" if cards.kind is None else KINDS[cards.kind]
    words = " ".join(filter(None, (side, symbol, noun))) if cards != Group() else "empire card"
    return f"{words}s" if plural else words


def objective(goal: Objective) -> str:
    many = goal.per > 1
    what = group(goal.counts, plural=many) if isinstance(goal.counts, Group) else _MEASURES[goal.counts][many]
    return f"1 VP per {goal.per} {what}" if many else f"1 VP per {what}"


def operational(content: Content, card: Card) -> str:
    if card.kind == SHIP:
        return ", ".join([f"Power {card.power}", *effects(card.perk)])
    if card.objective:
        return objective(card.objective)
    stock = f"Stock {counted(content.constants.planet_stock, 'card')}"
    return stock if card.bonus == Reward() else f"{stock}, {reward(card.bonus)}"


def side(content: Content, card: Card, is_operational: bool) -> str:
    return operational(content, card) if is_operational else ability(card.logistic)


def both_sides(content: Content, card: Card) -> str:
    return f"{SIDE_ICONS[0]} {ability(card.logistic)} {SIDE_ICONS[1]} {operational(content, card)}"


def card_line(content: Content, card: Card) -> str:
    return f"**{card.name}** ({SYMBOLS[card.symbol]} {NOUNS[card.kind]}) {both_sides(content, card)}"


def alien_table(alien: Alien) -> str:
    return " · ".join(f"{total}: {reward(result)}" for total, result in zip(ALIEN_TOTALS, alien.results, strict=True))


def artifact(held: Artifact) -> str:
    return {
        "complete": "Complete a project at no cost",
        "extra action": "After your action: discard, draw and take another",
        "stasis": "The Void skips its counter and attack this round",
        "resources": f"Adds {held.amount} wild resources to a cost, outside the assembly limit",
        "gain": f"{reward(held.reward)}, when you choose",
        "at once": f"{reward(held.reward)} as soon as it is drawn",
    }[held.use]


def end_bonus(faction: Faction) -> str:
    return " and ".join(f"per {group(cards, plural=False)}" for cards in faction.end_bonus)


def faction(own: Faction) -> str:
    bonus = f" 1 VP {end_bonus(own)}." if own.end_bonus else ""
    return f"{ability(own.ability)}.{bonus}"
