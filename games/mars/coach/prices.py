"""What TR, steps, resources and production are worth in this position, at any moment of the game."""

from functools import cached_property

from games.mars.coach.forecast import STEP_PRICE, Forecast
from games.mars.coach.moments import Moment, moments_by_generation
from games.mars.coach.traits import TRAITS
from games.mars.coach.weights import Weights
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import (
    BUILDING,
    ENERGY,
    HEAT,
    HEAT_PER_STEP,
    MC,
    OXYGEN,
    PLANTS,
    SPACE,
    STEEL,
    TEMPERATURE,
    TITANIUM,
    TR_GOAL,
    Resource,
    Track,
)
from games.mars.state import Mars

_TRIFLE = 0.05  # so that a free step is taken even when it is not needed


class Prices:
    """All in M€ of the last generation; divide by `now.money` for today's."""

    def __init__(self, s: Mars, w: Weights, *, points: bool = True) -> None:
        self.s, self.w = s, w
        self.forecast = f = Forecast(s, w)
        self.t, self.left = f.t, f.left
        self.moments = moments_by_generation(w.early_interest, w.late_interest, w.interest_curve, s.generations)
        self.now = self.moments[s.generation]
        self.vp = f.vp if points else 0.0
        self._rating = self.vp + STEP_PRICE * (s.tr_goal and s.tr < TR_GOAL)
        self._saves = [self._rating if s.tr_goal else saves + self.vp * w.step_vp for saves in f.saves]
        self.space_bonuses: dict[object, float] = {}
        self.city_sites: dict[int, float] = {}
        """These two keep what `sites` has worked out, as neighbouring spaces ask the same."""

    def tr(self, at: Moment) -> float:
        return at.income + at.count * self._rating

    def needed_step(self, track: Track, at: Moment) -> float:
        return at.income + at.count * self._saves[track]

    def step(self, track: Track, at: Moment, bulk: float = 1) -> float:
        """One of `bulk` steps. One that would have come anyway only brings its TR sooner."""
        if not self.forecast.open[track]:
            return 0.0
        need = self.forecast.need(track, bulk)
        early = self.w.early_step * at.income * need**0.25 if at.single else 0.0
        return need * (at.income + at.count * self._saves[track]) + (1 - need) * early + _TRIFLE

    def card(self, at: Moment) -> float:
        return self.w.card * at.money + self.w.early_card * at.income

    def resource(self, resource: Resource, amount: float, at: Moment) -> float:
        """The worth of gaining an amount; negative for losing it."""
        w = self.w
        if resource is MC:
            return amount * at.money
        if resource is PLANTS:
            cost = self.t.greenery_cost
            greenery = self.step(OXYGEN, at, amount * at.count / cost)
            greenery += at.count * self.vp * w.greenery_vp + at.money * w.greenery_money
            return amount * greenery / cost * (w.plants if at.single else w.plant_production)
        if resource is HEAT:
            unit = self.step(TEMPERATURE, at, amount * at.count / HEAT_PER_STEP) / HEAT_PER_STEP
            unit *= w.heat if at.single else w.heat_production
            return amount * (max(unit, at.money) if self.t.heat_pays else unit)
        if resource is ENERGY:
            return self.resource(HEAT, amount, at.next) if at.next.count else 0.0
        supply, demand = self._metals[resource]
        glut = max(0.0, supply + amount * at.count / 2) / demand
        share = (w.steel if resource is STEEL else w.titanium) / (1 + glut * glut * glut)
        return amount * at.money * self.t.metal_values[resource] * share

    def production(self, resource: Resource, amount: int, at: Moment) -> float:
        worth = self.resource(resource, amount, at.stream)
        if resource is MC:
            worth *= self.w.mc_production
        elif resource is PLANTS:  # the last harvest still makes greeneries
            worth += amount * at.count * self.vp * self.w.greenery_vp / self.t.greenery_cost
        if amount > 0 and self.t.production_pays:
            worth += self.resource(resource, amount, at)
        return worth

    @cached_property
    def wanted_energy(self) -> int:
        """Energy production that the cards in hand would use up."""
        return sum(TRAITS[number].energy + TRAITS[number].fuel for number in self.s.hand)

    @cached_property
    def _metals(self) -> dict[Resource, tuple[float, float]]:
        """For steel and titanium, how much there will be and how much can be spent."""
        s, w = self.s, self.w
        hand = [CARDS[number] for number in s.hand]
        return {
            metal: (
                s.stock[metal] + s.production[metal] * self.left,
                0.01 + rate * self.left + sum(c.cost for c in hand if tag in c.tags) / self.t.metal_values[metal],
            )
            for metal, tag, rate in ((STEEL, BUILDING, w.steel_demand), (TITANIUM, SPACE, w.titanium_demand))
        }
