"""The coach makes the plainly right move, and wins most games."""

from msgspec import structs

from benchmarks import void_tuning as tuning
from engine.packs import Pack
from engine.simulation import advise, simulate
from games.void.coach.valuation import Valuation
from games.void.coach.weights import WEIGHTS
from games.void.game import GAME
from tests.games.void.helpers import (
    STOCK,
    artifact,
    fill,
    leave,
    logistic,
    operational,
    play,
    project,
    table,
    void_turn,
)


def test_in_the_last_round_it_completes_the_technology_that_scores():
    s = table("3B/2R", "3B/2G", "3R/2G")
    fill(s, 4)
    project(s, "Ark")
    tech = project(s, "Deep Scanner")
    leave(s, 1)
    match = play(s)
    advice = advise(match)
    assert advice.answer == f"develop:{tech}"
    assert "end scoring is worth 2 VP" in advice.reason
    match.play(advice.answer)
    assert advise(match).answer == "operational"


def test_it_defends_with_the_strongest_ship():
    s = table()
    logistic(s, "Flagship")
    picket = operational(s, "Picket")
    fill(s, 10)
    advice = advise(void_turn(s))
    assert advice.answer == str(picket)
    assert "chance to fight The Void off" in advice.reason


def test_it_holds_fire_with_a_powerless_ship():
    s = table("3R/2B", "2R/2G")
    assert advise(play(s, f"build:{project(s, 'Tender')}", "operational")).answer == "stop"


def test_it_keeps_the_cards_that_will_complete_a_project():
    s = table("3B/2R", "3B/2G", "2G/1R")
    fill(s, 4)
    project(s, "Deep Scanner")
    assert set(advise(play(s, "pass")).answer) <= {str(s.hand[2])}


def test_it_takes_a_free_extra_action():
    s = table("3B/2R")
    lens = artifact(s, "Time Lens")
    assert advise(play(s, "pass")).answer == (f"artifact:{lens}",)


def test_it_does_not_look_at_the_back_of_a_market_card():
    def worth(power):
        s = table()
        top = s.decks[0][-1]
        cards = [structs.replace(card, power=power) if n == top else card for n, card in enumerate(s.content.cards)]
        s.pack = Pack("void", "Test", "", structs.replace(s.content, cards=tuple(cards)))
        return [Valuation(s, WEIGHTS).purchase(top, seen=seen) for seen in (False, True)]

    weak, strong = worth(0), worth(9)
    assert weak[0] == strong[0]
    assert weak[1] < strong[1]


def test_it_wins_most_games_even_without_look_ahead():
    assert sum(tuning.margin(WEIGHTS, f"test-{seed}") > 0 for seed in range(30)) >= 18


def test_it_finishes_a_game_under_the_other_options():
    options = {"void_attacks": "on_expand", "phase_markers": "thirds", "void_card_vp": "3"}
    outcome = simulate(GAME, STOCK, "1", "coach", options)
    assert outcome.error is None
    assert outcome.result.score >= 15


def test_a_short_tuning_run_moves_the_weights_a_little():
    tuned = tuning.tune(WEIGHTS, 4)
    assert tuned.keys() == WEIGHTS.keys()
    assert 0 < max(abs(tuned[key] - WEIGHTS[key]) for key in WEIGHTS) < 0.2
