"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€ of the last generation unless they say otherwise.
"""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.139
    late_interest: float = 0.0741
    interest_curve: float = 2.09

    # What a step saves by not having to be bought later
    temperature_step: float = 18.9
    oxygen_step: float = 13.9
    lone_oxygen_step: float = 16.9  # one that the World Government has no time for
    ocean_step: float = 17.6
    venus_step: float = 16.3
    early_step: float = 0.515  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.4  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.347
    oxygen_luck: float = 0.371
    ocean_luck: float = 0.284
    venus_luck: float = 0.216
    doubt: float = 0.185
    hand_steps: float = 0.904

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 0.802
    vp_ahead: float = 6.87
    card_vp: float = 0.995
    token_vp: float = 0.948
    step_vp: float = 0.254
    margin_luck: float = 13.5  # a generation
    margin_card: float = 2.97
    margin_needed: float = 45.5
    margin_doubt: float = 9.87  # a generation

    # Resources, as shares of their face value
    heat: float = 0.812
    heat_production: float = 0.869
    plants: float = 0.495
    plant_production: float = 0.939
    mc_production: float = 0.997
    steel: float = 0.551
    titanium: float = 0.745
    steel_demand: float = 4.51  # units a generation
    titanium_demand: float = 1.32
    stray_titanium: float = 0.22  # found a generation, without production
    spare_energy: float = 3.28
    wanted_energy: float = 6.51
    missing_energy: float = 9.09
    energy_action: float = 0.707
    card: float = 1.66
    early_card: float = 0.0731

    # Lasting effects
    action: float = 0.727
    paid_action: float = 0.711
    cycle: float = 1.23
    token: float = 0.955
    floater_money: float = 0.425
    trigger: float = 1.2
    discount: float = 0.882
    plays: float = 1.12  # cards a generation
    projects: float = 1.69
    cities: float = 0.289
    metal_tiles: float = 0.271
    flex: float = 0.352
    science_tag: float = 0.365
    other_tag: float = 0.0668

    # The map
    greenery_vp: float = 2.88
    greenery_money: float = 3.02
    city_growth: float = 0.175
    city_site: float = 0.115
    site_vp: float = 0.738
    reach: float = 0.137
    shore: float = 0.469

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 1.26
    oxygen_pace: float = 0.947
    ocean_pace: float = 0.798
    venus_pace: float = 0.948
    tag_wait: float = 0.73
    tag_chance: float = 0.437
    patience: float = 0.923
    unlock: float = 0.978
    tag_unlock: float = 0.261

    # Buying and saving
    buy_price: float = 2.95
    opening_price: float = 2.82
    late_price: float = 0.959  # on top, in the last generation
    overlap: float = 0.539
    queue: float = 1.22
    squeeze: float = 0.0606
    saving: float = 0.772
    project_saving: float = 0.793
    research_money: float = 5.23
    project_margin: float = 1.02
    project_need: float = 0.624
    haste: float = 0.895

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 3.89
    government_ocean: float = 1.39
    government_temperature: float = 3.45
    government_venus: float = 1.66
    government_bonus: float = 2.3
    government_unlock: float = 1.01


WEIGHTS = Weights()
