"""The conformance vectors, and the runner's duty to fail what is wrong."""

import copy
import gzip
import json
from pathlib import Path

import pytest

from tests.mars_vectors.runner import main

VECTORS = Path(__file__).resolve().parents[4] / "shared" / "mars-vectors"
NOTHING = {"mc": 0, "steel": 0, "titanium": 0, "plants": 0, "energy": 0, "heat": 0}
POSITION = {
    "generation": 3,
    "tr": 14,
    "temperature": -30,
    "oxygen": 0,
    "venus": 0,
    "resources": NOTHING | {"mc": 11},
    "production": NOTHING,
    "corporation": "Teractor",
    "played": {"Teractor": 0},
    "used": [],
    "hand": ["Hired Raiders", "Comet"],
    "tiles": {"17": ["city", "neutral"]},
    "deck": ["Moss", "Fish"],
    "next_card": None,
    "tr_raised": False,
    "first_action": False,
    "ended": False,
}
PLAYED = {"played": {"Hired Raiders": 0}, "hand": ["Comet"]}
MOVE = {
    "id": "raid",
    "kind": "move",
    "position": POSITION,
    "move": {"type": "play", "card": "Hired Raiders", "pay": {"mc": 1}},
    "expect": [PLAYED | {"resources": {"mc": 10, "steel": 2}}, PLAYED | {"resources": {"mc": 13}}],
}
LEGAL = {
    "id": "menu",
    "kind": "legal",
    "position": POSITION,
    "expect": {"cards": {"Hired Raiders": 1}, "actions": [], "projects": {"power_plant": 11}, "sell": True}
    | dict.fromkeys(("convert_plants", "convert_heat", "first_action"), False),
}
SCORE = {
    "id": "points",
    "kind": "score",
    "position": POSITION,
    "expect": {"tr": 14, "greenery": 0, "city": 0, "cards": {}, "total": 14, "won": False},
}


LUNA = {"track": 3, "built": 1, "fleet": False}
TRADE = {
    "id": "luna",
    "kind": "move",
    "position": POSITION | {"expansions": ["colonies"], "fleets": 1, "colonies": {"Luna": LUNA}},
    "move": {"type": "trade", "colony": "Luna", "pay": {"mc": 9}},
    "expect": [{"colonies": {"Luna": LUNA | {"track": 1, "fleet": True}}}],
}
PRELUDE = {
    "id": "gift",
    "kind": "move",
    "position": POSITION | {"expansions": ["prelude"], "preludes": ["Donation", "Loan"], "prelude_deck": []},
    "move": {"type": "prelude", "card": "Donation"},
    "expect": [{"resources": {"mc": 32}, "played": {"Donation": 0}, "preludes": ["Loan"]}],
}


def changed(vector, path, value):
    vector = inner = copy.deepcopy(vector)
    *parents, last = path
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return vector


@pytest.fixture
def run(tmp_path, capsys):
    def run(*lines):
        path = tmp_path / "vectors.jsonl.gz"
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        path.write_bytes(gzip.compress(text.encode()))
        return main([str(path)]), capsys.readouterr().out.splitlines()

    return run


@pytest.mark.skipif(not VECTORS.exists(), reason="the recorded vectors are not beside this checkout")
@pytest.mark.parametrize(("name", "count"), [("vectors", 3742), ("prelude", 817), ("maps", 763), ("colonies", 855)])
def test_every_recorded_vector_passes(capsys, name, count):
    status = main([str(VECTORS / f"{name}.jsonl.gz")])
    assert (capsys.readouterr().out, status) == (f"{count} passed, 0 failed\n", 0)


def test_true_vectors_pass(run):
    assert run(MOVE, "", LEGAL, SCORE, TRADE, PRELUDE) == (0, ["5 passed, 0 failed"])


@pytest.mark.parametrize(
    ("vector", "path", "value", "why"),
    [
        (MOVE, ("expect", 1, "resources", "mc"), 14, "expected resources.mc = 14; got resources.mc = 13"),
        (MOVE, ("expect",), MOVE["expect"][:1], "0 of 1 expected outcomes not reached, 1 unexpected"),
        (MOVE, ("expect",), [*MOVE["expect"], PLAYED], "1 of 3 expected outcomes not reached"),
        (MOVE, ("expect",), [], "2 unexpected"),
        (MOVE, ("expect", 0, "deck"), ["Fish", "Moss"], "expected deck"),
        (MOVE, ("move", "pay"), {"mc": 2}, "the payment takes 1 M€, not 2"),
        (MOVE, ("move", "pay"), {"steel": 1}, "steel cannot pay for this"),
        (MOVE, ("move", "card"), "Comet", "playing Comet is not a legal move"),
        (TRADE, ("expect", 0, "colonies", "Luna", "track"), 0, "expected colonies.Luna"),
        (TRADE, ("expect", 0, "fleets"), 2, "expected fleets = 2"),
        (TRADE, ("move", "pay"), {"mc": 8}, "the payment takes 9 M€, not 8"),
        (TRADE, ("move", "pay"), {"energy": 3}, "the fee cannot be paid in energy"),
        (TRADE, ("move", "colony"), "Io", "a trade with Io is not a legal move"),
        (TRADE, ("position", "expansions"), [], "malformed: position must have fleets"),
        (PRELUDE, ("expect", 0, "preludes"), [], "expected preludes"),
        (PRELUDE, ("move", "card"), "Mohole", "Mohole is not waiting to be played"),
        (PRELUDE, ("position", "map"), "venus", "malformed: vector: Invalid enum value 'venus'"),
        (LEGAL, ("expect", "trades"), ["Luna"], "trades: expected"),
        (LEGAL, ("expect", "cards", "Hired Raiders"), 0, "cards: expected"),
        (LEGAL, ("expect", "convert_heat"), True, "convert_heat: expected True, got False"),
        (SCORE, ("expect", "won"), True, "won: expected True, got False"),
        (MOVE, ("move", "card"), "Moon Cheese", "malformed: there is no card 'Moon Cheese'"),
        (MOVE, ("move", "type"), "dance", "malformed: move.type must be one of"),
        (MOVE, ("move", "pay"), None, "malformed: a play move takes ['card', 'pay']"),
        (MOVE, ("kind",), "pass", "malformed: a vector of kind pass cannot have a move of type play"),
        (MOVE, ("expect", 0, "luck"), 1, "malformed: expect: Object contains unknown field `luck`"),
        (MOVE, ("position", "tr"), "high", "malformed: vector: Expected `int`, got `str` - at `$.position.tr`"),
        (MOVE, ("position", "tiles", "99"), ["city", "you"], "malformed: there is no space '99'"),
        (MOVE, ("position", "tiles", "03"), ["moat", "you"], "malformed: there is no tile ['moat', 'you']"),
        (MOVE, ("position", "resources"), {"mc": 1}, "malformed: position.resources must have exactly"),
    ],
)
def test_a_false_or_malformed_vector_fails_by_id_and_the_rest_still_run(run, vector, path, value, why):
    status, (failure, total) = run(changed(vector, path, value), SCORE)
    assert (status, total) == (1, "1 passed, 1 failed")
    assert failure.startswith(f"FAIL {vector['id']}: ")
    assert why in failure


def test_a_line_that_is_no_vector_is_named_by_its_number(run):
    status, lines = run(SCORE, "{oops", "[]")
    assert (status, lines[2]) == (1, "1 passed, 2 failed")
    assert lines[0].startswith("FAIL line 2: malformed: not JSON")
    assert lines[1].startswith("FAIL line 3: malformed")


def test_a_plain_file_saved_on_windows_is_read(tmp_path):
    path = tmp_path / "vectors.jsonl"
    path.write_bytes(f"{json.dumps(MOVE)}\r\n{json.dumps(SCORE)}\r\n".encode("utf-8-sig"))
    assert main([str(path)]) == 0


@pytest.mark.parametrize(
    ("data", "why"),
    [(None, "No such file"), (b"", "holds no vectors"), (gzip.compress(b"{}" * 99, mtime=0)[:-9], "ended")],
)
def test_a_missing_empty_or_cut_off_file_is_an_error(tmp_path, capsys, data, why):
    path = tmp_path / "vectors.jsonl.gz"
    if data is not None:
        path.write_bytes(data)
    assert main([str(path)]) == 1
    assert why in capsys.readouterr().err
