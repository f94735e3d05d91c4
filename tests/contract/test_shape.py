"""Every game has the same parts and entry points, and types all that it stores or asks."""

import importlib
from pathlib import Path

import pytest

from engine.prompts import is_menu
from tests.playthrough import positions

ENTRY_POINTS = {
    "rules.setup": ["new_state"],
    "rules.turns": ["step", "is_automa_step", "is_over"],
    "rules.moves": ["parse_move"],
    "rules.events": ["parse_event"],
    "rules.scoring": ["result"],
    "rules.piles": ["conceal", "redeal", "miscounts"],
    "text.settings": ["settings"],
    "coach.player": ["advise"],
}


def part(game, name):
    return importlib.import_module(f"games.{game.id}.{name}")


def test_a_game_has_the_usual_parts(game):
    folder = Path(part(game, "game").__file__).parent
    parts = {path.relative_to(folder).parts[0] for path in folder.rglob("*.py")}
    assert parts == {"__init__.py", "game.py", "state.py", "content", "rules", "text", "coach"}
    assert type(game.wording).__module__ == f"games.{game.id}.text.wording"
    for module, names in ENTRY_POINTS.items():
        assert [name for name in names if not callable(vars(part(game, module)).get(name))] == []


@pytest.mark.parametrize("seed", range(3))
def test_moves_and_events_parse_and_keep_their_stored_form(game, seed):
    parse_move, parse_event = part(game, "rules.moves").parse_move, part(game, "rules.events").parse_event
    for position in positions(game, seed):
        if is_menu(position.prompt):
            assert [str(parse_move(option)) for option in position.prompt.options] == list(position.prompt.options)
    events = [event for step in position.steps for event in step.events]
    assert [parse_event(event).stored() for event in events] == events
