"""The resource deck, which is also the game's clock."""

from games.void.content.cards import Resource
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


def draw_into(s: VoidState, pile: list[int], count: int) -> list[int]:
    """Add up to `count` cards to `pile`, and return them."""
    drawn = [card for _ in range(count) if (card := draw(s)) is not None]
    pile += drawn
    return drawn


def turn_over(s: VoidState, count: int = 1) -> list[Resource]:
    """Draw cards for their numbers or symbols, and discard them."""
    return [s.content.resources[card] for card in draw_into(s, s.discards, count)]


def unseen(s: VoidState) -> list[Resource]:
    """The cards that the next draw could be. A player who follows the discards knows them."""
    return [s.content.resources[card] for card in s.resources or s.reserve or s.discards]
