"""Rulings on card interactions, and the places where the printed game is followed against other implementations."""

import pytest

from engine.prompts import IllegalAnswerError
from games.mars.content.catalogue import CARDS, DECK
from games.mars.content.grid import SPACE_NAMED, space_name
from games.mars.content.maps import THARSIS
from games.mars.content.terms import ENERGY, FLOATERS, HEAT, MC, OCEANS, PLANTS, STEEL, TITANIUM, Tile
from games.mars.rules.payment import card_cost
from games.mars.rules.scoring import score
from games.mars.rules.setup import neutral_tiles
from games.mars.rules.tableau import tableau
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, WORDS, begin, can, do, end_generation, held, n, names, new_game, table

NEUTRAL = {"A3": Tile.NEUTRAL_CITY, "I3": Tile.NEUTRAL_CITY}


def started(corporation, top=()):
    s = table(corporation, mc=0, tiles=NEUTRAL, top=top)
    s.phase, s.corporation, s.played, s.offered = Phase.OPENING, None, {}, [n(corporation)]
    return do(s)


def cost(s, name):
    return card_cost(s, CARDS[n(name)], tableau(s))


def test_01_tharsis_republic_earns_from_neutral_cities_but_only_money_from_off_map_ones():
    s = started("Tharsis Republic")
    assert (s.production[MC], s.stock[MC]) == (2, 40)
    do(s, "G1")
    assert (s.production[MC], s.stock[MC]) == (3, 43)
    s = do(table("Tharsis Republic", hand=["Ganymede Colony"], mc=20), "play:Ganymede Colony")
    assert (s.production[MC], s.stock[MC]) == (0, 3)


def test_01_no_other_card_reacts_to_the_set_up_tiles():
    assert started("Mining Guild").production == [0, 1, 0, 0, 0, 0]
    s = do(table(hand=["Pets", "Rover Construction"], tiles=NEUTRAL, mc=18), "play:Pets")
    assert (held(s, "Pets"), do(s, "play:Rover Construction").stock[MC]) == (1, 0)


def test_02_saturn_systems_and_manutech_trigger_themselves():
    assert started("Saturn Systems").production[MC] == 1
    assert started("Manutech").stock[STEEL] == 1


def test_02_manutech_gains_on_every_rise_and_loses_nothing_on_a_fall():
    s = table("Manutech", temperature=-26, hand=["Carbonate Processing"])
    assert do(s, "project:asteroid").stock[HEAT] == 1
    assert do(s, "project:power-plant").stock[ENERGY] == 1
    do(s, "play:Carbonate Processing")
    assert (s.stock[ENERGY], s.stock[HEAT]) == (1, 4)


@pytest.mark.parametrize(("corporation", "lowest"), [("Helion", -4), ("Tharsis Republic", -5)])
def test_03_immigrant_city_covers_its_own_decrease(corporation, lowest):
    def at(production):
        return table(corporation, hand=["Immigrant City"], production={"mc": production, "energy": 1})

    assert do(at(lowest), "play:Immigrant City", "G1").production[MC] == -5
    assert can(at(-5), "play:Immigrant City") == (lowest == -5)


@pytest.mark.parametrize(
    ("card", "plants", "help_"),
    [
        ("Moss", 0, {"played": ["Viral Enhancers"]}),
        ("Moss", 0, {"corporation": "Manutech"}),
        ("Nitrophilic Moss", 1, {"played": ["Viral Enhancers"]}),
        ("Nitrophilic Moss", 0, {"corporation": "Manutech"}),
    ],
)
def test_03_plants_from_the_same_play_pay_for_the_mosses(card, plants, help_):
    assert not can(table(hand=[card], oceans=3, plants=plants), f"play:{card}")
    assert do(table(hand=[card], oceans=3, plants=plants, **help_), f"play:{card}").stock[PLANTS] == 0


def test_03_gains_cover_no_more_than_they_bring_and_never_the_price():
    assert not can(table(hand=["Nitrophilic Moss"], oceans=3, played=["Viral Enhancers"]), "play:Nitrophilic Moss")
    assert not can(table("CrediCor", hand=["Comet"], played=["Media Group"], mc=20), "play:Comet")


def test_04_stratospheric_birds_need_a_floater_left_after_paying():
    def birds(mc, **played):
        return table(hand=["Stratospheric Birds"], venus=12, mc=mc, played={"Dirigibles": 4} | played)

    assert not can(birds(2), "play:Stratospheric Birds")
    assert held(do(birds(3), "play:Stratospheric Birds"), "Dirigibles") == 0
    assert held(do(birds(0, Stratopolis=1), "play:Stratospheric Birds"), "Stratopolis") == 0
    with pytest.raises(IllegalAnswerError):
        begin(birds(3), "play:Stratospheric Birds", {"floaters": 4})


def test_04_helion_needs_5_heat_left_for_local_heat_trapping():
    assert not can(table("Helion", hand=["Local Heat Trapping"], mc=0, heat=5), "play:Local Heat Trapping")
    s = do(table("Helion", hand=["Local Heat Trapping"], mc=0, heat=6), "play:Local Heat Trapping")
    assert (s.stock[HEAT], s.stock[PLANTS]) == (0, 4)


def test_05_two_tags_fire_twice():
    played = ["Mars University", "Olympus Conference", "Venusian Animals"]
    s = table(played=played, hand=["Research"], top=["Comet", "Moss", "Fish", "Ants", "Pets"])
    do(s, "play:Research", "1", "Comet", "Moss")
    assert (held(s, "Venusian Animals"), held(s, "Olympus Conference")) == (2, 0)
    assert names(s.hand) == ["Fish", "Ants", "Pets"]
    assert cost(table(played=["Venus Waystation"]), "Venus Governor") == 0


def test_05_cards_fire_for_their_own_tags():
    s = table(hand=["Ecological Zone", "Decomposers"], oxygen=3, tiles={"G1": Tile.GREENERY})
    assert held(do(s, "play:Ecological Zone", "G2"), "Ecological Zone") == 2
    assert held(do(s, "play:Decomposers"), "Decomposers") == 1


def test_06_olympus_conference_comes_first_and_mars_university_last():
    played = {"Mars University": 0, "Media Group": 0, "Olympus Conference": 1}
    match = begin(table(played=played, hand=["Invention Contest"], mc=2), "play:Invention Contest")
    asked = []
    while prompt := match.prompt:
        asked.append((prompt.key, match.state.stock[MC]))
        match.answer((prompt.options[0],) if prompt.key == "keep" else prompt.options[0])
    assert asked == [("either", 0), ("keep", 0), ("swap", 3)]


def test_06_sponsored_academies_discards_another_card_before_drawing():
    assert not can(table(hand=["Sponsored Academies"]), "play:Sponsored Academies")
    s = do(table(hand=["Sponsored Academies", "Comet"], top=["Moss", "Fish", "Ants"]), "play:Sponsored Academies")
    assert (names(s.hand), names(s.discards)) == (["Moss", "Fish", "Ants"], ["Comet"])


@pytest.mark.parametrize("event", ["Indentured Workers", "Special Design"])
def test_07_only_the_next_card_or_passing_uses_up_a_next_card_effect(event):
    def waiting():
        return do(table(hand=[event, "Virus"], played=["Tardigrades"]), f"play:{event}")

    s = do(do(waiting(), "project:asteroid"), "action:Tardigrades")
    assert (s.next_card, s.stock[MC]) == (n(event), 100 - CARDS[n(event)].cost - 14)
    assert do(waiting(), "play:Virus").next_card is None
    assert end_generation(waiting(), "oxygen").next_card is None


def test_08_robotic_workforce_needs_a_target_whose_decreases_can_be_paid():
    assert not can(table(hand=["Robotic Workforce"], played=["Sponsors"]), "play:Robotic Workforce")
    assert not can(table(hand=["Robotic Workforce"], played=["Capital"]), "play:Robotic Workforce")


@pytest.mark.parametrize(
    ("setting", "production"),
    [
        ({"played": ["Medical Lab", "Greenhouses", "Ironworks", "Steelworks"]}, [2, 0, 0, 0, 2, 0]),
        ({"played": ["Gyropolis", "Sponsors", "Venus Governor"]}, [3, 0, 0, 0, 0, 0]),
        ({"played": ["Mining Rights"], "sites": {n("Mining Rights"): SPACE_NAMED["H6"]}}, [0, 0, 1, 0, 2, 0]),
        ({"corporation": "Mining Guild"}, [0, 1, 0, 0, 2, 0]),
        ({"corporation": "Manutech"}, [0, 1, 0, 0, 2, 0]),
        ({"played": ["Strip Mine"]}, [0, 2, 1, 0, 0, 0]),
    ],
)
def test_08_robotic_workforce_recounts_and_copies_only_production(setting, production):
    s = do(table(hand=["Robotic Workforce"], production={"energy": 2}, **setting), "play:Robotic Workforce")
    assert (s.production, s.tiles, s.tr) == (production, {}, 14)


def test_09_celestic_is_a_venus_card_and_rotator_impacts_is_not():
    s = do(table("Celestic", played=["Rotator Impacts"], hand=["Corroder Suits"]), "play:Corroder Suits")
    assert (held(s, "Celestic"), held(s, "Rotator Impacts")) == (1, 0)


def test_09_morning_star_finds_events_with_the_venus_tag():
    top = ["Rotator Impacts", "GHG Import From Venus", "Water to Venus", "Dirigibles", "Air-Scrapping Expedition"]
    s = do(started("Morning Star Inc.", top))
    assert names(s.hand) == ["GHG Import From Venus", "Dirigibles", "Air-Scrapping Expedition"]
    assert names(s.discards) == ["Rotator Impacts", "Water to Venus"]


def test_10_fourteen_cards_deal_in_floaters():
    found = {number for number in DECK if FLOATERS in CARDS[number].marks}
    holders = {number for number in DECK if CARDS[number].holds is FLOATERS}
    assert (len(holders), found - holders, len(found)) == (9, {214, 215, 217, 231, 249}, 14)


def test_11_a_land_claim_pays_nothing_gives_no_adjacency_and_can_be_built_on():
    s = do(table(hand=["Land Claim"]), "play:Land Claim", "A1")
    assert (s.stock[STEEL], s.tiles) == (0, {})
    assert len(begin(table(claim=s.claim), "project:greenery").prompt.options) == 48
    do(s, "project:city", "A1")
    assert (s.stock[STEEL], s.claim) == (2, None)


def test_11_artificial_lake_is_an_ocean_and_nobodys_tile():
    s = do(table(hand=["Artificial Lake"], played=["Arctic Algae"], temperature=0), "play:Artificial Lake", "G1")
    assert (s.levels[OCEANS], s.tr, s.stock[PLANTS]) == (1, 15, 2)
    assert len(begin(table(tiles={"G1": Tile.OCEAN}), "project:greenery").prompt.options) == 47
    assert do(s, "project:city", "G2").stock[MC] == 100 - 15 - 25 + 2


@pytest.mark.parametrize("card", ["Mangrove", "Protected Valley", "Mohole Area"])
def test_11_other_tiles_on_ocean_areas_are_not_oceans(card):
    s = do(table(hand=[card], temperature=4), f"play:{card}", "A5")
    before = s.stock[MC]
    assert (s.levels[OCEANS], do(s, "project:city", "B5").stock[MC]) == (0, before - 25)


def test_12_mining_guild_fires_once_for_an_ocean_on_metal():
    s = do(table("Mining Guild"), "project:aquifer", "I5")
    assert (s.production[STEEL], s.stock[TITANIUM]) == (1, 2)


def test_12_aphrodite_is_paid_only_for_steps_that_happen():
    assert do(table("Aphrodite", venus=28, mc=27, hand=["Giant Solar Shade"]), "play:Giant Solar Shade").stock[MC] == 2


def test_12_credicor_goes_by_printed_cost_and_pays_for_projects():
    s = table("CrediCor", played=["Earth Catapult"], hand=["Ganymede Colony"], mc=18)
    assert do(s, "play:Ganymede Colony").stock[MC] == 4
    left = [do(table("CrediCor"), f"project:{name}", "G1").stock[MC] for name in ("greenery", "city")]
    assert left == [100 - 23 + 4, 100 - 25 + 4]
    assert do(table("CrediCor"), "project:aquifer", "A5").stock[MC] == 100 - 18


@pytest.mark.parametrize("move", ["project:asteroid", "project:aquifer", "project:air-scrapping", "convert:heat"])
def test_13_paying_for_a_maxed_parameter_is_legal_gives_no_tr_and_is_warned_of(move):
    match = begin(table(heat=8, **MAXED))
    assert "already at the maximum" in WORDS.warning(match.view(), match.prompt, move)
    match.play(move)
    assert (match.prompt, match.state.tr, match.state.all_steps_left()) == (None, 14, 0)


def test_both_neutral_cities_are_placed_before_their_greeneries():
    city, greenery = Tile.NEUTRAL_CITY, Tile.NEUTRAL_GREENERY
    assert neutral_tiles([11, 8, 4, 13]) == {17: city, 55: city, 25: greenery, 48: greenery}


def test_a_cost_of_0_counts_as_1_in_set_up():
    assert neutral_tiles([0, 0, 0, 0]) == neutral_tiles([1, 1, 1, 1])


@pytest.mark.parametrize(("card", "production"), [("Noctis City", 3), ("Immigrant City", -2)])
def test_robotic_workforce_copies_noctis_city_and_immigrant_city_as_printed(card, production):
    assert not can(table(hand=["Robotic Workforce"], played=[card]), "play:Robotic Workforce")
    s = do(table(hand=["Robotic Workforce"], played=[card], production={"energy": 1}), "play:Robotic Workforce")
    assert (s.production[MC], s.production[ENERGY]) == (production, 0)


def test_adding_a_resource_that_no_card_can_take_is_allowed():
    s = table(hand=["CEO's Favorite Project"], played=["Maxwell Base", "Tardigrades"])
    do(do(s, "play:CEO's Favorite Project"), "action:Maxwell Base")
    assert not any(s.played.values())


def test_helions_heat_counts_towards_stratospheric_birds():
    s = table("Helion", hand=["Stratospheric Birds"], played={"Dirigibles": 1}, venus=12, mc=0, heat=12)
    do(s, "play:Stratospheric Birds")
    assert (s.stock[HEAT], held(s, "Dirigibles")) == (0, 0)


def test_the_first_action_comes_before_any_other_and_before_passing():
    match = begin(started("Tharsis Republic"))
    assert (match.prompt.key, "pass" in match.prompt.options) == ("city-space", False)
    assert len(do(started("Inventrix")).hand) == 3


def test_the_beginner_corporation_keeps_all_ten_cards_free():
    match = new_game(corporations="beginner")
    assert (match.prompt.key, len(match.state.hand), match.state.stock[MC]) == ("action", 10, 42)
    assert match.state.hand == new_game().state.drawn


def test_any_number_means_at_least_1():
    assert not can(table(hand=["Insulation"]), "play:Insulation")
    assert not can(table(played=["Power Infrastructure"]), "action:Power Infrastructure")
    assert begin(table(hand=["Insulation"], production={"heat": 2}), "play:Insulation").prompt.options == ["1", "2"]


def test_a_card_with_no_space_for_its_tile_is_unplayable():
    covered = dict.fromkeys(map(space_name, THARSIS.volcanoes), Tile.GREENERY)
    assert not can(table(hand=["Lava Flows"], tiles=covered), "play:Lava Flows")
    assert not can(table(hand=["Mining Area"]), "play:Mining Area")


def test_a_loser_places_no_final_greeneries():
    s = end_generation(table(generation=14, plants=30))
    assert (s.phase, score(s).greeneries) == (Phase.OVER, 0)
