"""Pressing a companion's controls, and reading what it says."""

from engine.history import Position, since_last_press
from games import load_game


def begin(title, seed="1", **options):
    return Position.begin(load_game(f"{title}-companion"), None, seed, options)


def press(position, *answers):
    """Give the answers, and return what is said after the last."""
    for answer in answers:
        position.press(answer)
    said = (position.game.wording.narrate(position.view(), event) for event in since_last_press(position.steps))
    return "\n".join(said).replace("**", "")


def fill(position, *numbers):
    return press(position, dict(zip(position.prompt.options, numbers, strict=True)))


def asked(position):
    question = position.game.wording.question(position.view(), position.prompt)
    return "\n".join([question.title, *question.lines]).replace("**", "")


def finish(position):
    press(position, "record")
    assert position.prompt is None
    return position.game.result(position.view())
