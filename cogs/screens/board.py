"""The top of every message about a game: its heading, what just happened, and the board."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.transport.screen import Panel
from db.games import GameRow
from services.table import Table
from services.text import safe
from services.uploads import CardPage, Upload

STORY_LINES = 12
STORY_ROOM = 1500


@dataclass(frozen=True)
class Board:
    """A picture, or the same as text with the reason why. `cards` are those being chosen among."""

    picture: Upload | None = None
    panels: Sequence[Panel] = ()
    note: str = ""
    cards: CardPage | None = None


def player_name(table: Table) -> str:
    return safe(table.player.name)


def heading(table: Table, clock: str) -> str:
    parts = [f"**{table.game.wording.short_title}**", clock, player_name(table)]
    if table.row.challenge:
        parts.append("challenge" if table.challenge and table.challenge.made else "daily")
    elif table.row.puzzle:
        parts.append(table.row.practice.replace("-", " "))
    elif table.row.practice:
        parts.append("practice")
    return " · ".join(parts)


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
