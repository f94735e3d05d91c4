"""What a player reads."""

import pytest

from engine.names import fold
from engine.prompts import PickOne, is_menu, refusal
from games.mars.content.catalogue import CARD_NAMED, CARDS, DECK
from games.mars.content.grid import space_name
from games.mars.content.maps import THARSIS, MapId
from games.mars.content.terms import Tile
from games.mars.game import GAME
from games.mars.state import Phase
from games.mars.text.cards import body
from tests.games.mars.helpers import MAXED, WORDS, begin, do, end_generation, lavish_game, n, new_game, option, table


def warning(s, move):
    match = begin(s)
    return WORDS.warning(match.view(), match.prompt, option(move))


def detail(s, move):
    match = begin(s)
    return WORDS.label(match.view(), match.prompt, option(move)).detail


def story(s):
    return [WORDS.narrate(s, event) for event in s.events]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Capital", "−2 energy production, +5 M€ production, place a city. 1 VP per ocean next to it."),
        ("Ice Asteroid", "Place 2 oceans."),
        ("Worms", "+1 plant production per 2 microbe tags (this card's too)."),
        ("Regolith Eaters", "Action: add 1 microbe here, or spend 2 microbes from here → raise oxygen 1 step."),
        ("Aquifer Pumping", "Action: spend 8 M€ (steel may pay) → place an ocean."),
        ("Local Heat Trapping", "Spend 5 heat; then either +4 plants or add 2 animals to another card."),
        ("Land Claim", "Reserve a land space (no effect solo)."),
        ("Sabotage", "Only hits the neutral opponent: no effect solo."),
        ("Teractor", "Start with 60 M€. Effect: cards cost 3 M€ less per Earth tag on them."),
    ],
)
def test_card_text_is_made_from_the_declaration(card, text):
    assert body(CARD_NAMED[card]) == text


def test_every_card_can_be_looked_up():
    found = WORDS.cards(None)
    assert len(found) == 313 + 28 + 35 + 8 + 11 + 3  # with corporations, preludes, projects, colony tiles and maps
    assert "south pole" in found["Hellas map"]
    assert "Needs −12 °C or colder." in found["Arctic Algae"]
    assert "neutral opponent loses 3 plants" in found["Comet"]


@pytest.mark.parametrize(
    ("card", "setting", "why"),
    [
        ("Insects", {"oxygen": 4}, "needs 6% oxygen, now 4%"),
        ("Insects", {"corporation": "Inventrix", "oxygen": 3}, "needs 4% oxygen, now 3%"),
        ("Dust Seals", {"oceans": 4}, "needs 3 oceans or fewer, now 4 (too late)"),
        ("Sister Planet Support", {}, "needs 1 Venus tag, now 0; 1 Earth tag, now 0"),
        ("Comet", {"mc": 5, "titanium": 2}, "costs 21 M€, you have 11 with your titanium"),
        ("Strip Mine", {"production": {"energy": 1}}, "needs 2 energy production, now 1"),
        ("Moss", {"oceans": 3}, "needs 1 plant, you have 0"),
        ("Industrial Center", {}, "there is no space for a special tile next to a city"),
        ("Stratospheric Birds", {"venus": 12}, "needs 1 floater to spend"),
    ],
)
def test_an_unplayable_card_says_why(card, setting, why):
    s = table(hand=[card], **setting)
    assert WORDS.blocked(s, "play") == {card: why}
    assert why[1:] in WORDS.sheet(s, "Hand")[0]


def test_a_card_on_offer_flags_the_production_that_it_would_need():
    def research(**setting):
        match = begin(table(top=["Strip Mine"], phase=Phase.RESEARCH, **setting))
        view, prompt = match.view(), match.prompt
        return WORDS.question(view, prompt).cards[0], WORDS.label(view, prompt, option("Strip Mine")).detail

    card, small_print = research(production={"energy": 1})
    assert card.endswith("⏳ Needs 2 energy production, now 1.")
    assert "needs 2 energy prod" in small_print
    assert "Needs" not in research(production={"energy": 2})[0]


def test_the_hand_tells_of_missing_production_as_well_as_missing_money_and_each_once():
    assert WORDS.sheet(table(hand=["Strip Mine"], mc=5), "Hand")[0].endswith(
        "⏳ Needs 2 energy production, now 0. ⛔ Costs 25 M€, you have 5."
    )
    assert WORDS.sheet(table(hand=["Strip Mine"]), "Hand")[0].count("Needs") == 1


@pytest.mark.parametrize(
    ("card", "played", "flagged"),
    [
        ("Eos Chasma National Park", [], True),
        ("Eos Chasma National Park", ["Ants"], True),
        ("Eos Chasma National Park", ["Fish"], False),
        ("Dirigibles", [], False),
        ("Stratopolis", [], False),
        ("Symbiotic Fungus", [], True),
    ],
)
def test_a_card_says_when_no_card_could_take_its_resources(card, played, flagged):
    assert ("you have no card for that" in body(CARD_NAMED[card], table(played=played))) == flagged


def test_a_doubled_tag_is_counted():
    assert "· 2 science tags" in WORDS.cards(None)["Research"]


def test_the_sides_of_an_action_are_short_enough_for_buttons():
    match = begin(table(played={"Regolith Eaters": 2}), "action:Regolith Eaters")
    shown = [WORDS.label(match.view(), match.prompt, side).name for side in match.prompt.options]
    assert shown == ["Add 1 microbe here", "Spend 2 microbes → raise oxygen 1 step"]


def test_a_described_move_says_whether_the_card_is_played_or_used():
    match = begin(table(hand=["Comet"], played=["Ants"]))
    assert WORDS.describe(match.view(), match.prompt, option("play:Comet")).startswith("Play 🟥 **Comet**")
    assert WORDS.describe(match.view(), match.prompt, option("action:Ants")).startswith("Use **Ants**")


def test_a_conversion_is_told_with_its_amount():
    assert story(do(table(heat=9), "convert:heat"))[0] == "♻️ You convert 8 heat."
    assert story(do(table("Ecoline", plants=9), "convert:plants", "A1"))[0] == "♻️ You convert 7 plants."


def test_placing_does_not_rely_on_the_picture():
    match = begin(table(), "project:city")
    assert WORDS.question(match.view(), match.prompt).lines[-1].endswith("listed best first.")


def test_blocked_actions_projects_and_conversions_say_why():
    s = table(played=["Ironworks", "Tardigrades", "Rotator Impacts"], used=[n("Tardigrades")], mc=5, heat=3)
    assert WORDS.blocked(s, "action") == {
        "Ironworks": "needs 4 energy, you have 0",
        "Tardigrades": "already used this generation",
        "Rotator Impacts": "costs 6 M€, you have 5; or needs 1 asteroid to spend",
    }
    assert WORDS.blocked(s, "project")["Asteroid project"] == "costs 14 M€, you have 5"
    assert WORDS.blocked(s, "convert")["8 heat → temperature"] == "needs 8 heat, you have 3"


def test_cards_show_their_cost_after_discounts_and_the_menu_its_payment():
    s = table(hand=["Comet", "Cartel"], played=["Earth Catapult"], titanium=4)
    assert "**Comet** · 19 M€ (was 21) · event · space tag" in WORDS.sheet(s, "Hand")[1]
    assert detail(s, "play:Comet") == "4 titanium + 7 M€ · Raise temperature 1 step, place an ocean."
    assert detail(s, "play:Cartel") == "6 M€ · +1 M€ production per Earth tag (+2 now)."


def test_spaces_say_what_they_pay_best_first():
    match = begin(table(tiles={"E6": Tile.OCEAN, "F6": Tile.OCEAN, "E8": Tile.CITY}), "project:greenery")
    view, prompt = match.view(), match.prompt
    best = WORDS.order(view, prompt)[0]
    assert (best, WORDS.label(view, prompt, best).detail) == ("E7", "+2 plants, +4 M€, +1 VP from tiles next to it")


def test_the_governments_options_say_what_they_would_waste():
    match = begin(do(table(temperature=-26), "pass"))
    assert "wastes the heat production bonus" in WORDS.label(match.view(), match.prompt, "temperature").detail
    match.answer("oceans")
    assert WORDS.order(match.view(), match.prompt)[0] == "A5"


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"plants": 8}, "turn plants into a greenery"),
        ({"heat": 8}, "turn heat into a temperature step"),
        ({"played": ["Tardigrades"]}, "use Tardigrades for free"),
        ({"corporation": "Viron", "played": ["Ants"], "used": [n("Ants")]}, "use Viron for free"),
        ({"generation": 14, **MAXED | {"oxygen": 12}}, "need 2 oxygen steps: passing loses the game"),
        ({}, None),
        ({"heat": 8, "temperature": 8}, None),
        ({"played": ["Space Mirrors", "Symbiotic Fungus"]}, None),
        ({"played": ["Tardigrades"], "used": [n("Tardigrades")]}, None),
    ],
)
def test_passing_is_questioned_only_with_something_useful_left(setting, words):
    said = warning(table(**setting), "pass")
    assert words in said if words else said is None


def test_a_maxed_parameter_is_warned_of_unless_it_can_be_avoided_or_costs_only_plants():
    assert warning(table(hand=["Comet"], oceans=9), "play:Comet").startswith("Oceans are already at the maximum")
    assert warning(table(played=["Ironworks"], energy=4, oxygen=14), "action:Ironworks").startswith("Oxygen is")
    assert warning(table(hand=["Deimos Down"], temperature=6), "play:Deimos Down").startswith("Temperature has only 1")
    assert warning(table(hand=["Deimos Down"], temperature=2), "play:Deimos Down") is None
    assert warning(table(plants=8, oxygen=14), "convert:plants") is None
    hoarding = table(played={"Forced Precipitation": 1}, hand=["Stratopolis"], venus=30)
    assert warning(hoarding, "action:Forced Precipitation").endswith("only raises a track that is complete.")
    match = begin(table(played={"Forced Precipitation": 2}, hand=["Aerosport Tournament"], venus=30))
    assert WORDS.warning(match.view(), match.prompt, option("action:Forced Precipitation")) is None
    match.answer(option("action:Forced Precipitation"))
    assert [bool(WORDS.warning(match.view(), match.prompt, side)) for side in "01"] == [False, True]


def test_one_line_tells_what_a_card_did_and_one_each_what_it_set_off():
    s = do(table(hand=["Asteroid"], played=["Media Group"], titanium=1, temperature=-26), "play:Asteroid")
    assert story(s) == [
        "🟥 You play **Asteroid**: −11 M€, −1 titanium, +2 titanium.",
        "🌡️ Temperature rises to −24 °C: +1 TR, +1 heat production.",
        "✨ Media Group: +3 M€.",
    ]


def test_the_solar_phase_tells_what_was_produced_and_what_the_government_did():
    assert story(end_generation(table(energy=2, production={"plants": 1}), "venus")) == [
        "🏭 Production: +14 M€, +1 plant. 2 leftover energy became heat.",
        "🏛️ The World Government raises Venus to 2%.",
    ]


def test_the_text_board_names_every_space():
    board = WORDS.text_board(table(tiles={"G1": Tile.CITY}, venus=10, plants=1))
    assert "1 plant (+0)" in board
    assert all(f"{space_name(space)} " in board for space in range(3, 64))
    assert all(part in board for part in ("G1 **your city**", "A2 ocean area, 2 steel", "Bonus: 1 TR at 16%"))


def test_the_tableau_shows_tags_resources_and_used_actions():
    sheet = "\n".join(WORDS.sheet(table(played={"Ants": 3, "Research": 0, "Comet": 0}, used=[n("Ants")]), "Tableau"))
    assert all(part in sheet for part in ("2 science, 1 microbe", "**Ants** · **3 microbes** · used", "Comet"))


def assert_fits(match):
    view, prompt = match.view(), match.prompt
    assert GAME.miscounts(view) == []
    assert all(0 < len(WORDS.narrate(view, event)) <= 400 for event in view.events)
    if prompt is None:
        assert len("\n".join(WORDS.ending(view))) <= 1800
        return
    question = WORDS.question(view, prompt)
    assert len(question.title) <= 150
    assert all(refusal(prompt, answer) is None for answer in question.shortcuts.values())
    assert sorted(WORDS.order(view, prompt)) == sorted(prompt.options)
    labels = [WORDS.label(view, prompt, choice) for choice in prompt.options]
    assert len({fold(label.name) for label in labels}) == len(labels)
    assert all(len(label.name) <= 80 and len(label.detail) <= 100 for label in labels)
    assert all(len(tip.text) <= 320 for tip in WORDS.tips(view, prompt))
    if isinstance(prompt, PickOne):
        assert all(WORDS.describe(view, prompt, choice) for choice in prompt.options)
    if is_menu(prompt):
        assert all(why for verb in WORDS.verbs for why in WORDS.blocked(view, verb.id).values())
        assert all(len(entry) <= 1000 for title in WORDS.sheets for entry in WORDS.sheet(view, title))
        assert len(WORDS.text_board(view)) <= 2500


@pytest.mark.parametrize("seed", range(3))
def test_a_rich_game_has_words_for_everything(seed):
    for match in lavish_game(seed):
        assert_fits(match)


def test_a_hand_of_every_card_and_48_legal_spaces_still_fit():
    everything = [CARDS[number].name for number in DECK]
    assert_fits(begin(table(hand=everything)))
    assert_fits(begin(table(played=everything, sites={n("Mining Rights"): 3, n("Mining Area"): 9}, energy=9)))
    match = begin(table(), "project:greenery")
    assert len(match.prompt.options) == len(THARSIS.open_land) == 48
    assert_fits(match)


def test_the_first_question_names_all_that_the_opening_deals():
    match = new_game(prelude="on", colonies="on")
    view = match.view()
    lines = "\n".join(WORDS.question(view, match.prompt).lines)
    dealt = [*view.preludes, *view.colonies, *view.drawn]
    assert len(dealt) == 18
    assert all(CARDS[number].name in lines for number in dealt)


@pytest.mark.parametrize(("board", "told"), [(MapId.HELLAS, True), (MapId.THARSIS, False)])
def test_the_south_pole_has_a_tip_when_it_can_be_chosen(board, told):
    match = begin(table(map=board), "project:city")
    assert ("south-pole" in [tip.id for tip in WORDS.tips(match.view(), match.prompt)]) == told
