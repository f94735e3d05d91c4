"""Games that differ from the first three, or that change between releases."""

import re

import pytest

from engine.game import Setting
from engine.wording import Label
from tests.cogs.club import answer_of, id_of, menus_of, privately, text_of
from tests.toy import HEAP, HeapGame


def add_setting(monkeypatch):
    """As a later release would. The rules read it, so a game that begins without it fails."""
    settings, new_state = HeapGame.settings, HeapGame.new_state
    purse = Setting("purse", "Purse", {"7": Label("Thin"), "50": Label("Fat")})

    def with_purse(self, chance, options, pack):
        state = new_state(self, chance, options, pack)
        state.coins = int(options["purse"])
        return state

    monkeypatch.setattr(HeapGame, "settings", lambda self, pack: [*settings(self, pack), purse])
    monkeypatch.setattr(HeapGame, "new_state", with_purse)


async def test_a_game_stored_in_set_up_gets_the_default_of_a_new_setting(club, monkeypatch):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    await club.press("Faction: Rich")
    add_setting(monkeypatch)
    await club.ann.slash(club.table, "board")
    assert "**Purse:** Thin" in text_of(club.live())
    await club.press("Start")
    assert "7 coins" in text_of(club.live())
    assert (await club.row()).faction == "Rich"


async def test_a_game_stored_in_play_ends_and_is_rematched_with_the_default_of_a_new_setting(club, monkeypatch):
    await club.start()
    add_setting(monkeypatch)
    await club.finish(cards=1)
    assert re.search(r"Par:\*\* the coach (won|lost) this deal", text_of(club.live()))
    await club.press("Rematch, same seed")
    assert "7 coins" in text_of(club.live())
    assert (await club.row()).chosen == {"faction": "bold", "hand": "3", "purse": "7"}


async def test_a_game_without_a_coach_has_no_hint_and_no_par(club, monkeypatch):
    monkeypatch.setattr(HeapGame, "players", {})
    await club.start()
    assert "Heap has no coach" in privately(await club.ann.slash(club.table, "hint"))
    assert (await club.finish(cards=1)).hints == 0
    ending = club.table.last_message
    assert "You 2, the rival" in text_of(ending)
    assert "Par" not in text_of(ending)
    assert ending.attachments[0].filename == "poster.jpg"
    assert "coach" not in ending.attachments[0].description


async def test_a_retitled_sheet_keeps_its_id(club, monkeypatch):
    row = await club.start()
    before = id_of(club.live(), "Hand")
    monkeypatch.setattr(HEAP.wording, "titles", {"Hand": "Cards / held"})
    await club.ann.slash(club.table, "board")
    assert id_of(club.live(), "Cards / held") == before == f"sheet:{row.id}:0:hand"
    assert privately(await club.press("Cards / held")).startswith("Cards / held\nCard ")


@pytest.mark.parametrize(
    ("control", "shown"),
    [("sheet:{}:0:Hand", "Hand\nCard "), ("leaf:{}:1:Hand/0", "Hand\nCard "), ("sheet:{}:0:Board", "Board\nScore 0")],
)
async def test_the_first_releases_sheet_ids_still_open_their_sheets(club, control, shown):
    row = await club.start()
    assert privately(await club.send_id(control.format(row.id))).startswith(shown)


async def test_a_retitled_topic_keeps_its_id_and_its_first_releases(club, monkeypatch):
    monkeypatch.setattr(HEAP.wording, "titles", {"Passing": "Ending a round"})
    summary = answer_of(await club.ann.slash(club.table, "rules", game="heap"))
    (menu,) = menus_of(summary)
    assert (menu.options[1].label, menu.options[1].value) == ("Ending a round", "passing")
    wanted = "Heap: Ending a round\nThe rival rolls."
    assert privately(await club.ann.slash(club.table, "rules", game="heap", topic="endng a round")) == wanted
    for value in ("passing", "Passing"):
        assert privately(await club.send_id(menu.custom_id, on=summary, values=[value])) == wanted
