"""Combined moves, the layout of the action menu, and what is confirmed."""

import random

import pytest

from cogs.screens.board import Board
from cogs.screens.controls import Focus
from cogs.screens.live import live
from cogs.transport.screen import Menu, Powers
from db.games import GameRow, Status
from db.players import PlayerRow
from engine import codec
from engine.history import Position, _step, since_last_press
from engine.prompts import is_menu, refusal
from games.mars.content.maps import MapId
from games.mars.content.terms import HEAT, MC, TEMPERATURE, VENUS_SCALE, Tile
from games.mars.game import GAME
from games.mars.state import Phase
from services import typed
from services.moves import caution
from services.table import Table
from tests.games.mars.helpers import MAXED, WORDS, end_generation, held, lavish_game, n, option, table


def seated(s):
    position = Position(GAME, None, [_step(GAME, 0, codec.encode(s), False)])
    row = GameRow(1, "mars", 1, "s", "{}", None, 0, 0, Status.LIVE)
    return Table(row, GAME, None, PlayerRow(1, "Ann", tips=False), position.steps, position)


def controls(at):
    """Each menu's lines by its title, and the buttons."""
    rows = live(at, Board(), Focus(), Powers()).rows
    menus = [[choice.label for choice in row.choices] for row in rows if isinstance(row, Menu)]
    return menus, [button.label for row in rows[:-1] if not isinstance(row, Menu) for button in row]


def one_press(s):
    return {move.label.name: move for move in seated(s).words.combined.values()}


def after(s, name):
    position = seated(s).position
    position.press_all(one_press(s)[name].answers)
    return position


def test_an_actions_branches_stand_in_the_first_menu_in_its_place():
    s = table(played={"Regolith Eaters": 2}, mc=0)
    assert controls(seated(s))[0] == [["Regolith Eaters: add 1 microbe here", "Regolith Eaters: raise oxygen 1 step"]]
    assert after(s, "Regolith Eaters: raise oxygen 1 step").view().tr == 15


def test_a_wasteful_branch_is_left_to_the_question_that_warns_of_it():
    menus, _ = controls(
        seated(table(played={"Forced Precipitation": 2}, hand=["Aerosport Tournament"], venus=30, mc=2))
    )
    assert len(menus[0]) == 2
    assert "floater" in menus[0][0]
    assert menus[0][1] == "Forced Precipitation"


def test_last_generations_actions_are_repeated_in_one_press_and_undone_in_one():
    cards = {"Regolith Eaters": 2, "Tardigrades": 0, "Forced Precipitation": 0, "Fish": 0}
    s = end_generation(table(played=cards, used=[n(name) for name in list(cards)[:3]]), "venus")
    s.phase = Phase.ACTIONS
    assert one_press(s)["Repeat 3 card actions"].line == (
        "🔁 Regolith Eaters, Tardigrades and Forced Precipitation: −2 M€, +1 TR, to 1% oxygen"
    )
    position = after(s, "Repeat 3 card actions")
    assert [held(position.view(), name) for name in cards] == [0, 1, 1, 0]
    position.take_back()
    assert position.view().used == []


def test_a_repeat_leaves_out_what_is_spent_in_vain_or_needs_a_choice():
    cards = {"Search For Life": 1, "Ironworks": 0, "Symbiotic Fungus": 0, "Tardigrades": 0, "Ants": 0}
    s = table(played=cards, used_before=[n(name) for name in cards], energy=4, oxygen=14)
    assert after(s, "Repeat 2 card actions").view().used == [n("Tardigrades"), n("Ants")]


def test_free_moves_spend_no_money():
    s = table(played=["Tardigrades", "Forced Precipitation"], heat=8, plants=8, tiles={"E8": Tile.CITY})
    done = after(s, "Free moves: 1 action, heat, plants on E7").view()
    assert (done.used, done.tr, done.stock[MC]) == ([n("Tardigrades")], 16, 100)


def test_the_south_pole_is_no_free_move():
    moves = one_press(table(map=MapId.HELLAS, heat=8, plants=8, tiles={"I2": Tile.CITY}))
    assert "Plants → greenery on I3" in moves
    assert not [name for name in moves if name.startswith("Free")]


@pytest.mark.parametrize(
    ("temperature", "steps", "asks"), [(-30, 3, "action"), (4, 2, "action"), (-4, 2, "ocean-space")]
)
def test_all_heat_is_converted_at_once_up_to_the_maximum_or_a_bonus_ocean(temperature, steps, asks):
    position = after(table(heat=25, temperature=temperature), f"{8 * steps} heat → {steps} steps")
    view = position.view()
    assert (view.levels[TEMPERATURE], view.stock[HEAT]) == (temperature + 2 * steps, 25 - 8 * steps)
    assert position.prompt.key == asks


def test_a_repeated_project_stops_short_of_a_reveal_and_of_the_maximum():
    def runs(venus):
        return [name for name in one_press(table(venus=venus)) if name.startswith("Air")]

    assert runs(10) == ["Air Scrapping ×2", "Air Scrapping ×3"]
    assert runs(2) == runs(26) == ["Air Scrapping ×2"]


def test_selling_is_a_button_and_can_still_be_typed():
    at = seated(table(hand=["Comet", "Ants"]))
    menus, buttons = controls(at)
    assert not [line for menu in menus for line in menu if "Sell" in line]
    assert "Sell cards" in buttons
    assert typed.read_verb(at, "sell", "comet") == option("sell:Comet")
    assert "Sell Comet for 1 M€" in controls(seated(table(hand=["Comet"])))[1]


def test_a_busy_turn_keeps_every_button_out_of_the_menus():
    cards = ["Ants", "Fish"]
    s = table(played=cards, used_before=[*map(n, cards)], hand=["Comet", "Cartel"], heat=16, plants=8)
    menus, buttons = controls(seated(s))
    assert len(menus) == 3
    assert [label.split()[0] for label in buttons] == ["Repeat", "Plants", "16", "Sell", "Pass"]


def test_a_typed_name_means_the_plain_move():
    at = seated(table(hand=["Comet"], played={"Regolith Eaters": 2}, heat=16))
    assert typed.read_verb(at, "play", "com") == option("play:Comet")
    assert typed.read_verb(at, "action", "regolith") == option("action:Regolith Eaters")
    assert typed.read_verb(at, "convert", "heat") == "convert:heat"
    assert typed.read_verb(at, "convert", "16 heat") == "convert:heat/all"


def test_a_city_goes_on_a_best_space_in_one_press_and_on_any_without_paging():
    at = seated(table(tiles={"G3": Tile.GREENERY, "H3": Tile.GREENERY}))
    best = next(move.label for move in at.words.combined.values() if move.label.name.startswith("City"))
    assert "+2 VP from tiles next to it, room for 4 greeneries" in best.detail
    at.position.press("project:city")
    at = Table(at.row, GAME, None, at.player, at.position.steps, at.position)
    assert sorted(line for menu in controls(at)[0] for line in menu) == sorted(at.prompt.options)


def test_a_pass_can_carry_the_governments_step():
    s = table(mc=0, temperature=-26)
    steps = ["temperature, bonus lost", "oxygen", "ocean on A5", "Venus"]
    assert controls(seated(s))[1] == [*(f"Pass · 🏛️ {step}" for step in steps), "Pass"]
    position = after(s, "Pass · 🏛️ Venus")
    assert (position.view().levels[VENUS_SCALE], position.prompt.key) == (2, "research")


@pytest.mark.parametrize(
    "setting",
    [{"mc": 0, "heat": 8}, {"hand": ["Comet"]}, {"mc": 0, "generation": 14}, {"mc": 0, "world_government": False}],
)
def test_a_pass_is_plain_with_much_left_to_do_or_no_step_to_choose(setting):
    assert not [name for name in one_press(table(**setting)) if name.startswith("Pass")]


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("Convoy From Europa", "It costs 15 of the 31 M€ that you can pay."),
        ("Lagrange Observatory", None),
        ("Comet", None),
    ],
)
def test_only_a_costly_card_that_reveals_something_is_confirmed(card, why):
    asked = caution(seated(table(hand=[card], mc=31)), option(f"play:{card}"), from_menu=True)
    assert (asked and asked.stake) == why


def test_points_are_not_warned_of_nor_an_action_that_comes_too_late():
    assert caution(seated(table(oxygen=14)), "project:greenery", from_menu=True) is None
    last = {"generation": 14, **MAXED}
    assert caution(seated(table(played={"Local Shading": 1}, **last)), "pass", from_menu=False) is None
    assert "Fish" in caution(seated(table(played=["Fish"], **last)), "pass", from_menu=False).warning


def test_a_choice_within_an_action_is_told_after_its_press():
    position = seated(table(played={"Deuterium Export": 1})).position
    position.press(option("action:Deuterium Export"))
    position.press("1")
    assert [WORDS.narrate(None, event) for event in since_last_press(position.steps)] == [
        "🟦 You use **Deuterium Export**: −1 floater, +1 energy production."
    ]


def test_every_combined_move_of_a_rich_game_plays_to_its_end_and_no_line_is_cut():
    dice, tried = random.Random(1), 0
    for match in lavish_game(1, prelude="on", colonies="on", map="hellas"):
        if not is_menu(match.prompt) or dice.random() < 0.8:
            continue
        moves = WORDS.combined(match.view(), match.prompt)
        assert len({move.label.name for move in moves}) == len({move.id for move in moves}) == len(moves)
        for move in moves:
            assert "…" not in move.label.name + move.label.detail
            trial, tried = match.copy(), tried + 1
            for key, answer in move.answers:
                assert (trial.prompt.key, refusal(trial.prompt, answer)) == (key, None)
                trial.play(answer)
    assert tried > 100
