"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€ of the last generation unless they say otherwise.
"""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.142
    late_interest: float = 0.0757
    interest_curve: float = 1.93

    # What a step saves by not having to be bought later
    temperature_step: float = 19.6
    oxygen_step: float = 14.4
    lone_oxygen_step: float = 16.0  # one that the World Government has no time for
    ocean_step: float = 18.1
    venus_step: float = 16.7
    early_step: float = 0.493  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.369  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.28
    oxygen_luck: float = 0.405
    ocean_luck: float = 0.299
    venus_luck: float = 0.25
    doubt: float = 0.204
    hand_steps: float = 0.935

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 0.934
    vp_ahead: float = 7.47
    card_vp: float = 1.0
    token_vp: float = 1.0
    step_vp: float = 0.325
    margin_luck: float = 14.4  # a generation
    margin_card: float = 2.95
    margin_needed: float = 42.3
    margin_doubt: float = 10.5  # a generation

    # Resources, as shares of their face value
    heat: float = 0.98
    heat_production: float = 0.787
    plants: float = 0.541
    plant_production: float = 1.01
    mc_production: float = 1.04
    steel: float = 0.532
    titanium: float = 0.769
    steel_demand: float = 4.77  # units a generation
    titanium_demand: float = 1.36
    spare_energy: float = 3.95
    wanted_energy: float = 6.68
    missing_energy: float = 9.02
    energy_action: float = 0.759
    card: float = 2.12
    early_card: float = 0.0754

    # Lasting effects
    action: float = 0.75
    paid_action: float = 0.6
    cycle: float = 1.3
    token: float = 0.898
    floater_money: float = 0.403
    trigger: float = 1.02
    discount: float = 0.7
    plays: float = 1.2  # cards a generation
    projects: float = 1.73
    cities: float = 0.26
    metal_tiles: float = 0.266
    flex: float = 0.402
    science_tag: float = 0.396
    other_tag: float = 0.0713

    # The map
    greenery_vp: float = 2.12
    greenery_money: float = 2.51
    city_growth: float = 0.235
    city_site: float = 0.12
    site_vp: float = 0.7
    reach: float = 0.124
    shore: float = 0.463

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 1.05
    oxygen_pace: float = 0.924
    ocean_pace: float = 0.661
    venus_pace: float = 0.94
    tag_wait: float = 0.746
    tag_chance: float = 0.433
    patience: float = 0.923
    unlock: float = 0.935
    tag_unlock: float = 0.276

    # Buying and saving
    buy_price: float = 2.64
    opening_price: float = 2.64
    late_price: float = 1.0  # on top, in the last generation
    queue: float = 1.14
    squeeze: float = 0.0583
    saving: float = 0.841
    project_saving: float = 1.0
    research_money: float = 4.85
    project_need: float = 0.715
    haste: float = 0.888

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 4.45
    government_ocean: float = 1.39
    government_temperature: float = 3.3
    government_venus: float = 1.63
    government_bonus: float = 2.07
    government_unlock: float = 0.848


WEIGHTS = Weights()
