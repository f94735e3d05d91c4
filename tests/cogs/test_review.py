"""`/review` through the real bot, on the toy game."""

import asyncio

import pytest

from db import reviews
from engine.review import search
from services import background_worker
from services.reviews import Reviews
from tests.cogs.club import answer_of, labels_of, privately, text_of


async def slip(club, who=None, where=None):
    """A game whose only mistake is the last of three passes: until then the cards could still be played."""
    await club.start(who, where, seed="1")
    return await club.finish(who, where)


async def done(club, row):
    async with asyncio.timeout(20):
        while (job := await club.services.reviews.get(row.id)) and not job.row.done:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await club.env.settle()
    return job


@pytest.fixture(autouse=True)
def few_parts(monkeypatch):
    monkeypatch.setattr(search, "PARTS", 3)


@pytest.fixture
def held(monkeypatch):
    """While this has an item, a review stops once it has its first findings, as at a shutdown."""
    holding, advance = [True], Reviews.advance

    async def advance_unless_held(self, table):
        job = await self.get(table.row.id)
        return None if holding and job.found else await advance(self, table)

    monkeypatch.setattr(Reviews, "advance", advance_unless_held)
    return holding


async def first_findings(club, row):
    async with asyncio.timeout(20):
        while not (await club.services.reviews.get(row.id)).found:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await club.env.settle()


async def test_the_button_leads_to_the_mistake_its_board_and_another_try(club):
    row = await slip(club)
    await club.press("Review")
    await done(club, row)
    overview = club.live()
    assert "1 mistake** in 3 decisions" in text_of(overview)
    assert "Luck:" in text_of(overview)
    assert overview.attachments[0].description.startswith("How the game went")
    assert answer_of(await club.press("Next", club.bob, on=overview)).flags.ephemeral
    await club.press("Next")
    page = club.live()
    assert "Mistake: cost 12 points" in text_of(page)  # the toy coach stops at 4 a round
    assert "**You played:** **Pass**\n**Better:** **Card " in text_of(page)
    assert "It scores most." in text_of(page)
    assert page.attachments[0].description.endswith("3 in hand")
    assert "your own games" in privately(await club.press("Try again from here", club.bob, on=page))
    await club.press("Try again from here", on=page)
    assert "Round 3 · Ann · practice" in club.table.threads[0].last_message.content


async def test_only_its_player_can_have_an_ended_game_reviewed(club):
    assert "no games yet" in privately(await club.ann.slash(club.table, "review"))
    row = await club.start()
    assert "still being played" in privately(await club.ann.slash(club.table, "review"))
    assert await club.ann.autocomplete(club.table, "review", "which", "") == []
    await club.finish()
    assert "has not asked" in privately(await club.press("Review", club.bob))
    assert await club.services.reviews.get(row.id) is None


async def test_one_at_a_time_with_a_progress_bar_and_resumed_after_a_restart(club, held):
    first = await slip(club)
    second = await slip(club)
    await club.ann.slash(club.table, "review", which=str(first.id))
    await first_findings(club, first)
    assert "█░" in club.live().content
    assert "So far" in text_of(club.live())
    assert "one of your games at a time" in privately(await club.ann.slash(club.table, "review", which=str(second.id)))
    held.clear()
    await club.restart()
    await done(club, first)
    assert "in 3 decisions" in text_of(club.live())
    assert "█" not in club.live().content


async def test_an_open_dailys_review_is_private_and_keeps_its_deal(club):
    await club.ann.slash(club.table, "daily play")
    thread = club.table.threads[0]
    row = await club.finish(where=thread)
    shown = answer_of(await club.press("Review", where=thread))
    assert shown.flags.ephemeral
    await done(club, row)
    page = answer_of(await club.send_id(f"review-page:{row.id}:0:1", on=shown))
    assert "Try again from here" not in labels_of(page)
    assert "stays secret" in privately(await club.send_id(f"retry-at:{row.id}:0:0.0", on=page))


async def test_forgetting_someone_deletes_their_review(club, held):
    row = await slip(club)
    await club.press("Review")
    await first_findings(club, row)
    await club.services.people.forget(club.ann.id)
    assert await club.services.db.read("SELECT * FROM reviews") == []


async def test_a_failed_review_says_so_and_frees_its_player(club, monkeypatch, logged_errors):
    row = await slip(club)
    monkeypatch.setattr(background_worker, "report", lambda search: 1 / 0)
    await club.press("Review")
    await done(club, row)
    assert "couldn't finish this review" in club.live().content
    assert logged_errors.pop()
    assert await reviews.under_way(club.services.db, club.ann.id) is None


async def test_a_resigned_game_is_reviewed_as_far_as_it_went(club):
    await club.start()
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    assert "No move was made" in privately(await club.press("Review"))
    row = await club.start()
    await club.press("Pass")
    await club.press("Resign", on=answer_of(await club.ann.slash(club.table, "resign")))
    await club.ann.slash(club.table, "review")
    await done(club, row)
    assert "in 1 decision." in text_of(club.live())
    assert "You were heading for" in text_of(club.live())
