import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from db import puzzles
from db.games import Place
from engine.puzzles import always_wins
from services import puzzle_stock
from services.errors import RefusedError
from services.lobby import Person
from services.puzzle_stock import decoded
from tests.support import ANN, Clock, answer, load, open_services
from tests.toy_puzzles import CATALOG, GAME

BOB = Person(2, "Bob")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def services(tmp_path, clock):
    services = await open_services(tmp_path, CATALOG, clock)
    yield services
    await services.close()


async def begin(services, row, who=ANN):
    return await services.puzzles.attempt(row, who, Place(5, 10))


async def solve(services, row, who=ANN):
    table = await answer(services, await begin(services, row, who), *(m.answer for m in decoded(row).solution), "pass")
    assert table.row.won


async def fail(services, row, who=ANN):
    assert not (await answer(services, await begin(services, row, who), "pass")).row.won


async def test_a_streak_is_of_days_solved_on_their_day(services, clock):
    for day in (10, 11, 12, 14):
        clock.set(f"2027-03-{day} 23:00")
        row = await services.puzzles.of_the_day()
        await fail(services, row)
        await solve(services, row)
    assert await services.puzzles.streaks(ANN.id) == (1, 3)
    clock.set("2027-03-15 23:00")
    row = await services.puzzles.of_the_day()
    await begin(services, row)
    assert await services.puzzles.streaks(ANN.id) == (1, 3)
    clock.set("2027-03-16 00:01")
    await solve(services, row)
    assert await services.puzzles.streaks(ANN.id) == (0, 3)


async def test_a_hint_in_an_earlier_try_forfeits_the_day_and_one_after_solving_does_not(services):
    row = await services.puzzles.of_the_day()
    await solve(services, row, BOB)
    for who in (ANN, BOB):
        plan = await services.puzzles.hint(await load(services, await begin(services, row, who)))
        assert plan.moves[0].advice.answer == decoded(row).solution[0].answer
        await fail(services, row, who)
        await solve(services, row, who)
    await services.puzzles.solution(row.id, BOB.id)
    assert [await services.puzzles.streaks(who.id) for who in (ANN, BOB)] == [(0, 0), (1, 1)]
    assert [(result.player, result.tries) for result in await services.puzzles.results(row)] == [(BOB.id, 1)]


async def test_results_rank_by_tries_and_then_by_time(services, clock):
    row, cat = await services.puzzles.of_the_day(), Person(3, "Cat")
    await fail(services, row)
    for minute, who in enumerate((ANN, cat, BOB)):
        clock.set(f"2027-03-10 13:0{minute}")
        await solve(services, row, who)
    assert [result.player for result in await services.puzzles.results(row)] == [cat.id, BOB.id, ANN.id]


async def test_the_days_puzzle_is_one_for_all_and_outlasts_a_restart(services, tmp_path, clock):
    first, second = await asyncio.gather(services.puzzles.next_for(ANN.id), services.puzzles.next_for(BOB.id))
    again = await open_services(tmp_path, CATALOG, clock)
    assert first == second == await again.puzzles.of_the_day()
    assert await puzzles.unseen(again.db) == {"heap": 2}
    await again.close()


async def test_further_puzzles_are_new_ones_then_the_oldest_again_and_never_todays(services):
    todays, served = await services.puzzles.of_the_day(), []
    for _ in range(4):
        served.append(await services.puzzles.next_for(ANN.id, GAME))
        await fail(services, served[-1])
    assert served[:2] == served[2:]
    assert len({row.body for row in (todays, *served)}) == 3


async def test_a_puzzle_that_a_new_rule_breaks_is_replaced(services, tmp_path, clock, monkeypatch):
    old = await services.puzzles.of_the_day()
    await solve(services, old)
    broken = decoded(old).solution
    monkeypatch.setattr("engine.puzzles.always_wins", lambda match, line: line != broken and always_wins(match, line))
    upgraded = await open_services(tmp_path, CATALOG, clock)
    new = await upgraded.puzzles.of_the_day()
    assert (new.day, new.body != old.body) == (old.day, True)
    with pytest.raises(RefusedError, match="no longer works"):
        await upgraded.puzzles.get(old.id)
    assert await upgraded.puzzles.streaks(ANN.id) == (1, 1)
    await upgraded.close()


async def test_puzzles_are_made_only_once_asked_for_and_while_the_stock_is_short(services):
    started = []

    def start():
        started.append(ThreadPoolExecutor(1))
        return started[-1]

    services.puzzle_stock.allow_making(start)
    await asyncio.sleep(0)
    assert not started
    for _ in range(2):
        await services.puzzles.of_the_day()
        await services.puzzle_stock._refill
        assert await puzzles.unseen(services.db) == {"heap": puzzle_stock.ENOUGH}
    assert [worker._shutdown for worker in started] == [True]


async def test_a_puzzle_is_no_game_in_the_records_and_is_forgotten_with_its_player(services):
    row = await services.puzzles.of_the_day()
    await fail(services, row)
    await services.puzzles.solution(row.id, ANN.id)
    await solve(services, row)
    assert (await services.people.stats(ANN.id)).tallies == []
    assert await services.lobby.pars_owed() == []
    await services.people.forget(ANN.id)
    assert await services.db.read("SELECT player FROM puzzle_aids UNION SELECT owner FROM games") == []
    assert await services.puzzles.of_the_day() == row


async def test_a_game_without_puzzles_says_so(services):
    with pytest.raises(RefusedError, match="Epic has no puzzles"):
        await services.puzzles.next_for(ANN.id, CATALOG.games["epic"])
