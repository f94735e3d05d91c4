"""The coach counts on an action only if its input is there or will be, and says nothing false of the position."""

import pytest

from engine.simulation import advise
from games.mars.coach import reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.benefits import best_of
from games.mars.coach.inputs import input_of, supplied_uses
from games.mars.coach.traits import TRAITS
from games.mars.coach.weights import WEIGHTS
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import RESOURCE_IDS
from games.mars.state import Phase
from tests.games.mars.helpers import MAXED, n, option, table
from tests.games.mars.test_coach import at

FED = {
    card.name: RESOURCE_IDS[cost.resource]
    for card in CARDS.values()
    if (traits := TRAITS[card.number]).sides and (cost := input_of(traits.sides[0]))
}
DULL = ["Toll Station", "Virus", "Protected Habitats"]


def action_worth(name, **state):
    a = Appraisal(table(hand=[name], generation=5, **state), WEIGHTS)
    return a.action(CARDS[n(name)], a.now)


def test_space_elevator_is_played_for_its_action_only_with_steel():
    bare, fed = (
        advise(at(table(hand=["Space Elevator"], mc=27, generation=3, production=production)))
        for production in ({}, {"steel": 1})
    )
    assert "5 M€" not in bare.reason
    assert fed.answer == option("play:Space Elevator")
    assert "an action that gives 5 M€ for 1 steel" in fed.reason


def test_an_input_that_another_action_takes_is_not_counted_twice():
    alone, shared = (table(production={"titanium": 1}, played=played) for played in ([], ["Jovian Lanterns"]))
    fleet = CARDS[n("Security Fleet")]
    assert [supplied_uses(s, input_of(fleet.action), fleet) for s in (alone, shared)] == [13, 0]


@pytest.mark.parametrize(
    "state",
    [
        {"generation": 3, "production": {"plants": 3, "energy": 1}},
        {"generation": 8, "plants": 7, "production": {"energy": 1}, "oxygen": 8, "temperature": 8},
    ],
)
def test_electro_catapult_is_bought_and_played_with_plants_to_spare(state):
    research = table(top=["Electro Catapult", *DULL], phase=Phase.RESEARCH, mc=30, **state)
    assert advise(at(research)).answer == option(("Electro Catapult",))
    advice = advise(at(table(hand=["Electro Catapult"], mc=27, **state)))
    assert advice.answer == option("play:Electro Catapult")
    assert "7 M€ for 1 plant" in advice.reason


def test_electro_catapult_is_not_bought_with_nothing_to_throw():
    state = table(top=["Electro Catapult", *DULL], phase=Phase.RESEARCH, generation=3, mc=30, production={"energy": 1})
    assert advise(at(state)).answer == ()


@pytest.mark.parametrize("generation", [4, 13, 14])
def test_electro_catapult_throws_spare_plants(generation):
    state = table(played=["Electro Catapult"], plants=3, mc=0, generation=generation, **MAXED)
    assert advise(at(state)).answer == option("action:Electro Catapult")


def test_electro_catapult_does_not_break_up_the_last_greenery():
    state = table(played=["Electro Catapult"], plants=8, mc=0, generation=14, **MAXED | {"oxygen": 13})
    assert advise(at(state), "quick").answer == "convert:plants"


@pytest.mark.parametrize(("name", "resource"), FED.items())
def test_an_action_without_its_input_is_worth_no_more_and_is_not_promised(name, resource):
    spare = {"energy": TRAITS[n(name)].energy}
    assert action_worth(name, production=spare) <= action_worth(name, production=spare | {resource: 8})
    said = best_of(Appraisal(table(hand=[name], generation=5, production=spare), WEIGHTS), CARDS[n(name)])
    assert "an action" not in said or "once you get" in said


@pytest.mark.parametrize(
    ("played", "state", "said", "unsaid"),
    [
        ({"Steelworks": 0}, {"energy": 4, "oxygen": 14}, "2 steel for 4 energy", "oxygen"),
        ({"Thermophiles": 0, "Venusian Insects": 0}, {"venus": 30}, "gives 1 microbe", "Venus step"),
        ({"Electro Catapult": 0}, {"steel": 1}, "7 M€ for 1 steel", "plant"),
    ],
)
def test_an_actions_reason_names_only_what_it_would_bring(played, state, said, unsaid):
    reason = reasons.action(Appraisal(table(played=played, **state), WEIGHTS), CARDS[n(next(iter(played)))])
    assert said in reason
    assert unsaid not in reason


@pytest.mark.parametrize(
    ("name", "state", "said"),
    [("Ice Asteroid", {"oceans": 8}, "an ocean"), ("Deimos Down", {"temperature": 6}, "1 temperature step")],
)
def test_steps_past_the_top_are_not_promised(name, state, said):
    assert said in best_of(Appraisal(table(generation=14, **state), WEIGHTS), CARDS[n(name)])


def test_polyphemos_is_told_its_own_price_for_a_card():
    advice = advise(at(table("Polyphemos", top=["Sabotage", *DULL], phase=Phase.RESEARCH, generation=5)))
    assert "repay 5 M€" in advice.reason
