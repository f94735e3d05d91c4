"""What placing a tile on a space would bring, in words and as a rough worth for sorting."""

from engine.names import counted
from games.mars.content.grid import NEIGHBOURS
from games.mars.content.maps import POLE_PRICE, THARSIS, Board
from games.mars.content.terms import OCEANS
from games.mars.content.vocabulary import Place, ProdMetal, When
from games.mars.rules.placement import payout
from games.mars.rules.scoring import points_from_neighbours
from games.mars.rules.subjects import StepSubject
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.phrases import more, production_name, some
from games.mars.text.steps import say

_WORTH = (1, 2, 3, 2, 1, 1)  # M€ for a unit of each resource
_CARD_WORTH, _POINT_WORTH, _PRODUCTION_WORTH, _OCEAN_WORTH = 3, 4, 8, 16


def printed_bonus(space: int, board: Board = THARSIS) -> str:
    cards = board.spaces[space].cards
    parts = [some(resource, amount) for resource, amount in board.spaces[space].resources]
    return " and ".join([*parts, counted(cards, "card")] if cards else parts)


def offer(s: Mars, key: str, asking: StepSubject, space: int) -> tuple[float, str]:
    """The rough worth in M€ of choosing the space at the prompt `key`, and what it brings in words."""
    board = s.board
    cards = board.spaces[space].cards
    printed = sum(_WORTH[resource] * amount for resource, amount in board.spaces[space].resources) + _CARD_WORTH * cards
    bonus = printed_bonus(space, board)
    if key == "government-ocean":
        sites = sum(other != board.noctis and other not in s.tiles for other in NEIGHBOURS[space])
        covers = f"Wastes its bonus of {bonus}" if bonus else "Wastes no bonus"
        return sites / 10 - printed, f"{covers} · next to {counted(sites, 'free space')}"
    if not isinstance(asking.step, Place):
        return printed, f"Pays {bonus} when you build there" if bonus else "No bonus"
    gains = payout(s, space)
    worth = sum(_WORTH[resource] * amount for resource, amount in gains) + _CARD_WORTH * cards
    parts = [more(resource, amount) for resource, amount in gains]
    if cards:
        parts.append(f"draw {counted(cards, 'card')}")
    if (metal := board.spaces[space].metal) and asking.card and ProdMetal() in asking.card.play:
        parts.append(f"+1 {production_name(metal)}")
        worth += _WORTH[metal] * _PRODUCTION_WORTH // 2
    if space in board.metal_spaces:
        for card, steps in tableau(s).triggers.get(When.METAL_TILE, ()):
            parts.append(say(steps, card))
            worth += _PRODUCTION_WORTH
    if space == board.pole:
        ocean = s.steps_left(OCEANS) > 0
        parts.insert(
            0, f"south pole: pay {POLE_PRICE} M€{' and place an ocean' if ocean else ', and no ocean is left'}"
        )
        worth += _OCEAN_WORTH * ocean - POLE_PRICE
    if points := points_from_neighbours(s, asking.step.tile, asking.card, space):
        parts.append(f"+{points} VP from tiles next to it")
    return worth + _POINT_WORTH * points, ", ".join(parts) or "No bonus"
