"""The resource deck, which is also the game's clock, and what its cards give."""

import contextlib
import functools
from collections.abc import Iterator

from games.void.content.cards import Resource
from games.void.content.terms import PLANET, WILD
from games.void.rules.events import LastRoundBegan, PhaseBegan
from games.void.state import VoidState


def draw(s: VoidState) -> int | None:
    """The top card; from the reserve once the deck has run out; None if there is no card anywhere."""
    if not s.resources:
        if not s.reserve:
            s.reserve += sorted(s.discards)
            s.discards.clear()
            s.chance.shuffle("reserve", s.reserve)
        return s.chance.draw(s.reserve) if s.reserve else None
    card = s.chance.draw(s.resources)
    while s.phase <= len(s.markers) and len(s.resources) <= s.markers[s.phase - 1]:
        s.phase += 1
        s.record(PhaseBegan(s.phase))
    if not s.resources:
        s.record(LastRoundBegan())
    return card


@contextlib.contextmanager
def drawing(s: VoidState) -> Iterator[None]:
    """For a draw and then its one event, which is moved ahead of any marker that the draw turned up."""
    start = len(s.events)
    yield
    if len(s.events) > start:
        s.events.insert(start, s.events.pop())


def draw_into(s: VoidState, pile: list[int], count: int) -> list[int]:
    """Add up to `count` cards to `pile`, and return them."""
    drawn = [card for _ in range(count) if (card := draw(s)) is not None]
    pile += drawn
    return drawn


def turn_over(s: VoidState, count: int = 1) -> list[Resource]:
    """Draw cards for their numbers or symbols, and discard them."""
    return [s.content.resources[card] for card in draw_into(s, s.discards, count)]


def unmatched(s: VoidState) -> list[int]:
    """The stock cards that do not bear their planet's symbol."""
    faces = s.content.resources
    return [
        card for planet in s.empire[PLANET] for card in planet.stock if faces[card].symbol != s.card(planet.card).symbol
    ]


def smaller_half(card: Resource) -> tuple[tuple[int, int], ...]:
    """Both halves, if they are equal."""
    least = min(amount for amount, _ in card.halves)
    return tuple(half for half in card.halves if half[0] == least)


def worth(card: Resource, *, matched: bool = True, wild: bool = True) -> tuple[int, ...]:
    """What it gives in red, blue and green. Unmatched stock gives only its smaller half."""
    return card.worth if matched and wild else _limited_worth(card, matched, wild)


@functools.lru_cache(maxsize=2048)
def _limited_worth(card: Resource, matched: bool, wild: bool) -> tuple[int, ...]:
    halves = card.halves if matched else smaller_half(card)
    return tuple(
        max((amount for amount, colour in halves if colour == paid or (wild and colour == WILD)), default=0)
        for paid in range(WILD)
    )


def playable(s: VoidState, *, from_stock: bool = True, wild: bool = True) -> dict[int, tuple[int, ...]]:
    """The hand, then the stock, with what each card gives."""
    faces = s.content.resources
    cards = {card: worth(faces[card], wild=wild) for card in s.hand}
    for planet in s.empire[PLANET] if from_stock else ():
        for card in planet.stock:
            cards[card] = worth(faces[card], matched=faces[card].symbol == s.card(planet.card).symbol, wild=wild)
    return cards


def unseen(s: VoidState) -> list[Resource]:
    """The cards that the next draw could be. A player who follows the discards knows them."""
    return [s.content.resources[card] for card in s.resources or s.reserve or s.discards]
