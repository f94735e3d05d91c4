"""Hellas and Elysium: items 11 to 14 of the expansions' checklist."""

import itertools

import pytest

from games.mars.content.grid import NEIGHBOURS, SPACE_NAMED
from games.mars.content.maps import BOARDS, MapId
from games.mars.content.terms import HEAT, MC, OCEANS, OXYGEN, STEEL, Tile
from games.mars.rules.setup import neutral_tiles
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, WORDS, begin, can, do, table

THARSIS, HELLAS, ELYSIUM = MapId
POLE = "I3"
PRINTED = {
    HELLAS: (
        {3, 8, 14, 21, 26, 27, 34, 35, 36, 43, 44, 46},
        set(),
        "PP PP PP PS P  PP PP P PS P P  P P S S - PP CP  P P S SS S P P P  C - - SS - C HHH - P "
        "T - S - - - S -  TT - - C - - T  S C HH HH T T  - HH - HH -",
    ),
    ELYSIUM: (
        {3, 4, 5, 6, 11, 12, 18, 19, 24, 26, 27, 32},
        {8, 14, 20, 37},
        "- T C S C  T - - - - SS  TT - C - P - CCC  P P P PP P P P PS  PP PP PP PP PP PPP PP PP PT "
        "S P P P P P P -  T S - - S - -  SS - - - SS -  S - C C SS",
    ),
}


def hellas(corporation="Beginner Corporation", **setting):
    return table(corporation, map=HELLAS, **setting)


def all_land_but(*names):
    return {
        name: Tile.SPECIAL
        for name, space in SPACE_NAMED.items()
        if space in BOARDS[HELLAS].open_land and name not in names
    }


@pytest.mark.parametrize("map_id", PRINTED)
def test_11_each_map_matches_its_table(map_id):
    board, (oceans, volcanoes, bonuses) = BOARDS[map_id], PRINTED[map_id]
    letters = [
        "C" * s.cards + "".join(kind.name[0] * amount for kind, amount in s.resources) for s in board.spaces.values()
    ]
    assert ["".join(sorted(bonus)) or "-" for bonus in letters] == bonuses.split()
    assert (board.ocean_areas, board.volcanoes, len(board.open_land)) == (oceans, volcanoes, 49)


def test_11_hellas_pays_heat_which_is_no_metal():
    s = do(hellas("Mining Guild"), "project:city", "H3")
    assert (s.stock[HEAT], s.production[STEEL]) == (2, 0)
    assert "H3" not in begin(hellas(hand=["Mining Rights"]), "play:Mining Rights").prompt.options


def spaces_for(card, map_id):
    s = table(hand=[card], map=map_id, production={"energy": 1}, tiles={"C2": Tile.NEUTRAL_CITY})
    match = begin(s, f"play:{card}")
    return {SPACE_NAMED[name] for name in match.prompt.options} if match.prompt else set(s.sites.values())


@pytest.mark.parametrize("map_id", MapId)
def test_12_noctis_city_and_the_volcano_cards_on_each_map(map_id):
    board = BOARDS[map_id]
    land = board.open_land - {15}
    usual_city = land - set(NEIGHBOURS[15])
    assert spaces_for("Noctis City", map_id) == ({31} if map_id is THARSIS else usual_city)
    assert spaces_for("Lava Flows", map_id) == (land if map_id is HELLAS else board.volcanoes)
    assert spaces_for("Lava Tube Settlement", map_id) == (usual_city if map_id is HELLAS else board.volcanoes)


def test_13_the_pole_costs_6_and_places_an_ocean_before_the_oxygen():
    match = begin(hellas(mc=29), "project:greenery", POLE)
    s = match.state
    assert (match.prompt.key, s.stock[MC], s.levels[OXYGEN]) == ("ocean-space", 0, 0)
    assert WORDS.question(s, match.prompt).title == "Bonus for the south pole: place an ocean"
    match.answer("E7")
    assert (s.tr, s.stock[HEAT], s.levels[OCEANS], s.levels[OXYGEN]) == (16, 3, 1, 1)


def test_13_the_pole_is_barred_at_5_mc_and_a_greenery_may_then_go_anywhere():
    assert POLE not in begin(hellas("CrediCor", mc=28), "project:greenery").prompt.options
    ring = {"I2": Tile.CITY} | dict.fromkeys(("I1", "H2", "H3"), Tile.NEUTRAL_GREENERY)
    assert len(begin(hellas(mc=5, plants=8, tiles=ring), "convert:plants").prompt.options) == 44
    assert begin(hellas(mc=6, plants=8, tiles=ring), "convert:plants").state.tiles[61] is Tile.GREENERY


def test_13_what_fits_only_on_the_pole_needs_its_price_on_top():
    for move, price in (("project:city", 25), ("project:greenery", 23), ("play:Restricted Area", 11)):
        rich, poor = (hellas(mc=price + extra, hand=["Restricted Area"], tiles=all_land_but(POLE)) for extra in (6, 5))
        assert (can(rich, move), can(poor, move)) == (True, False)
    s = hellas(mc=10, steel=9, hand=["Commercial District"], production={"energy": 1}, tiles=all_land_but(POLE))
    match = begin(s)
    match.answer("play:85")
    assert (match.prompt.check({"steel": 6}), bool(match.prompt.check({"steel": 5}))) == (None, True)


def test_13_helion_pays_for_the_pole_with_heat():
    s = do(hellas("Helion", mc=2, heat=4, plants=8), "convert:plants", POLE, "A1")
    assert (s.stock[MC], s.stock[HEAT]) == (0, 0)


def test_13_with_nine_oceans_the_pole_still_costs_and_a_claim_there_is_free():
    assert do(hellas(plants=8, oceans=9), "convert:plants", POLE).stock[MC] == 94
    s = do(hellas(hand=["Land Claim"], mc=1), "play:Land Claim", POLE)
    assert (s.claim, s.stock[MC], s.levels[OCEANS]) == (61, 0, 0)


def test_13_a_final_greenery_pays_for_the_pole_and_gets_its_ocean():
    s = hellas(phase=Phase.FINAL_GREENERIES, tr_goal=True, tr=63, plants=8, **MAXED | {"oceans": 0, "oxygen": 3})
    do(s, "convert:plants", POLE, "A1")
    assert (s.stock[MC], s.tr, s.levels[OCEANS], s.levels[OXYGEN]) == (94, 64, 1, 3)


@pytest.mark.parametrize(
    ("costs", "map_id", "spaces"),
    [
        ((11, 8, 4, 13), HELLAS, [16, 56, 24, 49]),
        ((11, 3, 4, 13), HELLAS, [16, 61, 24, 55]),
        ((11, 8, 4, 13), ELYSIUM, [21, 56, 29, 49]),
        ((11, 43, 4, 13), THARSIS, [17, 61, 25, 55]),
    ],
)
def test_14_the_neutral_tiles_of_the_examples(costs, map_id, spaces):
    assert list(neutral_tiles(costs, BOARDS[map_id])) == spaces


@pytest.mark.parametrize("board", BOARDS.values(), ids=list(BOARDS))
def test_14_every_cost_up_to_43_places_four_tiles(board):
    for a, b, c in itertools.product(range(44), range(44), range(1, 7)):
        first, second, one, other = neutral_tiles((a, b, c, 44 - c), board)
        assert {first, second, one, other} <= board.open_land
        assert (second in NEIGHBOURS[first], one in NEIGHBOURS[first], other in NEIGHBOURS[second]) == (
            False,
            True,
            True,
        )
