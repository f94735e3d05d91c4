"""The action menu: take what is free, then invest by return on cost, then spend idle money on standard projects."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.game import Advice
from games.mars.coach import colonies, reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import price, worth
from games.mars.coach.forecast import TRACK_PROJECTS
from games.mars.coach.hand import Hand, Prospect, gain_in, income
from games.mars.coach.traits import TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS, COLONY_TILES, PROJECTS
from games.mars.content.terms import ENERGY, MC, OXYGEN, TEMPERATURE, TRACKS, Track
from games.mars.rules import moves
from games.mars.rules.colonies import trade_fees
from games.mars.rules.counting import cash, next_card_help
from games.mars.rules.legality import projects, step_obstacle
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    Pass,
    PlayCard,
    SellCard,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import plain_bill, project_cost
from games.mars.rules.scoring import has_won

_POWER_PLANT = "power-plant"


class Candidate(NamedTuple):
    """A move that costs money, with the card that it is for."""

    move: moves.Move
    card: Card
    cost: int
    urgency: float
    """What is lost by leaving it for a generation."""

    @property
    def rank(self) -> float:
        return self.urgency / (self.cost + 1)


def use_worth(a: Appraisal, card: Card) -> float:
    """One use of a card's action, now."""
    return a.steps(card.action, card, a.now)


class Turn:
    """One decision at the action menu, whose option ids are `options`."""

    def __init__(self, a: Appraisal, options: Sequence[str]) -> None:
        self.a, self.s, self.options = a, a.s, options
        self.offered = {parse_move(option) for option in options}
        self.cash = cash(a.s, a.t)

    @cached_property
    def hand(self) -> Hand:
        return Hand(self.a)

    def advice(self) -> Advice:
        return self._free_move() or self._spend() or self._leftovers() or Advice(str(Pass()), self._why_pass)

    def _spoils(self, track: Track | None) -> bool:
        """Whether a step would shut out a good card in hand, which then gets a chance to go first."""
        if track is None or not any(isinstance(n, v.AtMost) for c in self.s.hand for n in CARDS[c].needs):
            return False
        return self.hand.spoils[track] > 0

    def _free_move(self, *, last: bool = False) -> Advice | None:
        a, offered = self.a, self.offered
        for card in a.t.actions:
            traits, move = TRAITS[card.number], UseAction(card.number)
            if move not in offered or traits.fee:
                continue
            # These take what the other moves have left, or the best of them.
            waits = any(isinstance(step, v.Trade | v.ReuseAction | v.Prod) for step in card.action)
            if (last or not (waits or self._spoils(traits.action_track))) and use_worth(a, card) > 0:
                return Advice(str(move), reasons.action(a, card))
        if ConvertHeat() in offered and a.forecast.open[TEMPERATURE] and self._may_raise(TEMPERATURE, last):
            return Advice(str(ConvertHeat()), reasons.heat(a))
        # With oxygen complete, a greenery loses nothing by waiting for this generation's cities.
        if ConvertPlants() in offered and (last or a.forecast.open[OXYGEN]) and self._may_raise(OXYGEN, last):
            return Advice(str(ConvertPlants()), reasons.plants(a))
        return None

    def _may_raise(self, track: Track, last: bool) -> bool:
        if not self._spoils(track):
            return True
        return last and (self.a.left < 2 or self.hand.spoils[track] < 3 * self.a.now.money)

    def _leftovers(self) -> Advice | None:
        return self._free_move(last=True) or self._standard_project()

    # Investing

    @cached_property
    def candidates(self) -> list[Candidate]:
        """Everything worth its price today, affordable or not, by return on cost."""
        found = [*self._card_moves(), *self._action_moves(), *self._project_moves(), *self._trades()]
        if not self.a.left and not has_won(self.s):
            goal_only = Appraisal(self.s, self.a.w, points=False)
            found = [candidate for candidate in found if self._keeps_goal(goal_only, candidate)]
        return sorted(found, key=lambda candidate: (self._wastes_discount(candidate), -candidate.rank))

    def _wastes_discount(self, candidate: Candidate) -> bool:
        return isinstance(candidate.move, PlayCard) and candidate.card.cost < next_card_help(self.s).discount

    def _keeps_goal(self, goal_only: Appraisal, candidate: Candidate) -> bool:
        """In the last generation, points may have only the money that the goal does not need."""
        if isinstance(candidate.move, UseAction):
            gain = use_worth(goal_only, candidate.card)
        elif isinstance(candidate.move, PlayCard):
            gain = worth(goal_only, candidate.card, goal_only.now) - candidate.cost - 1
        elif isinstance(candidate.move, TradeWith):
            gain = self._trade_gains(goal_only)[candidate.move.tile]
        else:
            return False
        return gain >= -max(0.0, goal_only.forecast.margin - 6)

    def _card_moves(self) -> Iterator[Candidate]:
        a = self.a
        for p in self.hand.cards:
            card = p.card
            if p.lacks or p.wait or not p.odds or _next_card_discount(card):
                continue
            move: moves.Move = PlayCard(card.number)
            gain, cost = p.gain + self.hand.helps(card), p.cost
            if p.obstacle:
                plants = TRAITS[card.number].energy - self.s.production[ENERGY]
                each = project_cost(_POWER_PLANT, a.t)
                gain -= plants * (each - a.w.missing_energy) * a.now.money
                cost, move = cost + plants * each, FundProject(_POWER_PLANT)
            if gain <= 0:
                continue
            shuts = any(steps <= 1 for _, steps in p.closing)
            later = 0.0 if shuts else max(0.0, gain_in(a, card, self.s.generation + 1))
            if (urgency := gain - later * a.w.haste) > 0:
                yield Candidate(move, card, cost, urgency)

    def _action_moves(self) -> Iterator[Candidate]:
        a = self.a
        for card in a.t.actions:
            move, fee = UseAction(card.number), TRAITS[card.number].fee
            if fee and move in self.offered and (gain := use_worth(a, card)) > 0:
                yield Candidate(move, card, self._fee(card), gain)

    def _fee(self, card: Card) -> int:
        cycle = TRAITS[card.number].cycle
        if cycle and self.s.played[card.number] >= cycle.takes:
            return 0
        pay = next(step for step in v.every_step(card.action) if isinstance(step, v.Pay))
        bill = plain_bill(self.s, pay.amount, card, pay.metal)
        return max(0, pay.amount - (bill.funds - self.cash))

    def _trades(self) -> Iterator[Candidate]:
        if self.s.fleets:
            cost = trade_fees(self.s)[MC] * (self.a.trading.cheapest_fee() is MC)
            for tile, gain in self._trade_gains(self.a).items():
                if gain > 0:
                    yield Candidate(TradeWith(tile), COLONY_TILES[tile], cost, gain)

    def _trade_gains(self, a: Appraisal) -> dict[int, float]:
        resource = self.a.trading.cheapest_fee()
        return a.trading.urgencies(a.trading.fee(resource, trade_fees(self.s)[resource], a.now))

    def _project_moves(self) -> Iterator[Candidate]:
        """Those that beat plain terraforming, as a city or a power plant can."""
        a = self.a
        names = ["city", "greenery", _POWER_PLANT, *(["colony"] if self.s.fleets else [])]
        for name in names if a.left or has_won(self.s) else ():
            project, cost = PROJECTS[name], project_cost(name, a.t)
            if cost > self.cash + len(self.s.hand):
                continue
            gain = self._project_worth(name) - (cost + a.w.project_margin) * a.now.money
            if gain > 0 and step_obstacle(self.s, project.play, project) is None:
                later = worth(a, project, a.now.next) - cost * a.now.next.money if a.left else 0.0
                if gain > later:
                    yield Candidate(FundProject(name), project, cost, gain - max(0.0, later))

    def _project_worth(self, name: str) -> float:
        a, project = self.a, PROJECTS[name]
        return worth(a, project, a.now) + self.hand.helps(project) - a.overlap(project, a.now)

    def _spend(self) -> Advice | None:
        a, wanted = self.a, 0
        for candidate in self.candidates:
            helper = self._helper(candidate)
            if candidate.cost - (_next_card_discount(helper) - helper.cost if helper else 0) > self._funds(candidate):
                if wanted < income(a) and isinstance(candidate.move, PlayCard):
                    wanted += candidate.cost
                continue
            reserve = a.w.saving * (wanted - income(a)) if a.left else 0
            keeps_reserve = candidate.cost == 0 or self.cash - candidate.cost >= reserve or reserve <= 0
            if keeps_reserve and (advice := self._make(candidate)):
                return advice
        return None

    def _funds(self, candidate: Candidate) -> int:
        return self.cash if candidate.cost <= self.cash else self.cash + len(self._spare_cards(candidate))

    def _spare_cards(self, candidate: Candidate) -> list[Prospect]:
        """Cards that are better sold than kept, if that pays for the move."""
        others = [p for p in self.hand.worst_first() if p.card is not candidate.card]
        return [p for p in others if not self.a.left or self.hand.keeping(p) <= 0]

    def _helper(self, candidate: Candidate) -> Card | None:
        """A card that makes the next one cheaper, if this move would use the whole discount."""
        if self.s.next_card is None and isinstance(candidate.move, PlayCard):
            for p in self.hand.cards:
                if (
                    p.gain > 0
                    and 0 < _next_card_discount(p.card) <= candidate.cost
                    and PlayCard(p.card.number) in self.offered
                ):
                    return p.card
        return None

    def _make(self, candidate: Candidate) -> Advice | None:
        a = self.a
        if helper := self._helper(candidate):
            discount = _next_card_discount(helper)
            reason = f"{helper.name} takes {discount} M€ off {candidate.card.name}, which you can play next."
            return Advice(str(PlayCard(helper.number)), reason)
        if candidate.cost > self.cash and (spare := self._spare_cards(candidate)):
            return Advice(str(SellCard(spare[0].card.number)), reasons.sale(spare[0].card, candidate.card))
        if candidate.move not in self.offered:
            return None
        if isinstance(candidate.move, TradeWith):
            return Advice(str(candidate.move), colonies.why_trade(a, COLONY_TILES[candidate.move.tile]))
        return Advice(str(candidate.move), reasons.spending(a, candidate.move, candidate.card))

    # Idle money

    @cached_property
    def _awaited(self) -> list[Prospect]:
        return [p for p in self.hand.cards if p.expected > 0 and p.wait <= 1]

    @cached_property
    def _best_project(self) -> Candidate | None:
        a, f = self.a, self.a.forecast
        names = [
            TRACK_PROJECTS[track]
            for track in TRACKS
            if f.open[track] and f.unplanned_need(track) > min(0.9, a.w.project_need)
        ]
        if self.s.tr_goal:
            names.append("buffer-gas")
        offers = [
            Candidate(FundProject(name), project, project_cost(name, a.t), self._project_worth(name))
            for name in names
            if step_obstacle(self.s, (project := projects(self.s)[name]).play, project) is None
        ]
        if not a.left:
            offers = [candidate for candidate in offers if candidate.cost <= self.cash + len(self.s.hand)]
            if f.margin < 0 or self.s.tr_goal:
                return min(offers, key=lambda candidate: candidate.cost, default=None)
            # Tiles first: their bonuses may spare a step.
            return max(offers, key=lambda candidate: candidate.cost, default=None)
        return max(offers, key=lambda candidate: candidate.rank, default=None)

    def _standard_project(self) -> Advice | None:
        a = self.a
        candidate = self._best_project
        if candidate is None or candidate.cost > self._funds(candidate):
            return None
        if a.left:
            backlog = sum(price(a, p.card, a.now.next)[0] for p in self._awaited)
            reserve = a.w.project_saving * backlog + a.w.research_money - income(a)
            if reserve > 0 and self.cash - candidate.cost < reserve:
                return None
        return self._make(candidate)

    @property
    def _why_pass(self) -> str:
        best = max((p for p in self._awaited if not p.lacks), key=lambda p: p.expected, default=None)
        return reasons.passing(self.a, best and best.card)


def _next_card_discount(card: Card) -> int:
    return card.play[0].discount if card.play and isinstance(card.play[0], v.NextCard) else 0
