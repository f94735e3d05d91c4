"""Colonies: items 15 to 25 of the expansions' checklist."""

import pytest

from games.mars.content.catalogue import CARDS, COLONY_TILES, project_deck
from games.mars.content.terms import ENERGY, FLOATERS, HEAT, MC, OCEANS, PLANTS, RESOURCE_IDS, TITANIUM, Tile
from games.mars.rules.colonies import payable_fees
from games.mars.state import Colony, Phase
from tests.games.mars.helpers import begin, can, do, end_generation, held, n, names, new_game, table

HOLDERS = {"Enceladus": "Tardigrades", "Miranda": "Pets", "Titan": "Dirigibles"}


def moons(colony_tiles, corporation="Beginner Corporation", fleets=1, **setting):
    """`colony_tiles` has each tile's marker, or its marker, colonies and whether a fleet is there."""
    colonies = {n(name): Colony(*at) if isinstance(at, tuple) else Colony(at) for name, at in colony_tiles.items()}
    return table(corporation, colonies=colonies, fleets=fleets, **setting)


def at(s, name):
    return s.colonies[n(name)]


def test_15_the_game_starts_with_less_production_three_tiles_and_a_fleet():
    match = new_game(colonies="on", corporations="cheung-shing-mars")
    assert (match.prompt.key, len(match.prompt.options)) == ("reject-colony-tile", 4)
    rejected, *kept = match.prompt.options
    match.play(rejected)
    s = match.state
    assert (s.production[MC], s.fleets, list(s.colonies)) == (3 - 2, 1, list(map(int, kept)))
    assert all(colony == Colony(None if COLONY_TILES[tile].waits_for else 1) for tile, colony in s.colonies.items())


@pytest.mark.parametrize(("tile", "holder"), HOLDERS.items())
def test_16_three_tiles_wait_for_a_card_that_holds_their_resource(tile, holder):
    s = end_generation(moons(dict.fromkeys(HOLDERS), hand=[holder]), "venus")
    s.phase = Phase.ACTIONS
    assert (at(s, tile).marker, can(s, f"trade:{tile}"), can(s, "project:colony")) == (None, False, False)
    do(s, f"play:{holder}")
    assert {name: at(s, name).marker for name in HOLDERS} == dict.fromkeys(HOLDERS) | {tile: 1}


def test_17_a_colony_costs_17_pays_its_bonus_and_pushes_the_marker():
    s = do(moons({"Luna": 0, "Triton": 4}), "project:colony", "Luna")
    assert (s.stock[MC], s.production[MC], at(s, "Luna")) == (83, 2, Colony(1, 1))
    assert (do(s, "project:colony").stock[TITANIUM], at(s, "Triton")) == (3, Colony(4, 1))
    assert do(moons({"Europa": 1}), "project:colony", "A2").levels[OCEANS] == 1


@pytest.mark.parametrize(("built", "again"), [(1, True), (2, True), (3, False)])
def test_18_only_two_cards_build_where_you_have_a_colony_and_never_a_fourth(built, again):
    s = moons({"Luna": (3, built)}, hand=["Research Colony", "Space Port Colony", "Mining Colony"])
    moves = ("play:Research Colony", "play:Space Port Colony", "play:Mining Colony", "project:colony")
    assert [can(s, move) for move in moves] == [again, again, False, False]


@pytest.mark.parametrize("discounts", [[], ["Cryo-Sleep"], ["Cryo-Sleep", "Rim Freighters"]])
@pytest.mark.parametrize(("kind", "fee"), [("mc", 9), ("energy", 3), ("titanium", 3)])
def test_19_each_fee_with_each_discount(kind, fee, discounts):
    fee -= len(discounts)
    assert not can(moons({"Io": 0}, played=discounts, **{"mc": 0} | {kind: fee - 1}), "trade:Io")
    assert do(moons({"Io": 0}, played=discounts, **{"mc": 0} | {kind: fee}), "trade:Io").stock == [0, 0, 0, 0, 0, 2]


def test_19_fees_are_not_mixed_but_helions_heat_is_mc():
    assert not payable_fees(moons({"Ceres": 0}, mc=8, energy=2, titanium=2))
    assert do(moons({"Ceres": 0}, "Helion", mc=4, heat=5), "trade:Ceres").stock == [0, 1, 0, 0, 0, 0]


def test_20_a_trade_needs_a_fleet_at_home_and_a_tile_without_one():
    s = do(moons({"Luna": 1, "Io": 1}, hand=["Sky Docks"], played=["Sponsors", "Cartel"]), "trade:Luna")
    assert not can(s, "trade:Io")
    do(s, "play:Sky Docks")
    assert (can(s, "trade:Io"), can(s, "trade:Luna")) == (True, False)


INCOMES = {
    "Callisto": ("energy", [0, 2, 3, 5, 7, 10, 13], 3),
    "Ceres": ("steel", [1, 2, 3, 4, 6, 8, 10], 2),
    "Enceladus": ("held", [0, 1, 2, 3, 4, 4, 5], 1),
    "Ganymede": ("plants", [0, 1, 2, 3, 4, 5, 6], 1),
    "Io": ("heat", [2, 3, 4, 6, 8, 10, 13], 2),
    "Luna": ("mc", [1, 2, 4, 7, 10, 13, 17], 2),
    "Miranda": ("held", [0, 1, 1, 2, 2, 3, 3], 0),
    "Pluto": ("cards", [0, 1, 2, 2, 3, 3, 4], 0),
    "Titan": ("held", [0, 1, 1, 2, 3, 3, 4], 1),
    "Triton": ("titanium", [0, 1, 1, 2, 3, 4, 5], 1),
}


@pytest.mark.parametrize("tile", INCOMES)
def test_21_every_income_and_one_bonus_for_each_colony(tile):
    def paid(marker, built):
        s = moons({tile: (marker, built)}, played=HOLDERS.values(), mc=9)
        match = begin(s, f"trade:{tile}")
        while match.prompt:
            match.answer(match.prompt.options[0])
        return (dict(zip(RESOURCE_IDS, s.stock, strict=True)) | {"held": sum(s.played.values()), "cards": len(s.hand)})[
            what
        ]

    what, incomes, bonus = INCOMES[tile]
    assert [paid(marker, 0) for marker in range(7)] == incomes
    assert paid(6, 3) == incomes[6] + 3 * bonus


def test_21_europa_pays_production_and_miranda_and_pluto_give_cards():
    rises = [do(moons({"Europa": marker}), "trade:Europa").production.index(1) for marker in range(7)]
    assert rises == [MC, MC, ENERGY, ENERGY, PLANTS, PLANTS, PLANTS]
    assert do(moons({"Europa": (2, 2)}), "trade:Europa").stock[MC] == 93
    assert len(do(moons({"Miranda": (2, 2)}), "trade:Miranda").hand) == 2
    s = moons({"Pluto": (2, 2)}, top=["Mine", "Moss", "Fish", "Ants"])
    assert names(do(s, "trade:Pluto", "Fish", "Mine").hand) == ["Moss", "Ants"]


def test_22_trade_steps_stop_at_6_and_are_a_choice_only_on_europa():
    both = ["Trade Envoys", "Trading Colony"]
    assert [do(moons({"Luna": marker}, played=both, mc=9), "trade:Luna").stock[MC] for marker in (2, 5)] == [10, 17]
    s = moons({"Europa": 3}, played=both)
    assert begin(s, "trade:Europa").prompt.options == ["0", "1"]
    assert do(moons({"Europa": 3}, played=both), "trade:Europa", "0").production[ENERGY] == 1


@pytest.mark.parametrize("built", range(4))
def test_23_the_marker_falls_to_the_number_of_colonies(built):
    assert at(do(moons({"Io": (5, built)}), "trade:Io"), "Io") == Colony(built, built, True)


@pytest.mark.parametrize("government", [True, False])
def test_24_fleets_return_and_markers_rise_after_the_government_but_not_at_the_end(government):
    tiles = {"Io": (0, 0, True), "Luna": 6}
    s = end_generation(moons(tiles, world_government=government), *["venus"] * government)
    assert (at(s, "Io"), at(s, "Luna"), s.events[-1].kind) == (Colony(1), Colony(6), "colony-production")
    assert at(end_generation(moons(tiles, generation=14)), "Io") == Colony(0, 0, True)


def test_25_3_a_trade_does_not_use_up_conscription():
    s = do(moons({"Io": 1}, hand=["Conscription", "Comet"], played=["Sponsors", "Cartel"]), "play:Conscription")
    assert do(s, "trade:Io").next_card == n("Conscription")


def test_25_9_aridor_gains_for_new_kinds_of_tag_and_adds_any_unused_tile():
    s = moons(
        {"Io": 1, "Luna": 1, "Ceres": 1}, "Aridor", hand=["Research", "Bribed Committee"], phase=Phase.FIRST_ACTION
    )
    match = begin(s)
    assert len(match.prompt.options) == 8
    match.answer(str(n("Titan")))
    assert at(s, "Titan").marker is None
    assert do(do(s, "play:Research"), "play:Bribed Committee").production[MC] == 1


def test_25_10_poseidon_gains_for_its_first_colony_and_polyphemos_pays_5_a_card():
    assert do(moons({"Triton": 1}, "Poseidon", phase=Phase.FIRST_ACTION)).production[MC] == 1
    assert do(moons(dict.fromkeys(HOLDERS), "Poseidon", phase=Phase.FIRST_ACTION)).phase is Phase.ACTIONS
    assert do(table("Polyphemos", top=["Mine"], phase=Phase.RESEARCH), ("Mine",)).stock[MC] == 95
    assert do(table("Polyphemos", played=["Inventors' Guild"]), "action:Inventors' Guild", "buy").stock[MC] == 95
    match = new_game(corporations="polyphemos")
    match.play(tuple(match.prompt.options))
    assert match.state.stock[MC] == 0


def test_25_11_stormcrafts_floaters_are_2_heat_in_any_mix_with_none_to_spare():
    def stormcraft(heat):
        return table(
            "Stormcraft Incorporated", played={"Stormcraft Incorporated": 5}, hand=["Local Heat Trapping"], heat=heat
        )

    assert begin(stormcraft(4), "convert:heat").prompt.options == ["2", "3", "4"]
    s = do(stormcraft(1), "play:Local Heat Trapping", "3")
    assert (s.stock[HEAT], held(s, "Stormcraft Incorporated"), s.stock[PLANTS]) == (1, 2, 4)


def test_25_12_a_colony_or_aridor_can_cover_a_decrease():
    def poor(tiles, corporation, production):
        return moons(tiles, corporation, hand=["Minority Refuge"], production={"mc": production})

    s = do(poor({"Io": 1, "Luna": 1}, "Teractor", -5), "play:Minority Refuge")
    assert (at(s, "Luna").built, s.production[MC]) == (1, -5)
    assert not can(poor({"Io": 1}, "Poseidon", -5), "play:Minority Refuge")
    for corporation in ("Poseidon", "Aridor"):
        assert do(poor({"Io": 1}, corporation, -4), "play:Minority Refuge").production[MC] == -5


def test_25_13_the_launch_pad_waives_only_the_fee():
    setting, action = {"played": {"Titan Floating Launch-pad": 1}, "mc": 0}, "action:Titan Floating Launch-pad"
    s = do(moons({"Luna": (3, 1)}, **setting), action, "1")
    assert (s.stock[MC], at(s, "Luna")) == (9, Colony(1, 1, True))
    assert held(do(moons({"Luna": 3, "Io": (0, 0, True)}, **setting), action), "Titan Floating Launch-pad") == 2


def test_25_14_market_manipulation_needs_a_marker_to_raise_and_another_to_lower():
    move, hand = "play:Market Manipulation", ["Market Manipulation"]
    for stuck in ({"Io": 3, "Titan": None}, {"Io": 6, "Luna": 6}, {"Io": (1, 1), "Luna": 0}):
        assert not can(moons(stuck, hand=hand), move)
    s = do(moons({"Io": (0, 0, True), "Luna": 3}, hand=hand), move)
    assert (at(s, "Io").marker, at(s, "Luna").marker) == (1, 2)


def test_25_15_productive_outpost_pays_tile_by_tile_and_moves_no_marker():
    s = moons({"Pluto": (4, 1), "Miranda": (2, 1)}, hand=["Productive Outpost"], top=["Mine", "Moss"])
    assert (names(do(s, "play:Productive Outpost", "Mine").hand), at(s, "Pluto")) == (["Moss"], Colony(4, 1))
    assert can(moons({"Io": 1}, hand=["Productive Outpost"]), "play:Productive Outpost")


def test_25_16_community_services_and_solar_probe_count_themselves():
    s = table(hand=["Community Services"], played=["Donation", "Research Network", "Sabotage", "Mine"])
    assert do(s, "play:Community Services").production[MC] == 4
    assert len(do(table(hand=["Solar Probe"], played=["Research"]), "play:Solar Probe").hand) == 1


def test_25_17_air_raid_martian_zoo_and_urban_decomposers():
    assert not can(table(hand=["Air Raid"], played=["Dirigibles"]), "play:Air Raid")
    assert do(table(hand=["Air Raid"], played={"Dirigibles": 1}), "play:Air Raid").stock[MC] == 105
    neutral = dict.fromkeys(("A1", "I1"), Tile.NEUTRAL_CITY)
    s = moons({"Io": (1, 1)}, hand=["Martian Zoo", "Urban Decomposers", "Ganymede Colony"], tiles=neutral)
    assert (can(s, "play:Martian Zoo"), can(s, "play:Urban Decomposers")) == (True, False)
    assert can(do(s, "play:Ganymede Colony"), "play:Urban Decomposers")


def test_25_18_thirteen_more_cards_deal_in_floaters():
    found = {n for n in project_deck(venus=True, prelude=True, colonies=True) if FLOATERS in CARDS[n].marks}
    assert {n for n in found if n > 500} == {603, 618, 619, 632, 643, 644, 645, 601, 602, 610, 611, 612, 628}
    assert len(found) == 14 + 13


def test_25_19_refunds_for_projects_and_draws_for_costly_cards():
    s = moons(
        {"Io": 1}, played=["Standard Technology", "Spin-off Department", "Earth Catapult"], hand=["Comet"], tr_goal=True
    )
    spent = []
    for answers in (["project:colony"], ["project:buffer-gas"], ["trade:Io"], ["project:city", "G1"]):
        before = s.stock[MC]
        spent.append(before - do(s, *answers).stock[MC])
    assert (spent, len(s.hand)) == ([14, 13, 9, 22], 1)
    assert len(do(s, "play:Comet", "A5").hand) == 1
