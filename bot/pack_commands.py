"""`soloist pack`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.terminal import GameArgument, fail, game_named
from engine import packs
from engine.faults import PackError
from games import GAME_IDS, load_game
from services.pack_trial import try_apart

pack_app = typer.Typer(no_args_is_help=True, help="Write out or check a content pack.")


@pack_app.command("export")
def export_pack(
    name: GameArgument,
    target: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A new file. Default: print it.")] = None,
) -> None:
    """Write out a game's stock pack, to edit."""
    game = game_named(name)
    if game.stock_pack is None:
        fail(f"{game.wording.short_title} has no content packs.")
    if target is None:
        typer.echo(game.stock_pack.read_bytes(), nl=False)
        return
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(game.stock_pack.read_bytes())
    except OSError as error:
        fail(f"{target} was not written ({error.strerror}). Name a new file.")
    typer.echo(f"Wrote {target}. Edit it, run `soloist pack check {target}`, and put it in the data folder.")


@pack_app.command("check")
def check_pack(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    """Read packs and try each in some random games, as `/pack add` does. Exits with 1 if any is faulty."""
    games, faults = [load_game(game_id) for game_id in GAME_IDS], []
    for path in files:
        try:
            pack = asyncio.run(try_apart(games, packs.read_source(path)))
        except PackError as error:
            faults += [f"{path}: {line}" for line in error.lines]
        else:
            typer.echo(f"{path}: fine. It is “{pack.name}”, for {pack.game}.")
    if faults:
        fail("\n".join(faults))
