"""Playing resource cards: what they can pay, the payment proposed, and paying."""

from collections.abc import Sequence

from msgspec import Struct

from engine.names import counted
from engine.prompts import Flow, pick_some
from games.void.content.terms import COLOURS
from games.void.rules import resources
from games.void.rules.moves import UseArtifact, parse_pick
from games.void.rules.rewards import spend_artifact
from games.void.rules.subjects import Bill
from games.void.state import VoidState


class Payment(Struct, frozen=True):
    cards: tuple[int, ...] = ()
    artifacts: tuple[int, ...] = ()

    @classmethod
    def of(cls, options: Sequence[str]) -> "Payment":
        picks = [parse_pick(option) for option in options]
        cards = tuple(pick for pick in picks if isinstance(pick, int))
        return cls(cards, tuple(pick.number for pick in picks if isinstance(pick, UseArtifact)))

    def options(self) -> tuple[str, ...]:
        return (*map(str, self.cards), *(str(UseArtifact(number)) for number in self.artifacts))


def total(s: VoidState, payment: Payment, colour: int, *, wild: bool = True) -> int:
    """What cards and artifacts that are still held would give."""
    worths = resources.playable(s, wild=wild)
    added = sum(s.content.artifacts[number].amount for number in payment.artifacts)
    return added + sum(worths[card][colour] for card in payment.cards)


def resource_artifacts(s: VoidState) -> list[int]:
    """The artifacts held that add resources to a payment."""
    return [number for number in s.artifacts if s.content.artifacts[number].use == "resources"]


def _usable_artifacts(s: VoidState, bill: Bill) -> list[int]:
    return resource_artifacts(s) if bill.wild and not bill.partial else []


def most(s: VoidState, colour: int, limit: int, *, from_stock: bool = True, wild: bool = True) -> int:
    """The most of a colour that `limit` cards can give."""
    worths = [worth[colour] for worth in resources.playable(s, from_stock=from_stock, wild=wild).values()]
    return sum(sorted(worths, reverse=True)[:limit])


def most_payable(s: VoidState, bill: Bill) -> int:
    """The most that could be paid toward a cost, with artifacts."""
    added = sum(s.content.artifacts[number].amount for number in _usable_artifacts(s, bill))
    return most(s, bill.colour, bill.limit, wild=bill.wild) + added


def propose(s: VoidState, bill: Bill) -> Payment:
    """Hand before stock and stock before artifacts; then the cards that will be missed least."""
    owed, artifacts = bill.owed, []
    for number in _usable_artifacts(s, bill):
        if most(s, bill.colour, bill.limit) < owed:
            artifacts.append(number)
            owed -= s.content.artifacts[number].amount
    wanted = {s.card(project.card).kind for project in s.projects} - {bill.colour}
    # The least missed set of cards for each amount (capped at what is owed) and number of cards.
    sets: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}
    for card, worth in resources.playable(s, from_stock=bill.from_stock, wild=bill.wild).items():
        if not worth[bill.colour]:
            continue
        missed = 10 + sum(worth) + 3 * sum(worth[colour] for colour in wanted) + (0 if card in s.hand else 60)
        for (amount, size), (loss, cards) in list(sets.items()):
            key = (min(owed, amount + worth[bill.colour]), size + 1)
            if amount < owed and size < bill.limit and (key not in sets or loss + missed < sets[key][0]):
                sets[key] = (loss + missed, (*cards, card))
    best = max(sets, key=lambda key: (key[0], -sets[key][0]))
    return Payment(sets[best][1], tuple(artifacts))


def refusal(s: VoidState, bill: Bill, payment: Payment) -> str | None:
    if len(payment.cards) > bill.limit:
        return f"The assembly limit lets you play {counted(bill.limit, 'card')} here, not {len(payment.cards)}."
    paid = total(s, payment, bill.colour, wild=bill.wild)
    if paid < bill.owed and not bill.partial:
        return f"That makes {paid} {COLOURS[bill.colour]}, and you need {bill.owed}."
    return None


def choose(s: VoidState, bill: Bill) -> Flow[Payment]:
    fitting = tuple(card for card, worth in resources.playable(s, wild=bill.wild).items() if worth[bill.colour])
    usable = Payment(fitting, tuple(_usable_artifacts(s, bill)))
    options, proposed = usable.options(), propose(s, bill).options()
    chosen = yield from pick_some(
        "pay",
        options,
        1,
        bill.limit + len(usable.artifacts),
        about=bill,
        check=lambda picked: refusal(s, bill, Payment.of(picked)),
        suggested=tuple(option for option in options if option in proposed),
        routine=bill.routine,
    )
    return Payment.of(chosen)


def take(s: VoidState, card: int) -> None:
    """Remove a card from the hand or the stock."""
    next(pile for pile in (s.hand, *(built.stock for built in s.built())) if card in pile).remove(card)


def pay(s: VoidState, bill: Bill, onto: list[int]) -> Flow[int]:
    """Move the cards played onto a pile, and return what they were worth."""
    if bill.owed <= 0:
        return 0
    payment = yield from choose(s, bill)
    paid = total(s, payment, bill.colour, wild=bill.wild)
    for number in payment.artifacts:
        spend_artifact(s, number)
    for card in payment.cards:
        take(s, card)
        onto.append(card)
    return paid
