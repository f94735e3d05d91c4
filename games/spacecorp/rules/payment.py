"""Adding up cards and infra for an action, and finding the way to pay that wastes least."""

import functools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.prompts import Flow, pick_some
from games.spacecorp.content.model import TIME
from games.spacecorp.rules import events
from games.spacecorp.rules.moves import CardCopy, parse_card_copy
from games.spacecorp.state import YOU, SpaceCorp

UNSHIELDED = 999
WORTH_OF_1T = 10
WORTH_OF_SHORTFALL = 20
"""For each 1T. It is high so that a proposal spends cards before profit."""


class Share(NamedTuple):
    """What a hand card gives to one action. `drop` is the value given up by using its shielded side."""

    card: int
    adds: int
    times: int
    drop: int
    worth: int


class Means(NamedTuple):
    """All that one action can draw on. `infra`, `times` and `drop` hold without spending anything.

    factor: the least multiplier on an infra card, or 0.
    """

    action: int
    infra: int
    bonus: int
    times: int
    drop: int
    shares: tuple[Share, ...]
    factor: int = 0

    def value(self, adds: int, times: int, factor: int = 0) -> int:
        """With nothing to add up, the multiplier card `factor` serves as the base value instead."""
        if adds:
            return (adds + self.bonus) * times
        return (factor + self.bonus) * times // factor if factor else 0

    def most(self) -> int:
        adds, times, factor = self.infra, self.times, self.factor
        for share in self.shares:
            adds, times = adds + share.adds, times * share.times
            if not adds:
                factor = _least_factor(factor, share)
        return self.value(adds, times, factor)


def _least_factor(factor: int, share: Share) -> int:
    if share.times == 1 or share.card == TIME:
        return factor
    return min(factor or share.times, share.times)


class Payment(NamedTuple):
    """`loss` goes to radiation and `bought` to the shortfall, which `value` includes. `meets`: it pays the bill."""

    cards: tuple[int, ...]
    value: int
    loss: int
    waste: int
    bought: int = 0
    meets: bool = True


class Bill(NamedTuple):
    """The value to reach, and the profit lost to radiation unless the action is shielded.

    credit: how much of a shortfall profit may cover.
    purse: the profit at hand for both.
    proposed: the payment to propose, where that is not simply the cheapest.
    """

    means: Means
    cost: int
    radiation: int = 0
    credit: int = 0
    purse: int = 999
    proposed: Payment | None = None

    def affordable(self) -> bool:
        short = max(0, self.cost - self.means.most())
        if short > self.credit:
            return False
        return short + self.radiation <= self.purse or settle(self, self.means.shares).meets


def settle(bill: Bill, shares: Iterable[Share]) -> Payment:
    """What these cards come to. A shielded side is used whenever it saves profit and still pays the bill."""
    means, spent = bill.means, tuple(shares)
    adds, times, drop, factor, worth = means.infra, means.times, means.drop, means.factor, 0
    for share in spent:
        adds, times, drop, worth = adds + share.adds, times * share.times, min(drop, share.drop), worth + share.worth
        if not adds:
            factor = _least_factor(factor, share)
    value, loss = means.value(adds, times, factor), bill.radiation
    bought = max(0, bill.cost - value)
    if loss and drop != UNSHIELDED:
        shielded = means.value(adds - drop, times)
        short = max(0, bill.cost - shielded)
        if short <= bill.credit and short < bought + loss:
            value, loss, bought = shielded, 0, short
    cards = tuple(share.card for share in spent)
    if bought > bill.credit or bought + loss > bill.purse:
        return Payment(cards, value, loss, worth + WORTH_OF_1T * loss, meets=False)
    return Payment(cards, value + bought, loss, worth + WORTH_OF_1T * loss + WORTH_OF_SHORTFALL * bought, bought)


@functools.lru_cache(maxsize=4096)
def best_payment(bill: Bill) -> Payment:
    """The bill's own proposal, or else the cheapest cards that meet it, counting any profit lost."""
    if bill.proposed:
        return bill.proposed
    means, least = bill.means, bill.cost - bill.credit
    best = settle(bill, means.shares)
    # Hands can be large, so of the selections with the same totals only the cheapest is carried on.
    partial: dict[tuple[int, int, int, int], tuple[int, tuple[Share, ...]]] = {}

    def weigh(adds: int, times: int, drop: int, factor: int, worth: int, spent: tuple[Share, ...]) -> None:
        nonlocal best
        if worth > best.waste:
            return
        if means.value(adds, times, factor) >= least and (payment := settle(bill, spent)).meets:
            if (payment.waste, -payment.value) < (best.waste, -best.value):
                best = payment
            if not payment.loss and not payment.bought:
                return
        key = adds, times, drop if bill.radiation else UNSHIELDED, factor
        if key not in partial or worth < partial[key][0]:
            partial[key] = worth, spent

    weigh(means.infra, means.times, means.drop, means.factor, 0, ())
    for share in means.shares:
        for (adds, times, drop, factor), (worth, spent) in list(partial.items()):
            base = 0 if adds + share.adds else _least_factor(factor, share)
            totals = adds + share.adds, times * share.times, min(drop, share.drop), base
            weigh(*totals, worth + share.worth, (*spent, share))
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
    """Spend cards on the bill, and profit on any radiation and shortfall."""

    def short(picked: tuple[str, ...]) -> str | None:
        payment = chosen_payment(bill, picked)
        if payment.meets:
            return None
        if payment.value + bill.credit < bill.cost:
            credit = f" Profit can cover {bill.credit} at most." if bill.credit else ""
            return f"That comes to {payment.value}, and you need {bill.cost}.{credit}"
        owed = payment.loss + max(0, bill.cost - payment.value)
        return f"That would cost {owed}T, and you have {bill.purse}T."

    options = card_options([share.card for share in bill.means.shares])
    proposed = tuple(card_options(best_payment(bill).cards))
    picked = yield from pick_some(
        "pay", options, 0, len(options), about=bill, check=short, suggested=proposed, routine=True
    )
    payment = chosen_payment(bill, picked)
    for card in payment.cards:
        s.hand.remove(card)
        s.discards.append(card)
    s.profit[YOU] -= payment.loss + payment.bought
    if payment.bought:
        s.record(events.ShortfallPaid(s.era, payment.bought))
    return payment
