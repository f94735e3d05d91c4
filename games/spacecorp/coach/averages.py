"""An era's usual card values and costs, worked out from the pack, and the coach's rates of exchange."""

import functools
import statistics
from typing import NamedTuple

from games.spacecorp.content.model import BUILD, EXPLORE, HOME, MOVE, Content

TRAVEL_ACTIONS = (MOVE, EXPLORE, BUILD)
ERA_TURNS = 23
TEMPO = (0.8, 1.5, 3.0)
"""What a turn is worth in T, by era."""
CARD_TURNS = 0.28
"""What a usual card is worth in turns."""
FREQUENCY = (0.22, 0.15, 0.2)
"""The share of turns spent on Move, Explore and Build."""


class EraAverages(NamedTuple):
    """By action: a usual card's value, and a low, a middling and a high cost."""

    card: tuple[float, ...]
    costs: tuple[tuple[float, ...], ...]
    radiation: float


@functools.lru_cache(maxsize=24)
def era_averages(content: Content, number: int) -> EraAverages:
    era = content.eras[number]
    cards = [content.cards[card] for card in era.deck]
    sites = [era.sites[site] for site in era.places]
    hops = [sorted(era.move_costs[a][b] for b in era.places if b != a) for a in era.places]
    moves = [era.move_costs[HOME][site] for site in era.places] + [cost for hop in hops for cost in hop[:4:2]]
    costs = moves, [site.explore for site in sites if site.explore], [site.build for site in sites]
    radiation = [era.move_radiation + era.regions[era.region_of[site]].radiation for site in era.places]
    return EraAverages(
        tuple(statistics.fmean([card.adds[a] for card in cards if card.adds[a]] or [1]) for a in TRAVEL_ACTIONS),
        tuple(tuple(statistics.quantiles([*values, *values, 1, 1], n=6)[::2]) for values in costs),
        statistics.fmean(radiation),
    )


def cards_needed(usual: EraAverages, action: int, level: int, times: int) -> float:
    """How many cards the action usually takes, with this much infra and bonus and this multiplier."""
    needed = (max(0.0, cost / times - level) / usual.card[action] for cost in usual.costs[action])
    # Past a few cards, a player waits for a multiplier instead.
    return sum(cards if cards < 3 else 3 + (cards - 3) / 3 for cards in needed) / len(usual.costs[action])
