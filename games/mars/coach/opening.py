"""The opening: a corporation, preludes and cards, each judged with the others in mind."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import structs

from engine.game import Advice, Imagine
from engine.prompts import PickSome, Prompt
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import price, worth
from games.mars.coach.hand import Hand, cards_to_buy, prospect
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS, CORPORATIONS
from games.mars.content.terms import FAILED_PRELUDE_MC, MC, Tile
from games.mars.rules.counting import cash
from games.mars.rules.deck import affordable_cards
from games.mars.rules.legality import play_obstacle, playable_after
from games.mars.rules.payment import card_cost
from games.mars.rules.setup import PRELUDES_KEPT
from games.mars.state import Mars, Phase


def corporation(a: Appraisal, prompt: Prompt, imagine: Imagine[Mars]) -> Advice:
    """Each corporation is judged together with the preludes that it would keep and the cards that it would buy."""

    def total(option: str) -> float:
        card, match = CORPORATIONS[int(option)], imagine("corporation")
        match.play(option)
        after = Appraisal(match.view(), a.w)
        cards = cards_to_buy(after, a.s.drawn, affordable_cards(after.s), opening=True)
        own = card.money * a.now.money + worth(a, card, a.now) + after.steps(card.first_action, card, a.now)
        own += after.triggered(v.When.MARS_CITY, a.now) * list(a.s.tiles.values()).count(Tile.NEUTRAL_CITY)
        preludes = sorted(prelude_worth(after, CARDS[number]) for number in a.s.preludes)
        return own + sum(preludes[-PRELUDES_KEPT:]) + sum(gain for _, gain in cards)

    best = max(prompt.options, key=total)
    return Advice(best, reasons.corporation(a, CORPORATIONS[int(best)]))


def prelude_worth(a: Appraisal, prelude: Card) -> float:
    """With the card that it would play; or what it is discarded for, if it cannot be carried out."""
    if _fails(a, prelude):
        return FAILED_PRELUDE_MC * a.now.money
    best = _best_to_play(a, prelude) if isinstance(prelude.play[-1], v.PlayFromHand) else None
    return worth(a, prelude, a.now) + (best[0] if best else 0.0)


def _fails(a: Appraisal, prelude: Card) -> bool:
    """Even if every card on offer were in hand."""
    return play_obstacle(structs.replace(a.s, hand=[*a.s.hand, *a.s.drawn]), prelude) is not None


def _why(a: Appraisal, preludes: Sequence[Card]) -> str:
    return reasons.preludes(a, preludes, [prelude for prelude in preludes if _fails(a, prelude)])


def _best_to_play(a: Appraisal, prelude: Card) -> tuple[float, Card] | None:
    """The card that gains most by being played with the prelude, and by how much."""
    s = structs.replace(a.s, hand=[*a.s.hand, *a.s.drawn])
    helped = Appraisal(structs.replace(s, next_card=prelude.number), a.w)
    fee = a.t.card_price * a.now.money * (a.s.phase is Phase.OPENING)

    def extra(card: Card) -> float:
        return _gain_now(helped, card) - max(fee, prospect(a, card).expected)

    cards = [CARDS[number] for number in playable_after(s, prelude)]
    return max(((extra(card), card) for card in cards), key=lambda found: found[0], default=None)


def _gain_now(a: Appraisal, card: Card) -> float:
    return worth(a, card, a.now) - price(a, card, a.now)[1]


def keep_preludes(a: Appraisal, prompt: Prompt) -> Advice:
    assert isinstance(prompt, PickSome)
    kept = sorted(_cards(prompt.options), key=lambda prelude: -prelude_worth(a, prelude))[: prompt.least]
    return Advice(tuple(str(prelude.number) for prelude in kept), _why(a, kept))


def drawn_prelude(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(_cards(prompt.options), key=lambda prelude: prelude_worth(a, prelude))
    return Advice(str(best.number), _why(a, [best]))


def next_prelude(a: Appraisal, prompt: Prompt) -> Advice:
    """One that fails now goes last, and so does one that plays a card: the other may help it."""

    def lateness(prelude: Card) -> tuple[bool, bool]:
        return play_obstacle(a.s, prelude) is not None, isinstance(prelude.play[-1], v.PlayFromHand)

    first, *_, last = sorted(_cards(prompt.options), key=lateness)
    if lateness(first) == lateness(last):
        return Advice(str(first.number), f"You play both preludes, so start with {first.name}.")
    return Advice(str(first.number), f"Start with {first.name}: what it brings may help {last.name}.")


def play_now(a: Appraisal, prompt: Prompt) -> Advice:
    unhelped = Hand(Appraisal(structs.replace(a.s, next_card=None), a.w))
    anyway = {p.card: max(0.0, p.expected) for p in unhelped.cards}
    best = max(_cards(prompt.options), key=lambda card: _gain_now(a, card) - anyway[card])
    return Advice(str(best.number), reasons.played_by_prelude(a, best))


def opening_cards(a: Appraisal, prompt: Prompt) -> Advice:
    """Cards are bought for the position after the preludes, leaving the money that those will ask for."""
    assert isinstance(prompt, PickSome)
    preludes = _cards(a.s.preludes)
    owed = sum(step.amount for prelude in preludes for step in prelude.play if isinstance(step, v.Pay))
    most = max(0, min(prompt.most, (cash(a.s, a.t) - owed) // a.t.card_price))
    s = _after(a.s, preludes)
    cards: list[Card] = []
    for prelude in preludes:
        if isinstance(prelude.play[-1], v.PlayFromHand) and len(cards) < most:
            best = _best_to_play(Appraisal(s, a.w), prelude)
            if best and best[0] > 0:
                cards.append(best[1])
                s.drawn.remove(best[1].number)
                due = card_cost(structs.replace(s, next_card=prelude.number), best[1], a.t) + a.t.card_price
                s.stock[MC] = max(0, s.stock[MC] - due)
                most = min(most, len(cards) + s.stock[MC] // a.t.card_price)
    later = Appraisal(s, a.w) if preludes else a
    cards += [card for card, _ in cards_to_buy(later, s.drawn, most - len(cards), opening=True)]
    return Advice(tuple(str(card.number) for card in cards), reasons.purchase(later, cards))


def _after(s: Mars, preludes: Sequence[Card]) -> Mars:
    """The position with the preludes' tags, stock and production, and nothing else of them."""
    stock, production = list(s.stock), list(s.production)
    for step in (step for prelude in preludes for step in prelude.play):
        if isinstance(step, v.Prod):
            production[step.resource] += v.printed_amount(step.amount)
        elif isinstance(step, v.Gain):
            stock[step.resource] += v.printed_amount(step.amount)
        elif isinstance(step, v.Pay):
            stock[step.resource] -= step.amount
    played = s.played | {prelude.number: 0 for prelude in preludes}
    return structs.replace(s, stock=stock, production=production, played=played, drawn=list(s.drawn))


def _cards(numbers: Iterable[int | str]) -> list[Card]:
    return [CARDS[int(number)] for number in numbers]
