"""The base rules that the rulebook's summary settles, and the discards that come with a move."""

import pytest

from engine.prompts import IllegalAnswerError
from games.void.game import GAME
from games.void.rules import empire, resources, scoring
from games.void.state import Built
from tests.games.void.helpers import (
    alien,
    artifact,
    events,
    halves_of,
    leave,
    logistic,
    names,
    offered,
    operational,
    play,
    project,
    resource,
    stack,
    story,
    table,
    take,
    using,
    void_turn,
)

FIVE_RED = ("3R/2B", "2R/2G")


def card(table, logistic="", extra=""):
    return f'\n[[{table}]]\nname = "New"\nsymbols = ["Explore"]\nlogistic = "{logistic}"\n{extra}\n'


def new_artifact(s, use):
    return f"artifact:{artifact(using(s, f'{NEW_ARTIFACT}{use!r}'), 'New')}"


NEW_ARTIFACT = '\n[[artifact]]\nname = "New"\nuse = '


def test_yellow_pays_for_a_project_but_not_for_an_operation():
    s = table("3R/2B", "2G/1Y", "2B/1Y")
    logistic(s, "Flagship")
    operational(s, "Raider")
    artifact(s, "Matter Well")
    assert "offensive" not in offered(s)
    assert "yellow cannot pay" in GAME.wording.blocked(s, "offensive")["Start an offensive"]
    s.hand.append(resource(s, "2R/2G"))
    match = play(s)
    match.answer("offensive")
    assert [halves_of(s, int(option)) for option in match.prompt.options] == list(FIVE_RED)


def test_an_offensive_has_one_target_which_is_replaced_only_after_it():
    s = table(*FIVE_RED)
    ark, flagship = operational(s, "Ark"), operational(s, "Flagship")
    alien(s, "Drift Hive")
    hive = s.aliens[-1]
    stack(s, 4, 4)
    match = play(s, "offensive", f"alien:{ark}")
    with pytest.raises(IllegalAnswerError):
        match.play(f"void:{flagship}")
    match.play(f"alien:{flagship}")
    assert ([attack[1] for attack in events(s, "attacked")], s.aliens[0]) == ([hive, hive], hive)


def test_an_offensive_is_one_attack_for_triggers_but_each_ship_keeps_its_perk():
    s = table(*FIVE_RED)
    ships = [operational(s, "Raider") for _ in range(3)]
    logistic(s, "Prize Crews")
    stack(s, 2, 4, 4)
    match = play(s, "offensive", f"void:{ships[0]}", f"void:{ships[1]}")
    assert GAME.wording.label(s, match.prompt, f"void:{ships[2]}").detail.startswith("1 VP, 1 credit,")
    match.play(f"void:{ships[2]}")
    assert s.credits - 8 == 2 + 1 + 1


@pytest.mark.parametrize(("drawn", "vp"), [("Exploit", 1), ("Expand", 0)])
def test_an_entering_technology_draws_and_scores_only_on_a_match(drawn, vp):
    s = table("3B/2R", "2R/2B")
    stack(s, drawn)
    play(s, f"develop:{project(s, 'Trade Lanes')}", "operational")
    assert (s.vp, len(s.discards)) == (vp, 3)


def test_revenue_draws_once_for_each_technology():
    s = table("3B/2R", "2R/2B")
    for name in ("Star Charts", "Star Charts", "Think Tanks"):
        operational(s, name)
    logistic(s, "Recyclers")
    stack(s, "Explore", "Expand", "Expand")
    play(s, "generate")
    assert (s.vp, s.credits, len(s.discards)) == (2, 8 + 2, 2 + 3)


def test_an_entering_planet_produces_three_cards_and_each_match_scores():
    s = table("3G/2R", "2R/2G")
    stack(s, "Explore", "Exploit", "Explore")
    play(s, f"discover:{project(s, 'Forge World', symbol='Explore')}", "operational")
    assert (len(s.stock()), s.vp) == (3, 2)


def mine_of(s, halves, symbol):
    s.empire[2].append(Built(take(s, "Bastion", "Explore"), True, [resource(s, halves, symbol=symbol)]))
    return s.stock()[-1]


@pytest.mark.parametrize(
    ("halves", "symbol", "worth"),
    [("3R/2B", "Explore", (3, 2, 0)), ("3R/2B", "Expand", (0, 2, 0)), ("2R/2B", "Expand", (2, 2, 0))],
)
def test_unmatched_stock_gives_only_its_smaller_half(halves, symbol, worth):
    s = table()
    stock = mine_of(s, halves, symbol)
    assert resources.playable(s)[stock] == worth


def test_unmatched_stock_is_worth_no_more_once_prepared():
    s = table()
    mine_of(s, "3R/1Y", "Expand")
    play(s, f"prepare:{project(s, 'Ark')}:stock")
    assert empire.prepared(s, s.projects[0]) == 1


def test_one_preparation_can_serve_several_projects_of_one_row():
    s = table(*FIVE_RED, "2R/1B")
    ark, raider, _ = project(s, "Ark"), project(s, "Raider"), project(s, "Xenology")
    match = play(s, "prepare:choose", "ship")
    with pytest.raises(IllegalAnswerError, match="1 to 2"):
        match.play(tuple(map(str, s.hand)))
    match.play(tuple(map(str, s.hand[:2])))
    assert match.prompt.options == [str(ark), str(raider)]
    match.play(str(raider))
    match.play(str(ark))
    assert [empire.prepared(s, each) for each in s.projects] == [2, 3, 0]


def test_preparing_what_could_be_completed_is_left_out_of_the_menu_but_still_possible():
    s = table(*FIVE_RED)
    ark = project(s, "Ark")
    assert f"prepare:{ark}" not in offered(s)
    assert "Prepare another way" in GAME.wording.blocked(s, "prepare")["Prepare Ark"]
    play(s, "prepare:choose", tuple(map(str, s.hand)))
    assert (empire.prepared(s, s.projects[0]), s.empire_size) == (5, 0)


def test_a_project_that_a_completion_covers_enters_at_once_and_one_at_a_time():
    s = table("3G/2R", "2R/2G")
    forge, _ = project(s, "Forge World"), project(s, "Xenology", "3B/2R", "3B/2G")
    ark, raider = project(s, "Ark", "2R/2B", "2R/1B"), project(s, "Raider", "2R/2B", "2R/1G")
    match = play(s, f"discover:{forge}", "logistic")
    assert match.prompt.options == [str(ark), str(raider)]
    match.play(str(raider))
    match.play("logistic")
    assert (names(s, s.built()), names(s, s.projects)) == (["Raider", "Forge World"], ["Xenology", "Ark"])
    assert s.voids_turn


def test_the_market_shows_only_logistic_sides_until_a_card_is_bought():
    s = table()
    s.decks[1].append(take(s, "Trade Lanes"))
    words, prompt = GAME.wording, play(s).prompt
    shown = [words.text_board(s), *words.sheet(s, "Market"), words.describe(s, prompt, "buy:tech")]
    assert sum("+2 credits per trade" in text for text in shown) == 3
    assert not any("credits held" in text for text in shown)
    play(s, "buy:tech")
    assert "credits held" in words.text_board(s)


def test_a_destroyed_ship_goes_under_the_ship_deck():
    s = table(*FIVE_RED)
    ship = operational(s, "Tender")
    alien(s, "Black Citadel")
    stack(s, 1)
    play(s, "offensive", f"alien:{ship}")
    assert (s.decks[0][0], s.empire_size) == (ship, 0)


def test_a_cards_action_is_paid_in_resources_and_needs_its_logistic_side():
    s = using(table(*FIVE_RED), card("planet", extra='action = "5 red: 1vp, 2cr"'))
    planet = operational(s, "New")
    assert f"activate:{planet}" not in offered(s)
    s.in_empire(planet).operational = False
    play(s, f"activate:{planet}")
    assert (s.vp, s.credits, len(s.discards), s.voids_turn) == (1, 10, 2, True)


def test_an_action_can_cost_credits_and_run_an_operation():
    s = using(table(), card("planet", extra='action = "3cr: mine"'))
    planet = logistic(s, "New")
    assert GAME.wording.blocked(s, "activate") == {"Action of New": "you have no operational planet"}
    operational(s, "Bastion")
    play(s, f"activate:{planet}")
    assert (s.credits, len(s.stock())) == (5, 1)
    s.voids_turn, s.credits = False, 2
    assert f"activate:{planet}" not in offered(s)


def test_an_artifact_can_be_played_between_the_ships_of_an_offensive():
    s = table(*FIVE_RED)
    lance = new_artifact(s, "power(3)")
    ships = [operational(s, "Tender") for _ in range(3)]
    assert lance not in offered(s)
    stack(s, 3, 1, 3)
    play(s, "offensive", f"void:{ships[0]}", lance, f"void:{ships[1]}", f"void:{ships[2]}")
    assert [attack[3] for attack in events(s, "attacked")] == [0, 3, 0]


def test_an_artifact_can_run_an_operation_without_being_the_action():
    s = table()
    auger = new_artifact(s, "operate(mine)")
    assert auger not in offered(s)
    operational(s, "Bastion")
    assert (play(s, auger).prompt.key, len(s.stock())) == ("action", 1)


def test_an_extra_action_can_be_played_before_the_action():
    s = table("3R/2B")
    match = play(s, f"artifact:{artifact(s, 'Time Lens')}", "trade:red")
    assert (match.prompt.key, len(s.hand)) == ("action", 3)


def test_used_artifacts_are_discarded_and_refill_an_empty_deck_after_the_round():
    s = table()
    s.artifacts, s.artifact_deck = s.artifact_deck, []
    use = next(move for move in offered(s) if GAME.wording.label(s, play(s).prompt, move).name == "Use Star Vault")
    play(s, use)
    void_turn(s)
    assert ([s.content.artifacts[n].name for n in s.artifact_deck], s.used_artifacts) == (["Star Vault"], [])
    assert empire.count(s, "artifacts drawn") == 12


@pytest.mark.parametrize(("credits", "vp"), [(3, 0), (4, 1), (9, 1), (10, 5), (99, 5)])
def test_a_technology_scores_the_highest_step_of_its_own_end_scoring(credits, vp):
    s = using(table(), card("technology", extra='objective = "all cards"\nend_scoring = "credits: 4 = 1, 10 = 5"'))
    tech, s.credits = operational(s, "New"), credits
    assert scoring.score(s).objectives == {tech: vp}


@pytest.mark.parametrize(
    ("credits", "cards", "won", "words"),
    [
        (1, 1, True, "1 credit to none"),
        (0, 3, True, "win the tie"),
        (0, 1, False, "lose the tie"),
        (0, 2, True, "share"),
    ],
)
def test_a_tie_goes_to_credits_then_to_cards_and_is_then_shared(credits, cards, won, words):
    s = table()
    for _ in range(cards):
        logistic(s, "Bastion")
    s.void_cards, s.vp, s.credits, s.over = [s.decks[0].pop(), s.decks[0].pop()], 4 - cards, credits, True
    assert (GAME.result(s).won, GAME.result(s).merit) == (won, 0)
    assert words in GAME.wording.ending(s)[0]


def test_effects_can_name_a_symbol():
    s = using(table("2R/2B", "2R/2G", "2R/1B"), card("planet", "discount(Exploit, 2), limit(Expand, 1)"))
    logistic(s, "New")
    cheap, roomy, plain = (project(s, "Ark", symbol=symbol) for symbol in ("Exploit", "Expand", "Explore"))
    assert [f"build:{ship}" in offered(s) for ship in (cheap, roomy, plain)] == [True, True, False]


def test_a_trigger_can_draw_cards_and_the_player_is_then_asked_for_discards():
    s = using(table(*FIVE_RED), card("planet", "on(Exploit, 4 cards)"))
    logistic(s, "New")
    match = play(s, f"build:{project(s, 'Ark', symbol='Exploit')}", "logistic")
    assert (match.prompt.key, len(s.hand)) == ("discard", 4)
    assert "New: draw 4 cards." in story(s)


@pytest.mark.parametrize(("left", "kept"), [("2B/1G", True), ("3G/1Y", True), ("2G/1R", False)])
def test_a_usual_turn_is_one_answer_and_discards_what_its_move_says(left, kept):
    s = table(*FIVE_RED, left)
    spare = s.hand[-1]
    project(s, "Xenology")
    artifact(s, "Star Vault")
    said = GAME.wording.describe(s, play(s).prompt, "trade:red")
    play(s, "trade:red")
    assert (s.voids_turn, spare in s.hand, "discard" not in said) == (True, kept, kept)


def test_choosing_discards_is_not_the_action_and_lasts_one_turn():
    s = table(*FIVE_RED, "2G/1R")
    spare = s.hand[-1]
    play(s, "discard", "trade:red", ())
    assert (spare in s.hand, s.voids_turn, s.chooses_discards) == (True, True, False)


@pytest.mark.parametrize(("left", "asked"), [(4, False), (3, True), (2, False)])
def test_the_discards_are_asked_for_when_they_decide_whether_the_game_ends(left, asked):
    s = table(*FIVE_RED, "2G/1R")
    leave(s, left)
    assert (play(s, "trade:red").prompt is not None) == asked


def test_the_last_turn_stops_for_an_unused_artifact():
    s = table(*FIVE_RED)
    vault = artifact(s, "Star Vault")
    leave(s, 1)
    assert play(s, "trade:red").prompt.options == [f"artifact:{vault}"]
