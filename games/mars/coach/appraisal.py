"""What a card's steps and actions are worth, from their declarations."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from games.mars.coach.inputs import at_hand, input_of, supplied_uses
from games.mars.coach.moments import Moment
from games.mars.coach.prices import Prices
from games.mars.coach.sites import likely_space, site, site_worth
from games.mars.coach.trading import Terms, Trading
from games.mars.coach.traits import DECK_SHARE, TILE_TRACKS, TRAITS, Cycle
from games.mars.coach.weights import Weights
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import ON_MARS
from games.mars.content.maps import POLE_PRICE
from games.mars.content.terms import (
    BONUS_STEPS,
    ENERGY,
    HEAT,
    LOWEST_PRODUCTION,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    RESOURCES,
    STEEL,
    STEP,
    TITANIUM,
    Bonus,
    Resource,
    Tile,
    Track,
)
from games.mars.rules.colonies import marker_shifts, open_tiles, trade_fees, unused_tiles
from games.mars.rules.counting import amount_of, meets, targets
from games.mars.rules.effects import tile_triggers
from games.mars.rules.legality import copyable, open_sides
from games.mars.rules.payment import project_cost
from games.mars.state import Mars


class Appraisal(Prices):
    """Prices, extended to the steps, tiles and actions of cards. Every method gives a worth at a `Moment`."""

    def __init__(self, s: Mars, w: Weights, *, points: bool = True) -> None:
        super().__init__(s, w, points=points)
        self.worths: dict[tuple[Card, Moment], float] = {}
        """The cards priced so far."""
        self._likely_spaces: dict[v.Place, int | None] = {}

    @cached_property
    def trading(self) -> Trading:
        return Trading(self)

    def steps(self, steps: v.Steps, card: Card, at: Moment) -> float:
        total = 0.0
        for step in steps:
            total += _WORTH[type(step)](self, step, card, at)
        return total

    def amount(self, amount: v.Amount, card: Card) -> int:
        """What an amount comes to once the card is in play."""
        return amount if isinstance(amount, int) else amount_of(self.s, amount, card)

    def triggered(self, when: v.When, at: Moment) -> float:
        total = 0.0
        for card, steps in self.t.triggers.get(when, ()):
            total += self.steps(steps, card, at)
        return total

    # Terraforming

    def terraform(self, track: Track, steps: int, at: Moment) -> float:
        steps = min(steps, self.forecast.open[track])
        if not steps:
            return 0.0
        if not at.single:
            return steps * self.step(track, at, steps * at.count)
        return steps * self.step(track, at, steps) + self.track_bonuses(track, steps, at)

    def overlap(self, card: Card, at: Moment) -> float:
        """What the card's steps lose if those of the cards in hand come first."""
        f, total = self.forecast, 0.0
        for track, steps in TRAITS[card.number].raises:
            lost = f.need(track, steps) - f.unplanned_need(track, steps)
            total += lost * min(steps, f.open[track]) * self.needed_step(track, at)
        return total

    def track_bonuses(self, track: Track, steps: int, at: Moment) -> float:
        """A bonus is reached sooner or later, so a step earns only part of one, and less from afar."""
        total = 0.0
        for level, bonus in BONUS_STEPS[track].items():
            away = (level - self.s.levels[track]) // STEP[track]
            if 0 < away <= steps + 3:
                total += self.bonus(bonus, at) * self.w.bonus_pull ** max(1, away - steps + 1)
        return total

    def bonus(self, bonus: Bonus, at: Moment) -> float:
        """What the player gets from a track bonus, and the World Government would waste."""
        if bonus is Bonus.HEAT_PRODUCTION:
            return self.production(HEAT, 1, at)
        return self.card(at) if bonus is Bonus.CARD else self.tr(at)

    def placing(self, place: v.Place, space: int, card: Card | None, at: Moment) -> float:
        """What depends on where the tile goes."""
        worth = site_worth(self, place.tile, space, at) if space in ON_MARS else 0.0
        if space == self.s.board.pole:
            worth += self.terraform(OCEANS, 1, at) - POLE_PRICE * at.money
        if self.t.triggers:
            worth += sum(self.triggered(when, at) for when in tile_triggers(place.tile, space, self.s.board))
        if card and isinstance(card.vp, v.Per):
            if card.vp.what is v.Thing.ADJACENT_OCEANS:
                worth += self.vp * site(self.s, space).oceans
            elif card.vp.what is v.Thing.ADJACENT_CITIES:
                worth += self.vp * site(self.s, space).cities
        if card and isinstance(card.play and card.play[-1], v.ProdMetal):
            worth += self.production(self.s.board.spaces[space].metal or STEEL, 1, at)
        return worth

    def _place(self, place: v.Place, card: Card, at: Moment) -> float:
        if place.tile is Tile.OCEAN and not self.forecast.open[OCEANS]:
            return 0.0
        if place not in self._likely_spaces:
            self._likely_spaces[place] = likely_space(self.s, place)
        space = self._likely_spaces[place]
        worth = 0.0 if space is None else self.placing(place, space, card, at)
        if place.tile is Tile.OCEAN and not at.single:
            worth *= min(1.0, self.forecast.open[OCEANS] / (1 + 2 * at.count))
        if place.tile in TILE_TRACKS:
            worth += self.terraform(TILE_TRACKS[place.tile], 1, at)
        return worth + self.vp * at.count * (place.tile is Tile.GREENERY)

    def _raise(self, step: v.Raise, card: Card, at: Moment) -> float:
        return self.terraform(step.track, step.steps, at)

    # Energy

    @cached_property
    def _burners(self) -> list[Card]:
        """For each unit of energy that actions in play could burn, the card."""
        cards = [card for card in self.t.actions if TRAITS[card.number].fuel]
        useful = [c for c in cards if (track := TRAITS[c.number].action_track) is None or self.forecast.open[track]]
        return [card for card in useful for _ in range(TRAITS[card.number].fuel)]

    def energy(self, amount: int, at: Moment) -> float:
        """The worth of a change in energy production: it feeds actions first, then cards, and the rest is heat."""
        w, burners, have = self.w, self._burners, self.s.production[ENERGY]
        heat = self.production(ENERGY, amount, at) / amount
        if not at.single and amount > 0:
            return amount * heat
        total = 0.0
        for unit in range(min(have, have + amount), max(have, have + amount)):
            if unit < 0:
                total += max(heat, w.missing_energy * at.money)
            elif unit < len(burners):
                card = burners[unit]
                fuel = TRAITS[card.number].fuel
                # An action needs all its energy, so the units that start or stop it share its whole gain.
                lacking = min(fuel, burners.index(card) + fuel - have)
                sharing = min(fuel, -amount) if lacking <= 0 else fuel
                if amount > 0:
                    sharing = lacking
                total += heat + max(0.0, self._fuel_worth(card, at) - heat) * fuel / sharing
            else:
                spare = unit - len(burners)
                worth = heat + w.spare_energy * at.money * min(1.0, self.left / 5) / (1 + spare / 2)
                if self.s.fleets and spare < trade_fees(self.s)[ENERGY]:
                    worth += w.trade_energy * at.income
                wanted = amount > 0 and unit < len(burners) + self.wanted_energy
                total += max(worth, w.wanted_energy * at.money * min(1.0, self.left / 3)) if wanted else worth
        return total if amount > 0 else -total

    def _fuel_worth(self, card: Card, at: Moment) -> float:
        return self.w.energy_action * self.steps(card.action[1:], card, at.stream) / TRAITS[card.number].fuel

    def _produce(self, step: v.Prod, card: Card, at: Moment) -> float:
        amount = self.amount(step.amount, card)
        if not amount:
            return 0.0
        return self.energy(amount, at) if step.resource is ENERGY else self.production(step.resource, amount, at)

    def _pay(self, step: v.Pay, card: Card, at: Moment) -> float:
        if step.resource is PLANTS:
            return -self._spent_plants(step.amount, at)
        if step.metal is None:
            return self.resource(step.resource, -step.amount, at)
        value = self.t.metal_values[step.metal]
        units = min((self.s.stock if at.single else self.s.production)[step.metal], step.amount // value)
        return self.resource(step.metal, -units, at) - (step.amount - units * value) * at.money

    def _spent_plants(self, amount: int, at: Moment) -> float:
        """Plants are worth no more than the greenery project, and nothing if they will never make a greenery."""
        s, cost = self.s, self.t.greenery_cost
        greenery = project_cost("greenery", self.t) * at.money
        if self.left:
            return min(self.resource(PLANTS, amount, at), amount * greenery / cost)
        stock = s.stock[PLANTS]
        misses_oxygen = self.forecast.open[OXYGEN] and stock >= cost and stock % cost < amount
        return greenery if misses_oxygen or (stock + s.production[PLANTS]) % cost < amount else 0.0

    # Resources on cards

    def token(self, holder: Card, at: Moment) -> float:
        """One more resource on a card."""
        traits, worth = TRAITS[holder.number], 0.0
        held = self.s.played.get(holder.number, 0)
        if isinstance(vp := holder.vp, v.Per) and vp.what is v.Thing.HERE and not (vp.most and held):
            worth = self.vp * self.w.token_vp * vp.times / vp.every * at.count
        if cycle := traits.cycle:
            left = self.s.generations - at.generation
            if held + 1 + cycle.adds * (left - 1) >= cycle.takes and left:
                reward = self.steps(cycle.reward, holder, at.next) - self.steps(cycle.price, holder, at)
                worth = self.w.token * reward / (cycle.adds + cycle.takes)
        elif traits.hoard and at.generation < self.s.generations and at.count:
            get = traits.hoard.get
            worth = self.resource(get.resource, self.amount(get.amount, holder), at) / at.money * at.count
        elif traits.rent and held < (traits.rent.most or held + 1):
            worth = self.w.action * at.income
        for effect in holder.effects:
            if isinstance(effect, v.FloatersPay | v.MicrobesPay):
                worth = self.w.floater_money * effect.value * at.next.money / (1 + held / 6)
            elif isinstance(effect, v.FloatersHeat):
                worth = self.resource(HEAT, effect.value, at)
        return worth

    def _add(self, step: v.Add, card: Card, at: Moment) -> float:
        holders = [card]
        if step.target is not v.Target.THIS:
            holders = [] if step.target is v.Target.PLAYED else [CARDS[n] for n in targets(self.s, step, card)]
            if card.holds in step.kinds and step.target in (v.Target.ANY, v.Target.ANY_VENUS, v.Target.ANY_JOVIAN):
                holders.append(card)
        elif TRAITS[card.number].cycle and card.number not in self.s.played:
            return 0.0  # counted with its action
        return self.amount(step.amount, card) * max([self.token(holder, at) for holder in holders], default=0.0)

    def _take(self, step: v.Take, card: Card, at: Moment) -> float:
        holders = [CARDS[number] for number in targets(self.s, step, card)] or [card]
        return -step.amount * min(self.token(holder, at) for holder in holders)

    def _trade(self, step: v.Trade, card: Card, at: Moment) -> float:
        give = step.give
        if isinstance(give, v.Take):
            most = self.s.played.get(card.number, 0)
        elif isinstance(give, v.Pay):
            most = self.s.stock[give.resource]
        else:
            most = self.s.production[give.resource] - LOWEST_PRODUCTION[give.resource]
        return max(self.steps(step.repeated(times), card, at) for times in (most, most // 2))

    # Actions

    def action(self, card: Card, at: Moment) -> float:
        """All uses of the action of a card that comes into play at this moment."""
        traits, w = TRAITS[card.number], self.w
        if traits.cycle:
            return w.cycle * self._cycles(traits.cycle, card, at)
        if traits.hoard:
            return w.action * self.steps(traits.sides[0], card, at.stream)
        if traits.fuel:
            spare = self.forecast.spare_energy + at_hand(self.s, ENERGY, card)[1] - self.s.production[ENERGY]
            missing = max(0, traits.fuel - spare)
            start = at.next if missing > 1 else at
            worth = w.energy_action * self.steps(card.action[1:], card, start.stream)
            worth -= self.production(ENERGY, traits.fuel - missing, at) + missing * w.missing_energy * at.money
            if at is self.now and self.s.stock[ENERGY] >= traits.fuel:
                worth = max(0.0, worth) + self.steps(card.action, card, at)
            return max(0.0, worth)
        share = w.paid_action if traits.fee or traits.action_track is not None else w.action
        if isinstance(paid := traits.sides[0][-1], v.Gain) and paid.resource is MC:
            share = 1.0  # nothing about it is in doubt but its input, which is counted
        return share * self._repeated(traits.sides, card, at)

    def _repeated(self, sides: Sequence[v.Steps], card: Card, at: Moment) -> float:
        """A use in each generation: the best side for as long as its input lasts, and then the next best."""
        uses = 1 + at.stream.count
        each = [(max(0.0, self.steps(side, card, at)) + self._later(side, card, at), side) for side in sides]
        total, unused = 0.0, 1.0
        for worth, side in sorted(each, key=lambda found: -found[0]):
            share = min(unused, self._uses(side, card) / uses)
            total, unused = total + share * worth, unused - share
            if isinstance(cost := input_of(side), v.Prod) and at.stream.count:  # more production can be bought
                rest = [step for step in side if step is not cost]
                bought = self.steps(rest, card, at.stream) - self.w.missing_energy * at.stream.money
                total += unused * max(0.0, bought)
        return total

    def _later(self, steps: v.Steps, card: Card, at: Moment) -> float:
        return max(0.0, self.steps(steps, card, at.stream)) if at.stream.count else 0.0

    def _uses(self, steps: v.Steps, card: Card) -> float:
        """How often the steps' input should be there."""
        if (cost := input_of(steps)) is None:
            return math.inf
        w = self.w
        finds: dict[Resource, float] = {STEEL: w.stray_steel, TITANIUM: w.stray_titanium, PLANTS: w.stray_plants}
        return supplied_uses(self.s, cost, card, finds.get(cost.resource, 0.0))

    def _cycles(self, cycle: Cycle, card: Card, at: Moment) -> float:
        held = sum(self.amount(step.amount, card) for step in card.play if isinstance(step, v.Add))
        uses = self.s.generations - at.generation + 1
        rounds = cycle.rounds(uses, held)
        if not rounds:
            return 0.0
        span = at.stream if uses > 1 else at
        track = TRAITS[card.number].action_track
        reward = self.steps(cycle.reward, card, span) if track is None else self.step(track, span, rounds)
        refills = max(0, rounds * cycle.takes - held) / cycle.adds
        worth = max(0.0, (rounds * reward + refills * self.steps(cycle.price, card, span)) / span.count)
        return worth * min(1.0, self._uses(cycle.price, card) / refills) if refills else worth

    def _either(self, step: v.Either, card: Card, at: Moment) -> float:
        sides = step.sides
        if at is self.now and card.number in self.s.played:
            sides = tuple(sides[index] for index in open_sides(self.s, step, card)) or sides
        return max([self.steps(side, card, at) for side in sides])

    def _reuse(self, step: v.ReuseAction, card: Card, at: Moment) -> float:
        others = [other for other in self.t.actions if other is not card]
        return max([self.card(at), *(self.steps(other.action, other, at) for other in others)])

    def _copy(self, step: v.CopyProduction, card: Card, at: Moment) -> float:
        return max([self.copied(CARDS[number], at) for number in copyable(self.s)], default=0.0)

    def copied(self, card: Card, at: Moment) -> float:
        if card.number in self.s.sites and isinstance(card.play[-1], v.ProdMetal):
            return self.production(self.s.board.spaces[self.s.sites[card.number]].metal or TITANIUM, 1, at)
        return self.steps(card.production_box, card, at)


def _lowest_production(a: Appraisal, step: v.ProdLowest, card: Card, at: Moment) -> float:
    least = min(a.s.production)
    return max(a.steps([v.Prod(kind, 1)], card, at) for kind in RESOURCES if a.s.production[kind] == least)


def _shifted_markers(a: Appraisal, step: v.ShiftMarkers, card: Card, at: Moment) -> float:
    """Only half counts, as a marker rises by itself."""
    return max([a.trading.shift(tile, 1) for tile in marker_shifts(a.s)], default=0.0) / 2 * at.money / a.now.money


def _nothing(a: Appraisal, step: v.Step, card: Card, at: Moment) -> float:
    return 0.0


_CHOICE = 0.3  # what each further card to choose from adds to a draw
_WORTH: dict[type[v.Step], Callable[[Appraisal, Any, Card, Moment], float]] = {
    v.Prod: Appraisal._produce,
    v.Gain: lambda a, step, card, at: a.resource(step.resource, a.amount(step.amount, card), at),
    v.Pay: Appraisal._pay,
    v.GainTR: lambda a, step, card, at: a.amount(step.amount, card) * a.tr(at),
    v.Raise: Appraisal._raise,
    v.Place: Appraisal._place,
    v.Add: Appraisal._add,
    v.Take: Appraisal._take,
    v.Trade: Appraisal._trade,
    v.Draw: lambda a, step, card, at: a.amount(step.count, card) * a.card(at),
    v.Dig: lambda a, step, card, at: step.count * a.card(at),
    v.Look: lambda a, step, card, at: (step.keep + _CHOICE * (step.count - step.keep)) * a.card(at),
    v.LookToBuy: lambda a, step, card, at: a.card(at) / 2,
    v.MaySwap: lambda a, step, card, at: a.card(at) / 2,
    v.Discard: lambda a, step, card, at: -a.card(at) / 2,
    v.Reveal: lambda a, step, card, at: DECK_SHARE[step.tag] * a.steps(step.then, card, at),
    v.If: lambda a, step, card, at: a.steps(
        step.then if meets(a.s, step.condition, card) else step.otherwise, card, at
    ),
    v.Either: Appraisal._either,
    v.NextCard: lambda a, step, card, at: a.resource(MC, step.discount, at),
    v.CopyProduction: Appraisal._copy,
    v.ReuseAction: Appraisal._reuse,
    v.ProdMetal: _nothing,  # counted with the tile's space
    v.Claim: _nothing,
    v.NeedsRaisedTR: _nothing,
    v.Opponent: _nothing,
    v.ProdLowest: _lowest_production,
    v.PlayFromHand: _nothing,  # counted with the card that it plays
    v.DrawPreludes: lambda a, step, card, at: a.w.drawn_prelude * at.money,
    v.BuildColony: lambda a, step, card, at: max(
        [a.trading.colony(tile, at) for tile in open_tiles(a.s, step)], default=0.0
    ),
    v.GainFleet: lambda a, step, card, at: a.trading.better_terms(Terms(fleets=1), at),
    v.FreeTrade: lambda a, step, card, at: a.trading.free_trade(at),
    v.ColonyBonuses: lambda a, step, card, at: a.trading.bonuses(at),
    v.ShiftMarkers: _shifted_markers,
    v.AddColonyTile: lambda a, step, card, at: max(map(a.trading.tile, unused_tiles(a.s)), default=0.0) / 4,
}
