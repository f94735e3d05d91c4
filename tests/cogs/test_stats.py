"""Ratings, achievements and records, as `/stats` and endings show them."""

import dataclasses

import pytest
from msgspec import structs

from engine.game import Achievement, Level, Setting
from engine.wording import Label
from services.rating import COACH, START, Rating, level_rating, ratings
from tests.cogs.club import answer_of, labels_of, privately, text_of
from tests.support import TOY
from tests.toy import HeapGame


class Ladder(HeapGame):
    levels = (Level("easy", 0.95), Level("standard", 0.8), Level("hard", 0.5))
    achievements = (
        Achievement("some", "Collector", "Score at all", lambda s: s.score > 0, needs_win=False),
        Achievement("won", "Winner", "Win", lambda s: True),
    )

    def settings(self, pack):
        choices = {name: Label(name.title()) for name in ("standard", "easy", "hard")}
        return [*super().settings(pack), Setting("level", "Level", choices)]

    def result(self, s):
        return structs.replace(super().result(s), won=s.score >= 6)

    def factions(self, pack):
        return ["Bold", "Shy"]


pytestmark = pytest.mark.club(catalog=dataclasses.replace(TOY, games={"heap": Ladder()}))


def test_a_level_that_the_coach_wins_half_of_is_rated_as_the_coach():
    assert level_rating(Level("even", 0.5)) == COACH
    assert Rating(COACH).chance_at(Level("easy", 0.8)) == pytest.approx(0.8)


@pytest.mark.parametrize("level", [Level("easy", 0.75), Level("hard", 0.25)])
def test_playing_as_well_as_the_coach_leads_to_its_rating(level):
    last = ratings([(level, turn < level.coach_wins * 4) for _ in range(25) for turn in range(4)])[-1]
    assert abs(last.points - COACH) < 60
    assert not last.provisional


def test_a_harder_win_counts_for_more():
    easy, hard = (ratings([(Level("one", share), True)])[-1].points for share in (0.9, 0.3))
    assert START < easy < hard


async def test_a_loss_lowers_the_rating_and_offers_an_easier_level(club):
    await club.start()
    await club.finish(cards=1)
    ending = text_of(club.live())
    assert "**Rating:** down " in ending
    assert "provisional" not in ending
    assert ("Collector" in ending, "Winner" in ending) == (True, False)
    await club.press("Try Easy")
    assert (await club.row()).chosen["level"] == "easy"


async def test_an_achievement_is_announced_once_and_a_win_fills_the_grid(club):
    for _ in range(2):
        await club.start()
        assert (await club.finish(cards=3)).won
    assert "Winner" not in text_of(club.live())
    page = answer_of(await club.press("Heap in full", on=answer_of(await club.ann.slash(club.table, "stats"))))
    assert all(part in text_of(page) for part in ("🏅 **Winner**", "▫️ Summit", "(provisional)", " par in "))
    assert page.attachments[1].description == "Won with 1 of 2: Bold (Standard)."
    assert page.attachments[0].description.startswith(f"Rating. Heap: {START}, ")


async def test_a_game_with_a_hint_is_kept_apart(club):
    await club.start()
    await club.press("Hint")
    await club.finish(cards=3)
    assert "Rating" not in text_of(club.live())
    record = privately(await club.ann.slash(club.table, "stats", game="heap"))
    assert "no game without hints yet\n-# With hints: won 1 of 1" in record
    assert "Achievements: 0 of 4" in record


async def test_a_record_is_seen_only_while_it_is_shared(club):
    await club.start()
    await club.finish(cards=1)
    refusal = privately(await club.bob.slash(club.table, "stats", player=club.ann))
    assert refusal == privately(await club.bob.slash(club.table, "stats", player=club.cat))
    assert "not shared" in refusal
    await club.ann.slash(club.table, "settings", shares_record=True)
    shown = answer_of(await club.bob.slash(club.table, "stats", player=club.ann))
    assert "**Ann**" in text_of(shown)
    assert labels_of(shown) == ["Heap in full"]
    await club.ann.slash(club.table, "settings", shares_record=False)
    assert privately(await club.press("Heap in full", club.bob, on=shown)) == refusal


async def test_forgetting_deletes_what_was_earned(club):
    await club.start()
    await club.finish(cards=1)
    assert await club.services.db.read("SELECT achievements FROM judged") == [("some",)]
    await club.services.people.forget(club.ann.id)
    assert not await club.services.db.read("SELECT 1 FROM judged")


async def test_the_page_of_an_unplayed_game_names_it(club):
    assert "**Heap**: no finished game yet" in privately(await club.ann.slash(club.table, "stats", game="heap"))


async def test_resigning_an_attempt_says_that_it_is_a_loss(club):
    await club.ann.slash(club.table, "daily play", game="heap")
    asked = answer_of(await club.ann.slash(club.table.threads[-1], "resign"))
    assert "counts as a loss" in text_of(asked)
    await club.press("Resign", on=asked)
    assert "won 0 of 1" in privately(await club.ann.slash(club.table, "stats"))
