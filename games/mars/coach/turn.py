"""The action menu: take what is free, then invest by return on cost, then spend idle money on standard projects."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.game import Advice
from games.mars import vocabulary as v
from games.mars.cards import CARDS, PROJECTS
from games.mars.cards.card import Card
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import price, worth
from games.mars.coach.forecast import TRACK_PROJECTS
from games.mars.coach.hand import Hand, Prospect, gain_in, income
from games.mars.coach.traits import TRAITS
from games.mars.rules.legality import open_sides, projects, step_obstacle
from games.mars.rules.payment import cash, plain_bill, project_cost
from games.mars.rules.scoring import has_won
from games.mars.terms import ENERGY, OXYGEN, TEMPERATURE, TRACKS, Track

_POWER_PLANT = "power-plant"


class Move(NamedTuple):
    option: str
    card: Card
    cost: int
    urgency: float
    """What is lost by leaving it for a generation."""

    @property
    def rank(self) -> float:
        return self.urgency / (self.cost + 1)


def use_worth(a: Appraisal, card: Card) -> float:
    """One use of a card's action, now."""
    match card.action:
        case [v.Either() as either]:
            sides = open_sides(a.s, either, card) or [0]
            return max(a.steps(either.sides[side], card, a.now) for side in sides)
    return a.steps(card.action, card, a.now)


class Turn:
    def __init__(self, a: Appraisal, options: Sequence[str]) -> None:
        self.a, self.s, self.options = a, a.s, options
        self.cash = cash(a.s, a.t)

    @cached_property
    def hand(self) -> Hand:
        return Hand(self.a)

    def advice(self) -> Advice:
        return self._free_move() or self._spend() or self._leftovers() or Advice("pass", self._why_pass)

    def _spoils(self, track: Track | None) -> bool:
        """Whether a step would shut out a good card in hand, which then gets a chance to go first."""
        if track is None or not any(isinstance(n, v.AtMost) for c in self.s.hand for n in CARDS[c].needs):
            return False
        return self.hand.spoils[track] > 0

    def _free_move(self, *, last: bool = False) -> Advice | None:
        a, options = self.a, self.options
        for card in a.t.actions:
            traits, option = TRAITS[card.number], f"action:{card.number}"
            if option not in options or traits.fee:
                continue
            # These take what the other moves have left, or the best of them.
            waits = any(isinstance(step, v.Trade | v.ReuseAction | v.Prod) for step in card.action)
            if (last or not (waits or self._spoils(traits.action_track))) and use_worth(a, card) > 0:
                return Advice(option, reasons.action(a, card))
        if "convert:heat" in options and a.forecast.open[TEMPERATURE] and self._may_raise(TEMPERATURE, last):
            return Advice("convert:heat", reasons.heat(a))
        # With oxygen complete, a greenery loses nothing by waiting for this generation's cities.
        if "convert:plants" in options and (last or a.forecast.open[OXYGEN]) and self._may_raise(OXYGEN, last):
            return Advice("convert:plants", reasons.plants(a))
        return None

    def _may_raise(self, track: Track, last: bool) -> bool:
        if not self._spoils(track):
            return True
        return last and (self.a.left < 2 or self.hand.spoils[track] < 3 * self.a.now.money)

    def _leftovers(self) -> Advice | None:
        return self._free_move(last=True) or self._standard_project()

    # Investing

    @cached_property
    def moves(self) -> list[Move]:
        """Everything worth its price today, affordable or not, by return on cost."""
        found = [*self._card_moves(), *self._action_moves(), *self._project_moves()]
        if not self.a.left and not has_won(self.s):
            thrift = Appraisal(self.s, self.a.w, points=False)
            found = [move for move in found if self._keeps_goal(thrift, move)]
        return sorted(found, key=lambda move: -move.rank)

    def _keeps_goal(self, thrift: Appraisal, move: Move) -> bool:
        """In the last generation, points may have only the money that the goal does not need."""
        verb = move.option.partition(":")[0]
        if verb == "action":
            gain = use_worth(thrift, move.card)
        elif verb == "play":
            gain = worth(thrift, move.card, thrift.now) - move.cost - 1
        else:
            return False
        return gain >= -max(0.0, thrift.forecast.margin - 6)

    def _card_moves(self) -> Iterator[Move]:
        a = self.a
        for p in self.hand.cards:
            card = p.card
            if p.lacks or p.wait or not p.odds or _helps_next(card):
                continue
            gain, cost, option = p.gain + self.hand.helps(card), p.cost, f"play:{card.number}"
            if p.obstacle:
                plants = TRAITS[card.number].energy - self.s.production[ENERGY]
                each = project_cost(_POWER_PLANT, a.t)
                gain -= plants * (each - a.w.missing_energy) * a.now.money
                cost, option = cost + plants * each, f"project:{_POWER_PLANT}"
            if gain <= 0:
                continue
            shuts = any(steps <= 1 for _, steps in p.closing)
            later = 0.0 if shuts else max(0.0, gain_in(a, card, self.s.generation + 1))
            if (urgency := gain - later * a.w.haste) > 0:
                yield Move(option, card, cost, urgency)

    def _action_moves(self) -> Iterator[Move]:
        a = self.a
        for card in a.t.actions:
            option, fee = f"action:{card.number}", TRAITS[card.number].fee
            if fee and option in self.options and (gain := use_worth(a, card)) > 0:
                yield Move(option, card, self._fee(card), gain)

    def _fee(self, card: Card) -> int:
        cycle = TRAITS[card.number].cycle
        if cycle and self.s.played[card.number] >= cycle.takes:
            return 0
        pay = next(step for step in v.every_step(card.action) if isinstance(step, v.Pay))
        bill = plain_bill(self.s, pay.amount, card, pay.metal)
        return max(0, pay.amount - (bill.funds - self.cash))

    def _project_moves(self) -> Iterator[Move]:
        """Those that beat plain terraforming, as a city or a power plant can."""
        a = self.a
        for name in ("city", "greenery", _POWER_PLANT) if a.left or has_won(self.s) else ():
            project, cost = PROJECTS[name], project_cost(name, a.t)
            if cost > self.cash + len(self.s.hand):
                continue
            gain = self._project_worth(name) - (cost + a.w.project_margin) * a.now.money
            if gain > 0 and step_obstacle(self.s, project.play, project) is None:
                later = worth(a, project, a.now.next) - cost * a.now.next.money if a.left else 0.0
                if gain > later:
                    yield Move(f"project:{name}", project, cost, gain - max(0.0, later))

    def _project_worth(self, name: str) -> float:
        a, project = self.a, PROJECTS[name]
        return worth(a, project, a.now) + self.hand.helps(project) - a.overlap(project, a.now)

    def _spend(self) -> Advice | None:
        a, wanted = self.a, 0
        for move in self.moves:
            helper = self._helper(move)
            if move.cost - (_helps_next(helper) - helper.cost if helper else 0) > self._funds(move):
                wanted += move.cost if wanted < income(a) and move.option.startswith("play") else 0
                continue
            reserve = a.w.saving * (wanted - income(a)) if a.left else 0
            if (move.cost == 0 or self.cash - move.cost >= reserve or reserve <= 0) and (advice := self._make(move)):
                return advice
        return None

    def _funds(self, move: Move) -> int:
        return self.cash if move.cost <= self.cash else self.cash + len(self._spare_cards(move))

    def _spare_cards(self, move: Move) -> list[Prospect]:
        """Cards that are better sold than kept, if that pays for the move."""
        others = [p for p in self.hand.worst_first() if p.card is not move.card]
        return [p for p in others if not self.a.left or self.hand.keeping(p) <= 0]

    def _helper(self, move: Move) -> Card | None:
        """A card that makes the next one cheaper, if this move would use the whole discount."""
        if self.s.next_card is None and move.option.startswith("play"):
            for p in self.hand.cards:
                if p.gain > 0 and 0 < _helps_next(p.card) <= move.cost and f"play:{p.card.number}" in self.options:
                    return p.card
        return None

    def _make(self, move: Move) -> Advice | None:
        a = self.a
        if helper := self._helper(move):
            reason = f"{helper.name} takes {_helps_next(helper)} M€ off {move.card.name}, which you can play next."
            return Advice(f"play:{helper.number}", reason)
        if move.cost > self.cash and (spare := self._spare_cards(move)):
            return Advice(f"sell:{spare[0].card.number}", reasons.sale(spare[0].card, move.card))
        if move.option not in self.options:
            return None
        return Advice(move.option, reasons.move(a, move.option, move.card))

    # Idle money

    @cached_property
    def _awaited(self) -> list[Prospect]:
        return [p for p in self.hand.cards if p.expected > 0 and p.wait <= 1]

    @cached_property
    def _best_project(self) -> Move | None:
        a, f = self.a, self.a.forecast
        names = [
            TRACK_PROJECTS[track]
            for track in TRACKS
            if f.open[track] and f.unplanned_need(track) > min(0.9, a.w.project_need)
        ]
        if self.s.tr_goal:
            names.append("buffer-gas")
        offers = [
            Move(f"project:{name}", project, project_cost(name, a.t), self._project_worth(name))
            for name in names
            if step_obstacle(self.s, (project := projects(self.s)[name]).play, project) is None
        ]
        if not a.left:
            offers = [move for move in offers if move.cost <= self.cash + len(self.s.hand)]
            if f.margin < 0 or self.s.tr_goal:
                return min(offers, key=lambda move: move.cost, default=None)
            return max(offers, key=lambda move: move.cost, default=None)  # tiles first: their bonuses may spare a step
        return max(offers, key=lambda move: move.rank, default=None)

    def _standard_project(self) -> Advice | None:
        a = self.a
        move = self._best_project
        if move is None or move.cost > self._funds(move):
            return None
        if a.left:
            backlog = sum(price(a, p.card, a.now.next)[0] for p in self._awaited)
            reserve = a.w.project_saving * backlog + a.w.research_money - income(a)
            if reserve > 0 and self.cash - move.cost < reserve:
                return None
        return self._make(move)

    @property
    def _why_pass(self) -> str:
        best = max((p for p in self._awaited if not p.lacks), key=lambda p: p.expected, default=None)
        return reasons.passing(self.a, best and best.card)


def _helps_next(card: Card) -> int:
    return card.play[0].discount if card.play and isinstance(card.play[0], v.NextCard) else 0
