"""Paying for a Move so as to keep the cards that the team will need on arrival."""

import functools
import heapq
from collections import Counter
from collections.abc import Iterable, Sequence

from games.spacecorp.rules.payment import Bill, Payment, best_payment

MOST_TRIES = 64
"""Bounds the search in a very large hand."""


@functools.lru_cache(maxsize=256)
def keeping(bill: Bill, needs: tuple[Bill, ...]) -> Payment:
    """The cheapest of the payments that leave most for `needs`, and take no more profit than the cheapest of all.

    Payments are tried from the cheapest up. A better one must keep a useful card that an earlier one spent.
    """
    cheapest, least = best_payment(bill), _missing(needs, ())
    bill = bill._replace(purse=cheapest.loss + cheapest.bought)
    held = Counter(share.card for share in bill.means.shares)
    useful = {share.card for need in needs for share in need.means.shares}
    queue: list[tuple[int, tuple[int, ...], Payment]] = [(cheapest.waste, (), cheapest)]
    missing: dict[Payment, int] = {}
    seen = set()
    while queue and len(missing) < MOST_TRIES:
        _, kept, payment = heapq.heappop(queue)
        missing[payment] = _missing(needs, payment.cards)
        if missing[payment] <= least:
            break
        for card in useful.intersection(payment.cards):
            one_more = Counter({card: held[card] - payment.cards.count(card) + 1})
            more = tuple(sorted((Counter(kept) | one_more).elements()))
            if more not in seen and (other := best_payment(_without(bill, more))).meets:
                heapq.heappush(queue, (other.waste, more, other))
            seen.add(more)
    return min(missing, key=missing.__getitem__)


def _missing(needs: Sequence[Bill], spent: tuple[int, ...]) -> int:
    """The value by which the needs, paid in turn, fall short once these cards are gone."""
    missing = 0
    for need in needs:
        payment = best_payment(_without(need, spent))
        missing += max(0, need.cost - payment.value)
        spent += payment.cards
    return missing


def _without(bill: Bill, cards: Iterable[int]) -> Bill:
    left = list(bill.means.shares)
    for card in cards:
        if share := next((share for share in left if share.card == card), None):
            left.remove(share)
    return bill._replace(means=bill.means._replace(shares=tuple(left)))
