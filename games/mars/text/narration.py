"""Events as sentences. Many end in pairs of what changed and by how much: see `Mars.note`."""

from collections.abc import Sequence
from typing import Any

from engine.names import capital, counted, listed
from engine.state import Event
from games.mars.cards import CARDS
from games.mars.terms import CARD_PRICE, RESOURCES, TOP, TRACK_IDS, TRACKS, Tile
from games.mars.text.cards import ICONS
from games.mars.text.phrases import TRACK_ICONS, TRACK_NAMES, card_names, changes, level, money, more
from games.mars.tharsis import OFF_MAP, space_name

_TILES = {Tile.OCEAN: "🌊 Ocean", Tile.GREENERY: "🌲 Greenery", Tile.CITY: "🏙️ City", Tile.SPECIAL: "🔶 Special tile"}
_CARD_LINES = {
    "corporation": "{icon} You run **{name}**",
    "played": "{icon} You play **{name}**",
    "action": "{icon} You use **{name}**",
    "project": "{icon} **{name}** project",
    "first-action": "{icon} First action of **{name}**",
    "effect": "✨ {name}",
}
_LIST_LINES = {
    "drew": "You draw {}.",
    "kept": "You keep {}.",
    "discarded": "You discard {}.",
    "declined": "You see {} and discard it.",
    "revealed": "You reveal and discard {}.",
}


def narrate(event: Event) -> str | None:
    kind, args = event.kind, event.args
    if kind in _CARD_LINES:
        card = CARDS[args[0]]
        return _told(_CARD_LINES[kind].format(icon=ICONS[type(card)], name=card.name), args[1:], card.number)
    if kind in _LIST_LINES:
        return f"🃏 {_LIST_LINES[kind].format(card_names(args))}" if args else "🃏 No cards are left to draw."
    match kind:
        case "raised" | "government-raised":
            track = TRACKS[TRACK_IDS.index(args[0])]
            to = level(track, args[1]) + " (complete)" * (args[1] == TOP[track])
            if kind == "raised":
                return _told(f"{TRACK_ICONS[track]} {capital(TRACK_NAMES[track])} rises to {to}", args[2:])
            return f"🏛️ The World Government raises {TRACK_NAMES[track]} to {to}."
        case "government-ocean":
            return f"🏛️ The World Government places an ocean on {space_name(args[0])}."
        case "tile":
            where = f"off Mars ({OFF_MAP[args[1]]})" if args[1] in OFF_MAP else f"on {space_name(args[1])}"
            return _told(f"{_TILES[Tile(args[0])]} {where}", args[2:])
        case "converted":
            return _told(f"♻️ You convert {-args[2]} {args[0]}", args[3:])
        case "produced":
            income = ", ".join(more(resource, n) for resource, n in zip(RESOURCES, args[1:], strict=True) if n)
            leftover = f" {args[0]} leftover energy became heat." if args[0] else ""
            return f"🏭 Production: {income}.{leftover}"
        case "bought":
            if len(args) == 1:
                return "🃏 You buy no cards."
            return f"🃏 You buy {card_names(args[1:])} for {money(CARD_PRICE * (len(args) - 1))}."
        case "dug":
            return f"🃏 You find {card_names(args[1:])}, passing over {counted(args[0], 'other card')}."
        case "sold":
            return f"🃏 You sell {card_names(args)} for {money(len(args))}."
        case "claimed":
            return f"🚩 You claim {space_name(args[0])}."
        case "neutral":
            cities, greeneries = (listed(map(space_name, pair)) for pair in (args[:2], args[2:]))
            return f"Neutral cities stand on {cities}, with greeneries on {greeneries}."
        case "passed":
            return "You pass."
    return None


def _told(head: str, flat: Sequence[Any], source: int | None = None) -> str:
    return f"{head}: {changes(zip(flat[::2], flat[1::2], strict=True), source)}." if flat else f"{head}."
