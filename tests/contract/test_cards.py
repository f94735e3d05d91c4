"""Every card of every game is drawn with nothing clipped or overlapping, wherever it is shown."""

import io

import pytest
from PIL import Image

from engine import packs
from engine.faces import in_words
from render import load_card_style
from render.cards.painter import encode_sheet, paginate
from render.kit.patches import Patches
from render.kit.theme import SIZE
from tests.card_checks import assert_drawn, assert_well_laid_out
from tests.playthrough import positions

PATCHES = Patches()


@pytest.fixture
def style(game):
    return load_card_style(game.id) or pytest.skip("its cards are not drawn")


def test_every_card_is_drawn(game, style):
    pack = packs.stock(game)
    faces = [face for name in game.wording.cards(pack) if (face := game.wording.face(pack, name))]
    assert len(faces) > 50
    for face in faces:
        assert_drawn(face, style)


@pytest.mark.parametrize("seed", range(3))
def test_cards_in_play_fit_their_pages(game, style, seed):
    wording, shown = game.wording, set()
    for number, position in enumerate(positions(game, seed)):
        view, prompt = position.view(), position.prompt
        if prompt and wording.question(view, prompt).cards:
            assert wording.faces(view, prompt), f"{prompt.key} spells out cards that it does not show"
        lists = [wording.faces(view, prompt) if prompt else ()]
        lists += [wording.sheet_faces(view, key) for key in wording.sheets if number % 10 == 0]
        shown.update(page for faces in lists for page in paginate(faces))
    for face in {face for page in shown for face in page}:
        assert_well_laid_out(face)
    assert max(len(in_words(page)) for page in shown) <= 1024
    for page in sorted(shown, key=repr)[:: len(shown) // 6 + 1]:
        assert max(Image.open(io.BytesIO(encode_sheet(page, style, PATCHES))).size) <= SIZE
