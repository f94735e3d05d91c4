"""The coach's judgement as numbers. `python -m benchmarks.mars_tuning` fits them.

Sums of money are in M€. The weights are fitted together and make up for one another, so none is a fact about the game.
"""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a spare M€ earns in a generation
    early_interest: float = 0.133
    late_interest: float = 0.103
    interest_curve: float = 2.68

    # What a step is worth for not having to be bought later
    temperature_step: float = 18.1
    oxygen_step: float = 13.7
    lone_oxygen_step: float = 15.6  # one that the World Government has no time for
    ocean_step: float = 21.2
    venus_step: float = 19.8
    early_step: float = 0.377  # the share of its income that a step earns if it would have come anyway
    bonus_pull: float = 0.46  # of a track bonus, for each step further away

    # Steps a generation that unseen cards will bring, and the doubt about that
    temperature_luck: float = 0.143
    oxygen_luck: float = 0.317
    ocean_luck: float = 0.211
    venus_luck: float = 0.349
    doubt: float = 0.242
    hand_steps: float = 0.825

    # Victory points are worth little until the goal looks safe
    vp_behind: float = 0.865
    vp_ahead: float = 9.39
    card_vp: float = 1.0
    token_vp: float = 0.987
    step_vp: float = 0.196
    margin_luck: float = 9.24  # a generation
    margin_card: float = 2.47
    margin_needed: float = 40.0
    margin_doubt: float = 9.91  # a generation

    # Resources, mostly as shares of their face value
    heat: float = 0.784
    heat_production: float = 0.919
    plants: float = 0.602
    plant_production: float = 1.08
    mc_production: float = 1.15
    steel: float = 0.626
    titanium: float = 0.724
    steel_demand: float = 3.26  # units a generation
    titanium_demand: float = 1.1
    stray_titanium: float = 0.126  # found a generation, without production
    spare_energy: float = 1.72
    wanted_energy: float = 5.04
    missing_energy: float = 11.2
    energy_action: float = 0.754
    card: float = 2.08
    early_card: float = 0.0839

    # Lasting effects
    action: float = 0.714
    paid_action: float = 0.504
    cycle: float = 1.44
    token: float = 0.931
    floater_money: float = 0.364
    trigger: float = 0.847
    discount: float = 0.948
    plays: float = 0.782  # cards a generation
    projects: float = 1.91
    cities: float = 0.361
    metal_tiles: float = 0.262
    flex: float = 0.361
    science_tag: float = 0.263
    other_tag: float = 0.0653

    # The map
    greenery_vp: float = 3.39
    greenery_money: float = 3.19
    city_growth: float = 0.159
    city_site: float = 0.0969
    site_vp: float = 0.667
    reach: float = 0.144
    shore: float = 0.528

    # Cards that wait: the lower the pace, the later a track is expected to move
    temperature_pace: float = 1.17
    oxygen_pace: float = 0.688
    ocean_pace: float = 0.943
    venus_pace: float = 0.822
    tag_wait: float = 1.38
    tag_chance: float = 0.387
    patience: float = 0.948
    unlock: float = 0.754
    tag_unlock: float = 0.212

    # Buying and saving
    buy_price: float = 2.48
    opening_price: float = 2.71
    late_price: float = 1.47  # on top, in the last generation
    overlap: float = 0.499
    queue: float = 1.65
    squeeze: float = 0.081
    saving: float = 0.761
    project_saving: float = 0.847
    research_money: float = 3.62
    project_margin: float = 0.9
    project_need: float = 0.591
    haste: float = 0.855

    # The World Government's leanings, beyond what a step saves
    government_oxygen: float = 2.22
    government_relief: float = 2.85
    government_ocean: float = 1.25
    government_temperature: float = 4.1
    government_venus: float = 0.974
    government_bonus: float = 1.85
    government_unlock: float = 1.5

    # Steel and plants for actions, found a generation without production
    stray_steel: float = 0.15
    stray_plants: float = 0.4

    # Prelude and Colonies
    drawn_prelude: float = 27.0
    wild_tag: float = 0.35
    colony: float = 1.0
    colonies: float = 0.2  # built a generation
    trade_wait: float = 0.8
    trade_interval: float = 2.5  # the fewest generations between one fleet's visits to a tile
    trade_terms: float = 0.8
    trade_energy: float = 0.3
    free_trade: float = 0.8


WEIGHTS = Weights()
