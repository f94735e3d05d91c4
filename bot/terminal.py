"""What the `soloist` subcommands share."""

from typing import Annotated, Any, NoReturn

import typer

from engine.game import Game
from games import GAME_IDS, load_game

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAME_IDS))]


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


def game_named(name: str) -> Game[Any]:
    from services.catalog import Catalog

    game = Catalog({game_id: load_game(game_id) for game_id in GAME_IDS}, {}).find(name)
    return game or fail(f"There is no game {name!r}. Choose from {', '.join(GAME_IDS)}.")
