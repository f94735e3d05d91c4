"""Cards' faces, and which are laid out at a prompt, in the hand and in the tableau."""

import functools
from collections.abc import Iterable

from msgspec.structs import replace

from engine.faces import CardFace, Symbol
from engine.names import capital, counted, listed
from engine.prompts import Prompt
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Active, Automated, Card, ColonyTile, Corporation, EventCard, Prelude, Project
from games.mars.content.catalogue import CARD_NAMED, CARDS, COLONY_TILES, PROJECTS
from games.mars.content.terms import FAILED_PRELUDE_MC, MC, STEEL, TEMPERATURE, TITANIUM, VENUS_SCALE, Tag, Tile
from games.mars.rules.counting import amount_of
from games.mars.rules.payment import card_cost
from games.mars.rules.tableau import tableau
from games.mars.state import Deal, Mars, Phase
from games.mars.text import cards, colonies, symbols
from games.mars.text.phrases import held, number
from games.mars.text.reasons import why_prelude_fails, why_unplayable, why_unusable
from games.mars.text.standing import lasting_cards, tag_counts
from games.mars.text.steps import points, requirement

KINDS: dict[type[Card], str] = {
    Automated: "Automated",
    Active: "Active",
    EventCard: "Event",
    Corporation: "Corporation",
    Project: "Standard project",
    Prelude: "Prelude",
    ColonyTile: "Colony tile",
}
SUMMARY = "Summary"

_TILE_MOTIFS = {Tile.OCEAN: "water", Tile.GREENERY: "life", Tile.CITY: "city"}
_TAG_MOTIFS = {  # the first that a card has decides
    Tag.CITY: "city",
    Tag.ANIMAL: "life",
    Tag.PLANT: "life",
    Tag.MICROBE: "cells",
    Tag.VENUS: "clouds",
    Tag.JOVIAN: "planet",
    Tag.POWER: "power",
    Tag.SCIENCE: "science",
    Tag.SPACE: "ship",
    Tag.BUILDING: "industry",
    Tag.EARTH: "planet",
}
_OPENING_KEYS = frozenset({"corporation", "keep-preludes", "reject-colony-tile"})
_HAND_KEYS = frozenset({"sell", "discard", "swap", "play-now"})
_IN_PLAY_KEYS = frozenset({"add-to", "take-from", "copy", "reuse"})
_TILE_KEYS = frozenset({"build-colony", "free-trade", "marker-up", "marker-down", "add-colony-tile"})
_NAMES_PER_FACE = 24


def _motif(card: Card) -> str:
    if isinstance(card, ColonyTile):
        return "planet"
    for step in (*card.play, *card.action):
        if isinstance(step, v.Place) and step.tile in _TILE_MOTIFS:
            return _TILE_MOTIFS[step.tile]
        if isinstance(step, v.Raise) and step.track is VENUS_SCALE:
            return "clouds"
        if isinstance(step, v.Raise) and step.track is TEMPERATURE and isinstance(card, EventCard | Project):
            return "burst"
    return next((motif for tag, motif in _TAG_MOTIFS.items() if tag in card.tags), "land")


def _text(card: Card, s: Mars | None = None) -> str:
    """Fixed points are left to the badge."""
    text = cards.body(card, s)
    if isinstance(card, ColonyTile):
        return text.replace("/", ", ")  # so that the track can break across lines
    return text.removesuffix(f"{points(card)}.").strip() if card.vp and isinstance(card.vp, int) else text


def _badge(card: Card) -> str:
    if isinstance(card.vp, v.Per):
        return "? VP"
    return f"{number(card.vp)} VP" if card.vp else ""


@functools.cache
def printed(card: Card) -> CardFace:
    """The card outside any game."""
    return CardFace(
        name=card.name,
        kind=KINDS[type(card)],
        motif=_motif(card),
        cost="" if isinstance(card, Corporation | Prelude | ColonyTile) else str(card.cost),
        tags=tuple(tag.value for tag in card.tags),
        requirement=f"Needs {listed(requirement(need, card) for need in card.needs)}" if card.needs else "",
        icons=symbols.icons(card),
        text=_text(card),
        points=_badge(card),
    )


def named(name: str) -> CardFace | None:
    """By a name in `cards.catalogue`."""
    others = {cards.project_name(project): project for project in PROJECTS.values()}
    card = (CARD_NAMED | others | {tile.name: tile for tile in COLONY_TILES.values()}).get(name)
    return printed(card) if card else None


def _notes(*notes: str | None) -> str:
    return " · ".join(capital(note) for note in notes if note)


def _priced(s: Mars, card: Card, note: str | None, *, dimmed: bool = False) -> CardFace:
    """A project card at what it costs this player, with what its counts come to now."""
    cost = card_cost(s, card, tableau(s))
    was = f"printed cost {card.cost}" if cost != card.cost else ""
    return replace(printed(card), cost=str(cost), text=_text(card, s), note=_notes(note, was), dimmed=dimmed)


def _offered(s: Mars, card: Card) -> CardFace:
    return _priced(s, card, cards.lacking(card, s) if s.corporation is not None else "")


def _in_hand(s: Mars, card: Card) -> CardFace:
    why = why_unplayable(s, card)
    return _priced(s, card, why, dimmed=why is not None)


def _prelude(s: Mars, card: Card) -> CardFace:
    why = why_prelude_fails(s, card)
    return replace(printed(card), note=f"Only {FAILED_PRELUDE_MC} M€ now: {why}" if why else "", dimmed=bool(why))


def _in_play(s: Mars, card: Card) -> CardFace:
    """With its resources and its points so far. What it needed no longer matters."""
    face, stock = printed(card), held(card.number, s.played[card.number]) if card.holds else ""
    if isinstance(card.vp, v.Per):
        face = replace(face, points=f"{amount_of(s, card.vp, card, wild=False)} VP")
    return replace(face, requirement="", note=stock)


def _with_action(s: Mars, card: Card) -> CardFace:
    face = _in_play(s, card)
    if not card.action:
        return face
    if card.number in s.used:
        return replace(face, note=_notes(face.note, "action used"), dimmed=True)
    return replace(face, note=_notes(face.note, why_unusable(s, card) or "action ready"))


def _colony_tile(s: Mars, tile: int) -> CardFace:
    face = printed(CARDS[tile])
    if tile not in s.colonies:
        return face
    return replace(face, note=capital(colonies.standing(s, tile).removeprefix(f"{face.name} ")))


def _tags(s: Mars) -> CardFace:
    tags = tag_counts(s)
    icons = tuple(Symbol(tag.value, str(amount)) for tag, amount in tags.items())
    words = tuple(f"{amount} {tag}" for tag, amount in tags.items())
    return CardFace(name="Your tags", kind=SUMMARY, motif="", tags=words, icons=icons, text="" if tags else "None yet.")


def _names(title: str, numbers: Iterable[int]) -> list[CardFace]:
    names = sorted(CARDS[number].name for number in numbers)
    parts = (names[first : first + _NAMES_PER_FACE] for first in range(0, len(names), _NAMES_PER_FACE))
    return [CardFace(name=title, kind=SUMMARY, motif="", text=", ".join(part)) for part in parts]


def _opening(s: Mars, key: str) -> list[CardFace]:
    """What is being chosen now, then all that the opening has still to choose."""
    preludes = [] if key == "reject-colony-tile" else s.preludes
    chosen = [printed(CARDS[number]) for number in (*s.offered, *preludes, *s.colonies)]
    later = "yours for free" if s.deal is Deal.BEGINNER else "for sale next"
    return chosen + [_priced(s, CARDS[number], later) for number in s.drawn]


def at_prompt(s: Mars, prompt: Prompt) -> list[CardFace]:
    """The cards being chosen among, followed by what the choice depends on."""
    key = prompt.key
    if key in _OPENING_KEYS:
        return _opening(s, key)
    if key in ("prelude", "drawn-prelude"):
        return [_prelude(s, CARDS[number]) for number in s.preludes]
    if key in _HAND_KEYS | _IN_PLAY_KEYS | _TILE_KEYS:
        numbers = [int(option) for option in prompt.options if option.isdigit()]
        if key in _TILE_KEYS:
            return [_colony_tile(s, tile) for tile in numbers]
        return [(_in_play if key in _IN_PLAY_KEYS else _offered)(s, CARDS[number]) for number in numbers]
    if key not in ("opening-cards", "research", "keep", "buy"):
        return []
    faces = [_offered(s, CARDS[number]) for number in s.drawn]
    if key == "opening-cards":
        return faces + [replace(printed(CARDS[number]), note="Yours") for number in (*s.played, *s.preludes)]
    return [*faces, _tags(s), *_names(f"Your hand: {counted(len(s.hand), 'card')}", s.hand)]


def hand(s: Mars) -> list[CardFace]:
    """Playable cards first."""
    faces = sorted((_in_hand(s, CARDS[number]) for number in s.hand), key=lambda face: (face.dimmed, face.name))
    waiting = s.preludes if s.phase is Phase.PRELUDES else []
    return [*(_prelude(s, CARDS[number]) for number in waiting), *faces]


def in_play(s: Mars) -> list[CardFace]:
    """Tags and income, the cards that still do something, the colony tiles, then the rest."""
    if s.corporation is None:
        return []
    values = tableau(s).metal_values
    worth = f"Steel pays {values[STEEL]} M€ and titanium {values[TITANIUM]}."
    income = f"{max(0, s.tr + s.production[MC])} M€ a generation: TR {s.tr}, production {number(s.production[MC])}."
    played = [CARDS[number] for number in s.played]
    return [
        _tags(s),
        CardFace(name="Your money", kind=SUMMARY, motif="", text=f"{income} {worth}"),
        *(_with_action(s, card) for card in lasting_cards(s)),
        *(_colony_tile(s, tile) for tile in s.colonies),
        *(_in_play(s, card) for card in played if isinstance(card, Automated | Prelude)),
        *_names("Events played", (card.number for card in played if isinstance(card, EventCard))),
    ]
