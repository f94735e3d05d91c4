"""How the goal would be reached if production stayed as it is and no more cards were played."""

from typing import NamedTuple

from games.mars.content.terms import (
    BONUS_STEPS,
    ENERGY,
    HEAT,
    HEAT_PER_STEP,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    TEMPERATURE,
    TRACKS,
    Bonus,
)
from games.mars.rules.events import GovernmentPlacedOcean, GovernmentRaised, Produced, parse_event
from games.mars.rules.scoring import shortfall
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase

_TRACK_PROJECTS = ("asteroid", "greenery", "aquifer", "air-scrapping")
_BONUS_TRACKS = {Bonus.TEMPERATURE: TEMPERATURE, Bonus.OCEAN: OCEANS}


class Pace(NamedTuple):
    """The steps still needed, by where they would come from. In the TR 63 variant they are TR.

    produced: for each track, from heat and plants in stock and to come. Energy counts as the heat it becomes.
    bonuses: from the tracks' own bonuses.
    government: it takes the dearest steps.
    bought, cost: the rest, as standard projects.
    money: the M€ in stock, and the income that can still be spent.
    """

    produced: tuple[int, ...]
    bonuses: int
    government: int
    bought: int
    cost: int
    money: int


def pace(s: Mars) -> Pace | None:
    """None before a corporation is chosen, and once the goal is reached or the time is up."""
    in_solar_phase = s.phase is Phase.SOLAR
    if s.corporation is None or not shortfall(s) or s.phase is Phase.OVER:
        return None
    if in_solar_phase and s.generation == s.generations:
        return None
    done = {type(parse_event(event)) for event in s.events} if in_solar_phase else set()
    productions = s.generations - s.generation - (Produced in done)
    money = s.stock[MC] + productions * max(0, s.tr + s.production[MC])
    costs, supply = tableau(s).project_costs, _supply(s, productions)
    if s.tr_goal:
        heat = min(supply[TEMPERATURE], s.steps_left(TEMPERATURE), shortfall(s))
        plants = min(supply[OXYGEN], s.steps_left(OXYGEN), shortfall(s) - heat)
        rest = shortfall(s) - heat - plants
        return Pace((heat, plants, 0, 0), 0, 0, rest, rest * costs["buffer-gas"], money)

    left = [s.steps_left(track) for track in TRACKS]
    for track in TRACKS:
        for level, bonus in BONUS_STEPS[track].items():
            if level > s.levels[track] and bonus in _BONUS_TRACKS:
                left[_BONUS_TRACKS[bonus]] = max(0, left[_BONUS_TRACKS[bonus]] - 1)
    produced = tuple(map(min, left, supply))
    prices = sorted(costs[_TRACK_PROJECTS[track]] for track in TRACKS for _ in range(left[track] - produced[track]))
    acted = not done.isdisjoint({GovernmentRaised, GovernmentPlacedOcean})
    government = min(len(prices), s.generations - s.generation - acted) if s.world_government else 0
    bought = len(prices) - government
    return Pace(produced, shortfall(s) - sum(left), government, bought, sum(prices[:bought]), money)


def _supply(s: Mars, productions: int) -> tuple[int, ...]:
    """The steps that heat and plants could pay for on each track."""
    energy = s.stock[ENERGY] + s.production[ENERGY] * (productions - 1) if productions else 0
    heat = s.stock[HEAT] + s.production[HEAT] * productions + energy
    plants = s.stock[PLANTS] + s.production[PLANTS] * productions
    return heat // HEAT_PER_STEP, plants // tableau(s).greenery_cost, 0, 0
