"""Drawing, buying and searching the project deck."""

from engine.prompts import Flow, pick_some
from games.mars.cards import CARDS
from games.mars.rules.payment import cash, pay, plain_bill
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.terms import CARD_PRICE, Tag, Token


def take_top(s: Mars, count: int) -> list[int]:
    """Fewer if both the deck and the discards run out."""
    cards = []
    for _ in range(count):
        if not s.deck:
            if not s.discards:
                break
            s.deck += s.discards
            s.discards.clear()
            s.chance.shuffle("deck", s.deck)
        cards.append(s.chance.draw(s.deck))
    return cards


def draw(s: Mars, count: int) -> None:
    cards = take_top(s, count)
    s.hand += cards
    s.log("drew", *cards)


def discard(s: Mars, number: int) -> None:
    s.hand.remove(number)
    s.discards.append(number)


def keep(s: Mars, kept: list[int]) -> None:
    """Of the drawn cards, these go to the hand and the others to the discards."""
    s.hand += kept
    s.discards += [number for number in s.drawn if number not in kept]
    s.drawn.clear()


def affordable_cards(s: Mars) -> int:
    return cash(s, tableau(s)) // CARD_PRICE


def buy_some(s: Mars, key: str) -> Flow[None]:
    picked = yield from pick_some(key, [str(number) for number in s.drawn], 0, affordable_cards(s))
    yield from buy(s, [int(option) for option in picked])


def buy(s: Mars, cards: list[int]) -> Flow[None]:
    yield from pay(s, plain_bill(s, CARD_PRICE * len(cards)))
    s.log("bought", len(s.drawn), *cards)
    keep(s, cards)


def dig(s: Mars, count: int, wanted: Tag | Token) -> None:
    found: list[int] = []
    passed: list[int] = []  # kept out of the discards until the end, or a reshuffle could go on for ever
    while len(found) < count and (top := take_top(s, 1)):
        (found if wanted in CARDS[top[0]].marks else passed).append(top[0])
    s.hand += found
    s.discards += passed
    s.log("dug", len(passed), *found)
