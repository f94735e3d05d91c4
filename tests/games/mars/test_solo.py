"""The solo game from set-up to score."""

import itertools

import pytest

from engine.prompts import IllegalAnswerError
from games.mars.content.catalogue import CARDS, DECK
from games.mars.content.grid import NEIGHBOURS, space_name
from games.mars.content.maps import THARSIS
from games.mars.content.terms import ENERGY, HEAT, MC, OCEANS, OXYGEN, PLANTS, STEEL, TEMPERATURE, TITANIUM, Tile
from games.mars.game import GAME
from games.mars.rules.scoring import score
from games.mars.rules.setup import neutral_tiles
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, WORDS, begin, can, do, end_generation, held, n, names, new_game, table


def test_the_map_has_its_spaces_and_neighbours():
    assert (len(THARSIS.spaces), len(THARSIS.ocean_areas), len(THARSIS.open_land)) == (61, 12, 48)
    assert (NEIGHBOURS[33], NEIGHBOURS[63]) == ((24, 25, 34, 42, 41, 32), (57, 58, 62))
    assert sum(map(len, NEIGHBOURS.values())) == 2 * 156
    assert [space_name(space) for space in (3, 31, 63)] == ["A1", "E3", "I5"]


def test_neutral_cities_are_never_adjacent_and_each_gets_a_greenery():
    costs = sorted({CARDS[number].cost for number in DECK})
    for a, b, c in itertools.product(costs, costs, range(1, 7)):
        first, second, *greeneries = tiles = neutral_tiles([a, b, c, c])
        assert second not in NEIGHBOURS[first]
        assert [greeneries[0] in NEIGHBOURS[first], greeneries[1] in NEIGHBOURS[second]] == [True, True]
        assert tiles.keys() <= THARSIS.open_land


def test_neutral_tiles_raise_nothing_and_score_nothing():
    s = new_game().state
    assert (len(s.tiles), len(s.discards), s.levels[OXYGEN], score(s).total) == (4, 4, 0, 14)


def test_starting_cards_are_bought_from_the_corporations_money():
    s = table("PhoboLog", mc=0)
    s.phase, s.played, s.offered, s.drawn = Phase.OPENING, {}, [n("PhoboLog")], [s.deck.pop() for _ in range(10)]
    match = begin(s)
    assert (match.prompt.least, match.prompt.most) == (0, 7)
    match.play(tuple(match.prompt.options[:7]))
    assert (s.stock[MC], len(s.hand), len(s.discards)) == (2, 7, 3)


def test_research_costs_3_a_card_whatever_the_discounts():
    s = table(played=["Earth Catapult"], top=["Comet", "Moss", "Fish", "Ants"], phase=Phase.RESEARCH)
    do(s, ("Comet", "Fish"))
    assert (s.stock[MC], names(s.hand), names(s.discards)) == (94, ["Comet", "Fish"], ["Moss", "Ants"])


def test_the_discards_become_a_new_deck_and_then_nothing_more_is_drawn():
    s = table(played=["AI Central"])
    s.hand, s.deck, s.discards = s.deck[3:], s.deck[:1], s.deck[1:3]
    do(s, "action:AI Central")
    assert (len(s.deck), s.discards) == (1, [])
    s.used.clear()
    assert len(do(s, "action:AI Central").hand) == 256


def test_a_search_of_the_deck_ends_when_too_few_cards_match():
    s = table("Morning Star Inc.", top=["Dirigibles", "Comet"], phase=Phase.FIRST_ACTION)
    s.hand, s.deck = s.deck[:-2], s.deck[-2:]
    do(s)
    assert (names(s.hand[-1:]), names(s.discards)) == (["Dirigibles"], ["Comet"])


def test_bonus_steps_chain_and_each_gives_tr():
    s = do(table(oxygen=7, temperature=-2, plants=8), "convert:plants", "G1", "A5")
    assert ([s.levels[track] for track in (OXYGEN, TEMPERATURE, OCEANS)], s.tr) == ([8, 0, 1], 17)
    assert do(table(temperature=-26, hand=["Deimos Down"]), "play:Deimos Down").production[HEAT] == 2


@pytest.mark.parametrize(("card", "space"), [("Lava Flows", "B2"), ("Nuclear Zone", "G1")])
def test_a_card_that_reaches_0_degrees_places_the_ocean_before_its_own_tile(card, space):
    s = do(table(temperature=-2, hand=[card]), f"play:{card}", "A5", space)
    assert (s.tr, list(s.tiles.values())) == (17, [Tile.OCEAN, Tile.SPECIAL])


def test_an_action_is_once_a_generation_from_the_one_it_was_played_in():
    s = do(do(table(hand=["Tardigrades"]), "play:Tardigrades"), "action:Tardigrades")
    assert not can(s, "action:Tardigrades")
    assert can(end_generation(s, "oxygen"), "action:Tardigrades")


def test_an_events_tags_count_only_while_it_is_played():
    s = table(hand=["Technology Demonstration", "Plantation"], played=["Venusian Animals"])
    assert held(do(s, "play:Technology Demonstration"), "Venusian Animals") == 1
    assert not can(s, "play:Plantation")


def test_the_government_reaching_minus_20_gives_no_heat_production_but_its_ocean_feeds_arctic_algae():
    assert end_generation(table(temperature=-22), "temperature").production[HEAT] == 0
    s = end_generation(table(temperature=-2, played=["Arctic Algae"]), "temperature", "E5")
    assert (s.stock[PLANTS], s.tr) == (2, 14)


def test_inventrix_eases_venus_requirements_and_no_other_kind():
    s = table("Inventrix", hand=["Ishtar Mining", "Terraforming Contract", "Plantation"], venus=4, tr=24)
    assert [can(s, f"play:{name}") for name in names(s.hand)] == [True, False, False]


def test_final_greeneries_cannot_win_the_game():
    s = end_generation(table(generation=14, plants=8, **MAXED | {"oxygen": 13}))
    assert (s.phase, s.levels[OXYGEN], GAME.result(s).won) == (Phase.OVER, 13, False)
    s = end_generation(table(generation=14, plants=8, tr_goal=True, tr=62))
    assert (s.phase, GAME.result(s).won) == (Phase.OVER, False)


def test_final_greeneries_raise_neither_oxygen_nor_tr_but_pay_their_bonuses():
    s = end_generation(table(generation=14, plants=14, tr_goal=True, tr=63, oxygen=7, played=["Herbivores"]))
    do(do(s, "convert:plants", "E8"), "convert:plants", "E9")
    assert (s.phase, s.levels[OXYGEN], s.tr, held(s, "Herbivores")) == (Phase.OVER, 7, 63, 2)


def test_a_winner_may_stop_planting_and_can_do_nothing_else():
    s = end_generation(table(generation=14, plants=8, heat=8, hand=["Comet"], **MAXED))
    assert begin(s).prompt.options == ["convert:plants", "pass"]
    assert WORDS.blocked(s, "play") == {"Comet": "only final greeneries are left"}
    assert do(s, "pass").phase is Phase.OVER


def test_mars_complete_but_venus_short_is_a_loss():
    s = end_generation(table(generation=14, **MAXED | {"venus": 26}))
    assert (GAME.result(s).won, GAME.result(s).merit) == (False, -2)
    assert WORDS.ending(s)[0] == "Venus stopped at 26%: 2 steps short."


def test_finishing_early_still_plays_14_generations():
    s = table(generation=11, **MAXED)
    for generation in (12, 13, 14):
        assert do(end_generation(s), ()).generation == generation
    assert (end_generation(s).phase, GAME.result(s).won) == (Phase.OVER, True)


def test_tr_63_variant_has_buffer_gas_and_ignores_the_parameters():
    assert not can(table(), "project:buffer-gas")
    s = do(table(generation=14, tr_goal=True, tr=62), "project:buffer-gas")
    assert (s.stock[MC], GAME.result(end_generation(s)).won) == (84, True)
    assert not GAME.result(table(tr_goal=True, tr=62, **MAXED)).won


def test_the_score_adds_tr_greeneries_cities_and_cards():
    tiles = {"G3": Tile.CITY, "G2": Tile.GREENERY, "G4": Tile.NEUTRAL_GREENERY, "A1": Tile.GREENERY}
    s = table(tr=30, tiles=tiles | {"G1": Tile.NEUTRAL_CITY}, played={"Bribed Committee": 0, "Ants": 5, "Birds": 3})
    assert score(s) == (30, 2, 2, {n("Bribed Committee"): -2, n("Ants"): 2, n("Birds"): 3})
    assert GAME.result(s).score == 37


@pytest.mark.parametrize(
    ("card", "stock", "left"),
    [
        ("Comet", {"mc": 30, "titanium": 9}, {MC: 30, TITANIUM: 2}),
        ("Mine", {"mc": 30, "steel": 1}, {MC: 28, STEEL: 0}),
        ("Asteroid Mining", {"mc": 30, "steel": 9}, {MC: 0, STEEL: 9}),
        ("Titanium Mine", {"mc": 30, "steel": 9}, {MC: 29, STEEL: 6}),
        ("Titanium Mine", {"mc": 0, "steel": 9}, {MC: 0, STEEL: 5}),
        ("Space Elevator", {"mc": 0, "steel": 13, "titanium": 2}, {MC: 0, STEEL: 1, TITANIUM: 1}),
    ],
)
def test_the_proposed_payment_uses_metal_and_wastes_least(card, stock, left):
    s = do(table(hand=[card], **stock, **MAXED), f"play:{card}")
    assert {resource: s.stock[resource] for resource in left} == left


def test_helion_keeps_its_heat_until_temperature_is_done():
    assert do(table("Helion", mc=9, heat=9), "project:power-plant").stock == [0, 0, 0, 0, 0, 7]
    assert do(table("Helion", mc=9, heat=9, temperature=8), "project:power-plant").stock == [7, 0, 0, 0, 0, 0]


def test_titanium_heat_and_floaters_can_be_mixed_by_hand():
    def at_the_till(mix):
        s = table("Helion", hand=["Giant Solar Shade"], played={"Dirigibles": 5}, mc=10, titanium=9, heat=4)
        return do(s, "play:Giant Solar Shade", mix)

    s = at_the_till({"titanium": 3, "floaters": 2, "heat": 4})
    assert (s.stock[MC], s.stock[TITANIUM], s.stock[HEAT], held(s, "Dirigibles")) == (2, 6, 0, 3)
    with pytest.raises(IllegalAnswerError, match="leaves 24 M€ to pay, and you have 10"):
        at_the_till({"titanium": 1})
    with pytest.raises(IllegalAnswerError, match="3 M€ too much"):
        at_the_till({"titanium": 9, "floaters": 1})


def test_a_card_without_choices_takes_one_press():
    s = do(table(hand=["Geothermal Power"], steel=2), "play:Geothermal Power")
    assert (s.production[ENERGY], s.stock[MC]) == (2, 93)


def test_cards_are_sold_singly_or_together_and_never_trigger_standard_technology():
    s = table(hand=["Comet", "Moss", "Fish", "Ants"], played=["Standard Technology"], mc=0)
    do(do(s, "sell:Moss"), "sell:several", ("Comet", "Ants"))
    assert (s.stock[MC], names(s.hand)) == (3, ["Fish"])
