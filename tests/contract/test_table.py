"""Every game at the real table: each message fits Discord, and a whole game can be played by its controls."""

import contextlib
import random

import pytest

from cogs.screens.board import Board
from cogs.screens.controls import NEXT_PAGE, Focus
from cogs.screens.ending import Aftermath, ending
from cogs.screens.live import live
from cogs.screens.setup import page_with, setup
from cogs.screens.spectator import watching
from cogs.transport.ids import Press
from cogs.transport.screen import Menu, Panel, Powers, as_edit
from db.games import GameRow, Status, encode_options
from db.players import PlayerRow
from engine import packs
from engine.names import fold
from engine.prompts import PickOne
from services import typed
from services.errors import RefusedError
from services.moves import caution
from services.table import Table
from tests.playthrough import positions


def table_at(position):
    row = GameRow(10**9, position.game.id, 1, "s" * 64, "{}", None, 0, 0, Status.LIVE, 99999, clock="c" * 60)
    row.status = Status.LIVE if position.prompt else Status.FINISHED
    player = PlayerRow(1, "*" * 32)
    return Table(row, position.game, position.pack, player, position.steps[-24:], position if position.prompt else None)


def assert_fits(screen, powers):
    parts = as_edit(screen, powers)
    assert len(parts["content"]) <= 2000
    assert sum(map(len, parts["embeds"])) <= 6000
    assert all(len(embed.description or "") <= 4096 for embed in parts["embeds"])
    rows = parts["view"].to_components()
    controls = [control for row in rows for control in row["components"]]
    assert len(rows) <= 5
    assert len({control["custom_id"] for control in controls}) == len(controls)
    assert all(len(control["custom_id"]) <= 100 and Press.parse(control["custom_id"]) for control in controls)
    return parts


def reachable(table):
    """The options that the live message offers, over all pages of its menus."""
    found, pages = set(), [Focus()]
    for focus in pages:
        for number, row in enumerate(live(table, Board(), focus, Powers()).rows):
            values = {c.value for c in row.choices} if isinstance(row, Menu) else {Press.parse(b.id).arg for b in row}
            turns = {value for value in values if value.startswith(NEXT_PAGE)}
            pages += {Focus(number, int(turn.removeprefix(NEXT_PAGE))) for turn in turns} - set(pages)
            found |= values - turns
    return found


def assert_combined_moves_take_no_choice_away(table):
    combined = list(table.words.combined.values())
    assert all(len(move.id) <= 60 and move.id not in table.prompt.options for move in combined)
    assert all(move.answers[0][0] == table.prompt.key and move.id in table.words.options for move in combined)
    assert len({label.name for label in table.words.options.values()}) == len(table.words.options)
    for option in set(table.prompt.options) - set(table.words.listed):
        trial = table.position.match.copy()
        trial.play(option)
        if option in table.words.question.unlisted:
            way, other = table.words.question.unlisted[option], table.position.match.copy()
            assert way[0][1] in table.words.listed
            for _, answer in way:
                other.play(answer)
            assert other.view() == trial.view()
            continue
        following = {move.answers[1] for move in combined if move.answers[0][1] == option}
        assert following >= {(trial.prompt.key, then) for then in trial.prompt.options}


async def test_the_set_up_message_spells_out_each_choice_in_full(game):
    pack = packs.stock(game)
    for setting in game.settings(pack):
        for choice, label in setting.choices.items():
            options = encode_options(game.options(pack, {setting.id: choice}))
            table = Table(GameRow(1, game.id, 1, "s", options, None, 0, 0), game, pack, PlayerRow(1, "Ann"))
            screen = setup(table, page_with(table, setting.id))
            (embed,) = assert_fits(screen, Powers())["embeds"]
            assert label.detail in embed.description
            assert "…" not in embed.description
            assert not any("\n" in c.detail for row in screen.rows if isinstance(row, Menu) for c in row.choices)


@pytest.mark.parametrize("seed", range(2))
async def test_every_message_fits_and_every_option_can_be_pressed_and_typed(game, seed):
    dice = random.Random(seed)
    for position in positions(game, seed):
        table = table_at(position)
        as_text = Board(panels=[Panel(text=game.wording.text_board(table.view))])
        assert_fits(watching(table, as_text, []), Powers())
        if table.prompt is None:
            assert "Game over" in assert_fits(ending(table, as_text, Aftermath("soon")), Powers())["content"]
            continue
        screen = live(table, Board(), Focus(), Powers())
        assert assert_fits(screen, Powers())["embeds"][0].description == (screen.panels[0].text or None)
        assert_fits(live(table, as_text, Focus(), Powers(False, False)), Powers(False, False))
        for name, value in typed.complete(table, "")[:4]:
            assert len(name) <= 100
            if isinstance(table.prompt, PickOne):
                assert typed.read_answer(table, value) == typed.read_answer(table, name) == value[1:]
        if isinstance(table.prompt, PickOne):
            assert reachable(table) >= set(table.words.listed)
            assert_combined_moves_take_no_choice_away(table)
            for digit in "012":  # a typed number means what the player can read, never a hidden id
                with contextlib.suppress(RefusedError):
                    assert digit in fold(table.words.options[typed.read_answer(table, digit)].name).split()
            option = dice.choice(table.prompt.options)
            assert typed.read_answer(table, table.words.options[option].name) == option
            if why := caution(table, option, from_menu=True):
                assert_fits(live(table, Board(), Focus(draft=option, caution=why), Powers()), Powers())
