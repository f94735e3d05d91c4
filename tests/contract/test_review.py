"""Every game can be reviewed, from release 1.0's exports too."""

import dataclasses
import gzip
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from games import load_game

RELEASES = Path(__file__).parents[1] / "db" / "releases"


def export(game_id):
    return gzip.decompress((RELEASES / f"1.0-{game_id}.json.gz").read_bytes())


def review(tmp_path, data, *flags):
    (tmp_path / "game.json").write_bytes(data)
    return CliRunner().invoke(app, ["review", str(tmp_path / "game.json"), *flags])


def briefly(game, monkeypatch):
    monkeypatch.setattr(game, "judging", dataclasses.replace(game.judging, budget=150))


def test_an_old_export_is_reviewed_as_json(game, tmp_path, monkeypatch):
    briefly(game, monkeypatch)
    result = review(tmp_path, export(game.id), "--json")
    moves = json.loads(result.stdout)["moves"]
    assert [move["step"] for move in moves] == sorted(move["step"] for move in moves)
    assert moves
    assert all(move["played"] and move["best"] and move["loss"] >= 0 for move in moves)


def test_an_export_saved_by_powershell_is_reviewed_in_words(tmp_path, monkeypatch):
    briefly(load_game("mars"), monkeypatch)
    said = review(tmp_path, json.dumps(json.loads(export("mars")), indent=1).encode("utf-16")).stdout
    assert "Luck:" in said
    assert "Lunar Beam (generation 4, paid 10 M€): −22 M€, +22 energy, +22 heat" in said
    assert "Earth Office (generation 4, paid 1 M€): saved 3 M€" in said


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda record: record.clear(), "not a Soloist export"),
        (lambda record: record.update(format=99), "newer Soloist"),
        (lambda record: record.update(game="chess"), "'chess'"),
        (lambda record: record.update(game="void"), "no position of The Void"),
        (lambda record: record.update(game="void", pack="["), "content pack"),
        (lambda record: record.update(steps=[]), "no move yet"),
        (lambda record: record["steps"].pop(3), "missing or out of order"),
        (lambda record: record["steps"][3].update(state="AAAA"), "step 3"),
        (lambda record: record["steps"][3].update(version=99), "newer Soloist"),
    ],
)
def test_a_bad_export_gets_its_cause(tmp_path, change, why):
    record = json.loads(export("mars"))
    change(record)
    result = review(tmp_path, json.dumps(record).encode())
    assert (result.exit_code, result.stdout) == (1, "")
    assert why in result.stderr


def test_a_puzzle_is_not_reviewed_but_a_game_with_such_a_seed_is(game, tmp_path, monkeypatch):
    briefly(game, monkeypatch)
    record = json.loads(export(game.id)) | {"seed": "puzzle 7"}
    late = [step | {"number": number} for number, step in enumerate(record["steps"][-12:])]
    assert "is a puzzle" in review(tmp_path, json.dumps(record | {"steps": late}).encode()).stderr
    assert review(tmp_path, json.dumps(record | {"steps": record["steps"][:8]}).encode()).exit_code == 0


def test_a_file_that_is_no_export_gets_its_cause(tmp_path):
    for data, why in (
        (b"", "not a Soloist export"),
        (b"\x89PNG\0", "not a Soloist export"),
        (b" " * 10**7 + b"1", "10 MB"),
    ):
        assert why in review(tmp_path, data).stderr
    assert "Cannot read" in CliRunner().invoke(app, ["review", str(tmp_path / "none.json")]).stderr
