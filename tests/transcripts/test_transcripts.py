import gzip

import pytest

from engine import records
from games import GAME_IDS, load_game
from tests.db.make_release_sample import RELEASES
from tests.transcripts.transcript import path_of, transcript


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_seeded_games_play_as_written(game_id):
    game = load_game(game_id)
    written = path_of(game).read_text(encoding="utf-8").splitlines()
    for number, (now, before) in enumerate(zip(transcript(game).splitlines(), written, strict=True), 1):
        assert now == before, f"line {number}; if this is intended, run `python -m tests.transcripts {game_id}`"


def test_the_released_mars_export_replays_to_its_stored_result():
    record, game = records.read(gzip.decompress((RELEASES / "1.0-mars.json.gz").read_bytes())), load_game("mars")
    replayed, stored = record.replayed(game), record.steps[-1].view(game, None)
    assert replayed.prompt is None
    assert game.result(replayed.view()) == game.result(stored)
    assert replayed.view() == stored
    assert [step.events for step in replayed.steps] == [step.events for step in record.steps]
