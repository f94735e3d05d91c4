"""`/companion` and its forms, through Discord."""

import pytest

from services.catalog import Catalog
from tests.cogs.club import labels_of, privately, text_of

pytestmark = pytest.mark.club(catalog=Catalog.registered(["void"]))
SCORES = {"track": "14 VP", "cards": " 11", "technologies": "2, 4", "faction": "3+1"}


async def play(club, *labels):
    await club.ann.slash(club.table, "companion", game="void", here=True)
    for label in ("Quick start", *labels):
        shown = await club.press(label)
    return shown


def boxes(shown):
    return {label["component"]["custom_id"]: label["component"].get("value") for label in shown.modal["components"]}


async def test_a_wrong_number_gets_its_cause_and_comes_back_after_a_restart(club):
    shown = await play(club, "Last turn: 9 or fewer", "Enter the numbers")
    wrong = SCORES | {"cards": "eleven", "faction": "999"}
    await club.restart()
    await club.ann.submit_modal(shown, wrong)
    assert "Cards in your empire: write one whole number" in text_of(club.live())
    assert "Faction bonus: it can be 0 to 300, not 999" in text_of(club.live())
    await club.restart()
    again = await club.press("Correct the numbers")
    assert boxes(again) == wrong
    await club.ann.submit_modal(again, SCORES)
    assert "A win by 35, 35 to 0" in text_of(club.live())


async def test_a_form_sent_twice_counts_once_and_only_its_player_can_open_it(club):
    shown = await play(club, "Last turn: 9 or fewer", "Enter the numbers")
    assert "Ann's game" in privately(await club.press("Enter the numbers", club.bob))
    second = await club.press("Enter the numbers")
    await club.ann.submit_modal(shown, SCORES)
    await club.ann.submit_modal(second, SCORES | {"track": "1"})
    assert "35 to 0" in text_of(club.live())


async def test_a_roll_is_undone_without_a_question_and_stays_the_same(club):
    await play(club, *["End turn: 9 cards or fewer"] * 4)
    rolled = text_of(club.live())
    assert "Discard three" in rolled
    assert not [label for label in labels_of(club.live()) if "Pay" in label or "Hint" in label]
    await club.press("Undo")
    await club.press("End turn: 9 cards or fewer")
    assert (text_of(club.live()), (await club.row()).practice) == (rolled, "")


async def test_a_tie_goes_to_the_table_plays(club):
    await play(club, "Attack The Void: 1", "Last turn: 9 or fewer")
    await club.ann.slash(club.table, "move", answer="1 1 0 0")
    await club.press("Record the result")
    assert all(part in text_of(club.live()) for part in ("Game over", "A tie"))
    assert "Seed" not in text_of(club.live())
    assert club.live().attachments[0].description == (
        "A tie, 2 to 2. The Void companion. You: 2 (VP track 1, Empire 1, Technologies 0, Faction bonus 0)."
        " The Void: 2."
    )
    record = privately(await club.ann.slash(club.table, "stats", game="void"))
    assert "**Table plays** (never ranked)\n- The Void companion: won 0 of 1, tied 1, best 2" in record
    assert "Rulings" in str((await club.ann.slash(club.table, "rules")).response.components)


async def test_a_companion_is_no_game_to_play_or_to_type_moves_under(club):
    commands = {command.name: command for command in club.bot.tree.get_commands()}
    assert [choice.value for choice in commands["play"].get_parameter("game").choices] == ["void"]
    assert "void-companion" not in commands


async def test_an_export_costs_nothing_as_no_card_is_hidden(club):
    await play(club, "End turn: 9 cards or fewer")
    assert "Here is the game" in privately(await club.ann.slash(club.table, "export"))
    assert not (await club.row()).practice
