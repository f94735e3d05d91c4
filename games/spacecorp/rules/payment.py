"""Adding up cards and infra for an action, and finding the way to pay that wastes least."""

import functools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.prompts import Flow, pick_some
from games.spacecorp.rules.moves import CardCopy, parse_card_copy
from games.spacecorp.state import YOU, SpaceCorp

UNSHIELDED = 999
WORTH_OF_1T = 10


class Share(NamedTuple):
    """What a hand card gives to one action. `drop` is the value given up by using its shielded side."""

    card: int
    adds: int
    times: int
    drop: int
    worth: int


class Means(NamedTuple):
    """All that one action can draw on. `infra`, `times` and `drop` hold without spending anything."""

    action: int
    infra: int
    bonus: int
    times: int
    drop: int
    shares: tuple[Share, ...]

    def value(self, adds: int, times: int) -> int:
        return (adds + self.bonus) * times if adds else 0

    def most(self) -> int:
        adds, times = self.infra, self.times
        for share in self.shares:
            adds, times = adds + share.adds, times * share.times
        return self.value(adds, times)


class Bill(NamedTuple):
    """The value to reach, and the profit lost to radiation unless the action is shielded."""

    means: Means
    cost: int
    radiation: int = 0


class Payment(NamedTuple):
    cards: tuple[int, ...]
    value: int
    loss: int
    waste: int


def settle(bill: Bill, shares: Iterable[Share]) -> Payment:
    """What these cards come to. A shielded side is used whenever it saves profit and still reaches the cost."""
    means, spent = bill.means, tuple(shares)
    adds, times, drop = means.infra, means.times, means.drop
    for share in spent:
        adds, times, drop = adds + share.adds, times * share.times, min(drop, share.drop)
    value, loss = means.value(adds, times), bill.radiation
    if loss and drop != UNSHIELDED and means.value(adds - drop, times) >= bill.cost:
        value, loss = means.value(adds - drop, times), 0
    waste = sum(share.worth for share in spent) + WORTH_OF_1T * loss
    return Payment(tuple(share.card for share in spent), value, loss, waste)


@functools.lru_cache(maxsize=4096)
def best_payment(bill: Bill) -> Payment:
    """The cheapest cards that meet an affordable bill, counting any radiation loss."""
    means, cost = bill.means, bill.cost
    best = settle(bill, means.shares)
    # Hands can be large, so of the selections with the same totals only the cheapest is carried on.
    partial: dict[tuple[int, int, int], tuple[int, tuple[Share, ...]]] = {}

    def weigh(adds: int, times: int, drop: int, worth: int, spent: tuple[Share, ...]) -> None:
        nonlocal best
        if worth > best.waste:
            return
        if means.value(adds, times) >= cost:
            payment = settle(bill, spent)
            if (payment.waste, -payment.value) < (best.waste, -best.value):
                best = payment
            if not payment.loss:
                return
        key = adds, times, drop if bill.radiation else UNSHIELDED
        if key not in partial or worth < partial[key][0]:
            partial[key] = worth, spent

    weigh(means.infra, means.times, means.drop, 0, ())
    for share in means.shares:
        for (adds, times, drop), (worth, spent) in list(partial.items()):
            weigh(adds + share.adds, times * share.times, min(drop, share.drop), worth + share.worth, (*spent, share))
    return best


def reachable(means: Means, limit: int) -> list[int]:
    """The values worth aiming at, up to `limit`: each takes a different payment."""
    values: list[int] = []
    aim, limit = 1, min(limit, means.most())
    while aim <= limit:
        values.append(min(limit, best_payment(Bill(means, aim)).value))
        aim = values[-1] + 1
    return values


def card_options(cards: Sequence[int]) -> list[str]:
    """An id for each card, telling copies apart: "12.1", "12.2"."""
    return [str(CardCopy(card, cards[:place].count(card) + 1)) for place, card in enumerate(cards)]


def chosen_payment(bill: Bill, picked: Iterable[str]) -> Payment:
    shares = {share.card: share for share in bill.means.shares}
    return settle(bill, (shares[parse_card_copy(option).card] for option in picked))


def pay(s: SpaceCorp, bill: Bill) -> Flow[Payment]:
    """Spend cards on the bill and take any radiation loss."""

    def short(picked: tuple[str, ...]) -> str | None:
        value = chosen_payment(bill, picked).value
        return f"That comes to {value}, and you need {bill.cost}." if value < bill.cost else None

    options = card_options([share.card for share in bill.means.shares])
    proposed = tuple(card_options(best_payment(bill).cards))
    picked = yield from pick_some(
        "pay", options, 0, len(options), about=bill, check=short, suggested=proposed, routine=True
    )
    payment = chosen_payment(bill, picked)
    for card in payment.cards:
        s.hand.remove(card)
        s.discards.append(card)
    s.profit[YOU] -= payment.loss
    return payment
