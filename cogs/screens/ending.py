"""The last message of a game."""

from dataclasses import dataclass

from discord import ButtonStyle

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import LOG, sheet_buttons
from cogs.screens.progress import gain_lines, next_level_buttons
from cogs.transport.ids import Op
from cogs.transport.screen import ACCENT, Button, Panel, Screen
from db.challenges import Challenge, Kind
from db.games import GameRow, Status
from engine.names import counted
from engine.par import Par
from services.progress import Gain
from services.table import Table
from services.text import safe
from services.uploads import Upload

WON, LOST = 0x68D07C, 0xF4685C
PAR_PENDING = "the coach is playing this deal…"
PAR_LATER = "not known yet; `/board` asks the coach again."


@dataclass(frozen=True)
class Aftermath:
    """What an ending compares the result with.

    par: the coach's result, or why it is not known; None if the game has no coach.
    secret: the game's challenge, while that is open.
    versus: the earlier game on the same deal.
    gain: what it did for the rating and achievements, if it counts.
    """

    par: Par | str | None
    chart: Upload | None = None
    secret: Challenge | None = None
    versus: GameRow | None = None
    versus_name: str = ""
    gain: Gain | None = None


def outcome(row: GameRow) -> str:
    if not row.ended:
        return row.clock or "set-up"
    if row.status == Status.RESIGNED:
        return "resigned"
    if row.tied:
        return f"tied, {row.brief}"
    return f"{'won' if row.won else 'lost'}, {row.brief}"


def ending(table: Table, board: Board, after: Aftermath) -> Screen:
    row, seed = table.row, safe(table.row.seed)
    finished = row.status == Status.FINISHED
    lines = list(table.game.wording.ending(table.view)) if finished else [f"{row.clock}: {row.brief}."]
    lines.append("")
    if after.par is not None:
        lines.append(f"**Par:** {_par(after.par)}")
    if after.versus:
        whose = "Your earlier game" if after.versus.owner == row.owner else f"{after.versus_name}'s game"
        lines.append(f"**{whose}:** {outcome(after.versus)}. **This one:** {outcome(row)}.")
    lines += [*gain_lines(table, after.gain), *_standing(row, made=bool(table.challenge and table.challenge.made))]
    if table.game.is_companion:
        lines.append("Kept in `/stats` as a table play, and never ranked.")
    elif after.secret:
        lines.append(f"The seed stays secret until <t:{int(after.secret.closes)}:f>.")
    else:
        lines.append(f"Seed: {seed}")
    colour = WON if row.won else LOST
    panel = Panel(_title(row), "\n".join(lines), after.chart, ACCENT if row.tied else colour)
    head = f"**Game over** · {heading(table, row.clock)}"
    return Screen(
        top(head, table.words.story, board.note),
        [*board.panels, panel],
        [
            [
                *_play_on_buttons(table, secret=after.secret is not None),
                *next_level_buttons(table, after.gain),
                Button("Replay", Op.REPLAY.id(row.id)),
                *sheet_buttons(table, [LOG]),
            ],
            look_back_buttons(table),
        ],
        board.picture,
        [player_name(table), after.versus_name, "" if after.secret else seed],
    )


def look_back_buttons(table: Table) -> list[Button]:
    """What an ended game offers for learning from it, and for showing it."""
    game = table.row.id
    coached = [
        Button("Review", Op.REVIEW.id(game), ButtonStyle.success),
        Button("Coach's game", Op.COACH_GAME.id(game)),
    ]
    return [*(coached if table.game.has_coach else ()), Button("Time-lapse", Op.TIME_LAPSE.id(game))]


def _title(row: GameRow) -> str:
    if row.status != Status.FINISHED:
        return "You resigned"
    if row.tied:
        return "A tie"
    return "You win!" if row.won else "You lose"


def _par(par: Par | str) -> str:
    if isinstance(par, str):
        return par
    return f"the coach {'won' if par.won else 'lost'} this deal, {par.brief}."


def _standing(row: GameRow, *, made: bool) -> list[str]:
    notes = [f"Played with {counted(row.hints, 'hint')}, so it is unrated."] if row.hints else []
    if row.practice:
        notes.append(f"A practice game ({row.practice.replace('-', ' ')}), kept apart in `/stats`.")
    if row.challenge and row.status == Status.FINISHED:
        where = "see `/leaderboard`." if row.guild or made else "use `/daily play` in a server to join its leaderboard."
        notes.append(f"Ranked: {where}" if row.ranked_day else "Finished after the close: kept, but unranked.")
    return notes


def _play_on_buttons(table: Table, *, secret: bool) -> list[Button]:
    row = table.row
    if table.game.is_companion:
        return [Button("Play again", Op.REMATCH.id(row.id, arg="new"), ButtonStyle.primary)]
    if row.challenge:
        share = Button("Share my result", Op.RESULT.id(row.id), ButtonStyle.primary)
        named = row.guild or (table.challenge and table.challenge.kind == Kind.FRIENDS)
        others = [Button("The others", Op.ATTEMPTS.id(row.challenge))] if named else []
        return [share, *others] if secret else [share, *others, Button("Play this deal", Op.SAME_DEAL.id(row.id))]
    return [
        Button("Rematch", Op.REMATCH.id(row.id, arg="new"), ButtonStyle.primary),
        Button("Rematch, same seed", Op.REMATCH.id(row.id, arg="same")),
    ]
