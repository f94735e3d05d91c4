"""`Table` and `Tables`, used as the first release's programs use them."""

import dataclasses
import json

import pytest

from services.errors import RefusedError
from services.table import Table
from tests.support import ANN, load, open_services, start

pytestmark = pytest.mark.filterwarnings("ignore:.* is an old name:DeprecationWarning")


@pytest.fixture
async def services(tmp_path):
    services = await open_services(tmp_path)
    yield services
    await services.close()


async def test_a_table_takes_and_reports_its_flags(services):
    one = await load(services, await start(services))
    table = Table(one.row, one.game, None, one.player, one.steps, one.position, "Note", True, True, True, "Round 1")
    assert (table.notice, table.ranked, table.stale, table.turned, table.left) == ("Note", True, True, True, "Round 1")
    table.awaits_par = True
    assert table.awaits_par
    assert dataclasses.replace(table, notice="Other").notice == "Other"
    assert (table.tip().id, table.has_seen("action"), table.seen_after("action")) == ("action", False, "heap/action\n")


async def test_a_stale_table_is_not_committed(services):
    async with services.tables.sit(await start(services), ANN.id, 5) as table:
        assert table.stale
        with pytest.raises(RefusedError, match="moved on"):
            await services.moves.answer(table, "pass")


async def test_commit_takes_stored_forms(services):
    table = await load(services, await start(services))
    options = {"faction": "rich", "hand": "3"}
    await services.tables.commit(table, seen=table.seen_after("action"), options=json.dumps(options))
    stored = await load(services, table.row.id)
    assert (stored.options, stored.player.seen) == (options, "heap/action\n")
