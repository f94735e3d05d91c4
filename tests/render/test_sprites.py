import itertools

import pytest

from render.kit import sprites

INKS = [((20, 30, 40), (200, 90, 10)), (None, (200, 90, 10)), ((20, 30, 40, 150), None)]


@pytest.mark.parametrize(("fill", "outline"), INKS)
@pytest.mark.parametrize(("edge", "radius"), [(2, 14), (5, 14), (5, 3), (2, 0), (3, 22)])
def test_a_stretched_panel_has_the_pixels_of_one_drawn_whole(fill, outline, edge, radius):
    for width, height in itertools.product((8, 28, 30, 31, 32, 44, 47, 48, 201), repeat=2):
        whole = sprites.Sketch(width, height)
        whole.box((0, 0, width, height), fill, outline, edge, radius)
        stretched = sprites.panel(width, height, fill, outline, edge, radius)
        assert stretched.size == (width, height)
        assert stretched.tobytes() == whole.finish().tobytes(), (width, height)


def test_panels_of_many_sizes_share_one_cached_sprite():
    sprites._rounded.cache_clear()
    for height in range(100, 400):
        sprites.panel(340, height, *INKS[0], 2, 14)
    assert sprites._rounded.cache_info().currsize == 1
