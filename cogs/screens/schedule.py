"""A server's schedule in words."""

from collections.abc import Sequence
from typing import Any

from db.challenges import Schedule
from engine import packs
from engine.game import Game
from engine.names import listed
from services import set_ups, timetable


def schedule_lines(schedule: Schedule, games: Sequence[Game[Any]]) -> list[str]:
    dailies, weeklies = timetable.by_pace(schedule, games)
    when = f" at {schedule.time} ({schedule.zone})" if schedule.time else ""
    lines = []
    if dailies or not (weeklies or schedule.puzzle):
        titles = [_short(game) if schedule.short else game.wording.short_title for game in dailies]
        lines.append(f"Each day{when} I post in <#{schedule.channel}>: {_listed(titles, schedule)}.")
    if weeklies:
        titles = [game.wording.short_title for game in weeklies]
        lines.append(f"Each Monday{when} I post a weekly in <#{schedule.channel}>: {_listed(titles, schedule)}.")
    if schedule.puzzle:
        lines.append(f"Each day{when} I post the puzzle of the day in <#{schedule.channel}>.")
    if schedule.week:
        lines.append("The longer games' challenges stay open for a week, so seven overlap; `weekly` opens just one.")
    if schedule.vary:
        lines.append("The set-up and the level change from one challenge to the next.")
    return lines


def _listed(titles: Sequence[str], schedule: Schedule) -> str:
    return (listed(titles) or "nothing") + (", in turn" if schedule.rotate and titles[1:] else "")


def _short(game: Game[Any]) -> str:
    pack = packs.stock(game)
    words = set_ups.in_words(game, pack, game.options(pack, game.short_set_up))
    return f"{game.wording.short_title} ({words})" if words else game.wording.short_title
