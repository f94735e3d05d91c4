"""A server's message for the puzzle of the day."""

from discord import ButtonStyle

from cogs.screens.standings import SHOWN
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Screen
from engine.names import counted
from services.puzzle_posts import PuzzleDay
from services.text import safe


def puzzle_post(day: PuzzleDay, title: str, *, role: bool) -> Screen:
    """`title` is the game's. Its first line never changes, so that a try before a crash can be found."""
    names = [safe(name) for name, _ in day.solvers[:SHOWN]]
    solved = [
        f"✅ {name}: {counted(tries, 'try', 'tries')}" for name, (_, tries) in zip(names, day.solvers, strict=False)
    ]
    if more := len(day.solvers) - len(names):
        solved.append(f"-# Also: {more} more.")
    head = f"🧩 **Puzzle of the day · {day.day}**"
    if day.over:
        return Screen("\n".join([head, "It has closed.", *(solved or ["Nobody here solved it."])]), user_texts=names)
    lines = [
        head,
        f"Win {title or 'a game'} from its last moves, in two or three minutes. Until <t:{int(day.closes)}:f>.",
        *solved,
        "-# It is played in private. Solve it here without help, and you are named in this message.",
    ]
    buttons = [Button("Solve it", Op.PUZZLE.id(), ButtonStyle.success)]
    if role:
        buttons.append(Button("Ping me for these", Op.PING_ME.id()))
    return Screen("\n".join(lines), rows=[buttons], user_texts=names)
