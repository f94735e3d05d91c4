"""The `soloist` command."""

from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.simulate import play_all, summarise
from engine import packs
from engine.game import Game
from engine.names import fold
from engine.schema import PackError
from engine.simulation import RANDOM
from games import GAME_IDS, load_game

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAME_IDS))]


@app.callback()
def main() -> None:
    """Solo board games in Discord."""


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def game_named(name: str) -> Game[Any]:
    if fold(name) not in GAME_IDS:
        fail(f"There is no game {name!r}. Choose from {', '.join(GAME_IDS)}.")
    return load_game(fold(name))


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
    game = game_named(name)
    if player not in (RANDOM, *game.players):
        fail(f"There is no player {player!r}. Choose from {', '.join((RANDOM, *game.players))}.")
    try:
        source = packs.read_source(pack) if pack else None
        content = packs.stock(game) if source is None else packs.parse(game, source)
        options = game.options(content, dict(pair.partition("=")[::2] for pair in option or ()))
    except PackError as error:
        fail(f"{pack}: {error}")
    except ValueError as error:
        fail(f"{error}.")
    seeds = [f"{seed}-{number}" for number in range(1, games + 1)]
    if summarise(play_all(game.id, source, player, options, seeds, jobs), games, as_json=as_json):
        raise typer.Exit(1)
