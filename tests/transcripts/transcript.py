"""Seeded games written out as text, so that a change to the rules is reviewed as a diff."""

import json
import random
from pathlib import Path

from engine import packs
from engine.history import Position
from engine.prompts import Amounts
from engine.simulation import MAX_ANSWERS, RANDOM, advise, random_answer

FOLDER = Path(__file__).parent

PLAYS = {
    "void": [("1", "coach", {}), ("2", RANDOM, {}), ("3", RANDOM, {})],
    "mars": [
        ("1", "coach", {}),
        ("2", RANDOM, {"corporations": "venus", "goal": "tr63"}),
        ("3", RANDOM, {"corporations": "beginner", "government": "off"}),
        ("4", RANDOM, {"prelude": "on", "colonies": "on", "map": "hellas"}),
    ],
    "spacecorp": [("1", "coach", {}), ("2", RANDOM, {"hq": "random", "rival": "situations"})],
}
"""Seed, player and options. The coach reaches the late game; random play reaches the odd corners."""


def path_of(game):
    return FOLDER / f"{game.id}.txt"


def transcript(game):
    return "".join(f"{line}\n" for play in PLAYS[game.id] for line in _play(game, *play))


def _play(game, seed, player, options):
    position, dice, offered = Position.begin(game, packs.stock(game), seed, options), random.Random(seed), {}
    for _ in range(MAX_ANSWERS):
        prompt, step = position.prompt, position.steps[-1]
        if prompt is None:
            break
        offered[step.number, len(step.answers)] = _options(prompt)
        position.press(random_answer(prompt, dice) if player == RANDOM else advise(position.match).answer, by_hand=True)
    yield f"# seed {seed}, {player} player, options {json.dumps(options)}"
    for step in position.steps[:-1]:
        yield from _step(game, position.pack, step, offered)
    result = game.result(position.view())
    yield f"{'won' if result.won else 'lost'} as {result.faction}: {result.brief}"
    yield ""


def _step(game, pack, step, offered):
    view = step.view(game, pack)
    whose = ", automa" if step.automa else ""
    yield f"step {step.number}{whose} ({game.wording.clock(view)}; {game.result(view).brief})"
    told = 0
    for index, said in enumerate(step.answers):
        yield from (_event(game, view, event) for event in step.events[told : said.events])
        told = said.events
        yield f"  ? {said.key}: {offered[step.number, index]}"
        yield f"  > {json.dumps(said.answer)}"
    yield from (_event(game, view, event) for event in step.events[told:])


def _options(prompt):
    if isinstance(prompt, Amounts):
        return " ".join(f"{name}<={limit}" for name, limit in prompt.limits.items())
    return " ".join(prompt.options)


def _event(game, view, event):
    told = game.wording.narrate(view, event)
    stored = f"  - {event.kind} {json.dumps(event.args, ensure_ascii=False)}"
    return f"{stored}  {' / '.join(told.splitlines())}" if told else stored
