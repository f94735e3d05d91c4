import asyncio

import pytest

from db import games
from db.errors import ConflictError
from db.games import Place
from engine import packs
from engine.history import TAIL
from engine.simulation import advise
from games import load_game
from services.catalog import Catalog
from services.errors import RefusedError
from services.lobby import MAX_UNFINISHED
from tests.house import ANN, answer, load, open_hub, start


async def test_simultaneous_presses_move_once(hub):
    game = await start(hub)

    async def press():
        async with hub.tables.sit(game, ANN.id, 0) as table:
            return await hub.moves.answer(table, "pass")

    results = await asyncio.gather(*(press() for _ in range(5)), return_exceptions=True)
    assert [isinstance(result, RefusedError) for result in results].count(False) == 1
    assert (await load(hub, game)).view.round == 2


async def test_a_write_is_conditional_on_the_revision_even_without_the_lock(hub):
    game = await start(hub)
    behind = await load(hub, game)
    ahead = await answer(hub, game, "draw:1")
    with pytest.raises(RefusedError, match="moved on"):
        await hub.moves.answer(behind, "pass")
    assert (await load(hub, game)).steps == ahead.steps
    with pytest.raises(ConflictError):
        await games.save(hub.db, ahead.row, ())


async def test_two_starts_in_one_channel_give_one_game(hub):
    results = await asyncio.gather(start(hub), start(hub), return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["RefusedError", "int"]


async def test_a_press_loads_only_the_newest_steps_and_a_rewind_reaches_the_first(hub):
    game = await start(hub)
    first = (await load(hub, game)).view
    await answer(hub, game, *("dump", ()) * 30)
    assert len((await load(hub, game)).steps) == TAIL
    for _ in range(60):
        async with hub.tables.sit(game, ANN.id) as table:
            table = await hub.moves.undo(table)
    assert (table.view, table.row.revision, len(await games.steps(hub.db, game))) == (first, 120, 1)


async def test_an_answer_that_a_corrected_rule_refuses_is_dropped_and_the_player_told(hub):
    game = await start(hub)
    table = await answer(hub, game, "dump")
    table.steps[-1].answers[0].key = "an old rule"
    table.row.revision += 1
    await games.save(hub.db, table.row, table.steps[-1:])
    async with hub.tables.sit(game, ANN.id, table.row.revision) as mended:
        assert (mended.stale, mended.prompt.key) == (True, "action")
        assert "rule was corrected" in mended.notice


async def test_a_game_from_a_newer_release_is_refused_and_kept(hub):
    game = await start(hub)
    await hub.db.write("UPDATE steps SET version = 2")
    with pytest.raises(RefusedError, match="newer Soloist"):
        await load(hub, game)


async def test_unfinished_games_are_limited(hub):
    for channel in range(1, MAX_UNFINISHED + 1):
        await hub.lobby.check_room(ANN.id)
        await start(hub, channel=channel)
    with pytest.raises(RefusedError, match="unfinished games"):
        await hub.lobby.check_room(ANN.id)


async def test_a_game_keeps_its_pack_when_the_file_changes_and_a_faulty_pack_stops_nothing(tmp_path):
    void, catalog = load_game("void"), Catalog.registered(["void"])
    (tmp_path / "Mine.toml").write_text(packs.stock(void).source.replace("Star Union", "Étoile Union"), "utf-8")
    hub = await open_hub(tmp_path, catalog)
    deal = await hub.lobby.deal(void, None, "mine")
    game = await hub.lobby.start(deal, ANN, Place(5, 10))
    async with hub.tables.sit(game, ANN.id) as table:
        await hub.lobby.begin(await hub.lobby.choose(table, "faction", "etoile-union"))
    await hub.close()

    (tmp_path / "Mine.toml").write_text(packs.stock(void).source.replace("power = 1", 'power = "lots"', 1), "utf-8")
    hub = await open_hub(tmp_path, catalog)
    try:
        table = await answer(hub, game, advise((await load(hub, game)).position.match).answer)
        assert (table.row.faction, table.row.practice) == ("Étoile Union", "custom-pack")
        with pytest.raises(
            RefusedError, match=r"Mine\.toml cannot be used\. ship \d+ \(\w+\), power: expected a whole"
        ):
            await hub.lobby.deal(void, None, "mine")
        with pytest.raises(RefusedError, match="no pack"):
            await hub.lobby.deal(void, None, "../Mine2")
        assert (await hub.lobby.deal(void, None, None)).practice == ""
    finally:
        await hub.close()
