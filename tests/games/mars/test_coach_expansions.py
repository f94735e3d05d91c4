"""The coach with Prelude, Colonies and the other maps."""

import itertools

import pytest

from engine.prompts import refusal
from engine.simulation import advise
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import worth
from games.mars.coach.hand import Hand, prospect
from games.mars.coach.player import weights_for
from games.mars.coach.unaided import UNAIDED
from games.mars.coach.weights import WEIGHTS
from games.mars.content.catalogue import CARDS, PRELUDES
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.maps import MapId
from games.mars.content.terms import Tile
from games.mars.content.vocabulary import Place
from games.mars.rules.moves import PlayCard
from games.mars.state import Colony, Phase
from tests.games.mars.helpers import COLONIES_CARDS, PRELUDE_CARDS, lavish_game, n, new_game, option, table
from tests.games.mars.test_coach import assert_readable, at, finish


def with_tiles(markers, corporation="Beginner Corporation", **state):
    s = table(corporation, fleets=1, **state)
    s.colonies = {n(name): Colony(marker) for name, marker in markers.items()}
    return s


def opening(corporation, preludes, cards):
    s = table(phase=Phase.OPENING, mc=0, top=cards)
    s.played, s.offered, s.prelude, s.preludes = {}, [n(corporation)], True, [n(name) for name in preludes]
    s.drawn = [s.deck.pop() for _ in cards]
    return at(s)


@pytest.mark.parametrize(("luna", "generation", "trades"), [(3, 5, False), (4, 5, False), (6, 5, True), (4, 14, True)])
def test_a_trade_waits_for_the_marker_unless_time_is_up(luna, generation, trades):
    advice = advise(at(with_tiles({"Luna": luna, "Io": 1}, mc=9, generation=generation)), "quick")
    assert (advice.answer == option("trade:Luna")) is trades


def test_a_trade_is_paid_with_spare_energy_and_says_what_it_pays():
    match = at(with_tiles({"Luna": 6}, mc=9, energy=3, generation=9, temperature=8))
    advice = advise(match)
    assert "For 3 energy, a trade with Luna pays 17 M€" in advice.reason
    match.play(advice.answer)
    assert advise(match).answer == "energy"


def test_heat_is_not_traded_for_once_temperature_is_complete():
    cold, warm = (advise(at(with_tiles({"Io": 6}, mc=9, generation=9, temperature=t))).answer for t in (-20, 8))
    assert (cold, warm) == (option("trade:Io"), "pass")


def test_a_colony_is_worth_more_than_its_bonus_early_and_goes_to_the_best_tile():
    state = with_tiles({"Luna": 1, "Triton": 1, "Pluto": 1}, generation=2)
    a, luna = Appraisal(state, WEIGHTS), CARDS[n("Luna")]
    assert a.trading.colony(luna.number, a.now) > a.steps(luna.play, luna, a.now)
    assert advise(at(state, "project:colony")).answer == option("Luna")


@pytest.mark.parametrize("name", ["Rim Freighters", "Trade Envoys"])
def test_better_trades_count_only_while_there_are_trades_to_come(name):
    early, last = (Appraisal(with_tiles({"Luna": 1, "Io": 1}, generation=g), WEIGHTS) for g in (2, 14))
    assert worth(early, CARDS[n(name)], early.now) > 0 == worth(last, CARDS[n(name)], last.now)


def test_a_tile_that_no_card_can_use_is_rejected():
    s = with_tiles({"Luna": 1, "Io": 1, "Ceres": 1, "Miranda": None}, phase=Phase.OPENING)
    s.played, s.offered = {}, [n("Teractor")]
    assert advise(at(s)).answer == option("Miranda")


def test_pioneer_settlement_is_playable_before_the_first_colony():
    a = Appraisal(with_tiles({"Luna": 1}, hand=["Pioneer Settlement"], generation=2), WEIGHTS)
    found = prospect(a, CARDS[n("Pioneer Settlement")])
    assert (found.lacks, found.wait) == ((), 0)


def test_a_wild_tag_stands_in_for_a_missing_tag_and_is_played_for_one():
    def appraised(**state):
        return Appraisal(table(generation=2, **state), WEIGHTS)

    fusion, wild = CARDS[n("Fusion Power")], CARDS[n("Research Coordination")]
    assert prospect(appraised(played=["Power Plant"]), fusion).lacks
    assert not prospect(appraised(played=["Power Plant", wild.name]), fusion).lacks
    assert Hand(appraised(played=["Power Plant"], hand=[fusion.name, wild.name])).helps(wild) > 0


def test_a_wild_tag_adds_to_a_count():
    plain, wild = (Appraisal(table(played=played), WEIGHTS) for played in ([], ["Research Coordination"]))
    cartel = CARDS[n("Cartel")]
    assert [a.amount(cartel.play[0].amount, cartel) for a in (plain, wild)] == [1, 2]


def test_the_sponsor_is_kept_for_a_dear_card_which_is_then_bought_and_played():
    preludes = ["Eccentric Sponsor", "Business Empire", "Early Settlement", "Loan"]
    match = opening("Teractor", preludes, ["Soletta", "Virus"])
    while match.state.phase is not Phase.ACTIONS:
        match.play(advise(match).answer)
    assert {n("Eccentric Sponsor"), n("Business Empire"), n("Soletta")} <= match.state.played.keys()


def test_the_opening_cards_leave_the_money_that_a_prelude_asks_for():
    good = ["Sponsors", "Acquired Company", "Mine", "Soletta", "Lichen", "ArchaeBacteria", "Mohole Area", "Comet"]
    match = opening("PhoboLog", ["Business Empire", "Huge Asteroid", "Biofuels", "Mohole"], good)
    match.play(option(("Business Empire", "Huge Asteroid")))
    assert 0 < len(advise(match).answer) <= (23 - 6 - 5) // 3


def test_a_prelude_that_brings_money_goes_before_one_that_cannot_be_paid():
    s = table(phase=Phase.PRELUDES, mc=0, preludes=[n("Business Empire"), n("Donation")])
    assert advise(at(s)).answer == option("Donation")


def test_a_prelude_that_would_be_discarded_is_not_promised():
    match = opening("Teractor", ["Eccentric Sponsor", "Galilean Mining", "Donation"], ["Birds", "Fish"])
    assert "Eccentric Sponsor brings 15 M€" in advise(match).reason


def test_the_south_pole_is_worth_an_ocean_while_there_is_one_to_place():
    def pole(oceans):
        a = Appraisal(table(map=MapId.HELLAS, generation=5, oceans=oceans), WEIGHTS)
        return a.placing(Place(Tile.GREENERY), SPACE_NAMED["I3"], None, a.now)

    assert pole(0) > 0 > pole(9)


def test_every_card_of_the_expansions_is_priced_and_explained():
    for number in sorted(PRELUDE_CARDS | COLONIES_CARDS):
        card = CARDS[number]
        a = Appraisal(with_tiles({"Luna": 3, "Europa": 2}, hand=[card.name], production={"energy": 1}), WEIGHTS)
        assert abs(prospect(a, card).gain) < 100 * a.now.money
        assert_readable(reasons.spending(a, PlayCard(number), card))
        if card.action:
            assert_readable(reasons.action(Appraisal(with_tiles({"Luna": 3}, played=[card.name]), WEIGHTS), card))
    for pair in itertools.pairwise(PRELUDES.values()):
        assert_readable(reasons.preludes(Appraisal(table(), WEIGHTS), pair))


@pytest.mark.parametrize(
    ("corporation", "map_id", "venus"), [("stormcraft-incorporated", "hellas", "on"), ("aridor", "elysium", "off")]
)
def test_it_can_take_over_at_any_prompt(corporation, map_id, venus):
    for match in lavish_game(4, prelude="on", colonies="on", corporations=corporation, map=map_id, venus=venus):
        if match.prompt:
            advice = advise(match, "quick")
            assert refusal(match.prompt, advice.answer) is None
            assert_readable(advice.reason)


def test_it_wins_most_games_with_both_expansions():
    matches = [new_game(f"test {seed}", prelude="on", colonies="on", map="random") for seed in range(4)]
    assert sum(finish(match, look_ahead=False).won for match in matches) >= 3


def test_only_four_tracks_without_the_government_have_weights_of_their_own():
    setups = [{}, {"government": "off"}, {"venus": "off"}]
    assert [weights_for(new_game(**options).state) for options in setups] == [WEIGHTS, UNAIDED, WEIGHTS]
