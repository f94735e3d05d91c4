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
from tests.support import ANN, answer, load, open_services, start


async def test_simultaneous_presses_move_once(services):
    game = await start(services)

    async def press():
        async with services.tables.for_owner(game, ANN.id) as table:
            if table.row.revision == 0:
                await services.moves.answer(table, "pass")
            return table.row.revision

    assert await asyncio.gather(*(press() for _ in range(5))) == [0, 1, 1, 1, 1]
    assert (await load(services, game)).view.round == 2


async def test_a_write_is_conditional_on_the_revision_even_without_the_lock(services):
    game = await start(services)
    behind = await load(services, game)
    ahead = await answer(services, game, "draw:1")
    with pytest.raises(RefusedError, match="moved on"):
        await services.moves.answer(behind, "pass")
    assert (await load(services, game)).steps == ahead.steps
    with pytest.raises(ConflictError):
        await games.save(services.db, ahead.row, ())


async def test_two_starts_in_one_channel_give_one_game(services):
    results = await asyncio.gather(start(services), start(services), return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["RefusedError", "int"]


async def test_a_press_loads_only_the_newest_steps_and_a_rewind_reaches_the_first(services):
    game = await start(services)
    first = (await load(services, game)).view
    await answer(services, game, *("dump", ()) * 30)
    assert len((await load(services, game)).steps) == TAIL
    for _ in range(60):
        async with services.tables.for_owner(game, ANN.id) as table:
            table = await services.moves.undo(table)
    assert (table.view, table.row.revision, len(await games.steps(services.db, game))) == (first, 120, 1)


async def test_an_answer_that_a_corrected_rule_refuses_is_dropped_and_the_player_told(services):
    game = await start(services)
    table = await answer(services, game, "dump")
    table.steps[-1].answers[0].key = "an old rule"
    table.row.revision += 1
    await games.save(services.db, table.row, table.steps[-1:])
    async with services.tables.for_owner(game, ANN.id) as mended:
        assert (mended.row.revision, mended.prompt.key) == (table.row.revision + 1, "action")
        assert "rule was corrected" in mended.change.notice


async def test_a_game_from_a_newer_release_is_refused_and_kept(services):
    game = await start(services)
    await services.db.write("UPDATE steps SET version = 2")
    with pytest.raises(RefusedError, match="newer Soloist"):
        await load(services, game)


async def test_unfinished_games_are_limited(services):
    for channel in range(1, MAX_UNFINISHED + 1):
        await services.lobby.check_room(ANN.id)
        await start(services, channel=channel)
    with pytest.raises(RefusedError, match="unfinished games"):
        await services.lobby.check_room(ANN.id)


async def test_a_game_keeps_its_pack_when_the_file_changes_and_a_faulty_pack_stops_nothing(tmp_path):
    void, catalog = load_game("void"), Catalog.registered(["void"])
    (tmp_path / "Mine.toml").write_text(packs.stock(void).source.replace("Star Union", "Étoile Union"), "utf-8")
    services = await open_services(tmp_path, catalog)
    deal = await services.lobby.deal(void, None, "mine")
    game = await services.lobby.start(deal, ANN, Place(5, 10))
    async with services.tables.for_owner(game, ANN.id) as table:
        await services.lobby.begin(await services.lobby.choose(table, "faction", "etoile-union"))
    await services.close()

    (tmp_path / "Mine.toml").write_text(packs.stock(void).source.replace("power = 1", 'power = "lots"', 1), "utf-8")
    services = await open_services(tmp_path, catalog)
    try:
        table = await answer(services, game, advise((await load(services, game)).position.match).answer)
        assert (table.row.faction, table.row.practice) == ("Étoile Union", "custom-pack")
        with pytest.raises(
            RefusedError, match=r"Mine\.toml cannot be used\.\n- ship \d+ \(\w+\), power: expected a whole"
        ):
            await services.lobby.deal(void, None, "mine")
        with pytest.raises(RefusedError, match="no pack"):
            await services.lobby.deal(void, None, "../Mine2")
        assert (await services.lobby.deal(void, None, None)).practice == ""
    finally:
        await services.close()
