"""What any release stored opens whole in this one."""

import gzip
import random

import pytest

from db import games
from db.games import Status
from engine import records
from engine.simulation import random_answer
from games import load_game
from render.kit.scene import Scene
from services.catalog import Catalog
from services.container import DATABASE_FILE
from tests.db.make_release_sample import CY, RELEASES
from tests.support import ANN, answer, load, open_services, play_out

TITLES = {"void", "mars", "spacecorp"}


def test_there_is_a_sample():
    assert list(RELEASES.glob("*.db.gz"))


@pytest.mark.parametrize("sample", sorted(RELEASES.glob("*.db.gz")), ids=lambda path: path.name)
async def test_a_stored_database_opens_and_plays_on(tmp_path, sample):
    (tmp_path / DATABASE_FILE).write_bytes(gzip.decompress(sample.read_bytes()))
    services, dice = await open_services(tmp_path, Catalog.registered()), random.Random(1)
    try:
        rows = await games.recent(services.db, ANN.id)
        for status in (Status.LIVE, Status.FINISHED):
            assert {row.game for row in rows if row.status == status} >= TITLES
        for row in rows:
            table = await load(services, row.id)
            assert table.game.result(table.view).brief == row.brief
            assert await services.replays.log(table)
            services.catalog.painters[row.game]((await services.replays.frame(table, 2)).scene)
            services.catalog.painters[row.game](Scene(table.view, table.prompt))
            if not row.ended:
                assert (bool(table.steps[-1].answers), table.position.dropped) == (True, 0)
                for _ in range(20):
                    table = await answer(services, row.id, random_answer(table.prompt, dice))

        (attempt,) = await games.unfinished(services.db, 2)
        await play_out(services, attempt.id, lambda table: random_answer(table.prompt, dice))
        ((challenge, entrants),) = await services.people.today(5)
        assert challenge == await services.daily.current(2, 5, None)
        assert sorted((entrant.name, bool(entrant.place)) for entrant in entrants) == [("Ann", True), ("Bob", True)]
        assert (await services.schedules.of(5)).zone == "Europe/Berlin"
    finally:
        await services.close()


@pytest.mark.parametrize("sample", sorted(RELEASES.glob("*.db.gz"))[1:], ids=lambda path: path.name)
async def test_what_release_1_0_could_not_store_opens_and_goes_on(tmp_path, sample):
    (tmp_path / DATABASE_FILE).write_bytes(gzip.decompress(sample.read_bytes()))
    services, dice = await open_services(tmp_path, Catalog.registered()), random.Random(1)
    try:
        reviewed, puzzle, *companions, mars, own_pack = [
            await load(services, row.id) for row in await games.recent(services.db, CY.id)
        ]
        assert {table.game.id for table in companions} == set(services.catalog.companions)
        assert mars.options.items() >= {"prelude": "on", "colonies": "on", "map": "hellas", "level": "hard"}.items()
        assert own_pack.pack == await services.pack_store.pick(own_pack.game, "Rich", None, CY.id)
        assert puzzle.row.puzzle == (await services.puzzles.of_the_day()).id
        for table in (*companions, mars, own_pack):
            assert table.game.result(table.view).brief == table.row.brief
        for table in (puzzle, *companions, mars, own_pack):
            assert (table.position.dropped, table.game.wording.clock(table.view)) == (0, table.row.clock)
            moved = await answer(services, table.row.id, random_answer(table.prompt, dice))
            assert moved.row.revision == table.row.revision + 1

        assert [one.game for one in await services.made_challenges.open_to(4, None)] == ["void"]
        assert len((await services.progress.of(CY.id, reviewed.game)).plays) == 1
        begun = await services.reviews.get(reviewed.row.id)
        assert begun.found.moves
        assert (await services.reviews.advance(reviewed)).row.progress > begun.row.progress
    finally:
        await services.close()


@pytest.mark.parametrize("sample", sorted(RELEASES.glob("*.json.gz")), ids=lambda path: path.name)
def test_a_stored_export_loads(sample):
    record = records.read(gzip.decompress(sample.read_bytes()))
    game = load_game(record.game)
    assert record.position(game).prompt is None
    assert record.position(game, step=10).prompt is not None
