"""What colony tiles are worth: a trade now against one later, and what colonies and fleets add to later ones."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from games.mars.coach.moments import Moment
from games.mars.content import vocabulary as v
from games.mars.content.cards.colony_tiles import LAST_MARKER
from games.mars.content.catalogue import CARDS, COLONY_TILES
from games.mars.content.terms import ENERGY, MC, TITANIUM, Resource
from games.mars.rules import colonies

if TYPE_CHECKING:
    from games.mars.coach.appraisal import Appraisal


class Terms(NamedTuple):
    """How the trades to come would differ from today's."""

    discount: int = 0
    steps: int = 0
    fleets: int = 0


_TODAY = Terms()


class Trading:
    """Trades to come are priced halfway through the rest of the game."""

    def __init__(self, a: Appraisal) -> None:
        self.a, self.s = a, a.s
        self._midway = a.moments[a.s.generation + (a.left + 1) // 2]
        self._payouts: dict[int, tuple[list[float], float]] = {}
        self._rates: dict[tuple[int, int, Terms], float] = {}

    def payout(self, tile: int, marker: int, at: Moment) -> float:
        """What a trade brings with the marker there, before the fee."""
        a, printed = self.a, COLONY_TILES[tile]
        top = min(LAST_MARKER, marker + a.t.trade_steps)
        places = [top] if printed.income_grows else range(marker, top + 1)
        income = max(a.steps(printed.incomes[place], printed, at) for place in places)
        built = self.s.colonies[tile].built
        return income + (built and built * a.steps(printed.bonus, printed, at))

    def fee(self, resource: Resource, amount: int, at: Moment) -> float:
        return -self.a.resource(resource, -amount, at)

    def cheapest_fee(self) -> Resource:
        """Of those that can be paid now; M€ if none can."""
        fees = colonies.payable_fees(self.s)
        return min(fees, key=lambda resource: self.fee(resource, fees[resource], self.a.now), default=MC)

    def urgencies(self, fee: float) -> dict[int, float]:
        """For each tile that a fleet can visit, what trading now for this fee gains over leaving it a generation."""
        a, markers = self.a, colonies.markers(self.s)
        gains = {tile: self.payout(tile, markers[tile], a.now) - fee for tile in colonies.trade_partners(self.s)}
        soon = a.now.next
        # Near the end the fleets have time for only the best tiles, and the others cannot wait.
        for tile in sorted(gains, key=lambda tile: -gains[tile])[: a.left * self.s.fleets]:
            if gains[tile] > 0:
                later = self.payout(tile, min(LAST_MARKER, markers[tile] + 1), soon) - self._usual_fee(0) * soon.money
                delay = self._rate(tile, self.s.colonies[tile].built, _TODAY) * soon.money * (a.left > 2)
                gains[tile] -= a.w.trade_wait * max(0.0, later - delay)
        return gains

    def free_trade(self, at: Moment) -> float:
        if at is self.a.now:
            return max(self.urgencies(0.0).values(), default=0.0)
        return self.a.w.free_trade * self._usual_fee(0) * at.money * bool(self.s.colonies)

    def colony(self, tile: int, at: Moment) -> float:
        """A new colony: its bonus for building, and its part in later trades."""
        a, printed, built = self.a, COLONY_TILES[tile], self.s.colonies[tile].built
        trades = self._rate(tile, built + 1, _TODAY) - self._rate(tile, built, _TODAY)
        return a.steps(printed.play, printed, at) + a.triggered(v.When.COLONY, at) + a.w.colony * trades * at.income

    def tile(self, tile: int) -> float:
        """Having a tile in play from now on."""
        a, printed = self.a, COLONY_TILES[tile]
        worth = self._rate(tile, 1, _TODAY) * a.now.income + a.steps(printed.play, printed, a.now) / 2
        # A tile for card resources is of use only once a card holds them.
        offered = [CARDS[number] for number in (*self.s.hand, *self.s.drawn)]
        return worth + a.now.money * sum(card.holds is printed.waits_for for card in offered if card.holds)

    def better_terms(self, terms: Terms, at: Moment) -> float:
        built = {tile: self.s.colonies[tile].built for tile in colonies.markers(self.s)}
        gain = sum(self._rate(tile, count, terms) - self._rate(tile, count, _TODAY) for tile, count in built.items())
        return self.a.w.trade_terms * gain * at.income

    def bonuses(self, at: Moment) -> float:
        tiles = [(COLONY_TILES[tile], colony.built) for tile, colony in self.s.colonies.items() if colony.built]
        return sum(built * self.a.steps(tile.bonus, tile, at) for tile, built in tiles)

    def shift(self, tile: int, steps: int) -> float:
        """What moving a marker does for the next trade there."""
        marker, now = colonies.markers(self.s)[tile], self.a.now
        return self.payout(tile, marker + steps, now) - self.payout(tile, marker, now)

    @cached_property
    def _lasting_fees(self) -> list[tuple[int, float]]:
        """The fees that production will pay for, each with the worth of a unit in M€."""
        a, fees, at = self.a, colonies.trade_fees(self.s), self._midway
        lasting = [MC]
        if a.forecast.spare_energy >= fees[ENERGY]:
            lasting.append(ENERGY)
        if self.s.production[TITANIUM]:
            lasting.append(TITANIUM)
        return [(fees[resource], self.fee(resource, 1, at) / at.money) for resource in lasting]

    def _usual_fee(self, discount: int) -> float:
        return min((fee - discount) * unit for fee, unit in self._lasting_fees)

    def _rate(self, tile: int, built: int, terms: Terms) -> float:
        """The M€ that a tile earns in a generation, if it is visited at the best interval that the fleets allow."""
        if (rate := self._rates.get((tile, built, terms))) is None:
            incomes, bonus = self._midway_payouts(tile)
            net = built * bonus - self._usual_fee(terms.discount)
            start = built + self.a.t.trade_steps + terms.steps
            shortest = self.a.w.trade_interval / max(1, self.s.fleets + terms.fleets)
            rates = [(incomes[min(LAST_MARKER, start + wait)] + net) / max(wait, shortest) for wait in range(1, 7)]
            rate = self._rates[tile, built, terms] = max(0.0, *rates)
        return rate

    def _midway_payouts(self, tile: int) -> tuple[list[float], float]:
        """The tile's incomes and its colony bonus, in M€ of that time."""
        if tile not in self._payouts:
            printed, at = COLONY_TILES[tile], self._midway
            *incomes, bonus = (self.a.steps(paid, printed, at) / at.money for paid in (*printed.incomes, printed.bonus))
            self._payouts[tile] = incomes, bonus
        return self._payouts[tile]
