"""Drawing, buying and searching the project deck."""

from engine.prompts import Flow, pick_some
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import CARD_PRICE, Tag, Token
from games.mars.rules import events as ev
from games.mars.rules.counting import cash
from games.mars.rules.payment import pay, plain_bill
from games.mars.rules.tableau import tableau
from games.mars.state import Mars


def take_top(s: Mars, count: int) -> list[int]:
    """Take cards off the deck, reshuffling if need be; fewer if both the deck and the discards run out."""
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
    if not count:
        return
    cards = take_top(s, count)
    s.hand += cards
    s.record(ev.Drew(tuple(cards)))


def discard(s: Mars, number: int) -> None:
    s.hand.remove(number)
    s.discards.append(number)


def keep(s: Mars, kept: list[int]) -> None:
    """Of the drawn cards, these go to the hand and the others to the discards."""
    s.hand += kept
    s.discards += [number for number in s.drawn if number not in kept]
    s.drawn.clear()


def affordable_cards(s: Mars) -> int:
    """How many cards the player could pay to buy."""
    t = tableau(s)
    return cash(s, t) // t.card_price


def buy_some(s: Mars, key: str) -> Flow[None]:
    """Ask which of the drawn cards to buy, under the prompt key `key`, and buy them."""
    picked = yield from pick_some(key, [str(number) for number in s.drawn], 0, affordable_cards(s))
    yield from buy(s, [int(option) for option in picked])


def buy(s: Mars, cards: list[int]) -> Flow[None]:
    """Pay for these of the drawn cards and discard the others."""
    price, seen = tableau(s).card_price, len(s.drawn)
    yield from pay(s, plain_bill(s, price * len(cards)))
    s.record(ev.Bought(seen, tuple(cards)) if price == CARD_PRICE else ev.BoughtAt(price, seen, tuple(cards)))
    keep(s, cards)


def search(s: Mars, count: int, wanted: Tag | Token) -> None:
    """Reveal cards until `count` have the tag or deal in the token; those go to the hand."""
    found: list[int] = []
    passed: list[int] = []  # kept out of the discards until the end, or a reshuffle could go on for ever
    while len(found) < count and (top := take_top(s, 1)):
        (found if wanted in CARDS[top[0]].marks else passed).append(top[0])
    s.hand += found
    s.discards += passed
    s.record(ev.Searched(len(passed), tuple(found)))
