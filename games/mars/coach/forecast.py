"""How the game will end if the player's production just runs on: which tracks will fill, and with how much to spare."""

import math

from games.mars.coach.moments import moments_by_generation
from games.mars.coach.traits import TRAITS
from games.mars.coach.weights import Weights
from games.mars.content.terms import (
    BONUS_STEPS,
    ENERGY,
    HEAT,
    HEAT_PER_STEP,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    STEEL,
    TEMPERATURE,
    TITANIUM,
    TR_GOAL,
    TRACKS,
    Bonus,
    Track,
)
from games.mars.rules.payment import heat_at_hand, project_cost
from games.mars.rules.scoring import has_won
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

TRACK_PROJECTS = ("asteroid", "greenery", "aquifer", "air-scrapping")
STEP_PRICE = 15
_PLAIN_INTEREST = 1 / STEP_PRICE  # a standard project's TR pays 1 M€ a generation
_FREE_STEPS = [
    (track, level, TEMPERATURE if bonus is Bonus.TEMPERATURE else OCEANS)
    for track in TRACKS
    for level, bonus in BONUS_STEPS[track].items()
    if bonus in (Bonus.TEMPERATURE, Bonus.OCEAN)
]
_LAST_VP = 30.0  # once the goal is met in the last generation, money has no other use


def chance(lead: float) -> float:
    """A lead as a probability: one half at 0, rising towards 1."""
    return 0.5 + 0.5 * math.tanh(lead / 2)


class Forecast:
    """The rest of the game in figures. Lists are indexed by `Track`."""

    def __init__(self, s: Mars, w: Weights) -> None:
        self.s, self.w, self.t = s, w, tableau(s)
        self.left = left = s.generations - s.generation
        """Production phases whose yield can still be spent."""
        self.government = left if s.world_government else 0
        self.open = [s.steps_left(track) for track in TRACKS]
        self.planned = [0.0] * len(TRACKS)
        """Steps that cards in hand and paid actions could bring."""
        self.spare_energy = s.production[ENERGY]
        self.supply = self._supply()
        """Steps that will come at no further cost."""
        self.gap = [max(0.0, steps - supply) for steps, supply in zip(self.open, self.supply, strict=True)]
        luck = (w.temperature_luck, w.oxygen_luck, w.ocean_luck, w.venus_luck)
        self.room = [self.open[track] - self.supply[track] - luck[track] * left for track in TRACKS]
        self.doubt = 0.1 + w.doubt * left
        for number in s.hand:
            for track, steps in TRAITS[number].raises:
                self.planned[track] += steps * w.hand_steps

        alone = chance((self.room[OXYGEN] - self.government - 0.5) / self.doubt)
        oxygen = w.oxygen_step + alone * (w.lone_oxygen_step - w.oxygen_step)
        self.saves = [w.temperature_step, oxygen, w.ocean_step, w.venus_step]
        """What a needed step saves."""
        if not left:
            self.saves = [float(project_cost(name, self.t)) for name in TRACK_PROJECTS]
        self.margin = self._margin()
        self.safety = chance((self.margin + w.margin_luck * left - w.margin_needed) / (5 + w.margin_doubt * left))
        self.vp = w.vp_behind + (w.vp_ahead - w.vp_behind) * self.safety
        if not left and has_won(s):
            self.vp = _LAST_VP

    def need(self, track: Track, steps: float = 1) -> float:
        """The chance that some more steps are ones that would otherwise have to be bought."""
        if not self.left and steps > 0:
            return max(0.0, min(1.0, self.room[track] / steps))
        return 0.5 + 0.5 * math.tanh((self.room[track] - steps / 2) / self.doubt / 2)

    def unplanned_need(self, track: Track, steps: int = 1) -> float:
        """`need`, after the steps that the cards in hand will bring."""
        return self.need(track, steps + 2 * self.planned[track] * bool(self.left))

    def _supply(self) -> list[float]:
        s, left = self.s, self.left
        supply, energy = [0.0] * len(TRACKS), s.stock[ENERGY]
        for card in self.t.actions:
            traits, uses = TRAITS[card.number], left + (card.number not in s.used)
            track = traits.action_track
            if track is not None and not self.open[track]:
                continue
            if traits.fuel:
                now = uses > left and energy >= traits.fuel
                energy -= traits.fuel * now
                uses = now + left * (self.spare_energy >= traits.fuel)
                self.spare_energy -= traits.fuel * (self.spare_energy >= traits.fuel)
            if track is None:
                continue
            steps = traits.cycle.rounds(uses, s.played[card.number]) if traits.cycle else uses
            if traits.burns_titanium and not s.production[TITANIUM]:
                steps = min(steps, s.stock[TITANIUM] + s.played[card.number] // 2)
            if traits.action_is_free and (left or not traits.cycle or s.played[card.number] >= traits.cycle.takes):
                supply[track] += steps
            else:
                self.planned[track] += steps * self.w.hand_steps
        heat = heat_at_hand(s, self.t) + s.production[HEAT] * left
        heat += energy + self.spare_energy * (left - 1) if left else 0
        plants = s.stock[PLANTS] + s.production[PLANTS] * left
        if left:
            supply[TEMPERATURE] += heat / HEAT_PER_STEP
            supply[OXYGEN] += plants / self.t.greenery_cost
        else:
            supply[TEMPERATURE] += heat // HEAT_PER_STEP
            supply[OXYGEN] += plants // self.t.greenery_cost
        for track, level, other in _FREE_STEPS:
            supply[other] += s.levels[track] < level
        return supply

    def _margin(self) -> float:
        """The M€ left at the end if all money went on standard projects."""
        s = self.s
        now = moments_by_generation(_PLAIN_INTEREST, _PLAIN_INTEREST, 1, s.generations)[s.generation]
        coming = sum(self.open) - sum(self.gap)
        if s.tr_goal:
            bill = STEP_PRICE * (TR_GOAL - s.tr - coming)
        else:
            bill = sum(gap * saves for gap, saves in zip(self.gap, self.saves, strict=True))
            bill -= STEP_PRICE * self.government
        if not self.left:
            return s.stock[MC] + len(s.hand) - bill
        funds = s.stock[MC] + self.w.margin_card * len(s.hand)
        income = s.tr + s.production[MC] + coming * 0.4 + s.production[STEEL] + 2 * s.production[TITANIUM]
        return funds * now.money + income * now.income - bill
