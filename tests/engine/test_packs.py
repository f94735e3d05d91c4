"""Reading packs, for every game that has them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import packs
from engine.schema import PackError
from engine.simulation import simulate
from games import GAME_IDS, load_game

WITH_PACKS = [game_id for game_id in GAME_IDS if load_game(game_id).stock_pack]
SCALARS = st.sampled_from([0, 1, -1, 7, 999, 10**30, 1.5, True, "", "x", "2", "@here", "9" * 5000]) | st.text(
    max_size=12
)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=4), SCALARS, max_size=2)


@pytest.fixture(params=WITH_PACKS)
def game(request):
    return load_game(request.param)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_reads_the_same_however_it_was_saved(game, tmp_path, encoding):
    stock = packs.stock(game)
    text = re.sub(r"(?m)^name = .*", 'NAME = "Édition Réelle"', stock.source, count=1)
    text = re.sub(r"(?m)^(\[+\w+\]+|game = .*)$", lambda line: line[0].upper(), text)
    (tmp_path / "mine.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding, errors="replace"))
    pack = packs.parse(game, packs.read_source(tmp_path / "mine.toml"))
    assert pack.name == "Édition Réelle"
    assert simulate(game, pack, "1", "random") == simulate(game, stock, "1", "random")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "'game' is missing"),
        ("game = ", "not valid TOML"),
        ('game = "chess"\nname = "x"', "is for 'chess'"),
        ('game = "x"\nname = "x"\nformat = 2', "reads format 1, not 2"),
        ('game = "x"\nname = "@everyone"', "cannot contain '@'"),
        ("a = " + "[" * 5000, "nested|not valid TOML"),
    ],
)
def test_a_faulty_header_names_its_cause(game, source, cause):
    with pytest.raises(PackError, match=cause):
        packs.parse(game, source)


def test_a_file_over_a_megabyte_is_refused(tmp_path):
    (tmp_path / "big.toml").write_bytes(b"#" * 1_000_001)
    with pytest.raises(PackError, match="over 1 MB"):
        packs.read_source(tmp_path / "big.toml")


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


@settings(max_examples=60)
@given(data=st.data())
def test_any_changed_value_is_refused_or_plays(game, data):
    tables = packs.split(packs.stock(game).source)[1]
    places = list(slots(tables))
    node, key = places[data.draw(st.randoms(use_true_random=False)).randrange(len(places))]
    if data.draw(st.integers(0, 4)):
        node[key] = data.draw(VALUES)
    else:
        del node[key]
    try:
        pack = packs.Pack(game.id, "Changed", "", game.read_content(tables))
    except PackError as error:
        assert error.cause  # noqa: PT017
    else:
        assert simulate(game, pack, "1", "random").error is None


@given(text=st.text(max_size=60))
def test_any_text_is_refused_as_a_pack(game, text):
    with pytest.raises(PackError):
        packs.parse(game, f'game = "{game.id}"\nname = "x"\n{text}')
