"""Reading a pack's action cards: what each can be used for, and how dear it is to spend."""

import re
import statistics
from collections.abc import Sequence

from msgspec import structs

from engine.faults import attempt
from engine.schema import PackError, choose
from games.spacecorp.content.model import ACTIONS, BUILD, EXPLORE, MOVE, PRODUCE, Card
from games.spacecorp.content.schema import CardEntry

_USE = re.compile(r"(shielded +)?([a-z]+) *([x×])? *([0-9]{1,2})")
_NONE = (0,) * len(ACTIONS)

TIME_CARD = Card(
    "Time",
    -1,
    _NONE,
    _NONE,
    tuple(2 if action in (MOVE, EXPLORE, BUILD) else 1 for action in range(len(ACTIONS))),
    frozenset(),
    worth=17,
)


def read_cards(entries: Sequence[CardEntry], era: int, where: str) -> list[Card]:
    cards = [attempt(_card, entry, era, f"{where} {number} ({entry.name})") for number, entry in enumerate(entries, 1)]
    usual = [statistics.fmean([c.adds[action] for c in cards if c.adds[action]] or [1]) for action in range(PRODUCE)]
    return [structs.replace(card, worth=_worth(card, usual)) for card in cards]


def _card(entry: CardEntry, era: int, where: str) -> Card:
    adds, shielded, times = list(_NONE), list(_NONE), [1] * len(ACTIONS)
    uses = [use.strip() for use in entry.uses.lower().split("/") if use.strip()]
    if len(uses) > 3 or not (uses or entry.special or entry.edge):
        raise PackError(where, "a card needs one to three uses, or a special or edge")
    for use in uses:
        found = _USE.fullmatch(use)
        if not found or not int(found[4]):
            raise PackError(where, f"cannot read the use {use[:40]!r}; write 'move 3', 'shielded build 2' or 'move x2'")
        action, value = ACTIONS.index(choose(found[2], ACTIONS, where, "action")), int(found[4])
        if found[3] and (found[1] or not 2 <= value <= 4 or action >= PRODUCE):
            raise PackError(where, "a multiplier is x2 to x4 of move, explore or build, and is never shielded")
        if found[1] and action not in (MOVE, BUILD):
            raise PackError(where, "only move and build can be shielded")
        if action >= PRODUCE and value > 4:
            raise PackError(where, f"{ACTIONS[action]} can be 4 at most")
        if found[3]:
            times[action] = value
        elif found[1]:
            shielded[action] = value
        else:
            adds[action] = value
    adds = [max(pair) for pair in zip(adds, shielded, strict=True)]
    if any(add and factor > 1 for add, factor in zip(adds, times, strict=True)):
        raise PackError(where, "a card cannot both add to and multiply one action")
    if entry.infra + bool(entry.edge) + bool(entry.special) > 1:
        raise PackError(where, "a card can be only one of infra, edge and special")
    traits = {name for name, add, factor in zip(ACTIONS, adds, times, strict=True) if add or factor > 1}
    marks = {"infra": entry.infra, "edge": entry.edge, "special": entry.special, "multiplier": max(times) > 1}
    traits |= {name for name, present in marks.items() if present}
    values = tuple(adds), tuple(shielded), tuple(times)
    card = Card(entry.name, era, *values, frozenset(traits), 0, entry.start, entry.infra, entry.edge, entry.special)
    return structs.replace(card, number=entry.number, text=entry.text)


def _worth(card: Card, usual: Sequence[float]) -> int:
    """Its best use against the deck's usual value, and more for each thing that few cards can do."""
    uses = [add / mean for add, mean in zip(card.adds, usual, strict=False)] + [0.9 * (max(card.times) - 1)]
    uses.sort(reverse=True)
    rare = sum(card.adds[PRODUCE:]) + bool(card.edge) + bool(card.special)
    return round(2 + 5 * uses[0] + 2 * uses[1] + 3 * card.infra + 7 * rare)
