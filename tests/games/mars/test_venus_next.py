"""The Venus Next rulebook, rule by rule. Where a rule is for several players, solo must not apply it."""

import pytest

from games.mars.content.cards import corporate, venus
from games.mars.content.cards.corporations import MARS_CORPORATIONS, VENUS_CORPORATIONS
from games.mars.content.catalogue import CARDS, DECK
from games.mars.content.grid import NEIGHBOURS, OFF_MAP
from games.mars.content.terms import HEAT, MC, OCEANS, OXYGEN, PLANTS, STEEL, TEMPERATURE, VENUS_SCALE, Tile
from games.mars.game import GAME
from games.mars.rules.legality import legal_moves
from games.mars.rules.scoring import score
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, WORDS, begin, can, do, end_generation, held, n, names, new_game, table

VENUS_NUMBERS = {corporation.number for corporation in VENUS_CORPORATIONS}


def idle_game(**options):
    """The prompts of a game in which nothing is bought or done."""
    match, asked = new_game(corporations="beginner", **options), []
    while prompt := match.prompt:
        asked.append((match.state.generation, prompt.key))
        match.play({"action": "pass", "research": ()}.get(prompt.key, prompt.options[-1]))
    return match.state, asked


def test_01_venus_is_a_fourth_parameter_starting_at_0():
    assert new_game().state.levels == [-30, 0, 0, 0]


def test_02_venus_ends_at_30_after_15_steps():
    s = table(mc=999)
    assert [do(s, "project:air-scrapping").levels[VENUS_SCALE] for _ in range(16)] == [*range(2, 31, 2), 30]


@pytest.mark.parametrize(("venus", "tr"), [(0, 17), (26, 16), (30, 14)])
def test_03_venus_gives_tr_until_it_is_maxed(venus, tr):
    assert do(table(hand=["Giant Solar Shade"], venus=venus), "play:Giant Solar Shade").tr == tr


def test_04_maxing_the_three_mars_parameters_does_not_end_a_solo_game():
    s = end_generation(table(**MAXED | {"venus": 10}, generation=9))
    assert (s.phase, s.generation) == (Phase.RESEARCH, 10)


@pytest.mark.parametrize(
    "help_",
    [
        {"corporation": "Inventrix"},
        {"played": ["Adaptation Technology"]},
        {"played": ["Special Design"], "next_card": n("Special Design")},
    ],
)
def test_05_flex_eases_venus_requirements_both_ways(help_):
    def playable(card, venus):
        return can(table(hand=[card], venus=venus, **help_), f"play:{card}")

    assert [playable("Neutralizer Factory", venus) for venus in (4, 6)] == [False, True]
    assert [playable("Spin-Inducing Asteroid", venus) for venus in (14, 16)] == [True, False]


def test_06_reaching_or_passing_8_draws_a_free_card():
    s = do(table(venus=6, top=["Comet"]), "project:air-scrapping")
    assert (names(s.hand), s.stock[MC]) == (["Comet"], 85)
    assert len(do(s, "project:air-scrapping").hand) == 1
    assert len(do(table(venus=4, hand=["Giant Solar Shade"]), "play:Giant Solar Shade").hand) == 1


def test_07_reaching_16_gives_an_extra_tr():
    assert do(table(venus=14), "project:air-scrapping").tr == 16
    assert do(table(venus=16), "project:air-scrapping").tr == 15


def test_08_air_scrapping_costs_15_for_a_step_and_a_tr():
    s = do(table(mc=15), "project:air-scrapping")
    assert (s.stock[MC], s.levels[VENUS_SCALE], s.tr) == (0, 2, 15)
    assert not can(table(mc=14), "project:air-scrapping")


@pytest.mark.parametrize(
    "card", ["Maxwell Base", "Stratopolis", "Luna Metropolis", "Dawn City", "Phobos Space Haven", "Ganymede Colony"]
)
def test_09_off_map_cities_have_reserved_areas(card):
    science = ["Research", "Gene Repair", "Breathing Filters"]
    s = do(table(hand=[card], played=science, venus=12, production={"energy": 1}), f"play:{card}")
    ((space, tile),) = s.tiles.items()
    assert (tile, NEIGHBOURS[space]) == (Tile.CITY, ())
    assert OFF_MAP[space] in card


def test_10_venus_cards_and_corporations_are_shuffled_in():
    assert (len(venus.CARDS), len(VENUS_CORPORATIONS)) == (49, 5)
    deals = [new_game(str(seed)).state for seed in range(60)]
    assert {number for s in deals for number in s.offered} == {c.number for c in MARS_CORPORATIONS} | VENUS_NUMBERS
    assert {sum(number in VENUS_NUMBERS for number in s.offered) for s in deals} == {0, 1, 2}
    assert any(CARDS[number] in venus.CARDS for number in deals[0].drawn + deals[1].drawn)


def test_11_no_option_leaves_corporate_era_out():
    for setting in GAME.settings(None):
        for choice in setting.choices:
            s = new_game(**{setting.id: choice}).state
            assert {*s.deck, *s.discards, *s.drawn, *s.hand} >= {card.number for card in corporate.CARDS}


def test_12_variant_deals_one_venus_corporation_and_one_other():
    for seed in range(20):
        offered = new_game(str(seed), corporations="venus").state.offered
        assert [number in VENUS_NUMBERS for number in offered] == [True, False]


def test_13_floaters_collect_on_cards_and_stay_there():
    s = do(table(played=["Dirigibles", "Floating Habs", "Tardigrades"]), "action:Dirigibles", "Floating Habs")
    do(end_generation(s, "oxygen"), ())
    assert begin(table(played=["Dirigibles", "Floating Habs", "Tardigrades"]), "action:Dirigibles").prompt.options == [
        str(n("Dirigibles")),
        str(n("Floating Habs")),
    ]
    do(s, "action:Dirigibles", "Floating Habs")
    assert (held(s, "Floating Habs"), score(s).cards) == (2, {n("Floating Habs"): 1})


@pytest.mark.parametrize("target", ["Dirigibles", "Venusian Insects", "Stratospheric Birds"])
def test_14_a_wild_resource_is_whatever_the_card_holds(target):
    played = ["Maxwell Base", "Dirigibles", "Venusian Insects", "Stratospheric Birds"]
    s = do(table(played=played, hand=["Corroder Suits"]), "play:Corroder Suits", target)
    assert held(do(s, "action:Maxwell Base", target), target) == 2


def test_15_a_venus_card_is_one_with_a_venus_tag():
    s = table(played=["Tardigrades", "Rotator Impacts", "Thermophiles"], hand=["Corroder Suits"])
    do(s, "play:Corroder Suits")
    assert [held(s, name) for name in ("Tardigrades", "Rotator Impacts", "Thermophiles")] == [0, 0, 1]


@pytest.mark.parametrize(("floaters", "feat"), [(6, "6 of the 7 floaters for Hoverlord"), (7, "Hoverlord, with 7")])
def test_16_hoverlord_is_a_feat_that_is_neither_claimed_nor_scored(floaters, feat):
    s = table(played={"Dirigibles": 4, "Local Shading": floaters - 4})
    assert {move.partition(":")[0] for move in legal_moves(s)} == {"action", "project", "pass"}
    assert score(s).total == 14
    assert feat in WORDS.ending(s)[-1]


def test_17_venuphile_is_a_feat_that_is_neither_funded_nor_scored():
    s = table(played=["Venus Governor", "Ishtar Mining", "GHG Import From Venus"])
    assert {move.partition(":")[0] for move in legal_moves(s)} == {"project", "pass"}
    assert score(s).total == 14
    assert "3 Venus tags for Venuphile" in WORDS.ending(s)[-1]


def test_18_the_solar_phase_follows_production():
    match = begin(do(table(mc=0, energy=3, production={"mc": -2, "energy": 1, "heat": 2}), "pass"))
    assert (match.prompt.key, match.in_automa_step) == ("government", True)
    assert match.state.stock == [12, 0, 0, 0, 1, 5]


def test_19_the_end_check_comes_first_and_looks_only_at_the_generation():
    assert end_generation(table(generation=14)).phase is Phase.OVER
    assert end_generation(table(generation=13, **MAXED)).phase is Phase.RESEARCH


def test_20_at_the_end_plants_are_converted_and_the_government_is_skipped():
    assert end_generation(table(generation=14, **MAXED | {"venus": 28})).levels[VENUS_SCALE] == 28
    s = end_generation(table(generation=14, plants=5, production={"plants": 3}, **MAXED))
    do(s, "convert:plants", "G1")
    assert (s.phase, score(s).greeneries) == (Phase.OVER, 1)


def test_21_the_government_acts_before_the_next_generation_begins():
    match = begin(do(table(generation=3), "pass"))
    assert (match.prompt.key, match.state.generation, match.state.drawn) == ("government", 3, [])
    match.answer("oxygen")
    assert (match.state.generation, match.state.phase) == (4, Phase.RESEARCH)


def test_22_the_government_raises_one_unmaxed_parameter_or_places_an_ocean():
    assert begin(do(table(oxygen=14), "pass")).prompt.options == ["temperature", "oceans", "venus"]
    assert end_generation(table(), "temperature").levels == [-28, 0, 0, 0]
    assert end_generation(table(), "oceans", "A5").levels == [-30, 0, 1, 0]


@pytest.mark.parametrize("choice", [["temperature"], ["oxygen"], ["venus"], ["oceans", "A5"]])
def test_23_the_government_gives_no_tr(choice):
    s = end_generation(table(venus=14, oxygen=7), *choice)
    assert (s.tr, s.tr_raised) == (14, False)


def test_24_the_government_gives_no_other_bonus():
    assert end_generation(table(venus=6), "venus").hand == []
    assert end_generation(table(temperature=-26), "temperature").production[HEAT] == 0
    s = end_generation(table("Mining Guild", mc=0, tiles={"A3": Tile.OCEAN}), "oceans", "A2")
    assert (s.stock[MC], s.stock[STEEL], s.production[STEEL]) == (14, 0, 0)


def test_24_bonuses_that_terraform_still_chain_without_reward():
    s = end_generation(table(oxygen=7, temperature=-2), "oxygen", "B6")
    assert [s.levels[track] for track in (OXYGEN, TEMPERATURE, OCEANS)] == [8, 0, 1]
    assert (s.tr, s.hand) == (14, [])


def test_25_the_government_triggers_arctic_algae_and_aphrodite():
    assert end_generation(table(played=["Arctic Algae"]), "oceans", "A5").stock[PLANTS] == 2
    assert end_generation(table("Aphrodite", mc=0), "venus").stock[MC] == 14 + 2


def test_26_variant_skips_the_government():
    s, asked = idle_game(government="off")
    assert {key for _, key in asked} == {"action", "research"}
    assert (s.generation, s.all_steps_left()) == (14, 57)


def test_27_solo_uses_venus_and_corporate_era_cards_and_no_starting_production():
    assert len(DECK) == 257
    assert {n("Dirigibles"), n("Earth Catapult"), n("Comet")} <= set(DECK)
    assert new_game().state.production == [0] * 6


@pytest.mark.parametrize("short", [{}, {"temperature": 6}, {"oxygen": 13}, {"oceans": 8}, {"venus": 28}])
def test_28_the_goal_is_all_four_parameters(short):
    assert GAME.result(end_generation(table(generation=14, **MAXED | short))).won == (not short)


def test_29_solo_starts_at_tr_14():
    assert new_game().state.tr == 14


def test_30_solo_lasts_14_generations():
    _, asked = idle_game()
    assert [generation for generation, key in asked if key == "action"] == list(range(1, 15))
    assert [generation for generation, key in asked if key == "research"] == list(range(2, 15))


def test_31_the_player_always_makes_the_governments_choice():
    _, asked = idle_game()
    assert [generation for generation, key in asked if key == "government"] == list(range(1, 14))


def test_32_the_government_helps_13_times():
    s, _ = idle_game()
    assert s.all_steps_left() == 57 - 13
