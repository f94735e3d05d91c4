"""Effects as rows of icons, for a card's face. `render.void.cards` draws each by its name."""

from typing import TypeAlias

from engine.faces import Symbol
from games.void.content.cards import Ability, Artifact, Card, CardAction, Content, Group, Reward
from games.void.content.terms import COLOURS, KINDS, SHIP, SIDES, SYMBOLS

Icons: TypeAlias = list[Symbol | str]

_ICONS = {
    "buy": "credit",
    "trade": "credit",
    "operation": "operational",
    "shortest row": "empire",
    "artifacts drawn": "artifact",
    "credits": "credit",
    "stock cards": "card",
    "void cards": "void",
    "blockades": "blockade",
}
"""For the terms that have no icon of their own name."""


def _icon(term: str, count: str = "") -> Symbol:
    return Symbol(_ICONS.get(term, term), count)


def reward(given: Reward) -> Icons:
    amounts = {
        "vp": given.vp,
        "credit": given.credits,
        "artifact": given.artifacts,
        "blockade": given.blockades,
        "card": given.cards,
    }
    return [Symbol(name, str(amount)) for name, amount in amounts.items() if amount]


def _effect(key: str, amount: int) -> Icons:
    match key.split():
        case ["discount", what]:
            return [_icon(what, f"−{amount}")]
        case ["limit", "any"] | ["hand"]:
            return [Symbol("card", f"+{amount}")]
        case ["limit", what]:
            return [Symbol("card", f"+{amount}"), _icon(what)]
        case ["power", "attack"]:
            return [Symbol("power", f"+{amount}")]
        case ["power", "defence"]:
            return [Symbol("defence", f"+{amount}")]
        case ["power", target]:
            return [Symbol("power", f"+{amount}"), Symbol(target)]
        case ["peek"]:
            return [Symbol("look", f"+{amount}")]
    return [Symbol("repair", f"−{amount}")]


def _operation(kind: int) -> Icons:
    return [Symbol("operational"), Symbol(KINDS[kind])]


def _action(own: CardAction) -> Icons:
    cost = Symbol("credit" if own.colour is None else COLOURS[own.colour], str(own.cost))
    gain = reward(own.reward) if own.operation is None else _operation(own.operation)
    return [cost if own.cost else "free", "→", *gain]


def ability(lasting: Ability) -> Icons:
    icons = [icon for key, amount in lasting.amounts.items() for icon in _effect(key, amount)]
    for trigger, given in lasting.rewards.items():
        cause: Icons = ["new", Symbol(trigger)] if trigger in (*KINDS, *SYMBOLS) else [trigger]
        icons += [*cause, "→", *reward(given)]
    return icons + _action(lasting.action) if lasting.action else icons


def group(cards: Group) -> list[str]:
    """The names of the icons that its cards bear."""
    terms = ((SIDES, cards.operational), (SYMBOLS, cards.symbol), (KINDS, cards.kind))
    return [names[number] for names, number in terms if number is not None] or ["empire"]


def _operational(content: Content, card: Card) -> Icons:
    if card.kind == SHIP:
        both: Icons = [Symbol("power", f"+{card.power}"), Symbol("defence", f"+{card.power}")]
        return (both if card.power else []) + ability(card.perk)
    if card.objective:
        counts = card.objective.counts
        first, *rest = group(counts) if isinstance(counts, Group) else [counts]
        return [Symbol("vp", "1"), "per", _icon(first, str(card.objective.per)), *map(Symbol, rest)]
    return [Symbol("card", str(content.constants.planet_stock)), *reward(card.bonus)]


def side(content: Content, card: Card, operational: bool) -> Icons:
    effect = _operational(content, card) if operational else ability(card.logistic)
    return [Symbol(SIDES[operational], framed=True), *effect]


def artifact(held: Artifact) -> Icons:
    by_use: dict[str, Icons] = {
        "complete": ["free", "→", Symbol("empire")],
        "resources": [Symbol("yellow", f"+{held.amount}")],
        "power": [Symbol("power", f"+{held.amount}")],
        "extra action": ["+1 action"],
        "stasis": [Symbol("void"), "skips"],
    }
    if held.use == "operate":
        return ["free", "→", *_operation(held.amount)]
    return by_use.get(held.use) or reward(held.reward)
