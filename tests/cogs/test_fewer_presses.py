"""Confirmations, hints and how much the live message says."""

import pytest

from cogs.screens.lines import height, latest_that_fit
from tests.cogs.club import answer_of, labels_of, text_of
from tests.support import load


async def test_a_costly_and_final_move_says_why_it_is_confirmed(club):
    await club.start()
    await club.press("Draw 1")
    assert "It costs 2. *It reveals something hidden, so it is final unless" in text_of(club.live())


async def test_with_confirmations_off_a_move_is_made_and_its_warning_follows(club):
    await club.ann.slash(club.table, "settings", confirmations=False)
    await club.start(setup=["Faction: Wary"])
    await club.press("Draw 1")
    assert "Drew." in text_of(club.live())
    await club.press("Pass")
    assert "Round 2" in text_of(club.live())
    assert "Before that move: You have not scored yet." in text_of(club.live())


async def test_the_hint_button_plays_a_whole_action_for_one_hint(club):
    row = await club.start()
    hint = answer_of(await club.press("Hint"))
    assert "Then: **High**" in hint.content
    await club.press("Play the whole action", on=hint)
    table = await load(club.services, row.id)
    assert (table.view.score, table.prompt.key, table.row.hints) == (2, "action", 1)


async def test_a_daily_has_no_hint_button(club):
    await club.ann.slash(club.table, "daily play")
    assert "Hint" not in labels_of(club.live(club.table.threads[0]))


async def test_a_live_message_tells_only_what_changed_since_the_last_press(club):
    await club.start()
    await club.press("Draw 1")
    await club.press("Confirm")
    await club.press("Dump")
    await club.press("None")
    assert ("Dumped." in club.live().content, "Drew." in club.live().content) == (True, False)


@pytest.mark.parametrize(("text", "lines"), [("", 0), ("a\n\nb", 3), ("**" + "a" * 40 + "**", 1), ("word " * 9, 2)])
def test_lines_are_counted_as_a_phone_shows_them(text, lines):
    assert height(text) == lines


@pytest.mark.parametrize(("room", "kept"), [(5, 5), (4, 3), (2, 1), (0, 1)])
def test_the_latest_lines_are_kept_with_room_to_point_at_the_rest(room, kept):
    assert latest_that_fit(list("abcde"), room) == kept


async def test_an_ending_is_a_poster_against_par_with_the_last_board_beneath(club):
    await club.start()
    await club.finish(cards=1)
    poster = club.live().attachments[0]
    assert poster.filename == "poster.jpg"
    assert "You: 2 (Cards 2, Nothing else 0). The rival: " in poster.description
    assert "Par (coach " in poster.description
    assert "/heap-" in club.live().embeds[0].image.url
