"""What members talk about: a podium, a shared result, each other's attempts, and two plays side by side."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from cogs.screens import standings
from cogs.screens.board import Board, player_name
from cogs.screens.ending import outcome
from cogs.transport.ids import Op
from cogs.transport.screen import MAX_CHOICES, Button, Choice, Menu, Panel, Row, Screen
from db.challenges import Challenge
from db.games import Status
from db.standings import Standing
from engine.game import Game
from engine.names import capital, clip, counted
from render.podium import Podium, ordinal
from services.comparison import Comparison
from services.table import Table
from services.text import plain
from services.uploads import Upload

COACH = "coach"
"""In place of a game's id, in a comparison's control."""
THE_COACH = "the coach"
PER_PAGE = MAX_CHOICES - 1


def podium(
    game: Game[Any], challenge: Challenge, entrants: Sequence[Standing], drawn: Podium | None, picture: Upload | None
) -> Screen:
    chart = (
        {one.player: on.mark for one, on in zip(entrants, drawn.finishers, strict=False)} if drawn and picture else {}
    )
    lines = [
        f"🏆 **Final standings: {standings.title(game, challenge)}**",
        *standings.marks(challenge),
        *(standings.table_lines(entrants, chart=chart) if entrants else ["Nobody played."]),
        f"🎓 Par: {standings.par(challenge)}{' 🟢' if chart and challenge.par_scores else ''}",
    ]
    look = [Button("Replay an attempt", Op.ATTEMPTS.id(challenge.id), ButtonStyle.primary)] if entrants else []
    if game.has_coach:
        look.append(Button("Replay the coach", Op.COACH_CHALLENGE.id(challenge.id)))
    then = [Button("Compare with me", Op.ATTEMPTS.id(challenge.id, 1))] if entrants else []
    then.append(Button("Practise this deal", Op.PRACTISE.id(challenge.id), ButtonStyle.success))
    return Screen(
        "\n".join(lines), rows=[look, then], file=picture, user_texts=standings.user_texts(challenge, entrants)
    )


def shared(table: Table, challenge: Challenge, streak: int, picture: Upload | None, *, invite: bool) -> Screen:
    """With `invite`, readers who have no announcement at hand get a button to play."""
    row, name = table.row, player_name(table)
    lines = [
        f"{'🏆' if row.won else '🌑'} **{name}** · {standings.title(table.game, challenge)}",
        f"{capital(outcome(row))}{'' if row.ranked_day else ' (unranked)'}. Par: {standings.par(challenge)}.",
    ]
    if streak > 1:
        lines.append(f"🔥 {counted(streak, 'day')} in a row")
    if challenge.known:
        lines.append(f"-# {'They' if challenge.maker == row.owner else 'Its maker'} chose the seed.")
    rows = [[Button("Take it on", Op.DAILY.id(challenge.id))]] if invite and table.ranked and not challenge.made else []
    return Screen("\n".join(lines), rows=rows, file=picture, user_texts=[name])


def finishers(game: Game[Any], challenge: Challenge) -> Screen:
    lines = [
        f"💬 **Finishers of {standings.title(game, challenge)}**",
        "Everyone here has had their attempt, so talk freely about the deal. I let others in as they finish.",
        "-# Moderators can open this thread at any time, and should not invite anyone to it.",
    ]
    return Screen(
        "\n".join(lines), rows=[[Button("Watch the others", Op.ATTEMPTS.id(challenge.id), ButtonStyle.primary)]]
    )


def attempts(
    game: Game[Any], challenge: Challenge, entrants: Sequence[Standing], private: int, reader: int, page: int
) -> Screen:
    """Menus of the attempts that the reader may see."""
    pages = max(1, -(-len(entrants) // PER_PAGE))
    page %= pages
    shown = entrants[page * PER_PAGE : (page + 1) * PER_PAGE]
    others = [_choice(one) for one in shown if one.player != reader and one.status != Status.LIVE]
    others += [Choice(COACH, "The coach", standings.par(challenge))] if game.has_coach else []
    rows: list[Row] = []
    if shown:
        rows.append(Menu(Op.ATTEMPTS.id(challenge.id, 2), "Replay or watch…", [_choice(one) for one in shown]))
    if others:
        rows.append(Menu(Op.COMPARE.id(challenge.id), "Compare with me…", others))
    if pages > 1:
        rows.append([Button(f"More ({page + 1} of {pages})", Op.ATTEMPTS.id(challenge.id, 3, page + 1))])
    lines = [f"**{standings.title(game, challenge)}**: {counted(len(entrants), 'attempt')} open to you."]
    if private:
        lines.append(f"-# {private} more {'is' if private == 1 else 'are'} kept private.")
    return Screen("\n".join(lines), rows=rows)


def _choice(one: Standing) -> Choice:
    if one.status != Status.FINISHED:
        return Choice(
            str(one.game), plain(one.name) or "A player", "still playing" if one.status == Status.LIVE else "resigned"
        )
    place = ordinal(one.place) if one.place else "Unranked"
    return Choice(str(one.game), f"{place} · {plain(one.name)}", f"{'won' if one.won else 'lost'}, {one.brief}")


def comparison(
    own: Table, name: str, their_outcome: str, found: Comparison, board: Board, chart: Upload | None, replay: Button
) -> Screen:
    """`name` is the other's, made safe. The board is the one at which the two parted."""
    turn, subject = own.game.wording.turn_name.lower(), "The coach" if name == THE_COACH else name
    lines = [f"⚖️ **{own.game.wording.short_title}** · you and {name}"]
    if parting := found.parting:
        when = f"after {counted(parting.agreed, 'move')} alike" if parting.agreed else "at the very first choice"
        lines += [
            f"You parted {when}: {parting.clock}. *{parting.question}*",
            f"🔵 You: {clip(parting.choices[0], 600)}",
            f"🟣 {subject}: {clip(parting.choices[1], 600)}",
        ]
    else:
        lines.append("You made the same moves for as long as you both played.")
    ends = [f"🔵 You {outcome(own.row)}.", f"🟣 {subject} {their_outcome}."]
    if swing := found.widest_swing:
        net = "" if found.courses[0][0].rival is None else ", net of the opponent's gain"
        ends.append(f"The widest swing was in {turn} {swing[0]}: {swing[1]:+} for you, {swing[2]:+} for {name}{net}.")
    mine = Button("Replay mine", Op.REPLAY.id(own.row.id, 1, found.parting.turn if found.parting else 0))
    panels = [*board.panels, Panel("How each came out", "\n".join(ends), chart)]
    return Screen("\n".join(lines), panels, [[mine, replay]], board.picture, [name])


def open_challenges(titled: Sequence[tuple[str, Challenge]]) -> Screen:
    lines = [
        f"**{title}**, until <t:{int(one.closes)}:f>{' · ⚠️ its maker chose the seed' if one.known else ''}"
        for title, one in titled
    ]
    lines += [f"-# {standings.who_may_see(titled[0][1])}"]
    choices = [Choice(str(one.id), title, plain(one.set_up)) for title, one in titled[:MAX_CHOICES]]
    rows = [Menu(Op.DAILY.id(), "Play…", choices), Menu(Op.STANDINGS.id(), "Standings…", choices)]
    return Screen(panels=[Panel("Open challenges", "\n".join(lines))], rows=rows)
