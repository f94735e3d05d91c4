"""Prelude: items 1 to 10 of the expansions' checklist, and the rulings on its cards."""

import pytest

from games.mars.content.catalogue import CARD_NAMED, PRELUDES, corporation_deck, project_deck
from games.mars.content.terms import ENERGY, MC, PLANTS, STEEL, TITANIUM
from games.mars.game import GAME
from games.mars.rules.payment import card_cost
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau
from games.mars.state import Phase
from tests.games.mars.helpers import begin, can, do, held, n, names, new_game, table


def waiting(*preludes, corporation="Beginner Corporation", **setting):
    return table(corporation, phase=Phase.PRELUDES, preludes=[n(name) for name in preludes], **setting)


def cost(s, name):
    return card_cost(s, CARD_NAMED[name], tableau(s))


@pytest.mark.parametrize(
    ("prelude", "colonies", "cards", "corporations"),
    [(False, False, 257, 17), (True, False, 264, 22), (False, True, 306, 22), (True, True, 313, 27)],
)
def test_1_each_expansion_adds_its_cards_and_corporations(prelude, colonies, cards, corporations):
    assert len(project_deck(venus=True, prelude=prelude, colonies=colonies)) == cards
    assert len(corporation_deck(venus=True, prelude=prelude, colonies=colonies)) == corporations
    s = new_game(prelude="on" if prelude else "off", colonies="on" if colonies else "off").state
    assert len(s.deck + s.discards + s.drawn) == cards
    assert len(PRELUDES) == 35


def test_2_two_of_four_preludes_are_kept_free_and_cannot_fund_the_opening_cards():
    assert len(new_game(prelude="on").state.preludes) == 4
    dealt = [n(name) for name in ("Donation", "Loan", "Mohole", "Biolab")]
    s = new_game(prelude="on", corporations="phobolog").state
    s.phase, s.offered, s.preludes, s.played, s.stock = Phase.OPENING, [n("PhoboLog")], dealt, {}, [0] * 6
    match = begin(s, ("Donation", "Loan"))
    assert (match.prompt.key, match.prompt.most, s.stock[MC]) == ("opening-cards", 7, 23)
    assert names(s.preludes) == ["Donation", "Loan"]


@pytest.mark.parametrize("order", [("Donation", "Mohole"), ("Mohole", "Donation")])
def test_3_preludes_come_in_either_order_before_the_first_action(order):
    s = do(waiting("Donation", "Mohole", corporation="Inventrix"), order[0])
    assert (names(s.played)[1:], s.phase, s.hand) == ([order[0]], Phase.PRELUDES, [])
    assert (names(do(s).played)[1:], s.phase) == (list(order), Phase.FIRST_ACTION)
    assert (len(do(s).hand), s.phase) == (3, Phase.ACTIONS)


@pytest.mark.parametrize("goal", ["terraform", "tr63"])
def test_4_the_game_lasts_12_generations_with_11_free_steps(goal):
    match, helped = new_game(prelude="on", goal=goal), 0
    while prompt := match.prompt:
        helped += prompt.key == "government"
        several = tuple(prompt.options[: prompt.least]) if hasattr(prompt, "least") else None
        match.play(prompt.options[-1] if several is None else several)
    assert (match.state.generation, helped) == (12, 11)


def test_5_a_preludes_tags_trigger_and_count_and_its_tr_is_this_generations():
    s = do(waiting("Galilean Mining", corporation="Saturn Systems"))
    assert (s.production[MC], tableau(s).tags["Jovian"]) == (1, 2)
    s = do(waiting("UNMI Contractor", corporation="United Nations Mars Initiative"))
    assert can(s, "action:United Nations Mars Initiative")


@pytest.mark.parametrize(
    ("prelude", "setting"),
    [
        ("Galilean Mining", {"mc": 4, "corporation": "Saturn Systems"}),
        ("Aquifer Turbines", {"mc": 2, "oceans": 3}),
        ("Loan", {"production": {"mc": -4}}),
        ("Eccentric Sponsor", {"hand": ["Birds"]}),
        ("Ecology Experts", {"hand": ["Anti-Gravity Technology"]}),
    ],
)
def test_6_an_impossible_prelude_gives_15_mc_and_nothing_else(prelude, setting):
    s, expected = do(waiting(prelude, **setting)), table(**setting)
    expected.stock[MC] += 15
    expected.events = s.events
    assert s == expected


def test_6_manutech_and_helion_can_pay_for_a_prelude_without_mc():
    assert do(waiting("Business Empire", corporation="Manutech", mc=0)).production[MC] == 6
    assert begin(waiting("Huge Asteroid", corporation="Helion", mc=0, heat=5), {"heat": 5}).state.tr == 17


def test_7_the_sponsors_discount_and_the_experts_waiver_are_for_one_card():
    s = do(
        waiting("Eccentric Sponsor", hand=["Io Mining Industries", "Mine"], played=["Earth Catapult"]),
        "Io Mining Industries",
    )
    assert (s.stock[MC], cost(s, "Mine")) == (100 - (41 - 25 - 2), 2)
    s = do(waiting("Ecology Experts", hand=["Birds", "Trees"]), "Birds")
    assert (n("Birds") in s.played, s.stock[MC], can(s, "play:Trees")) == (True, 90, False)


def test_7_the_experts_own_tags_and_production_are_there_for_the_card():
    assert n("Livestock") in do(waiting("Ecology Experts", hand=["Livestock"])).played
    assert (
        n("Advanced Ecosystems") in do(waiting("Ecology Experts", hand=["Advanced Ecosystems"], played=["Pets"])).played
    )


def test_8_valley_trust_plays_one_of_three_further_preludes():
    match = new_game(prelude="on", corporations="valley-trust")
    dealt = set(match.prompt.options)
    match.play(tuple(match.prompt.options[:2]))
    match.play(())
    while match.prompt.key != "drawn-prelude":
        match.play(match.prompt.options[0])
    assert len(set(match.prompt.options) - dealt) == 3
    s = table("Valley Trust", phase=Phase.FIRST_ACTION, prelude_deck=[n("Loan"), n("Donation"), n("Mohole")])
    assert (names(do(s, "Donation").played), s.stock[MC], s.preludes) == (["Valley Trust", "Donation"], 121, [])


def test_9_a_wild_tag_fills_one_missing_tag_and_adds_once_to_a_count():
    one, two = ["Sponsors", "Research Coordination"], ["Sponsors", "Research Coordination", "Research Network"]
    assert not can(table(hand=["Luxury Foods"], played=one), "play:Luxury Foods")
    assert can(table(hand=["Luxury Foods"], played=two), "play:Luxury Foods")
    assert do(table(hand=["Cartel"], played=one), "play:Cartel").production[MC] == 3
    s = table(hand=["Gyropolis"], played=one, production={"energy": 2})
    assert do(s, "play:Gyropolis", "A1").production[MC] == 2
    s = table(hand=["Nitrogen-Rich Asteroid"], played=[*two, "Lichen"])
    assert do(s, "play:Nitrogen-Rich Asteroid").production[PLANTS] == 4


@pytest.mark.parametrize("corporation", ["Saturn Systems", "Teractor", "Aridor", "Point Luna"])
def test_10_a_wild_tag_triggers_discounts_and_scores_nothing(corporation):
    s = table(corporation, hand=["Research Coordination"], played=["Ganymede Colony"], steel=5, titanium=5)
    before = score(s).total
    do(s, "play:Research Coordination")
    assert (s.stock[MC], s.production[MC], s.hand, score(s).total) == (96, 0, [], before)


def test_25_1_two_tags_fire_and_discount_twice():
    s = table("Point Luna", hand=["Luna Governor"], played=["Martian Zoo", "Sponsors", "Cartel"])
    assert (len(do(s, "play:Luna Governor").hand), held(s, "Martian Zoo")) == (2, 2)
    assert (cost(table("Valley Trust"), "Research"), cost(table("Teractor"), "Luna Governor")) == (7, 0)


def test_25_2_the_experts_tags_fire_the_triggers_of_the_card_that_they_play():
    assert held(do(waiting("Ecology Experts", hand=["Decomposers"])), "Decomposers") == 3
    assert do(waiting("Ecology Experts", hand=["Viral Enhancers"])).stock[PLANTS] == 3


def test_25_3_only_a_prelude_that_enters_play_uses_up_a_waiting_discount():
    setting = {"played": ["Conscription"], "next_card": n("Conscription"), "mc": 0}
    assert do(waiting("Mohole", **setting)).next_card is None
    assert do(waiting("Huge Asteroid", **setting)).next_card == n("Conscription")


@pytest.mark.parametrize(
    ("copied", "resource", "rise"),
    [("Mining Operations", STEEL, 2), ("Research Network", MC, 1), ("Cheung Shing MARS", MC, 3)],
)
def test_25_4_robotic_workforce_copies_preludes_and_cheung_shing(copied, resource, rise):
    assert do(table(hand=["Robotic Workforce"], played=[copied]), "play:Robotic Workforce").production[resource] == rise


@pytest.mark.parametrize(
    ("card", "refund"), [("Tardigrades", 3), ("SF Memorial", 3), ("Mine", 0), ("Bribed Committee", 0)]
)
def test_25_5_vitor_pays_for_itself_and_for_cards_with_points_that_are_not_negative(card, refund):
    assert new_game(corporations="vitor").state.stock[MC] == 48
    assert do(table("Vitor", hand=[card]), f"play:{card}").stock[MC] == 100 - CARD_NAMED[card].cost + refund


def test_25_6_point_lunas_card_comes_after_the_opening_choices_and_arklight_has_an_animal():
    match = new_game(corporations="point-luna")
    assert (match.prompt.key, match.state.hand) == ("opening-cards", [])
    match.play(())
    assert (len(match.state.hand), match.state.production[TITANIUM], GAME.miscounts(match.state)) == (1, 1, [])
    assert held(new_game(corporations="arklight").state, "Arklight") == 1


def test_25_7_robinson_raises_a_lowest_production():
    action = "action:Robinson Industries"
    assert do(table("Robinson Industries", production={"mc": -1}), action).production == [0] * 6
    match = begin(table("Robinson Industries", production={"mc": 1, "steel": 1, "plants": 2, "heat": 1}), action)
    assert match.prompt.options == ["titanium", "energy"]
    match.answer("energy")
    assert (match.state.production[ENERGY], match.state.stock[MC]) == (1, 96)


def test_25_8_psychrophiles_pay_for_plant_cards_and_not_for_the_greenery_project():
    s = table(hand=["Adapted Lichen", "Mine"], played={"Psychrophiles": 12}, mc=3)
    assert (can(s, "play:Mine"), can(s, "project:greenery")) == (False, False)
    do(s, "play:Adapted Lichen", {"microbes": 3})
    assert (held(s, "Psychrophiles"), s.stock[MC]) == (9, 0)
