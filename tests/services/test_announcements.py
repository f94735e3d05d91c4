"""The life of a daily post, without Discord. The clock starts on 10 March 2027 at noon."""

import pytest

from db import challenges
from services.announcements import REST_SECONDS, ChannelState
from tests.support import Clock, open_services

USABLE, BARRED, DELETED, UNAVAILABLE = ChannelState
GUILD, CHANNEL, THREAD = 5, 10, 77


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def services(tmp_path, clock):
    services = await open_services(tmp_path, clock=clock)
    yield services
    await services.close()


async def plan(services, game="heap", *, channel=CHANNEL, week=False, time=None):
    schedule = await services.schedules.set_up(GUILD, channel, game, rotate=False, week=week, time=time, zone=None)
    await services.announcements.plan(schedule)
    return await services.announcements.open_posts()


async def posted(services):
    (post,) = await plan(services)
    post.tried, post.thread = 1, THREAD
    await services.announcements.save(post)
    return post


async def stored(services):
    return await challenges.post_for(services.db, GUILD, "heap", "2027-03-10")


async def test_a_post_is_planned_once_when_its_time_has_come(services, clock):
    assert await plan(services, time="18:30") == []
    clock.set("2027-03-10 18:30")
    (post,) = await plan(services, time="18:30")
    assert await plan(services, time="18:30") == [post]
    due = await services.announcements.review(post, USABLE)
    assert (due.challenge.day, due.closing) == ("2027-03-10", False)


@pytest.mark.parametrize(("game", "week"), [("heap", False), ("epic", True)])
async def test_days_that_were_missed_are_never_posted(services, clock, game, week):
    await plan(services, game, week=week)
    clock.set("2027-03-13 12:00")
    dues = [await services.announcements.review(post, USABLE) for post in await plan(services, game, week=week)]
    assert [due.challenge.day for due in dues if due] == ["2027-03-13"]
    assert len(await services.announcements.open_posts()) == 1


async def test_switching_off_holds_back_a_new_post_but_lets_a_begun_one_run(services):
    (post,) = await plan(services)
    await services.schedules.switch_off(GUILD)
    assert await services.announcements.review(post, USABLE) is None
    assert await services.announcements.open_posts() == [post]
    post.tried = 1
    assert await services.announcements.review(post, USABLE)


@pytest.mark.parametrize(
    ("moment", "channel", "closing", "closed", "thread"),
    [
        ("2027-03-10 23:59", USABLE, False, False, THREAD),
        ("2027-03-11 00:00", USABLE, True, False, THREAD),
        ("2027-03-10 23:59", BARRED, None, False, THREAD),
        ("2027-03-11 00:00", BARRED, None, True, THREAD),
        ("2027-03-10 23:59", DELETED, None, False, None),
        ("2027-03-11 00:00", DELETED, None, True, None),
        ("2027-03-11 23:59", UNAVAILABLE, None, False, THREAD),
        ("2027-03-12 00:00", UNAVAILABLE, None, True, THREAD),
    ],
)
async def test_what_becomes_of_a_posted_challenge(services, clock, moment, channel, closing, closed, thread):
    post = await posted(services)
    clock.set(moment)
    due, after = await services.announcements.review(post, channel), await stored(services)
    assert (due and due.closing, after.closed, after.thread) == (closing, closed, thread)


async def test_a_post_moves_to_a_new_channel_only_once_it_has_no_thread(services):
    post = await posted(services)
    assert await plan(services, channel=11) == [post]
    await services.announcements.review(post, DELETED)
    assert [(post.channel, post.tried) for post in await plan(services, channel=11)] == [(11, None)]


async def test_a_server_rests_after_a_refusal(services, clock):
    announcements, post = services.announcements, await posted(services)
    due = await announcements.review(post, USABLE)
    await announcements.note_refusal(due, "No.", thread_deleted=False)
    assert (await services.schedules.of(GUILD)).trouble == "No."
    clock.now += REST_SECONDS - 1
    assert await announcements.review(post, USABLE) is None
    clock.now += 1
    assert await announcements.review(post, USABLE) == due

    await announcements.note_refusal(due, "No.", thread_deleted=False)
    announcements.end_rest(GUILD)
    assert await announcements.review(post, USABLE) == due


@pytest.mark.parametrize(("moment", "deleted"), [("2027-03-10 13:00", True), ("2027-03-11 00:00", False)])
async def test_a_refusal_closes_a_post_that_is_over_or_has_lost_its_thread(services, clock, moment, deleted):
    post = await posted(services)
    clock.set(moment)
    due = await services.announcements.review(post, USABLE)
    await services.announcements.note_refusal(due, "No.", thread_deleted=deleted)
    assert (await stored(services)).closed
