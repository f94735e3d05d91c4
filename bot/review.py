"""`soloist review`: an exported game, reviewed in the terminal."""

import re
import sys
import zlib
from pathlib import Path
from typing import Any

import msgspec
import typer

from bot.terminal import fail
from engine import records
from engine.codec import NewerStateError
from engine.files import decode_text
from engine.game import Game
from engine.markdown import plain, unformatted
from engine.match import first_state
from engine.names import counted
from engine.packs import Pack
from engine.review import words
from engine.review.report import Review, report
from engine.review.search import PARTS, Search
from engine.schema import PackError
from games import COMPANION_IDS, GAME_IDS, load_game

MAX_BYTES = 10_000_000
_BARS = "▁▂▃▄▅▆▇█"


def review_file(path: Path, *, as_json: bool) -> None:
    search = _search(path)
    with typer.progressbar(length=PARTS, label="Reviewing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        while not search.work.done:
            search.advance()
            bar.update(1)
    review = report(search)
    typer.echo(msgspec.json.encode(review) if as_json else "\n".join(map(unformatted, _lines(search.game, review))))


def _search(path: Path) -> Search[Any]:
    record = _read(path)
    if record.game not in GAME_IDS + COMPANION_IDS:
        fail(f"{path} is a game of {plain(record.game, 40)!r}, which this Soloist does not have.")
    game = load_game(record.game)
    if not game.has_coach:
        fail(f"{path}: {game.wording.short_title} has no coach, so it cannot be reviewed.")
    if not any(step.answers for step in record.steps):
        fail(f"{path} holds no move yet, so there is nothing to review.")
    if [step.number for step in record.steps] != list(range(len(record.steps))):
        fail(f"{path} is damaged: some of its steps are missing or out of order.")
    try:
        pack = record.content(game)
    except PackError as error:
        fail("\n".join(f"{path}: its content pack: {line}" for line in error.lines))
    for step in record.steps:
        try:
            faults = game.miscounts(step.view(game, pack))
        except NewerStateError:
            fail(f"{path} was exported by a newer Soloist. Upgrade this one to review it.")
        except (zlib.error, msgspec.DecodeError, LookupError, NotImplementedError) as error:
            faults = [str(error)]
        if faults:
            fail(f"{path} is damaged: step {step.number} is no position of {game.wording.short_title} ({faults[0]}).")
    if _is_puzzle(game, pack, record):
        fail(f"{path} is a puzzle, which has no review. In Discord, its last message offers the solution.")
    return Search(game, pack, records.playable(record.steps, record.status))


def _is_puzzle(game: Game[Any], pack: Pack[Any] | None, record: records.Record) -> bool:
    """A player may choose such a seed too, but their game then begins at its set-up."""
    if not re.fullmatch(r"puzzle \d+", record.seed):
        return False
    dealt = first_state(game, pack, record.seed, record.options)
    return game.wording.clock(record.steps[0].view(game, pack)) != game.wording.clock(dealt)


def _read(path: Path) -> records.Record:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    if len(data) > MAX_BYTES:
        fail(f"{path} is over {MAX_BYTES // 10**6} MB, which no export is.")
    try:
        return records.read(decode_text(data).encode())
    except ValueError as error:
        fail(f"{path}: {error}. Use a file that `/export` gave you.")


def _lines(game: Game[Any], review: Review) -> list[str]:
    low, high = min(review.expected), max(review.expected)
    bars = "".join(_BARS[(value - low) * (len(_BARS) - 1) // max(1, high - low)] for value in review.expected)
    lines = [f"{game.wording.short_title}: {review.result}.", *words.summary(review), "", *words.luck(review)]
    lines.append(f"Expected {review.measure} by {game.wording.turn_name.lower()}: {bars} ({low} to {high})")
    for finding in review.findings:
        lines += ["", f"{words.TITLES[finding.verdict]}: {words.headline(review, finding)}"]
        lines += [f"Step {finding.step} · {words.moment(finding)}", *words.explanation(review, finding)]
    if review.earnings:
        lines += ["", f"What the {counted(len(review.earnings), 'card')} earned", *review.earnings]
    return lines
