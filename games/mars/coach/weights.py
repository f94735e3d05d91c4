"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€ of the last generation unless they say otherwise.
"""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.134
    late_interest: float = 0.0895
    interest_curve: float = 2.77

    # What a step saves by not having to be bought later
    temperature_step: float = 17.8
    oxygen_step: float = 14.2
    lone_oxygen_step: float = 16.2  # one that the World Government has no time for
    ocean_step: float = 19.9
    venus_step: float = 19.4
    early_step: float = 0.334  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.481  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.168
    oxygen_luck: float = 0.317
    ocean_luck: float = 0.259
    venus_luck: float = 0.305
    doubt: float = 0.191
    hand_steps: float = 0.912

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 0.703
    vp_ahead: float = 8.2
    card_vp: float = 1.03
    token_vp: float = 0.998
    step_vp: float = 0.184
    margin_luck: float = 11.2  # a generation
    margin_card: float = 2.11
    margin_needed: float = 47.2
    margin_doubt: float = 9.92  # a generation

    # Resources, as shares of their face value
    heat: float = 0.764
    heat_production: float = 0.932
    plants: float = 0.564
    plant_production: float = 1.08
    mc_production: float = 1.16
    steel: float = 0.552
    titanium: float = 0.695
    steel_demand: float = 3.35  # units a generation
    titanium_demand: float = 0.892
    stray_titanium: float = 0.178  # found a generation, without production
    spare_energy: float = 2.37
    wanted_energy: float = 4.51
    missing_energy: float = 12.0
    energy_action: float = 0.725
    card: float = 2.2
    early_card: float = 0.0742

    # Lasting effects
    action: float = 0.795
    paid_action: float = 0.474
    cycle: float = 1.32
    token: float = 0.845
    floater_money: float = 0.485
    trigger: float = 0.978
    discount: float = 0.744
    plays: float = 0.751  # cards a generation
    projects: float = 1.55
    cities: float = 0.366
    metal_tiles: float = 0.262
    flex: float = 0.495
    science_tag: float = 0.307
    other_tag: float = 0.0684

    # The map
    greenery_vp: float = 3.28
    greenery_money: float = 2.82
    city_growth: float = 0.17
    city_site: float = 0.101
    site_vp: float = 0.671
    reach: float = 0.141
    shore: float = 0.71

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 1.51
    oxygen_pace: float = 0.794
    ocean_pace: float = 0.881
    venus_pace: float = 0.951
    tag_wait: float = 1.26
    tag_chance: float = 0.401
    patience: float = 0.954
    unlock: float = 0.973
    tag_unlock: float = 0.219

    # Buying and saving
    buy_price: float = 2.58
    opening_price: float = 2.37
    late_price: float = 1.41  # on top, in the last generation
    overlap: float = 0.557
    queue: float = 1.93
    squeeze: float = 0.0897
    saving: float = 0.757
    project_saving: float = 1.02
    research_money: float = 3.8
    project_margin: float = 1.15
    project_need: float = 0.6
    haste: float = 0.876

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 2.85
    government_ocean: float = 1.17
    government_temperature: float = 4.46
    government_venus: float = 1.07
    government_bonus: float = 1.75
    government_unlock: float = 1.38


WEIGHTS = Weights()
