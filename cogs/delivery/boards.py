"""Getting a board for a message: the picture where it can be shown, otherwise the same as text."""

from typing import Any

from cogs.screens.board import Board
from cogs.transport.screen import Panel, Powers
from render.kit.scene import Scene
from services.errors import report
from services.pictures import Pictures
from services.table import Table
from services.tables import reproduction


async def draw_board(
    pictures: Pictures, table: Table, scene: Scene[Any], powers: Powers, *, text_only: bool, showing: str = ""
) -> Board:
    """`showing` is the name of the board that the message has now. A painter's fault is logged, not raised."""
    notes = [] if powers.embeds else ["I lack the Embed Links permission here, so long texts are cut short."]
    if not powers.files and not text_only:
        notes.append("I lack the Attach Files permission here, so the board is shown as text.")
    elif not text_only:
        try:
            return Board(await pictures.board(table.game, scene, showing), note=" ".join(notes))
        except Exception as error:
            error.add_note(reproduction(table.row, table.steps))
            notes.append(f"I couldn't draw this board, so here it is as text (reference `{report(error)}`).")
    return Board(None, [Panel(text=table.game.wording.text_board(scene.view))], " ".join(notes))
