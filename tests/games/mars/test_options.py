"""The set-up options, alone and together, and the words for the expansions at the table."""

import itertools
import re
from pathlib import Path

import pytest

from engine.prompts import PickSome
from games.mars.content.cards import venus
from games.mars.content.cards.corporations import VENUS_CORPORATIONS
from games.mars.content.catalogue import CARD_NAMED, CARDS, CORPORATION_WITH_ID, CORPORATIONS, DECK
from games.mars.content.levels import LEVELS
from games.mars.content.maps import MapId
from games.mars.content.terms import MC
from games.mars.game import GAME
from games.mars.state import Colony, Phase
from tests.games.mars.helpers import (
    MAXED,
    WORDS,
    begin,
    can,
    do,
    end_generation,
    lavish_game,
    n,
    new_game,
    option,
    table,
)
from tests.games.mars.test_wording import assert_fits, detail, story, warning

SWITCH = ("off", "on")


def test_26_with_no_expansion_the_game_is_the_usual_one():
    s = new_game("7").state
    assert sorted(s.deck + s.discards + s.drawn) == list(DECK)
    assert (s.map, s.generations, s.tr, s.preludes, s.colonies, s.fleets) == (MapId.THARSIS, 14, 14, [], {}, 0)
    assert s.chance.used == {"deck": 1, "corporations": 1}
    assert not can(table(), "project:colony")


def test_without_venus_there_are_no_venus_cards_track_project_or_government():
    for seed in range(10):
        s = new_game(str(seed), venus="off", corporations="venus").state
        assert not {*s.deck, *s.drawn, *s.offered} & {card.number for card in [*venus.CARDS, *VENUS_CORPORATIONS]}
    assert (s.world_government, s.all_steps_left(), "Venus" in WORDS.text_board(s)) == (False, 42, False)
    s = table(generation=14, **MAXED | {"venus": 0})
    s.venus, s.deck = False, [number for number in s.deck if CARDS[number] not in venus.CARDS]
    assert not can(s, "project:air-scrapping")
    assert GAME.result(end_generation(s)).won
    assert WORDS.ending(s)[0] == "Mars is terraformed: temperature, oxygen and oceans are all complete."


def test_a_random_map_follows_from_the_seed_and_leaves_the_deck_alone():
    assert {new_game(str(seed), map="random").state.map for seed in range(12)} == set(MapId)
    assert new_game("3", map="random").state.deck == new_game("3").state.deck


@pytest.mark.parametrize("choice", CORPORATION_WITH_ID)
def test_any_corporation_can_be_named_even_without_its_expansion(choice):
    match = new_game(corporations=choice, venus="off")
    while (prompt := match.prompt).key != "action":
        match.play(tuple(prompt.options[: prompt.least]) if isinstance(prompt, PickSome) else prompt.options[0])
    assert (match.state.corporation, GAME.miscounts(match.state)) == (CORPORATION_WITH_ID[choice].number, [])


def test_levels_start_with_the_published_rules_and_the_rest_are_house_variants():
    setting = next(setting for setting in GAME.settings(None) if setting.id == "level")
    assert (setting.default, setting.rare, len(setting.choices) >= 5) == ("standard", True, True)
    for choice, label in list(setting.choices.items())[1:]:
        s, level = new_game(level=choice, prelude="on").state, LEVELS[choice]
        assert (s.tr, s.generations) == (level.starting_tr, 12 - level.fewer_generations)
        assert label.detail.startswith("House variant")


def test_each_level_is_harder_than_the_last_and_the_docs_give_its_measured_wins():
    rates = [level.coach_wins for level in GAME.levels]
    page = (Path(__file__).parents[3] / "docs" / "mars.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| (\d+) \| (\d+) \| (\d+) of (\d+) ", page)
    assert rates == sorted(set(rates), reverse=True)
    assert [(name, int(tr), 14 - int(length), int(won) / int(games)) for name, tr, length, won, games in rows] == [
        (name, level.starting_tr, level.fewer_generations, level.coach_wins) for name, level in LEVELS.items()
    ]


def test_income_is_never_negative():
    assert end_generation(table(tr=3, mc=0, production={"mc": -5}), "venus").stock[MC] == 0


@pytest.mark.parametrize(
    ("prelude", "colonies", "with_venus", "map_id"), list(itertools.product(SWITCH, SWITCH, SWITCH, MapId))
)
def test_every_combination_plays_to_its_end_with_words_for_everything(prelude, colonies, with_venus, map_id):
    seed = f"{prelude} {colonies} {with_venus} {map_id}"
    for number, match in enumerate(lavish_game(seed, prelude=prelude, colonies=colonies, venus=with_venus, map=map_id)):
        if match.prompt is None or number < 6 or number % 12 == 0:
            assert_fits(match)
    assert GAME.is_over(match.state)


@pytest.mark.parametrize("corporations", ["any", "beginner"])
def test_the_opening_shows_everything_before_anything_is_chosen(corporations):
    match = new_game(prelude="on", colonies="on", corporations=corporations)
    s, shown = match.view(), "\n".join(WORDS.question(match.view(), match.prompt).cards)
    assert (len(s.preludes), len(s.colonies), len(s.drawn)) == (4, 4, 10)
    assert all(f"**{CARDS[number].name}**" in shown for number in [*s.offered, *s.preludes, *s.colonies, *s.drawn])


def test_a_trade_says_what_it_pays_and_takes_two_presses():
    s = table(colonies={n("Luna"): Colony(4, 1), n("Titan"): Colony(None), n("Io"): Colony(1)}, fleets=1, energy=3)
    assert detail(s, "trade:Luna") == "Get 10 M€ + 2 M€ (colony bonus) · pay 9 M€ or 3 energy"
    assert story(do(s, "trade:Luna", "energy")) == ["🚀 You trade with **Luna**: −3 energy, +12 M€."]
    assert WORDS.blocked(s, "trade") == {
        "Trade with Luna": "your fleet is there until the generation ends",
        "Trade with Titan": "inactive until a card of yours collects floaters",
        "Trade with Io": "no trade fleet is at home until the generation ends",
    }
    for text in (WORDS.text_board(s), WORDS.alt_text(s)):
        assert "Luna at 1 of 6 pays 2 M€, 1 colony, fleet here; Titan inactive" in text


def test_a_prelude_that_would_be_discarded_is_warned_of():
    match = begin(table(phase=Phase.PRELUDES, preludes=[n("Huge Asteroid"), n("Donation")], mc=2))
    asteroid, donation = (WORDS.warning(match.view(), match.prompt, choice) for choice in match.prompt.options)
    assert ("costs 5 M€, you have 2" in asteroid, "discarded for 15 M€" in asteroid, donation) == (True, True, None)


@pytest.mark.parametrize(
    ("move", "idle", "useful"),
    [
        ("action:Search For Life", {"played": {"Search For Life": 1}}, {"played": {"Search For Life": 0}}),
        ("action:Martian Zoo", {"played": {"Martian Zoo": 0}}, {"played": {"Martian Zoo": 1}}),
        ("action:Regolith Eaters", {"played": ["Regolith Eaters"], "oxygen": 14}, {"played": ["Regolith Eaters"]}),
        ("action:Symbiotic Fungus", {"played": ["Symbiotic Fungus"]}, {"played": ["Symbiotic Fungus", "Ants"]}),
        ("play:Media Archives", {"hand": ["Media Archives"]}, {"hand": ["Media Archives"], "played": ["Comet"]}),
        ("trade:Luna", {"colonies": {707: Colony(3, 1)}, "fleets": 1}, {"colonies": {707: Colony(4)}, "fleets": 1}),
        ("trade:Triton", {"colonies": {711: Colony(0)}, "fleets": 1}, {"colonies": {711: Colony(1)}, "fleets": 1}),
    ],
)
def test_a_move_that_gains_nothing_is_warned_of(move, idle, useful):
    assert (bool(warning(table(**idle), move)), warning(table(**useful), move)) == (True, None)


def test_no_menu_line_is_cut():
    cards = [name for name, card in CARD_NAMED.items() if card.number not in CORPORATIONS and card.cost]
    hand, playing = (
        table(hand=cards, steel=3, titanium=3),
        table(played=dict.fromkeys(cards, 4), steel=3, titanium=3, energy=9),
    )
    prompt = begin(table()).prompt
    lines = [WORDS.label(hand, prompt, option(f"{verb}:{name}")).detail for verb in ("play", "sell") for name in cards]
    menu = begin(playing).prompt
    lines += [WORDS.label(playing, menu, choice).detail for choice in menu.options]
    named = next(setting for setting in GAME.settings(None) if setting.id == "corporations").choices.values()
    lines += [label.detail.partition("\n")[0] for label in named]
    assert [line for line in lines if line.endswith("…") or len(line) > 100] == []
