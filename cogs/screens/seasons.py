"""Seasons, champions and head-to-head records in words."""

import itertools
from collections.abc import Sequence

from cogs.screens import standings
from cogs.transport.screen import Panel, Screen
from db import points
from db.seasons import Champion, Meeting
from db.standings import Total
from engine.names import counted, listed
from services.catalog import Catalog
from services.text import safe

SCORING = (
    f"A finish earns {points.FINISH} point, a win {points.WIN} more, making par {points.PAR}, and each player"
    f" beaten 1, up to {points.FIELD}."
)
RUNNERS_UP, SEASONS_SHOWN, LATEST = 5, 36, 10


def crowned(month: str, champions: Sequence[Champion], totals: Sequence[Total]) -> Screen:
    title = "champions" if champions[1:] else "champion"
    lines = [
        f"👑 **The season of {standings.month_name(month)} is over**",
        f"## {_names(champions)}: {title}, with {counted(champions[0].points, 'point')}",
        *standings.total_lines(totals[:RUNNERS_UP], 0),
        "-# A new season has begun, with everyone on nought. `/leaderboard` keeps every champion.",
    ]
    names = [*(one.name or "" for one in champions), *(one.name for one in totals[:RUNNERS_UP])]
    return Screen("\n".join(lines), user_texts=[safe(name) for name in names])


def roll_of_honour(champions: Sequence[Champion]) -> Screen:
    seasons = [list(group) for _, group in itertools.groupby(champions, lambda one: one.month)][:SEASONS_SHOWN]
    lines = [
        f"👑 {standings.month_name(one[0].month)}: **{_names(one)}**, {counted(one[0].points, 'point')}"
        for one in seasons
    ]
    return Screen(panels=[Panel("Champions", "\n".join(lines))], user_texts=[safe(one.name or "") for one in champions])


def head_to_head(catalog: Catalog, name: str, meetings: Sequence[Meeting]) -> Screen:
    """`name` is the other's, made safe."""
    by_game = sorted(meetings, key=lambda one: one.game)
    lines = [f"**{_record(meetings)}** in {counted(len(meetings), 'challenge')} that you both finished."]
    if by_game[0].game != by_game[-1].game:
        groups = itertools.groupby(by_game, lambda one: one.game)
        lines += [f"- {catalog.title(game)}: {_record(list(group))}" for game, group in groups]
    form = "".join("🟨✅❌"[_sign(one)] for one in reversed(meetings[:LATEST]))
    lines.append(f"Lately, oldest first: {form}")
    return Screen(f"⚔️ **You and {name}**\n" + "\n".join(lines), user_texts=[name])


def _sign(meeting: Meeting) -> int:
    return (meeting.own_place < meeting.their_place) - (meeting.own_place > meeting.their_place)


def _record(meetings: Sequence[Meeting]) -> str:
    signs = [_sign(one) for one in meetings]
    return f"{signs.count(1)} ahead, {signs.count(0)} level, {signs.count(-1)} behind"


def _names(champions: Sequence[Champion]) -> str:
    more = [counted(len(champions) - RUNNERS_UP, "other")] if champions[RUNNERS_UP:] else []
    names = ("a forgotten player" if one.name is None else safe(one.name) for one in champions[:RUNNERS_UP])
    return listed([*names, *more])
