"""Commands as people type them in the demo."""

import pytest

from bot.demo.command_line import Command, commands_like, parse
from services.errors import RefusedError

GAMES = [{"name": "Alien Artifacts: The Void", "value": "void"}, {"name": "Terraforming Mars", "value": "mars"}]
PLAY = [{"name": "game", "type": 3, "choices": GAMES}, {"name": "seed", "type": 3}, {"name": "here", "type": 5}]
COMMANDS = [
    Command("replay", "", [], {}),
    Command("play", "", PLAY, {}),
    Command("mars sell", "", [{"name": "count", "type": 4, "min_value": 1}, {"name": "card", "type": 3}], {}),
]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("/play void", {"game": "void"}),
        (" PLAY  the Void ", {"game": "void"}),
        ("/play Game: Alien Artifacts: The Void", {"game": "void"}),
        ("/play terraformin mras", {"game": "mars"}),
        ("/play terraforming mars my seed", {"game": "mars", "seed": "my seed"}),
        ("/play seed=a:b game:mars here:True", {"game": "mars", "seed": "a:b", "here": True}),
        ("/play mars here:no", {"game": "mars", "here": False}),
        ("/mars sell 2 Ice Asteroid", {"count": 2, "card": "Ice Asteroid"}),
    ],
)
def test_loose_typing_means_what_the_full_form_does(text, values):
    line = parse(text, COMMANDS)
    assert line.values() == parse(str(line), COMMANDS).values() == values


@pytest.mark.parametrize(
    ("text", "cause"),
    [("/play chess", "or Terraforming Mars"), ("/mars sell 0", "a number from 1"), ("/replay it", "no place for “it”")],
)
def test_a_value_that_fits_nothing_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        parse(text, COMMANDS).values()


def test_commands_that_begin_with_the_text_are_offered_first():
    assert [command.name for command in commands_like("/pla", COMMANDS)] == ["play", "replay"]
    assert len(commands_like("/", COMMANDS)) == len(COMMANDS)
