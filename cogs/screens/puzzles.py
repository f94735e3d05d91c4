"""A puzzle's task, its last message and its solution."""

from discord import ButtonStyle

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import LOG, confirmation, sheet_buttons
from cogs.screens.ending import LOST, WON
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Panel, Screen
from db.games import Practice, Status
from engine.names import clip, counted
from engine.puzzles import PROOF_DEALS, rules_of
from services.puzzles import Solution, Standing
from services.table import Table
from services.uploads import Upload

LONGEST_ANSWER = 240


def task(table: Table) -> str:
    """What stands above a puzzle's board until the first move; nothing for any other game."""
    if not (table.row.puzzle and table.game.puzzles and table.position) or table.position.last_press():
        return ""
    stake = " A hint forfeits today's streak." if table.row.practice == Practice.DAILY_PUZZLE else ""
    return f"🧩 **{table.game.puzzles.task}** The obvious move loses.\n-# `/resign` gives up.{stake}"


def puzzle_ending(table: Table, board: Board, beneath: Upload | None, standing: Standing) -> Screen:
    row, puzzle = table.row, standing.puzzle.id
    lines = [*table.game.wording.ending(table.view), ""] if row.status == Status.FINISHED else []
    title, colour = ("Solved!", WON) if row.won else ("Not solved", LOST)
    buttons = [
        Button("Retry", Op.PUZZLE.id(puzzle), ButtonStyle.secondary if row.won else ButtonStyle.primary),
        Button(
            "Next puzzle", Op.NEXT_PUZZLE.id(arg=row.game), ButtonStyle.primary if row.won else ButtonStyle.secondary
        ),
        Button("Solution", Op.SOLUTION.id(puzzle)),
        *sheet_buttons(table, [LOG]),
    ]
    return Screen(
        top(f"**Game over** · {heading(table, row.clock)}", table.words.story, board.note),
        [*board.panels, Panel(title, "\n".join(lines + _record(standing)), beneath, colour)],
        [buttons],
        board.picture,
        [player_name(table)],
    )


def solution_warning(puzzle: int) -> Screen:
    text = "Once you have seen the solution, today's puzzle cannot add to your streak. You can still retry without it."
    return Screen(text, rows=[confirmation("Show the solution", Op.SOLUTION.id(puzzle, arg="sure"))])


def solution_screen(puzzle: int, solution: Solution) -> Screen:
    winning, obvious = solution.winning, solution.obvious
    lines = [f"`{number}.` {_action(action)}" for number, action in enumerate(winning.actions, 1)]
    lines += [
        f"That wins: **{winning.result}**.",
        f"-# It needs no luck that I could find: it also wins on {PROOF_DEALS} other shuffles of all that is hidden.",
    ]
    trap = [
        _action(obvious.actions[0]),
        f"It {rules_of(solution.game).why_obvious}, but the best play that I found after it loses:"
        f" **{obvious.result}**.",
    ]
    panels = [
        Panel("The solution", "\n".join(lines), colour=WON),
        Panel("The obvious move", "\n".join(trap), colour=LOST),
    ]
    buttons = [Button("Retry", Op.PUZZLE.id(puzzle)), Button("Next puzzle", Op.NEXT_PUZZLE.id(arg=solution.game.id))]
    return Screen(panels=panels, rows=[buttons])


def _action(answers: list[str]) -> str:
    return "\n↳ ".join(clip(" ".join(answer.split()), LONGEST_ANSWER) for answer in answers)


def _record(standing: Standing) -> list[str]:
    result, lines = standing.result, []
    if result.solved:
        tries = "at the first try" if result.tries == 1 else f"in {result.tries} tries"
        lines.append(f"You solved it {tries}{', with help' if result.helped else ''}.")
    else:
        lines.append("There is a sure win from the start.")
    if standing.closes is None:
        return lines
    if standing.streak_at_stake:
        lines.append(f"Solve it without help by <t:{int(standing.closes)}:t>, and it still counts for your streak.")
    elif result.helped:
        lines.append("With a hint or the solution, it does not count for your streak.")
    if standing.streak:
        best = f" (best {standing.best_streak})" if standing.best_streak > standing.streak else ""
        lines.append(f"🔥 Puzzle streak: **{counted(standing.streak, 'day')}**{best}")
    return [*lines, f"-# The next puzzle of the day comes <t:{int(standing.closes)}:R>."]
