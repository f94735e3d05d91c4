"""The coach: plain positions with one right answer, then every card, prompt and set-up option."""

import re

import cachetools
import pytest

from engine.match import Match, first_state
from engine.prompts import refusal
from engine.simulation import advise, simulate
from games.mars.coach import endgame, player, reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.hand import prospect
from games.mars.coach.weights import WEIGHTS
from games.mars.content.catalogue import CARDS, CORPORATIONS, DECK
from games.mars.content.terms import Tile
from games.mars.game import GAME
from games.mars.rules.moves import (
    PlayCard,
)
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, lavish_game, n, option, table


def at(state, *answers):
    match = Match(GAME, None, state)
    for answer in answers:
        match.play(option(answer))
    return match


def finish(match, *, look_ahead=True):
    while match.prompt:
        match.play(player.advise(match.view(), match.prompt, match.imagine, look_ahead=look_ahead).answer)
    return GAME.result(match.state)


def assert_readable(reason):
    assert re.fullmatch(r"[A-Z0-9].{10,198}\.", reason), reason
    assert not re.search(r"  | [.,:]|None|\b1 (plants|points|cards|generations)", reason), reason


def test_production_is_bought_early_and_not_late():
    offer = ["Acquired Company", "Toll Station", "Virus", "Protected Habitats"]
    early, late = (advise(at(table(top=offer, phase=Phase.RESEARCH, generation=g, mc=25))) for g in (2, 13))
    assert early.answer == option(("Acquired Company",))
    assert "+3 M€ production" in early.reason
    assert late.answer == ()


def test_a_card_whose_time_has_passed_is_not_bought():
    offer = ["ArchaeBacteria", "Toll Station", "Virus", "Protected Habitats"]
    cold, warm = (advise(at(table(top=offer, phase=Phase.RESEARCH, generation=2, temperature=t))) for t in (-30, -16))
    assert (cold.answer, warm.answer) == (option(("ArchaeBacteria",)), ())


def test_a_card_is_played_before_the_step_that_would_shut_it_out():
    match = at(table(hand=["ArchaeBacteria"], temperature=-18, heat=8, mc=6, generation=3))
    assert advise(match).answer == option("play:ArchaeBacteria")
    match.play(advise(match).answer)
    assert advise(match).answer == "convert:heat"


def test_heat_is_not_spent_on_a_finished_track():
    assert advise(at(table(temperature=8, heat=16, mc=0, generation=12))).answer == "pass"


def test_a_power_plant_is_built_for_a_card_that_needs_one():
    advice = advise(at(table(hand=["GHG Factories"], mc=22, generation=2)))
    assert advice.answer == "project:power-plant"
    assert "GHG Factories" in advice.reason


def test_a_discount_is_kept_for_a_card_that_uses_all_of_it():
    cheap, dear = (
        advise(at(table(hand=["Indentured Workers", card], mc=30))).answer for card in ("Sponsors", "Acquired Company")
    )
    assert (cheap, dear) == (option("play:Sponsors"), option("play:Indentured Workers"))


def test_a_waiting_discount_goes_to_the_card_that_it_was_played_for():
    state = table(hand=["Indentured Workers", "Mine", "Acquired Company"], mc=30)
    assert advise(at(state, "play:Indentured Workers")).answer == option("play:Acquired Company")


def test_the_world_government_takes_what_production_will_not_finish():
    state = table(phase=Phase.SOLAR, generation=10, production={"heat": 20}, **MAXED | {"temperature": 2, "venus": 20})
    advice = advise(at(state))
    assert advice.answer == "venus"
    assert "5 Venus steps" in advice.reason


def test_a_last_greenery_goes_between_the_cities():
    state = table(tiles={"G3": Tile.CITY, "G5": Tile.CITY}, plants=8, mc=0, generation=14, **MAXED)
    advice = advise(at(state, "convert:plants"))
    assert advice.answer == "G4"
    assert "2 points" in advice.reason


def test_the_goal_comes_before_points():
    state = table(hand=["Phobos Space Haven"], mc=30, generation=14, **MAXED | {"venus": 26})
    assert finish(at(state), look_ahead=False).won


def test_cards_are_sold_to_pay_for_the_last_step():
    state = table(hand=["Sponsors", "Mine"], mc=13, generation=14, **MAXED | {"venus": 28})
    assert finish(at(state), look_ahead=False).won


def test_buffer_gas_finishes_the_tr_goal():
    assert finish(at(table(tr_goal=True, tr=61, mc=32, generation=14, **MAXED)), look_ahead=False).won


def test_playing_out_the_last_generation_adds_points():
    gains = []
    for seed in range(4):
        match = Match(GAME, None, first_state(GAME, None, f"ending {seed}"))
        while match.state.generation < 14:
            match.play(advise(match).answer)
        gains.append(finish(match.copy()).merit - finish(match, look_ahead=False).merit)
    assert sum(gains) > 0


@pytest.mark.parametrize("generation", [1, 14])
def test_every_card_is_priced_and_explained(generation):
    for number in DECK:
        card = CARDS[number]
        a = Appraisal(table(hand=[card.name], generation=generation, production={"energy": 1}), WEIGHTS)
        assert abs(prospect(a, card).gain) < 100 * a.now.money
        assert_readable(reasons.spending(a, PlayCard(number), card))
        if card.action:
            assert_readable(reasons.action(Appraisal(table(played=[card.name]), WEIGHTS), card))
    for corporation in CORPORATIONS.values():
        assert_readable(reasons.corporation(Appraisal(table(), WEIGHTS), corporation))


@pytest.mark.parametrize(
    ("state", "answers", "best"),
    [
        (
            {"hand": ["Robotic Workforce"], "played": ["Power Plant", "Mohole Area"]},
            ["play:Robotic Workforce"],
            "Mohole Area",
        ),
        ({"hand": ["Sponsored Academies", "Sponsors", "Virus"]}, ["play:Sponsored Academies"], "Virus"),
        (
            {"hand": ["Invention Contest"], "top": ["Virus", "Sponsors", "Sabotage"]},
            ["play:Invention Contest"],
            ("Sponsors",),
        ),
        ({"played": ["Inventors' Guild"], "top": ["Virus"]}, ["action:Inventors' Guild"], "discard"),
        (
            {"played": ["Symbiotic Fungus", "Tardigrades", "Regolith Eaters"]},
            ["action:Symbiotic Fungus"],
            "Regolith Eaters",
        ),
        ({"played": {"Regolith Eaters": 2}}, ["action:Regolith Eaters"], "1"),
        ({"played": {"Sulphur-Eating Bacteria": 5}, "generation": 14}, ["action:Sulphur-Eating Bacteria", "1"], "5"),
        ({"hand": ["Virus", "Sponsors"]}, ["sell:several"], ("Virus",)),
    ],
)
def test_a_cards_own_question(state, answers, best):
    advice = advise(at(table(**state), *answers))
    assert advice.answer == option(best)
    assert_readable(advice.reason)


def test_viron_repeats_the_better_action():
    state = table("Viron", played=["Tardigrades", "AI Central"], used=[n("Tardigrades"), n("AI Central")])
    assert advise(at(state, "action:Viron")).answer == option("AI Central")


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"goal": "tr63"}), (3, {"government": "off"})])
def test_it_can_take_over_at_any_prompt(seed, options):
    for match in lavish_game(seed, **options):
        if match.prompt:
            advice = player.advise(match.view(), match.prompt, match.imagine, look_ahead=False)
            assert refusal(match.prompt, advice.answer) is None
            assert_readable(advice.reason)


def test_playing_out_does_not_see_the_deck():
    state = table(hand=["Research", "Convoy From Europa"], mc=45, generation=14, **MAXED | {"oceans": 8})
    advice = [advise(at(state).imagine(f"deal {deal}")) for deal in range(4)]
    assert advice == advice[:1] * 4


def test_remembered_play_outs_change_no_advice(monkeypatch):
    def advised():
        state = table(hand=["Comet", "Plantation"], mc=70, generation=14, **MAXED | {"oceans": 8, "oxygen": 13})
        match, said = at(state), []
        while match.prompt:
            said.append(advise(match))
            match.play(said[-1].answer)
        return said

    first, again = advised(), advised()
    monkeypatch.setattr(endgame, "_ENDINGS", cachetools.FIFOCache(1))
    assert first == again == advised()


@pytest.mark.parametrize("options", [{}, {"goal": "tr63"}, {"corporations": "beginner"}, {"corporations": "venus"}])
def test_it_wins_most_games(options):
    matches = [Match(GAME, None, first_state(GAME, None, f"test {seed}", options)) for seed in range(4)]
    assert sum(finish(match, look_ahead=False).won for match in matches) >= 3


def test_it_comes_close_without_the_world_government():
    outcome = simulate(GAME, None, "test", "coach", {"government": "off"})
    assert outcome.error is None
    assert outcome.result.merit > -15
