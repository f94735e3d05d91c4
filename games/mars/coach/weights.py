"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€ of the last generation unless they say otherwise.
"""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.13
    late_interest: float = 0.07
    interest_curve: float = 1.5

    # What a step saves by not having to be bought later
    temperature_step: float = 14.0
    oxygen_step: float = 15.0
    lone_oxygen_step: float = 21.0  # one that the World Government has no time for
    ocean_step: float = 15.0
    venus_step: float = 15.0
    early_step: float = 0.6  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.5  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.45
    oxygen_luck: float = 0.3
    ocean_luck: float = 0.25
    venus_luck: float = 0.25
    doubt: float = 0.3
    hand_steps: float = 0.8

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 1.5
    vp_ahead: float = 8.0
    step_vp: float = 0.3
    margin_luck: float = 10.0  # a generation
    margin_card: float = 4.0
    margin_needed: float = 25.0
    margin_doubt: float = 6.0  # a generation

    # Resources, as shares of their face value
    heat: float = 0.85
    heat_production: float = 0.85
    plants: float = 0.9
    plant_production: float = 0.85
    mc_production: float = 1.0
    steel: float = 0.85
    titanium: float = 0.9
    steel_demand: float = 3.0  # units a generation
    titanium_demand: float = 2.5
    spare_energy: float = 2.5
    wanted_energy: float = 8.0
    missing_energy: float = 9.0
    energy_action: float = 0.8
    card: float = 2.5
    early_card: float = 0.2

    # Lasting effects
    action: float = 0.9
    cycle: float = 0.9
    token: float = 0.9
    floater_money: float = 0.5
    trigger: float = 0.9
    discount: float = 1.0
    plays: float = 2.3  # cards a generation
    projects: float = 1.0
    cities: float = 0.25
    metal_tiles: float = 0.25
    flex: float = 0.3
    science_tag: float = 0.2
    other_tag: float = 0.08

    # The map
    greenery_vp: float = 1.4
    greenery_money: float = 2.5
    city_growth: float = 0.4
    reach: float = 0.15
    shore: float = 0.4

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 0.7
    oxygen_pace: float = 0.9
    ocean_pace: float = 0.8
    venus_pace: float = 0.8
    tag_wait: float = 1.0
    tag_chance: float = 0.65
    patience: float = 0.96
    unlock: float = 0.6
    tag_unlock: float = 0.4

    # Buying and saving
    buy_price: float = 3.5
    opening_price: float = 3.5
    queue: float = 0.8
    squeeze: float = 0.08
    saving: float = 0.7
    project_saving: float = 0.8
    research_money: float = 12.0
    project_need: float = 0.6
    haste: float = 0.95

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 6.0
    government_ocean: float = 2.0
    government_temperature: float = 2.0
    government_venus: float = 2.0
    government_bonus: float = 1.0
    government_unlock: float = 1.0


WEIGHTS = Weights()
