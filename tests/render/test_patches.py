"""A file spliced from kept patches is the picture that drawing it whole would give."""

import io
import itertools

import pytest
from PIL import Image, ImageChops

from engine import codec, packs
from engine.history import Position
from games import GAME_IDS, load_game
from render import load_card_style, load_recorder
from render.cards.painter import encode_sheet, paint_card
from render.kit.encoding import encode
from render.kit.patches import Patches
from render.kit.recording import Recording
from render.kit.scene import Scene
from render.kit.theme import GOLD
from tests.playthrough import positions

INSIDE = (0, 0, 1070, 1070)  # the last unit is padded differently


def pixels(data, box=INSIDE):
    return Image.open(io.BytesIO(data)).crop(box)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_boards_of_two_games_played_side_by_side(game_id):
    game, record, patches = load_game(game_id), load_recorder(game_id), Patches()
    for pair in itertools.islice(zip(positions(game, 0), positions(game, 1), strict=False), 0, 60, 7):
        for position in pair:
            scene = Scene(position.view(), position.prompt, position.chapters()[-1])
            assert pixels(patches.encode(record(scene))) == pixels(encode(record(scene).image))


def test_only_a_changed_patch_is_drawn_again():
    patches, drawn = Patches(), []

    def board(words):
        canvas = Recording()
        canvas.mark((0, 0, 1080, 1080), "background", lambda _, left, top: drawn.append((left, top)))
        canvas.text((300, 96), words)
        return canvas

    first = patches.encode(board("1"))
    drawn.clear()
    assert patches.encode(board("2")) != first == patches.encode(board("1"))
    assert drawn == [(272, 64)]


def test_marks_a_pixel_apart_beyond_the_edge_are_told_apart():
    patches, files = Patches(), []
    for x in (-1, -2):
        canvas = Recording()
        canvas.fill((x, 0, 20, 20), GOLD)
        files.append(patches.encode(canvas))
    assert files[0] != files[1]


def test_a_sheet_shows_each_card_in_its_place():
    game, style = load_game("mars"), load_card_style("mars")
    faces = [game.wording.face(packs.stock(game), name) for name in ("Comet", "Birds", "Capital")]
    sheet = Image.open(io.BytesIO(encode_sheet(faces, style, Patches())))
    for face, left in zip(faces, (6, 550), strict=False):
        card = paint_card(face, style).crop((0, 0, 524, 200))
        apart = ImageChops.difference(sheet.crop((left, 6, left + 524, 206)), card).convert("L").resize((1, 1), 4)
        assert apart.getpixel((0, 0)) < 6


def test_the_same_position_in_another_pack_is_another_picture():
    game = load_game("void")
    renamed = packs.parse(game, 'game = "void"\nname = "Mine"\nextends = "stock"\n')
    stock, mine = (Position.begin(game, pack, "1").view() for pack in (packs.stock(game), renamed))
    assert codec.encode(stock) == codec.encode(mine)
    assert codec.fingerprint(stock) != codec.fingerprint(mine)
