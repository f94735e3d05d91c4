"""The Mars board shows what the position holds, and in the right place."""

import pytest
from PIL import ImageChops

from engine.state import Event
from games.mars.content.cards.card import Active
from games.mars.content.catalogue import CARD_NAMED
from games.mars.content.grid import OFF_MAP, SPACE_NAMED
from games.mars.content.maps import THARSIS, MapId
from games.mars.content.terms import HEAT, OCEANS, TOP, VENUS_SCALE, Tile
from games.mars.state import Colony
from render import load_portrait
from render.charts import Axes, Series
from render.kit.encoding import encode
from render.kit.scene import Scene
from render.kit.theme import CHANGED, LEGAL
from render.mars import layout, tiles
from render.mars.painter import paint
from render.mars.player import tableau_lines
from render.mars.portrait import portrait
from render.poster import Poster, paint_poster
from tests.games.mars.helpers import MAXED, begin, n, table


def changed_area(scene):
    return ImageChops.difference(paint(Scene(table())), paint(scene)).getbbox()


def inside(area, box):
    x, y, width, height = box
    return area is not None and x <= area[0] and y <= area[1] and area[2] <= x + width and area[3] <= y + height


def hexagon(board, space, reach=40):
    x, y = layout.CENTRES[space]
    return board.crop((x - reach, y - 20, x + reach, y + 20))


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 20)}


def test_every_kind_of_tile_and_a_claim_look_different_even_without_colour():
    space = SPACE_NAMED["G3"]
    states = [table(), table(claim=space), *(table(tiles={"G3": tile}) for tile in Tile)]
    states.append(table(tiles={"G3": Tile.CITY}, sites={n("Capital"): space}))
    states.append(table(tiles={"G3": Tile.SPECIAL}, sites={n("Nuclear Zone"): space}))
    assert len({hexagon(paint(Scene(s)), space).convert("L").tobytes() for s in states}) == len(states)


def test_exactly_the_legal_spaces_are_marked():
    match = begin(table(tiles={"G3": Tile.NEUTRAL_CITY}), "project:city")
    board = paint(Scene(match.view(), match.prompt))
    marked = [space.name for number, space in THARSIS.spaces.items() if LEGAL in colours(hexagon(board, number))]
    assert marked == match.prompt.options


def test_the_governments_changes_are_ringed():
    raised = Scene(table(), None, [Event("government-raised", ("venus", 2))])
    assert inside(changed_area(raised), layout.TRACK_PANELS[VENUS_SCALE])
    s, space = table(tiles={"E5": Tile.OCEAN}), SPACE_NAMED["E5"]
    assert CHANGED not in colours(paint(Scene(s)))
    board = paint(Scene(s, None, [Event("government-ocean", (space,))]))
    x, y, *_ = layout.TRACK_PANELS[OCEANS]
    assert CHANGED in colours(hexagon(board, space, 50))
    assert board.getpixel((x + 2, y + 90)) == CHANGED


@pytest.mark.parametrize("setting", [{"heat": 999}, {"heat": 999, "production": {"heat": 99}}])
def test_large_stocks_stay_in_their_panel(setting):
    boards = (paint(Scene(table(temperature=8, **heat))) for heat in ({}, setting))  # so that the pace is the same
    assert inside(ImageChops.difference(*boards).getbbox(), layout.STOCK_PANELS[HEAT])


@pytest.mark.parametrize("space", OFF_MAP)
def test_an_off_map_city_lights_up_its_corner(space):
    s = table()
    s.tiles[space] = Tile.CITY
    (x, y), _ = layout.OFF_MAP_SITES[space]
    assert inside(changed_area(Scene(s)), (x - 220, y - 32, 440, 64))


def shares(s):
    """How much of the planet is blue, and how much green."""
    pixels = portrait(s).convert("RGB").crop((150, 150, 680, 680)).reduce(10).tobytes()
    found = list(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))
    return tuple(sum(pixel[channel] == max(pixel) for pixel in found) / len(found) for channel in (2, 1))


@pytest.mark.parametrize("map_id", MapId)
def test_the_planet_turns_blue_and_green_and_gains_air(map_id):
    bare, done = table(map=map_id), table(map=map_id, levels=list(TOP))  # no tiles: the ground itself changes
    assert max(shares(bare)) < 0.02
    blue, green = shares(done)
    assert blue > 0.1
    assert green > 0.5
    above = (layout.PLANET[0], layout.PLANET[1] - layout.PLANET_RADIUS - 6)
    assert paint(Scene(done)).getpixel(above)[2] > paint(Scene(bare)).getpixel(above)[2] + 80


def test_tiles_of_one_kind_vary():
    for kind in (Tile.OCEAN, Tile.GREENERY, Tile.CITY):
        assert len({tiles.tile(kind, variant=variant).tobytes() for variant in range(3)}) == 3


def test_a_cards_resources_and_its_use_show_in_the_tableau():
    looks = [table(played={"Tardigrades": 0}), table(played={"Tardigrades": 3})]
    looks.append(table(played={"Tardigrades": 3}, used=[n("Tardigrades")]))
    assert all(inside(changed_area(Scene(s)), layout.TABLEAU) for s in looks)
    assert len({paint(Scene(s)).tobytes() for s in looks}) == 3


def test_active_cards_that_do_not_fit_are_counted():
    names = [card.name for card in CARD_NAMED.values() if isinstance(card, Active)]
    lines = tableau_lines(table("United Nations Mars Initiative", played=names, fleets=1))
    shown = [chip for line in lines for chip in line if chip.plate][1:]
    assert lines[-1][-1].words == f"+{len(names) - len(shown)} more"
    assert len(lines) == 3
    assert all(sum(chip.width for chip in line) < layout.TABLEAU[2] for line in lines)


@pytest.mark.parametrize("tile", ["Luna", "Europa"])
def test_a_colony_tile_shows_its_marker_colonies_and_fleet(tile):
    states = [Colony(None), Colony(1), Colony(2), Colony(2, built=1), Colony(2, built=2), Colony(2, visited=True)]
    x, y, width, height = layout.COLUMN
    corner = (x, y + height - layout.COLONY_HEIGHT - 4, x + width, y + height)
    boards = [paint(Scene(table(fleets=1, colonies={n(tile): colony}))) for colony in states]
    assert len({board.crop(corner).convert("L").tobytes() for board in boards}) == len(states)


def test_the_poster_shows_the_planet():
    def poster(s):
        curves = [Series("You", [14, 90])]
        return Poster(True, "Mars", "", 90, None, None, [("Cards", 90)], curves, Axes("Turn"), lambda: portrait(s))

    changed = ImageChops.difference(paint_poster(poster(table())), paint_poster(poster(table(**MAXED)))).getbbox()
    assert changed[2] - changed[0] > 500
    assert load_portrait("mars") is portrait


def test_the_busiest_boards_stay_small():
    placing = begin(table(), "project:greenery")
    full = table(
        tiles={space.name: Tile.CITY if number % 3 else Tile.GREENERY for number, space in THARSIS.spaces.items()}
    )
    assert all(len(encode(paint(scene))) <= 250_000 for scene in (Scene(placing.view(), placing.prompt), Scene(full)))
