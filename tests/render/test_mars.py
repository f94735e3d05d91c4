"""The Mars board shows what the position holds, and in the right place."""

import pytest
from PIL import ImageChops

from engine.state import Event
from games.mars.content.grid import OFF_MAP, SPACE_NAMED
from games.mars.content.maps import THARSIS
from games.mars.content.terms import HEAT, OCEANS, VENUS_SCALE, Tile
from render.kit.encoding import encode
from render.kit.scene import Scene
from render.kit.theme import CHANGED, LEGAL
from render.mars import layout
from render.mars.painter import paint
from tests.games.mars.helpers import begin, n, table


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
    assert inside(changed_area(Scene(table(**setting))), layout.STOCK_PANELS[HEAT])


@pytest.mark.parametrize("space", OFF_MAP)
def test_an_off_map_city_lights_up_its_corner(space):
    s = table()
    s.tiles[space] = Tile.CITY
    (x, y), _ = layout.OFF_MAP_SITES[space]
    assert inside(changed_area(Scene(s)), (x - 220, y - 32, 440, 64))


def test_the_busiest_boards_stay_small():
    placing = begin(table(), "project:greenery")
    full = table(
        tiles={space.name: Tile.CITY if number % 3 else Tile.GREENERY for number, space in THARSIS.spaces.items()}
    )
    assert all(len(encode(paint(scene))) <= 250_000 for scene in (Scene(placing.view(), placing.prompt), Scene(full)))
