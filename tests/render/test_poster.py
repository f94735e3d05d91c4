from PIL import ImageChops

from render.charts import Axes, Series, line_chart
from render.kit.theme import AUTOMA, COACH, PLAYER
from render.poster import Poster, paint_poster


def pixels_of(image, colour):
    return next((count for count, found in image.getcolors(2**20) if found == colour), 0)


def test_equal_lines_do_not_hide_one_another():
    values = [0, 3, 3, 9, 20]
    series = [Series("", values, colour=colour) for colour in (PLAYER, AUTOMA, COACH)]
    together = line_chart("", series, Axes("Turn"))
    for line in series:
        assert pixels_of(together, line.colour) > 0.7 * pixels_of(line_chart("", [line], Axes("Turn")), line.colour)


def test_a_win_and_a_loss_differ_in_picture_and_words():
    rest = ("Heap · Bold", "9 to 8", 9, ("The rival", 8), None, [("Cards", 9)], [Series("You", [0, 9])], Axes("Round"))
    won, lost = Poster(True, *rest), Poster(False, *rest)
    assert ImageChops.difference(paint_poster(won), paint_poster(lost)).getbbox()
    assert won.in_words() == "Victory, 9 to 8. Heap · Bold. You: 9 (Cards 9). The rival: 8. By round: You: 0, 9."
    assert lost.in_words().startswith("Defeat")
