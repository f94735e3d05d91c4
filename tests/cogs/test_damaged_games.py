import json

import pytest

from db import games
from services.tables import REBUILT
from tests.cogs.club import answer_of, privately, text_of
from tests.support import load
from tests.toy import HeapGame


async def played(club):
    """A game in the middle of an action, some steps in."""
    row = await club.start(seed="1")
    for _ in range(2):
        await club.ann.slash(club.table, "move", answer="pass")
    await club.press("Dump")
    return await load(club.services, row.id)


async def damage(club, column, where):
    await club.services.db.write(f"UPDATE steps SET {column} = x'c1' WHERE {where}")


@pytest.mark.parametrize(
    ("column", "where"), [("state", "number = {}"), ("events", "number >= {} - 1"), ("state", "1")]
)
async def test_a_damaged_game_is_rebuilt_with_nothing_lost(club, column, where):
    before = await played(club)
    await damage(club, column, where.format(before.steps[-1].number))
    assert [why async for _, why in club.services.tables.faulty()] == ["is rebuilt from its last good step"]
    await club.ann.slash(club.table, "board")
    assert REBUILT in text_of(club.live())
    after = await load(club.services, before.row.id)
    assert (after.view, after.prompt.key) == (before.view, before.prompt.key)
    assert [row async for row, _ in club.services.tables.faulty()] == []


async def test_lost_answers_restart_the_action(club):
    before = await played(club)
    await damage(club, "answers", f"number = {before.steps[-1].number}")
    await club.ann.slash(club.table, "board")
    after = await load(club.services, before.row.id)
    assert (after.view.round, after.prompt.key) == (before.view.round, "action")


async def test_a_damaged_early_step_spoils_neither_log_nor_replay_nor_ending(club):
    await played(club)
    log = privately(await club.ann.slash(club.table, "log"))
    await damage(club, "state", "number IN (0, 2)")
    assert privately(await club.ann.slash(club.table, "log")) == log
    assert "Heap" in privately(await club.ann.slash(club.table, "replay"))
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    assert "You resigned" in text_of(club.live())


async def test_a_game_that_cannot_be_rebuilt_is_kept_and_can_be_exported_and_resigned(club, monkeypatch, logged_errors):
    table = await played(club)
    stored = await games.steps(club.services.db, table.row.id)
    monkeypatch.setattr(HeapGame, "step", None)
    assert "can't load this game" in privately(await club.ann.slash(club.table, "board"))
    assert [why async for _, why in club.services.tables.faulty()] == ["can only be exported or resigned"]
    (file,) = answer_of(await club.ann.slash(club.table, "export")).attachments
    assert len(json.loads(await file.read())["steps"]) == len(stored)
    assert "Ann's game" in privately(await club.bob.slash(club.table, "resign"))
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    assert (await club.row()).status == "resigned"
    assert await games.steps(club.services.db, table.row.id) == stored
    assert logged_errors
    logged_errors.clear()
