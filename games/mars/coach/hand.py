"""When each card could be played, what it would gain then, and so which cards to buy and to let go."""

from collections.abc import Iterable
from typing import NamedTuple

from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import price, worth
from games.mars.coach.traits import DECK_SHARE, TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import CARD_PRICE, ENERGY, MC, STEP, TRACKS, WILD, Tag, Track
from games.mars.rules.counting import cash, count, eased_limit
from games.mars.rules.legality import play_obstacle

_LONGEST_TAG_WAIT = 5


class Prospect(NamedTuple):
    """A card at the first generation that allows it."""

    card: Card
    wait: int
    odds: float
    cost: int
    """In M€, after steel and titanium."""
    gain: float
    """Its worth then, less its price."""
    lacks: tuple[tuple[v.Measure, int], ...]
    closing: tuple[tuple[Track, int], ...]
    """For each maximum it has, the steps that the track can still take."""
    obstacle: v.Step | None

    @property
    def expected(self) -> float:
        return self.odds * self.gain


def gain_in(a: Appraisal, card: Card, generation: int) -> float:
    """The card's worth less its price, if it is played in that generation."""
    if generation > a.s.generations:
        return 0.0
    at = a.moments[generation]
    return worth(a, card, at) - price(a, card, at)[1]


def prospect(a: Appraisal, card: Card) -> Prospect:
    """When the card can probably be played, how likely that is, and what it gains then."""
    s, w = a.s, a.w
    wait, odds, lacks, closing = 0.0, 1.0, [], []
    wild = a.t.wild
    for need in card.needs:
        what, missing = need.what, eased_limit(s, need) - count(s, need.what, card)
        if isinstance(what, Track):
            missing //= STEP[what]
            if isinstance(need, v.AtMost):
                closing.append((what, missing))
                odds *= missing >= 0
                continue
        elif isinstance(need, v.AtMost):
            odds *= missing >= 0
            continue
        elif isinstance(what, Tag) and wild and missing > 0:
            missing, wild = missing - wild, max(0, wild - missing)
        if missing <= 0:
            continue
        lacks.append((what, missing))
        if isinstance(what, Track):
            pace = (w.temperature_pace, w.oxygen_pace, w.ocean_pace, w.venus_pace)[what]
            wait = max(wait, a.left * (missing / a.forecast.open[what]) ** pace)
        elif isinstance(what, Tag):
            held = min(missing, sum(tag in (what, WILD) for n in s.hand if n != card.number for tag in CARDS[n].tags))
            each = min(_LONGEST_TAG_WAIT, w.tag_wait / (w.plays * DECK_SHARE[what]))
            wait = max(wait, held / 2 + (missing - held) * each)
            odds *= w.tag_chance ** (missing - held)
        elif what is v.Thing.TR:
            wait = max(wait, missing / 2)
        else:
            wait, odds = max(wait, 2.0 + missing), odds * w.tag_chance**missing
    obstacle = play_obstacle(s, card) if odds else None
    if obstacle and not _lacks_energy(obstacle):
        wait, odds = max(wait, 1.0), odds * w.tag_chance
    turns = round(wait)
    if not odds or turns > a.left:
        return Prospect(card, turns, 0.0, card.cost, 0.0, tuple(lacks), (), obstacle)
    at = a.moments[s.generation + turns]
    cost, paid = price(a, card, at)
    gain = worth(a, card, at) - paid
    if card.vp and a.left > turns and gain < a.vp * 4:  # points can wait until money is cheap
        late = gain_in(a, card, a.s.generations) * w.patience ** (a.left - turns)
        if late > gain and not any(isinstance(need, v.AtMost) for need in card.needs):
            return Prospect(card, a.left, odds, cost, late, tuple(lacks), (), obstacle)
    return Prospect(card, turns, odds * w.patience**turns, cost, gain, tuple(lacks), tuple(closing), obstacle)


def _lacks_energy(obstacle: v.Step | None) -> bool:
    return isinstance(obstacle, v.Prod) and obstacle.resource is ENERGY


class Hand:
    """The cards in hand, and what a step or a tag would do for those that wait."""

    def __init__(self, a: Appraisal) -> None:
        self.a = a
        self.cards = [prospect(a, CARDS[number]) for number in a.s.hand]
        self.pull: dict[v.Measure, float] = {}
        self.spoils = [0.0] * len(TRACKS)
        """What the next step on each track would shut out."""
        for p in self.cards:
            if p.expected <= 0:
                continue
            for what, missing in p.lacks:
                if isinstance(what, Track):
                    sooner = gain_in(a, p.card, a.s.generation) - p.gain if p.wait else p.gain / 4
                    share = a.w.unlock * max(0.0, sooner) / missing
                else:
                    share = a.w.tag_unlock * p.gain / missing / len(p.lacks)
                self.pull[what] = self.pull.get(what, 0.0) + share
            for track, steps in p.closing:
                self.spoils[track] += p.expected * (steps == 0)

    def helps(self, card: Card) -> float:
        """What playing a card or project does for the others."""
        total = 0.0
        for tag in card.tags:
            if tag is WILD:
                total += sum(pull for what, pull in self.pull.items() if isinstance(what, Tag))
            else:
                total += self.pull.get(tag, 0.0)
        if v.Thing.COLONIES in self.pull and any(isinstance(step, v.BuildColony) for step in card.play):
            total += self.pull[v.Thing.COLONIES]
        for track, steps in TRAITS[card.number].raises:
            total += steps * self.pull.get(track, 0.0) - self.spoils[track]
        return total

    def keeping(self, p: Prospect) -> float:
        """The worth of having the card in hand."""
        return p.expected + self.helps(p.card) * p.odds

    def worst_first(self) -> list[Prospect]:
        return sorted(self.cards, key=self.keeping)


def income(a: Appraisal) -> int:
    return max(1, a.s.tr + a.s.production[MC])


def cards_to_buy(a: Appraisal, offered: Iterable[int], most: int, *, opening: bool = False) -> list[tuple[Card, float]]:
    """The cards to buy, best first, each with its gain over the price. Each leaves less money for the rest."""
    w, hand = a.w, Hand(a)
    queue = [p for p in hand.cards if p.expected > 0]
    money, each = cash(a.s, a.t), a.t.card_price
    fee = (w.opening_price if opening else w.buy_price + w.late_price / (1 + a.left)) * a.now.money
    fee += (each - CARD_PRICE) * a.now.money
    offers = [prospect(a, CARDS[number]) for number in offered]
    bought: list[tuple[Card, float]] = []
    for p in sorted(offers, key=lambda p: -(hand.keeping(p) - fee) / (p.cost + 2 * each)):
        gain = hand.keeping(p) - w.overlap * p.odds * a.overlap(p.card, a.now)
        if gain <= fee or len(bought) == most:
            continue
        rivals = [other for other in queue if other.wait <= p.wait + 1]
        ahead = sum(o.cost for o in rivals if o.expected * (p.cost + 1) > p.expected * (o.cost + 1))
        funds = money - each + income(a) * p.wait
        if not a.left and p.cost > funds:
            continue
        delay = w.queue * max(0, ahead + p.cost - funds) / income(a)
        if delay and a.left:
            turns = int(delay) + 1
            later = gain_in(a, p.card, a.s.generation + p.wait + turns)
            shut = any(steps < turns for _, steps in p.closing)
            gain -= p.odds * max(0.0, p.gain - (0.0 if shut else later)) * delay / turns
        crowding = max(0, sum(other.cost for other in rivals) + p.cost - funds) / income(a)
        gain -= fee + w.squeeze * min(3.0, crowding) * (p.cost + each) * a.now.money
        if gain > 0:
            bought.append((p.card, gain))
            queue.append(p)
            money -= each
    return bought
