"""What the player reads, and how few presses a turn takes."""

import statistics
import zlib

import pytest

from benchmarks import presses
from db.games import GameRow, Status
from db.players import PlayerRow
from engine.history import Position, Step
from games.void.game import GAME
from services import typed
from services.table import Table
from tests.games.void.helpers import (
    PACK,
    alien,
    artifact,
    fill,
    leave,
    logistic,
    operational,
    play,
    project,
    resource,
    stack,
    story,
    table,
    void_turn,
)

WORDING = GAME.wording


def labels(match):
    view, prompt = match.view(), match.prompt
    shown = [WORDING.label(view, prompt, option) for option in WORDING.order(view, prompt)]
    return {label.name: label.detail for label in shown}


def lines(match):
    return WORDING.question(match.view(), match.prompt).lines


def test_the_menu_offers_whole_moves_with_their_payments():
    s = table("3R/2B", "2R/2G", "2G/1Y")
    project(s, "Ark")
    project(s, "Xenology", "2B/1G")
    s.credits = 0
    assert labels(play(s)) == {
        "Build Ark": "Costs 5🔺 · play 3🔺/2🟦 + 2🔺/2🟢 · discard 2🟢/1⭐",
        "Develop Xenology": "Costs 3🟦 · play 3🔺/2🟦 + 2🟢/1⭐",
        "Prepare another way": "Pick the cards yourself: for several projects of a row, or for one you could complete",
        "Trade red": "+5 credits · play 3🔺/2🟦 + 2🔺/2🟢 · discard 2🟢/1⭐",
        "Trade blue": "+3 credits · play 3🔺/2🟦 + 2🟢/1⭐",
        "Trade green": "+4 credits · play 2🔺/2🟢 + 2🟢/1⭐",
        "Pass": "Take no action; you still discard and draw",
        "Choose discards": "After this turn's action, stop to pick your discards or use an artifact",
    }


def test_a_proposal_that_spends_an_artifact_says_so():
    s = table()
    artifact(s, "Matter Well")
    project(s, "Ark")
    assert labels(play(s))["Build Ark"] == "Costs 5🔺 · play Matter Well"
    stakes = [WORDING.stake(s, play(s).prompt, move) for move in (f"build:{s.projects[0].card}", "buy:ship")]
    assert stakes == ["It uses up Matter Well.", None]


def test_the_side_prompt_shows_what_each_side_would_score():
    s = table("3B/2R", "2R/2B", faction="episcopacy")
    logistic(s, "Ark", "Explore")
    assert labels(play(s, f"develop:{project(s, 'Star Charts')}")) == {
        "⚙️ Logistic": "Planets cost 1 less. Faction bonus +1 VP",
        "⚡ Operational": "1 VP now if it draws Explore. At the end 1 VP as things stand. Faction bonus +2 VP",
    }


def test_attack_odds_count_the_cards_not_yet_seen():
    s = table("3R/2B", "2R/2G")
    operational(s, "Ark")
    last = [resource(s, number=number) for number in (1, 3, 4, 4)]
    leave(s, 0)
    s.resources = last
    odds = labels(play(s, "offensive"))["Ark → The Void"]
    assert odds == "1 VP, 2 blockades (75%) · 1 blockade, ship damaged (25%)"


def test_attack_odds_include_what_a_hit_gives_but_defence_odds_do_not():
    s = table("3R/2B", "2R/2G")
    operational(s, "Corsair")
    logistic(s, "Prize Crews")
    logistic(s, "Ark")
    fill(s, 10)
    match = play(s, "offensive")
    assert labels(match)["Corsair → The Void"].startswith("1 VP, 4 credits, 2 blockades (")
    assert labels(void_turn(s))["Corsair"].startswith("1 VP (")


def test_namesakes_are_told_apart_by_their_symbols():
    s = table("3R/2B", "2R/2G")
    project(s, "Ark", symbol="Explore")
    project(s, "Ark", symbol="Exploit")
    operational(s, "Picket", "Expand")
    operational(s, "Picket", "Explore")
    s.projects[0].prepared.append(resource(s, "3R/1Y"))
    assert {"Build Ark (Explore)", "Prepare Ark (Exploit)"} <= labels(play(s)).keys()
    assert "Build Ark (Exploit)" in WORDING.blocked(s, "build")
    assert "Picket (Expand) → The Void" in labels(play(s, "offensive"))


def test_moves_say_what_they_do_and_which_cards_come_from_stock():
    s = table("3B/2R", faction="bionics")
    operational(s, "Bastion", stock=["3R/2B"])
    operational(s, "Trade Lanes")
    operational(s, "Ark")
    shown = labels(play(s))
    assert shown["Gain revenue"] == "0.2 VP on average. Costs 5🟦 · play 3🟦/2🔺 and from stock 3🔺/2🟦"
    assert shown["Start an offensive"].startswith("1 ship can attack.")
    assert "5 credits. You see 1 more card for free, and keep any one" in shown.values()


def test_the_discard_question_names_what_each_project_needs_nearest_first():
    s = table("3R/2B", "2R/2G", "2G/1Y")
    project(s, "Ark")
    project(s, "Xenology", "2B/1G")
    match = play(s, "pass")
    assert lines(match)[1:] == ["Needed: Xenology 3🟦 · Ark 5🔺", "You then draw back up to 3 cards."]
    assert WORDING.describe(s, match.prompt, tuple(match.prompt.options)) == "Discard your whole hand"


@pytest.mark.parametrize("discards", range(3))
@pytest.mark.parametrize("left", range(1, 9))
@pytest.mark.parametrize(("counter", "size"), [(0, 0), (3, 0), (3, 10)])
def test_the_player_is_told_exactly_when_the_draw_would_end_the_game(counter, size, left, discards):
    s = table("3R/2B", "2R/2G")
    fill(s, size)
    leave(s, left)
    s.counter = counter
    match = play(s, one_step=False)
    forewarned = any("may be your last turn" in line for line in lines(match))
    match.play("pass")
    said = lines(match)[-1]
    told = "last round" in said or any(f"Discard {count} " in said for count in range(discards + 1))
    match.play(tuple(match.prompt.options[:discards]))
    assert told == s.over
    assert forewarned or not s.over


def test_an_artifact_has_a_button_after_the_action_and_its_command_works_there():
    s = table("3R/2B")
    lens = artifact(s, "Time Lens")
    match = play(s, "pass")
    assert WORDING.question(s, match.prompt).shortcuts["Use Time Lens"] == (f"artifact:{lens}",)
    seat = Table(GameRow(1, "void", 1, "", "{}", None, 0, 0, Status.LIVE), match.game, match.pack, PlayerRow(1))
    seat.position = Position(
        match.game, match.pack, [Step(0, match.game.state_version, zlib.compress(match.start), False)]
    )
    seat.position.press("pass")
    seat.steps = seat.position.steps
    assert [value for _, value in typed.complete(seat, "", "artifact")] == [f"=artifact:{lens}"]
    assert typed.read_verb(seat, "artifact", "time lens") == (f"artifact:{lens}",)


def test_the_voids_turn_says_what_it_drew_and_did():
    s = table()
    operational(s, "Ark")
    fill(s, 10)
    stack(s, 2)
    void_turn(s)
    assert story(s) == [
        "🌑 The Void's counter rises to 1 of 4.",
        "🌑 **The Void attacks**, as your empire has 10 cards.",
        "🛡️ **Ark** defends and draws 2 + 1 power = **3**.",
        "Result: +1 credit.",
        "💥 **Ark** is damaged and becomes a project again.",
    ]


def test_the_card_that_would_provoke_the_void_is_flagged_before_it_is_completed():
    s = table()
    fill(s, 9)
    match = play(s)
    assert "One more card" in lines(match)[-1]


@pytest.mark.parametrize(
    ("size", "blockades", "words"), [(9, 3, "stop The Void's first 3 attacks."), (10, 1, "The Void's next attack.")]
)
def test_no_attack_is_threatened_while_blockades_will_stop_it(size, blockades, words):
    s = table()
    fill(s, size)
    s.blockades = blockades
    assert lines(play(s))[-1].endswith(words)


def test_a_blocked_move_says_why():
    s = table("2R/2B", "2R/1B", "2R/1Y")
    project(s, "Ark")
    artifact(s, "Matter Well")
    s.credits = 2
    assert "in a payment" in WORDING.blocked(s, "artifact")["Use Matter Well"]
    s.artifacts = []
    assert "needs 5 red, and your best 2 cards make 4" in WORDING.blocked(s, "build")["Build Ark"]
    assert "a ship, which you build" in WORDING.blocked(s, "develop")["Develop Ark"]
    assert WORDING.blocked(s, "mine") == {"Mine planets": "you have no operational planet"}
    assert all("you have 2" in reason for reason in WORDING.blocked(s, "buy").values())


def test_passing_warns_only_when_there_is_something_else_to_do():
    s = table()
    assert WORDING.warning(s, play(s).prompt, "pass")
    s.credits = 0
    assert WORDING.warning(s, play(s).prompt, "pass") is None


def test_growth_with_an_empty_deck_mentions_no_discard():
    s = table()
    leave(s, 0)
    s.counter = 3
    void_turn(s)
    assert story(s)[0].startswith("🌑 The Void grows: it rolls ")


def test_the_text_board_has_all_that_must_stay_in_sight():
    s = table("3R/2B")
    project(s, "Ark", "2R/1Y")
    operational(s, "Bastion", stock=["2G/1B"])
    s.counter, s.blockades = 2, 1
    board = WORDING.text_board(s)
    for part in ("3 red or 2 blue", "2 green or 1 blue", "2 of 5 red", "empire 1 (safe up to 9)", "93 cards left"):
        assert part in board
    assert "counter 2 of 4, phase 1, 1 blockade" in board
    assert (board.count("Logistic: "), board.count("Operational: ")) == (3 + 1, 1)


def test_the_text_board_shows_stock_objectives_and_the_alien_table_as_they_stand():
    s = table()
    operational(s, "Free Port", stock=["2G/1B"])
    operational(s, "Trade Lanes")
    alien(s, "Tomb Star")
    board = WORDING.text_board(s)
    for part in ("operational: 1 card in stock)", "6 credits held. Now 1 VP on a match", "3: +1 VP, ship damaged"):
        assert part in board


def test_the_rules_explain_the_terms_that_cards_use():
    rules = " ".join(WORDING.topics.values()).lower()
    assert all(f"**{term}**" in rules for term in ("operations", "hit", "stock", "blockade", "damaged"))


def test_every_design_can_be_looked_up():
    cards = WORDING.cards(PACK)
    assert len(cards) == 10 + 20 + 5 + 6 + 7 + 6
    assert "Play +1 card for ships" in cards["Tender"]
    assert "Power 0, +2 in defence" in cards["Tender"]
    assert cards["Black Citadel"].endswith("3: ship destroyed\n4 or more: +1 VP")


def test_the_last_round_promises_no_next_one():
    s = table()
    s.counter = 2
    leave(s, 0)
    void_turn(s)
    assert s.over
    assert "🌑 The Void's counter rises to 3 of 4: one more and it grows." in story(s)


def test_a_coachs_game_is_short_to_read_and_to_press():
    made = list(presses.decisions(GAME, "0", {}))
    heights = [decision.lines for decision in made]
    assert statistics.median(heights) <= 10
    assert max(heights) <= 24
    assert sum(decision.presses for decision in made) <= 0.65 * presses.FIRST_RELEASE["void"]
