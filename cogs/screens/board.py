"""The top of every message about a game: its heading, what just happened, and the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cogs.transport.screen import Panel, Powers
from db.games import GameRow
from render.kit.scene import Scene
from services.errors import report
from services.pictures import Pictures, Upload
from services.table import Table
from services.tables import reproduction
from services.text import safe

STORY_LINES = 12
STORY_ROOM = 1500


@dataclass(frozen=True)
class Board:
    """A picture, or the same as text with the reason why."""

    picture: Upload | None = None
    panels: Sequence[Panel] = ()
    note: str = ""


async def board(
    pictures: Pictures, table: Table, scene: Scene[Any], powers: Powers, *, text_only: bool, showing: str = ""
) -> Board:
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


def player_name(table: Table) -> str:
    return safe(table.player.name)


def heading(table: Table, clock: str) -> str:
    kind = " · daily" if table.row.challenge else " · practice" if table.row.practice else ""
    return f"**{table.game.wording.short_title}** · {clock} · {player_name(table)}{kind}"


def top(head: str, story: Sequence[str], *notes: str, lines: int = STORY_LINES) -> str:
    """A heading, the latest lines of the story that fit, and notes in small print."""
    shown = list(story[-lines:])
    while len(shown) > 1 and sum(len(line) + 1 for line in shown) > STORY_ROOM:
        del shown[0]
    earlier = [f"-# {len(story) - len(shown)} earlier: see `/log`"] if len(shown) < len(story) else []
    return "\n".join([head, *earlier, *shown, *(f"-# {note}" for note in notes if note)])


def link(row: GameRow) -> str:
    message = f"/{row.message}" if row.message else ""
    return f"https://discord.com/channels/{row.guild or '@me'}/{row.channel}{message}"
