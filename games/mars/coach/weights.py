"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€ of the last generation unless they say otherwise.
"""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.139
    late_interest: float = 0.0851
    interest_curve: float = 2.12

    # What a step saves by not having to be bought later
    temperature_step: float = 18.4
    oxygen_step: float = 15.3
    lone_oxygen_step: float = 16.1  # one that the World Government has no time for
    ocean_step: float = 17.5
    venus_step: float = 16.8
    early_step: float = 0.453  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.435  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.303
    oxygen_luck: float = 0.381
    ocean_luck: float = 0.254
    venus_luck: float = 0.249
    doubt: float = 0.192
    hand_steps: float = 0.948

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 0.708
    vp_ahead: float = 6.8
    card_vp: float = 1.07
    token_vp: float = 0.957
    step_vp: float = 0.212
    margin_luck: float = 12.2  # a generation
    margin_card: float = 2.67
    margin_needed: float = 41.0
    margin_doubt: float = 11.8  # a generation

    # Resources, as shares of their face value
    heat: float = 0.823
    heat_production: float = 0.848
    plants: float = 0.496
    plant_production: float = 1.01
    mc_production: float = 1.05
    steel: float = 0.571
    titanium: float = 0.77
    steel_demand: float = 3.86  # units a generation
    titanium_demand: float = 1.21
    stray_titanium: float = 0.198  # found a generation, without production
    spare_energy: float = 3.38
    wanted_energy: float = 5.42
    missing_energy: float = 8.98
    energy_action: float = 0.656
    card: float = 1.86
    early_card: float = 0.0748

    # Lasting effects
    action: float = 0.652
    paid_action: float = 0.636
    cycle: float = 1.19
    token: float = 0.833
    floater_money: float = 0.364
    trigger: float = 1.29
    discount: float = 0.854
    plays: float = 1.13  # cards a generation
    projects: float = 1.9
    cities: float = 0.299
    metal_tiles: float = 0.324
    flex: float = 0.413
    science_tag: float = 0.408
    other_tag: float = 0.0755

    # The map
    greenery_vp: float = 3.72
    greenery_money: float = 2.83
    city_growth: float = 0.174
    city_site: float = 0.0954
    site_vp: float = 0.694
    reach: float = 0.135
    shore: float = 0.589

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 1.4
    oxygen_pace: float = 0.879
    ocean_pace: float = 0.839
    venus_pace: float = 0.831
    tag_wait: float = 0.858
    tag_chance: float = 0.397
    patience: float = 0.925
    unlock: float = 1.2
    tag_unlock: float = 0.328

    # Buying and saving
    buy_price: float = 2.72
    opening_price: float = 2.72
    late_price: float = 1.03  # on top, in the last generation
    overlap: float = 0.45
    queue: float = 1.53
    squeeze: float = 0.0677
    saving: float = 0.674
    project_saving: float = 0.85
    research_money: float = 4.43
    project_margin: float = 1.23
    project_need: float = 0.66
    haste: float = 0.894

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 3.52
    government_ocean: float = 1.39
    government_temperature: float = 3.92
    government_venus: float = 1.56
    government_bonus: float = 1.99
    government_unlock: float = 1.06


WEIGHTS = Weights()
