import asyncio
import datetime as dt
import threading
from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest

from db import challenges
from db.challenges import Schedule
from engine.par import play_par
from engine.simulation import advise
from services.calendar import Calendar, parse_time
from services.coach import Coach
from services.daily import CANDIDATES
from services.errors import RefusedError
from services.throttle import Throttle
from services.workers import CoachBusyError, Worker
from tests.support import ANN, Clock, load, open_services, start
from tests.toy import EPIC, HEAP

BERLIN, DAY = ZoneInfo("Europe/Berlin"), dt.date(2027, 3, 10)


async def test_the_deal_is_the_first_candidate_that_the_coach_wins_and_is_stored(services):
    for later in range(6):
        day = DAY + dt.timedelta(later)
        challenge, again = await asyncio.gather(*(services.daily.challenge(HEAP, day) for _ in range(2)))
        seeds = [services.daily._sign("heap", day.isoformat(), 1, candidate)[:20] for candidate in range(CANDIDATES)]
        won = [seed for seed in seeds if play_par(HEAP, None, seed, {}).won]
        assert (challenge, challenge.seed) == (again, (won or seeds)[0])
        assert challenge.par_won == bool(won)


async def test_the_seed_depends_on_the_installations_secret(services, tmp_path_factory):
    other = await open_services(tmp_path_factory.mktemp("other"))
    seeds = {(await each.daily.challenge(HEAP, DAY)).seed for each in (services, other)}
    await other.close()
    assert len(seeds) == 2


async def test_simultaneous_entries_are_one_attempt(services):
    challenge = await services.daily.challenge(HEAP, DAY)
    assert len(set(await asyncio.gather(*(services.daily.attempt(challenge, ANN) for _ in range(3))))) == 1


async def test_a_setting_added_after_a_challenge_was_dealt_takes_its_default(services):
    dealt = await services.daily.challenge(HEAP, DAY)
    await services.db.write("UPDATE challenges SET options = ?", '{"faction": "rich"}')
    game_id = await services.daily.attempt(await services.daily.get(dealt.id), ANN)
    assert (await services.tables.row(game_id)).chosen == {"faction": "rich", "hand": "3"}


async def test_a_schedule_keeps_each_game_once_in_the_order_typed(services):
    await services.schedules.set_up(5, 10, "epic, heap and epic", rotate=False, week=False, time=None, zone=None)
    stored = await services.schedules.of(5)
    assert (stored.games, stored.game_ids) == ("epic,heap", ["epic", "heap"])


async def test_a_game_that_has_lost_its_daily_drops_out_of_schedules_and_is_refused(services, monkeypatch):
    monkeypatch.setattr(type(HEAP), "has_daily", False, raising=False)
    monkeypatch.setattr(type(EPIC), "has_daily", True, raising=False)
    await challenges.put_schedule(services.db, Schedule(5, 10, "heap,withdrawn", rotate=True))
    assert (await services.daily.current(ANN.id, 5, None)).game == "epic"
    with pytest.raises(RefusedError, match=r"Heap has no daily challenge\. Choose epic\."):
        await services.daily.current(ANN.id, 5, HEAP)
    monkeypatch.setattr(type(EPIC), "has_daily", False)
    with pytest.raises(RefusedError, match="None of my games has a daily"):
        await services.daily.current(ANN.id, 5, None)


@pytest.mark.parametrize(("first", "hours"), [(dt.date(2027, 3, 26), 23), (dt.date(2027, 10, 29), 25)])
def test_days_follow_each_other_through_a_clock_change(first, hours):
    clock = Clock(f"{first} 12:00")
    calendar = Calendar(dt.time(2, 30), BERLIN, clock)  # a time that is skipped in spring and repeated in autumn
    days = []
    for _ in range(4 * 24 * 6):
        days.append(calendar.today())
        clock.now += 600
    assert days == sorted(days)
    assert sorted(days.count(first + dt.timedelta(later)) // 6 for later in (1, 2, 3)) == sorted([24, 24, hours])


def test_every_day_has_one_announcement_whatever_the_clocks_do():
    calendar = Calendar()
    for clock in (dt.time(0, 30), dt.time(1, 30), dt.time(2, 30)):
        for day in (dt.date(2027, 1, 1) + dt.timedelta(later) for later in range(365)):
            assert calendar.opens(day) <= calendar.first(day, clock, BERLIN) < calendar.opens(day + dt.timedelta(1))


@pytest.mark.parametrize("text", ["18:30", " 18.30 ", "6:30 pm", "18:30:00"])
def test_times_are_read_as_people_write_them(text):
    assert parse_time(text) == dt.time(18, 30)


async def test_the_coach_thinks_in_another_process_and_agrees_with_this_one(services):
    table, coach = await load(services, await start(services)), Coach(services.db)
    try:
        assert await coach.hint(table) == advise(table.position.match)
    finally:
        coach.close()


async def test_the_coachs_queue_is_bounded():
    worker, go = Worker(lambda: ThreadPoolExecutor(1), 2), threading.Event()
    waiting = [asyncio.create_task(worker.run(go.wait)) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(CoachBusyError):
        await worker.run(go.wait)
    go.set()
    assert await asyncio.gather(*waiting) == [True, True]
    assert await worker.run(len, "abc") == 3
    worker.stop()


def test_a_throttle_allows_a_burst_then_its_rate_and_forgets_idle_users():
    clock = Clock()
    throttle = Throttle(2, 4, clock)
    assert [throttle.allow(1) for _ in range(6)] == [True] * 4 + [False] * 2
    clock.now += 1
    assert [throttle.allow(1) for _ in range(3)] == [True, True, False]
    clock.now += 60
    assert throttle.allow(2)
    assert list(throttle._full_at) == [2]


@pytest.mark.filterwarnings("ignore:.* is an old name:DeprecationWarning")
async def test_the_released_daily_still_keeps_schedules(services):
    daily, today = services.daily, services.calendar.today()
    made = await daily.set_up(5, 10, None, rotate=False, week=False, time=None, zone=None)
    assert await daily.schedule(5) == made
    assert daily.games_on(made, today) == [daily.default_game]
    assert daily.announced_at(made, today) == services.calendar.opens(today)
    assert await daily.switch_off(5)
