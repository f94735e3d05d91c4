"""Daily challenges and leaderboards in words. None of it says anything about a deal."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from cogs.transport.ids import Op
from cogs.transport.screen import Button, Screen
from db.challenges import Challenge
from db.games import Status
from db.standings import Standing, Total
from engine.game import Game
from engine.names import counted
from services.text import safe

SHOWN = 12
MODERATORS = "Moderators: Discord shows you other people's private threads. Opening one spoils your own day."
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def title(game: Game[Any], challenge: Challenge) -> str:
    kind = "daily" if challenge.days == 1 else "week-long challenge"
    return f"{game.wording.short_title} {kind} · {challenge.day}"


def par(challenge: Challenge) -> str:
    if not challenge.par_brief:
        return "none"
    return f"the coach {'won' if challenge.par_won else 'lost'}, {challenge.par_brief}"


def _place(place: int) -> str:
    return _MEDALS.get(place, f"`{place}.`")


def table_lines(entrants: Sequence[Standing], reader: int | None = None) -> list[str]:
    ranked = [(entrant.place, entrant) for entrant in entrants if entrant.place]
    lines = [
        f"{_place(place)} {safe(entrant.name)}: {'won' if entrant.won else 'lost'}, {entrant.brief}"
        for index, (place, entrant) in enumerate(ranked)
        if index < SHOWN or entrant.player == reader
    ]
    playing = sum(entrant.status == Status.LIVE for entrant in entrants)
    rest = {"more": len(ranked) - len(lines), "unfinished": playing, "unranked": len(entrants) - len(ranked) - playing}
    others = ", ".join(f"{count} {what}" for what, count in rest.items() if count)
    return (lines or ["No ranked results."]) + ([f"-# Also: {others}."] if others else [])


def total_lines(totals: Sequence[Total], reader: int) -> list[str]:
    lines, place = [], 0
    for index, total in enumerate(totals):
        place = place if index and total.points == totals[index - 1].points else index + 1
        if index < SHOWN or total.player == reader:
            record = f"{counted(total.played, 'challenge')}, {counted(total.firsts, 'first place')}"
            lines.append(f"{_place(place)} {safe(total.name)}: **{counted(total.points, 'point')}** ({record})")
    return lines


def _play(challenge: Challenge) -> list[Button]:
    return [Button("Play", Op.DAILY.id(challenge.id), ButtonStyle.success)]


def _names(entrants: Sequence[Standing]) -> list[str]:
    return [safe(entrant.name) for entrant in entrants[:SHOWN]]


def starter(game: Game[Any], challenge: Challenge) -> Screen:
    text = f"📅 **{title(game, challenge)}** is open until <t:{int(challenge.closes)}:f>. Standings are in the thread."
    return Screen(text, rows=[_play(challenge)])


def announcement(game: Game[Any], challenge: Challenge, entrants: Sequence[Standing], *, closed: bool) -> Screen:
    closes = int(challenge.closes)
    lines = [
        f"## {title(game, challenge)}",
        f"Closed <t:{closes}:f>." if closed else f"Closes <t:{closes}:f> (<t:{closes}:R>).",
        "One deal for everyone, one ranked attempt each, played in private, with no hints and no rewind.",
        f"**Par:** {par(challenge)}.",
        "",
        *table_lines(entrants),
        f"-# {MODERATORS}",
    ]
    return Screen("\n".join(lines), rows=[] if closed else [_play(challenge)], user_texts=_names(entrants))


def final(game: Game[Any], challenge: Challenge, entrants: Sequence[Standing]) -> Screen:
    lines = [
        f"**Final standings: {title(game, challenge)}**",
        *(table_lines(entrants) if entrants else ["Nobody played."]),
        f"Par: {par(challenge)}. To practise this deal: `/play game:{game.id} seed:{challenge.seed}`",
    ]
    return Screen("\n".join(lines), user_texts=_names(entrants))
