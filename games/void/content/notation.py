"""The short notation that packs use for effects, rewards, objectives and resources.

Each reader takes the text and the name of its entry, and raises `PackError` for a fault.
"""

import itertools
import re
import unicodedata
from collections.abc import Mapping, Sequence

from engine.names import fold
from engine.schema import PackError, choose
from games.void.content.cards import Ability, Artifact, CardAction, EndScoring, Group, Harm, Objective, Resource, Reward
from games.void.content.terms import COLOURS, KINDS, SIDES, SYMBOLS, WILD

EFFECTS: Mapping[str, Sequence[str]] = {
    "discount": (*KINDS, *SYMBOLS, "buy", "operation", "artifact"),
    "limit": (*KINDS, *SYMBOLS, "trade", "operation", "any"),
    "power": ("attack", "alien", "void", "defence"),
    "on": (*KINDS, *SYMBOLS, "trade", "operation", "hit", "growth"),
    "hand": (),
    "peek": (),
    "repair": (),
}
"""Each effect and what it can apply to."""
PERKS: Mapping[str, Sequence[str]] = {"power": EFFECTS["power"], "on": ("hit",)}
MEASURES = ("shortest row", "artifacts drawn", "credits", "stock cards", "void cards", "blockades")
OPERATIONS = ("offensive", "revenue", "mine")
USES = ("complete", "extra action", "stasis", "resources", "power", "operate", "gain", "at once")
MOST_STEPS = 4
MOST_EFFECTS = 2  # more would not fit on a card on the board

_SPELLINGS = {"technology": "tech", "technologies": "tech", "defense": "defence", "credit": "cr", "credits": "cr"}
_SPELLINGS |= {f"{kind}s": kind for kind in KINDS} | {colour[0]: colour for colour in COLOURS}
_REWARD_SPELLINGS = {"blockade": "blockades", "card": "cards", "artifact": "art", "artifacts": "art"}
_HARMS: Mapping[str, Harm] = {"dmg": "damaged", "lost": "destroyed"}
_NOTHING = ("", "none", "nothing")


def _word(text: str, known: Sequence[str], entry: str, what: str) -> str:
    return choose(_SPELLINGS.get(fold(text), text.strip()), known, entry, what)


def _number(text: str, entry: str, most: int) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,3}", text.strip()) or not 1 <= int(text) <= most:
        raise PackError(entry, f"expected a whole number from 1 to {most} (found {text.strip()[:40]!r})")
    return int(text)


def _plain(text: str, entry: str) -> str:
    """Full-width digits and brackets as ordinary ones."""
    if len(text) > 200:
        raise PackError(entry, "it is over 200 characters long")
    return unicodedata.normalize("NFKC", text).strip()


def _counted(text: str) -> tuple[str, str]:
    """Split text such as "2 vp" into its number (1 if it has none) and its word."""
    word = text.strip().lstrip("+-−0123456789.")
    return text.strip().removesuffix(word) or "1", word


def _call(text: str, entry: str) -> tuple[str, str]:
    """Split text such as "limit(ship, 1)" into its name and what is in the brackets."""
    found = re.fullmatch(r"([^()]+)(?:\(([^()]*)\))?", text.strip())
    if not found:
        raise PackError(entry, f"cannot read {text.strip()[:40]!r}; check its brackets and commas")
    return found[1], found[2] or ""


def kind(text: str, entry: str) -> int:
    return KINDS.index(_word(text, KINDS, entry, "kind of card"))


def symbol(text: str, entry: str) -> int:
    return SYMBOLS.index(_word(text, SYMBOLS, entry, "symbol"))


def colour(text: str, entry: str, *, wild: bool = False) -> int:
    return COLOURS.index(_word(text, COLOURS if wild else COLOURS[:WILD], entry, "colour"))


def reward(text: str, entry: str, *, harm: bool = False) -> Reward:
    """Such as "2cr, 1vp". Only an alien system can `harm` a ship."""
    most = {"vp": 20, "cr": 30, "art": 3, "blockades": 9, "cards": 6}
    found: dict[str, int] = {}
    for part in re.split("[,;]", _plain(text, entry)):
        if fold(part) in _NOTHING:
            continue
        amount, typed = _counted(part)
        word = _word(_REWARD_SPELLINGS.get(fold(typed), typed), [*most, *(_HARMS if harm else ())], entry, "reward")
        if word in found or (word in _HARMS and found.keys() & _HARMS):
            raise PackError(entry, f"{word!r} repeats or contradicts an earlier part of {text[:40]!r}")
        found[word] = _number(amount, entry, most.get(word, 1))
    vp, credits, artifacts, blockades, cards = (found.get(word, 0) for word in most)
    harmed: Harm = next((_HARMS[word] for word in found if word in _HARMS), "")
    return Reward(vp, credits, artifacts, blockades, harmed, cards)


def ability(text: str, entry: str, known: Mapping[str, Sequence[str]] = EFFECTS) -> Ability:
    """Such as "limit(ship, 1), on(trade, 2cr)"."""
    parts = [part for part in re.split(r"[,;](?![^()]*\))", _plain(text, entry)) if fold(part) not in _NOTHING]
    if len(parts) > MOST_EFFECTS:
        raise PackError(entry, f"at most {MOST_EFFECTS} effects fit on a card, each written like limit(ship, 1)")
    read = Ability()
    for part in parts:
        typed, inside = _call(part, entry)
        name = key = _word(typed, list(known), entry, "effect")
        if known[name]:
            typed, _, inside = inside.replace(";", ",").partition(",")
            target = _word(typed, known[name], entry, f"target of {name}")
            key = target if name == "on" else f"{name} {target}"
        if key in read.amounts or key in read.rewards:
            raise PackError(entry, f"{part.strip()[:40]!r} repeats an effect")
        if name == "on":
            read.rewards[key] = _some_reward(inside, entry)
        else:
            read.amounts[key] = _number(inside, entry, 3 if name == "hand" else 9)
    return read


def _some_reward(text: str, entry: str) -> Reward:
    if (read := reward(text, entry)) == Reward():
        raise PackError(entry, "the reward is missing; write one such as 1vp or 2cr")
    return read


def group(text: str, entry: str, others: Sequence[str] = ()) -> Group:
    """Such as "operational ships", "Explore cards" or "all cards". `others` are named in a fault's hint."""
    known = (*SIDES, *KINDS, *SYMBOLS, "all", "cards")
    words = [_word(word, (*known, *others), entry, "word") for word in fold(text).split()]
    if not words or not set(words) <= set(known):
        raise PackError(entry, f"expected cards to count, such as 'operational ships' (found {text[:40]!r})")
    picks = [[names.index(word) for word in words if word in names] for names in (SIDES, KINDS, SYMBOLS)]
    if any(len(pick) > 1 for pick in picks):
        raise PackError(entry, f"name at most one side, one kind and one symbol (found {text[:40]!r})")
    side, of_kind, with_symbol = (pick[0] if pick else None for pick in picks)
    return Group(None if side is None else bool(side), of_kind, with_symbol)


def _counts(text: str, entry: str) -> Group | str:
    return fold(text) if fold(text) in MEASURES else group(text, entry, MEASURES)


def objective(text: str, entry: str) -> Objective:
    """Such as "planets / 2"."""
    counts, slash, per = _plain(text, entry).partition("/")
    return Objective(_counts(counts, entry), _number(per, entry, 30) if slash else 1)


def end_scoring(text: str, entry: str) -> EndScoring | None:
    """Such as "planets: 2 = 1, 4 = 3"; None if it is blank."""
    counts, _, column = _plain(text, entry).partition(":")
    if not counts and not column:
        return None
    pairs = [step.partition("=") for step in re.split("[,;]", column) if step.strip()]
    if not 0 < len(pairs) <= MOST_STEPS or not all(equals for _, equals, _ in pairs):
        raise PackError(entry, f"expected 1 to {MOST_STEPS} steps, as in 'planets: 2 = 1, 4 = 3' (found {text[:40]!r})")
    steps = sorted(
        (_number(needed, entry, 99), _number(vp.lower().strip().removesuffix("vp"), entry, 20))
        for needed, _, vp in pairs
    )
    if any(low[0] == high[0] or low[1] >= high[1] for low, high in itertools.pairwise(steps)):
        raise PackError(entry, f"each step must need more and score more than the one before (found {text[:40]!r})")
    return EndScoring(_counts(counts, entry), tuple(steps))


def action(text: str, entry: str) -> CardAction | None:
    """Such as "4 green: 1vp, 2cr" or "3cr: mine"; None if it is blank."""
    price, colon, gives = _plain(text, entry).partition(":")
    if not colon and fold(price) in _NOTHING:
        return None
    if not colon:
        raise PackError(entry, f"expected a cost and what it gives, as in '4 green: 2vp' (found {text[:40]!r})")
    cost, paid_in = 0, None
    if fold(price) not in ("free", "0"):
        amount, typed = _counted(price)
        word = _word(typed, (*COLOURS[:WILD], "cr"), entry, "cost")
        cost, paid_in = _number(amount, entry, 30), None if word == "cr" else COLOURS.index(word)
    if fold(gives) in OPERATIONS:
        return CardAction(cost, paid_in, operation=OPERATIONS.index(fold(gives)))
    return CardAction(cost, paid_in, _some_reward(gives, entry))


def starting_card(text: str, entry: str) -> tuple[int, bool]:
    """Such as "operational ship"."""
    read = group(text, entry)
    if read.kind is None or read.operational is None or read.symbol is not None:
        raise PackError(entry, f"expected a side and a kind, such as 'logistic ship' (found {text[:40]!r})")
    return read.kind, read.operational


def resource(halves: str, face: str, entry: str) -> Resource:
    """Such as "3R/2B" with the combat number and symbol "1 Expand"."""
    parts = [_counted(half) for half in _plain(halves, entry).split("/")]
    read = tuple((_number(amount, entry, 9), colour(word, entry, wild=True)) for amount, word in parts)
    if len(read) != 2:
        raise PackError(entry, f"a resource card has two halves, such as '3R/2B' (found {halves[:40]!r})")
    worth = tuple(max(amount if half in (paid, WILD) else 0 for amount, half in read) for paid in range(WILD))
    number, _, mark = _plain(face, entry).partition(" ")
    return Resource(read, worth, _number(number, entry, 4), symbol(mark, entry))


def artifact(name: str, text: str, entry: str) -> Artifact:
    typed, inside = _call(_plain(text, entry), entry)
    use = choose(typed, USES, entry, "use")
    if use in ("resources", "power"):
        return Artifact(name, use, amount=_number(inside, entry, 30 if use == "resources" else 3))
    if use == "operate":
        return Artifact(name, use, amount=OPERATIONS.index(choose(inside, OPERATIONS, entry, "operation")))
    if use in ("gain", "at once"):
        return Artifact(name, use, reward=_some_reward(inside, entry))
    if inside.strip():
        raise PackError(entry, f"{use!r} takes nothing in brackets")
    return Artifact(name, use)
