"""Presses and lines of text in the coach's own games: `python -m benchmarks.presses [GAME...] [--games 20]`.

A press is a button or a menu choice on the real live message, page turns and confirmations included. A combined move
counts where the coach's next answers are exactly its own, and an option that can only be typed costs the presses
of its way through the controls. Lines are wrapped at 40 characters, with tips off.
"""

import argparse
import collections
import contextlib
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from unittest import mock

from cogs.screens.board import Board
from cogs.screens.controls import NEXT_PAGE, Focus
from cogs.screens.lines import height
from cogs.screens.live import live
from cogs.transport.ids import Op, Press, pack_answer
from cogs.transport.screen import MAX_CHOICES, Menu, Powers, Screen
from db.games import GameRow, Status, encode_options
from db.players import PlayerRow
from engine import packs
from engine.game import Game
from engine.history import TAIL, Position
from engine.prompts import Answer
from engine.simulation import advise
from games import GAME_IDS, load_game
from services.moves import caution
from services.table import Table
from services.uploads import CardPage, Upload
from services.words import INTRO

FIRST_RELEASE: dict[str, float] = {"void": 84.55, "mars": 154.2, "spacecorp": 160.75}
"""Presses a game in release 1.0, counted in this way on seeds 0 to 19."""

_PICTURE = Upload("picture.jpg", b"")


@dataclass(frozen=True)
class Decision:
    key: str
    presses: int
    lines: int
    confirmed: bool


def coach_answers(position: Position[Any]) -> list[tuple[str, Answer]]:
    answers = []
    while position.prompt:
        answers.append((position.prompt.key, advise(position.match).answer))
        position.press(answers[-1][1])
    return answers


def decisions(game: Game[Any], seed: str, options: dict[str, str]) -> Iterator[Decision]:
    ahead = coach_answers(Position.begin(game, packs.stock(game), seed, options))
    position = Position.begin(game, packs.stock(game), seed, options)
    player = PlayerRow(1, "Player", tips=False).having_seen(game.id, [INTRO])
    while ahead:
        row = GameRow(1, game.id, 1, seed, encode_options(options), None, 0, 0, Status.LIVE)
        row.clock = game.wording.clock(position.view())
        table = Table(row, game, position.pack, player, position.steps[-TAIL:], position)
        ways = [(move.id, move.answers) for move in table.words.combined.values()]
        fitting = [(answer, given) for answer, given in ways if list(given) == ahead[: len(given)]]
        answer, given = max([*fitting, (ahead[0][1], ahead[:1])], key=lambda way: len(way[1]))
        presses, from_menu = _presses(table, answer)
        confirmed = caution(table, answer, from_menu=from_menu) is not None
        screen = _screen(table, Focus())
        texts = [screen.text, *(text for panel in screen.panels for text in (panel.title, panel.text))]
        yield Decision(ahead[0][0], presses + confirmed, sum(map(height, filter(None, texts))), confirmed)
        position.press_all(given)
        del ahead[: len(given)]


def _screen(table: Table, focus: Focus) -> Screen:
    cards = CardPage(_PICTURE) if table.faces else None
    return live(table, Board(_PICTURE, cards=cards), focus, Powers())


def _presses(table: Table, answer: Answer) -> tuple[int, bool]:
    """How many presses give the answer, and whether the last is in a menu."""
    assert table.prompt is not None
    if isinstance(answer, str) and table.words.question and answer in table.words.question.unlisted:
        return len(table.words.question.unlisted[answer]), False
    packed, rows = pack_answer(table.prompt, answer), _screen(table, Focus()).rows
    buttons = [Press.parse(button.id) for row in rows if not isinstance(row, Menu) for button in row]
    if any(press and press.op in (Op.ANSWER, Op.CONFIRM) and press.arg == packed for press in buttons):
        return 1, False
    if isinstance(answer, dict):
        suggested = table.prompt.suggested if isinstance(table.prompt.suggested, dict) else {}
        return 1 + sum(amount != suggested.get(name, 0) for name, amount in answer.items()), False
    if isinstance(answer, tuple):
        pages = {list(table.words.options).index(option) // MAX_CHOICES for option in answer}
        return (1 if len(table.words.options) <= MAX_CHOICES else max(pages, default=0) + len(pages) + 1), True
    reached = {Focus(): 1}
    queue = collections.deque(reached)
    while queue:
        focus = queue.popleft()
        menus = [row for row in _screen(table, focus).rows if isinstance(row, Menu)]
        for number, value in ((n, choice.value) for n, menu in enumerate(menus) for choice in menu.choices):
            if value == answer:
                return reached[focus], True
            if value.startswith(NEXT_PAGE) and (page := Focus(number, int(value[len(NEXT_PAGE) :]))) not in reached:
                reached[page] = reached[focus] + 1
                queue.append(page)
    raise ValueError(f"no control gives {answer!r}")


def report(game_id: str, games: int, options: dict[str, str]) -> None:
    made: Sequence[Decision] = [
        one for seed in range(games) for one in decisions(load_game(game_id), str(seed), options)
    ]
    presses, lines = sum(one.presses for one in made) / games, [one.lines for one in made]
    before = FIRST_RELEASE[game_id]
    print(f"{game_id}: {presses:.1f} presses a game, {1 - presses / before:.0%} fewer than 1.0's {before}")
    print(
        f"  lines: median {statistics.median(lines):g}, most {max(lines)} at {max(made, key=lambda d: d.lines).key!r}"
    )
    by_key: collections.Counter[str] = collections.Counter()
    for one in made:
        by_key.update({one.key: 1, "confirmations": one.confirmed, "paging": one.presses - one.confirmed - 1})
    print("  " + ", ".join(f"{key} {count / games:.1f}" for key, count in by_key.most_common(12)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("titles", nargs="*", default=GAME_IDS)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=CHOICE")
    parser.add_argument("--plain", action="store_true", help="count without the game's combined moves")
    args = parser.parse_args()
    for game_id in args.titles:
        plain = mock.patch.object(load_game(game_id).wording, "combined", return_value=())
        with plain if args.plain else contextlib.nullcontext():
            report(game_id, args.games, dict(option.split("=") for option in args.option))


if __name__ == "__main__":
    main()
