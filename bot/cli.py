"""The `soloist` command. Heavy imports wait inside the commands, since the coach's processes import this too."""

import asyncio
import contextlib
import datetime as dt
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.pack_commands import pack_app
from bot.terminal import GameArgument, fail, game_named
from engine import packs
from engine.names import counted
from engine.schema import PackError
from engine.simulation import RANDOM

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)
app.add_typer(pack_app, name="pack")

MISCONFIGURED = 78  # sysexits' EX_CONFIG: a service manager should not simply start it again


@app.callback()
def main() -> None:
    """Solo board games in Discord."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # for what the terminal's encoding lacks


@contextlib.contextmanager
def configured() -> Iterator["Settings"]:
    """The settings, with logging started; what stops a start becomes one line."""
    from bot.logs import start_logging
    from bot.run import UnreachableError
    from bot.settings import StartupError, load_settings
    from db.errors import StorageError

    try:
        start_logging("info", None)
        settings = load_settings()
        start_logging(settings.soloist_log_level, settings.token)
        yield settings
    except StartupError as error:
        fail(str(error), MISCONFIGURED)
    except (UnreachableError, StorageError) as error:
        fail(str(error))


@app.command()
def run(or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, start the demo.")] = False) -> None:
    """Connect to Discord and serve games."""
    from bot.demo import run_demo
    from bot.run import run as serve

    with configured() as settings:
        asyncio.run(run_demo(settings, None) if or_demo and not settings.token else serve(settings))


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: the last one used.")] = None,
) -> None:
    """Play in a browser on this computer, with no Discord account."""
    from bot.demo import run_demo

    with configured() as settings:
        asyncio.run(run_demo(settings, port))


@app.command()
def doctor(
    live: Annotated[
        str | None, typer.Option(metavar="CHANNEL", help="Also try posts and threads in this channel (link or id).")
    ] = None,
) -> None:
    """Check the token, install settings, data folder, database, games and packs. Exits with 1 if any is wrong."""
    from bot.doctor import examine
    from bot.live_check import channel_id

    with configured() as settings:
        findings = list(examine(settings, None if live is None else channel_id(live)))
    for sound, finding in findings:
        typer.echo(f"{'ok  ' if sound else 'FAIL'} {finding}".replace("\n", "\n      "))
    if not all(sound for sound, _ in findings):
        raise typer.Exit(1)


def _stamped(name: str) -> str:
    return f"{name}-{dt.datetime.now(dt.UTC):%Y%m%d-%H%M%S}.db"


@app.command()
def backup(
    target: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder. Default: backups in the data folder.")
    ] = None,
) -> None:
    """Copy the database and check the copy. Safe while the bot runs."""
    from db.backup import copy_database, unused
    from services.container import DATABASE_FILE

    with configured() as settings:
        database = settings.soloist_data_dir / DATABASE_FILE
        if not database.is_file():
            fail(f"There is no database at {database}. Check SOLOIST_DATA_DIR.")
        if target is None or target.is_dir():
            target = unused((target or settings.soloist_data_dir / "backups") / _stamped("soloist"))
        if target.exists():
            fail(f"{target} exists already, and is left as it is. Name a new file.")
        copy_database(database, target)
    typer.echo(target)


@app.command()
def restore(source: Annotated[Path, typer.Argument(metavar="BACKUP", help="A file made by `soloist backup`.")]) -> None:
    """Put a backup in the database's place. Stop the bot first; the old database is kept."""
    from bot.folder import claim
    from db.backup import replace_database, unused
    from db.migrate import inspect
    from services.container import DATABASE_FILE

    with configured() as settings, claim(folder := settings.soloist_data_dir):
        if not source.is_file():
            fail(f"There is no file {source}.")
        if not source.stat().st_size:
            fail(f"{source} is empty, so it is not a backup. Nothing was changed.")
        games, database = inspect(source)[1], (folder / DATABASE_FILE).absolute()
        replace_database(source, database, aside := unused(folder / "backups" / _stamped("before-restore")))
    kept = f" The database it replaced is kept as {aside}." if aside.exists() else ""
    typer.echo(f"Restored {counted(games, 'game')}.{kept} The database is {database}.")


@app.command()
def review(
    export: Annotated[Path, typer.Argument(metavar="EXPORT.json", readable=False, help="A file from `/export`.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find the decisions that cost most in an exported game. It takes up to a minute."""
    from bot.review import review_file

    review_file(export, as_json=as_json)


@app.command()
def simulate(
    name: GameArgument,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[str, typer.Option(help="Game n is dealt from the seed SEED-n.")] = "0",
    player: Annotated[str, typer.Option(help="random, coach, or another that the game offers.")] = RANDOM,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A set-up choice.")] = None,
    pack: Annotated[Path | None, typer.Option(help="A content pack to use instead of the stock one.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games with a computer player. Exits with 1 if any game fails."""
    from bot.simulate import play_all, summarise

    game = game_named(name)
    if player not in (RANDOM, *game.players):
        fail(f"There is no player {player!r}. Choose from {', '.join((RANDOM, *game.players))}.")
    try:
        source = packs.read_source(pack) if pack else None
        content = packs.stock(game) if source is None else packs.parse(game, source)
        options = game.options(content, dict(pair.partition("=")[::2] for pair in option or ()))
    except PackError as error:
        fail("\n".join(f"{pack}: {line}" for line in error.lines))
    except ValueError as error:
        fail(f"{error}.")
    seeds = [f"{seed}-{number}" for number in range(1, games + 1)]
    if summarise(play_all(game.id, source, player, options, seeds, jobs), games, as_json=as_json):
        raise typer.Exit(1)
