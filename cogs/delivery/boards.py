"""Getting a board for a message: the picture where it can be shown, otherwise the same as text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cogs.screens.board import Board
from cogs.transport.screen import Panel, Powers
from engine.faces import CardFace
from engine.game import Game
from render.kit.scene import Scene
from services.errors import report
from services.pictures import Pictures
from services.table import Table
from services.tables import reproduction
from services.uploads import CardPage


async def draw_board(
    pictures: Pictures, table: Table, scene: Scene[Any], powers: Powers, *, text_only: bool, showing: str = ""
) -> Board:
    """`showing` is the name of the board that the message has now. A painter's fault is logged, not raised."""
    return await draw_scene(
        pictures,
        table.game,
        scene,
        powers,
        text_only=text_only,
        showing=showing,
        origin=lambda: reproduction(table.row, table.steps),
    )


async def draw_scene(
    pictures: Pictures,
    game: Game[Any],
    scene: Scene[Any],
    powers: Powers,
    *,
    text_only: bool,
    showing: str = "",
    origin: Callable[[], str] = str,
) -> Board:
    """As `draw_board`, for a scene that need not be a stored game's. `origin` is logged with a fault."""
    notes = [] if powers.embeds else ["I lack the Embed Links permission here, so long texts are cut short."]
    if powers.uploads_limited and not text_only:
        notes.append("Discord has limited uploads in this server, so the board is shown as text.")
    elif not powers.files and not text_only:
        notes.append("I lack the Attach Files permission here, so the board is shown as text.")
    elif not text_only:
        try:
            picture = await pictures.board(game, scene, showing)
            picture = replace(picture, in_words=lambda: _text_board(game, scene, origin))
            return Board(picture, note=" ".join(notes))
        except Exception as error:
            error.add_note(origin())
            notes.append(f"I couldn't draw this board, so here it is as text (reference `{report(error)}`).")
    return Board(None, [Panel(text=_text_board(game, scene, origin))], " ".join(notes))


def _text_board(game: Game[Any], scene: Scene[Any], origin: Callable[[], str]) -> str:
    """A fault is logged, not raised: the move is saved, and its question and controls can still be shown."""
    try:
        return game.wording.text_board(scene.view)
    except Exception as error:
        error.add_note(origin())
        return f"I couldn't put this board into words (reference `{report(error)}`). You can play on."


async def draw_cards(pictures: Pictures, game: Game[Any], faces: Sequence[CardFace], page: int = 0) -> CardPage | None:
    """None where the cards have to be given in words. A painter's fault is logged, not raised."""
    try:
        return await pictures.cards(game, faces, page)
    except Exception as error:
        report(error)
        return None


async def with_cards(board: Board, pictures: Pictures, table: Table, powers: Powers, page: int) -> Board:
    """Adds the cards being chosen among, if the board is a picture and a panel can hold another."""
    if board.picture is None or not powers.embeds:
        return board
    return replace(board, cards=await draw_cards(pictures, table.game, table.faces, page))
