"""A challenge's announcement and standings in words. None of it says anything about a deal until the close."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from cogs.transport.ids import Op
from cogs.transport.screen import Button, Screen
from db.challenges import Challenge, Kind
from db.games import Status
from db.standings import Standing, Total
from engine.game import Game
from engine.names import counted, listed
from services.seasons import month_of, season_of
from services.text import safe

SHOWN = 12
OPENING = "📅"
MODERATORS = "Moderators: Discord shows you other people's private threads. Opening one spoils your own day."
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_KINDS = {
    Kind.SHORT: "short daily",
    Kind.WEEKLY: "weekly",
    Kind.SERVER: "challenge",
    Kind.FRIENDS: "friends' challenge",
}


def kind_of(challenge: Challenge) -> str:
    kind = _KINDS.get(Kind(challenge.kind), "daily" if challenge.days == 1 else "week-long challenge")
    return f"{kind} {challenge.number}" if challenge.number > 1 else kind


def title(game: Game[Any], challenge: Challenge) -> str:
    return f"{game.wording.short_title} {kind_of(challenge)} · {challenge.day}"


def month_name(month: str) -> str:
    return f"{dt.date.fromisoformat(f'{month}-01'):%B %Y}"


def par(challenge: Challenge) -> str:
    if not challenge.par_brief:
        return "none"
    return f"the coach {'won' if challenge.par_won else 'lost'}, {challenge.par_brief}"


def who_may_see(challenge: Challenge) -> str:
    """What a player is told before their first move."""
    later = "the named friends" if challenge.kind == Kind.FRIENDS else "members of a server where you enter"
    return f"Finishers can watch your attempt, and after the close {later} can replay it. `/settings` stops that."


def marks(challenge: Challenge) -> list[str]:
    """What sets the challenge apart from a plain daily."""
    lines = [f"**Set-up:** {safe(challenge.set_up, 400)}."] if challenge.set_up else []
    if challenge.known:
        lines.append("⚠️ Its maker chose the seed, and could know the deal. It earns no season points.")
    return lines


def _place(place: int, *, medal: bool = True) -> str:
    return _MEDALS[place] if medal and place in _MEDALS else f"`{place}.`"


def table_lines(
    entrants: Sequence[Standing], reader: int | None = None, chart: Mapping[int, str] | None = None
) -> list[str]:
    """`chart` has the emoji of each player's line, where a chart goes with it."""
    ranked = [(entrant.place, entrant) for entrant in entrants if entrant.place]
    lines = []
    for index, (place, one) in enumerate(ranked):
        if index < SHOWN or one.player == reader:
            line = f"{_place(place, medal=one.has_medal)} {safe(one.name)}: {'won' if one.won else 'lost'}, {one.brief}"
            line += f" · +{one.points}" if one.earns else ""
            lines.append(f"{line} {(chart or {}).get(one.player, '')}".rstrip())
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


def winners(entrants: Sequence[Standing]) -> str:
    """Who came first, as a sentence."""
    first = [one for one in entrants if one.place == 1]
    if not first:
        return "Nobody finished." if entrants else "Nobody played."
    rest = [counted(len(first) - 3, "other")] if first[3:] else []
    who, result = listed([*(f"**{safe(one.name)}**" for one in first[:3]), *rest]), first[0].brief
    if first[1:]:
        return f"{who} share first place{'' if first[0].won else ', though nobody won'}."
    if first[0].won:
        return f"{who} takes it, {result}."
    return f"Nobody won; {who} came closest, {result}."


def play_button(challenge: Challenge) -> Button:
    return Button("Play", Op.DAILY.id(challenge.id), ButtonStyle.success)


def user_texts(challenge: Challenge, entrants: Sequence[Standing] = ()) -> list[str]:
    made = [safe(challenge.set_up, 400), safe(challenge.seed)] if challenge.made else []
    return [*made, *(safe(entrant.name) for entrant in entrants[:SHOWN])]


def starter(
    game: Game[Any], challenge: Challenge, *, friends: Sequence[int] = (), role: bool = False, thread: bool = True
) -> Screen:
    """The announcement in the channel. `friends` are named and not pinged. With `role`, members can ask to be."""
    where = " Standings are in the thread." if thread else ""
    lines = [
        f"{OPENING} **{title(game, challenge)}** is open until <t:{int(challenge.closes)}:f>.{where}",
        *_made_by(challenge, friends),
        *marks(challenge),
        f"-# {who_may_see(challenge)}",
    ]
    buttons = [play_button(challenge)]
    if not thread:
        buttons.append(Button("Standings", Op.STANDINGS.id(challenge.id)))
    if role:
        buttons.append(Button("Ping me for these", Op.PING_ME.id()))
    return Screen("\n".join(lines), rows=[buttons], user_texts=user_texts(challenge))


def result(game: Game[Any], challenge: Challenge, entrants: Sequence[Standing]) -> Screen:
    """What the announcement becomes at the close."""
    lines = [f"🏁 **{title(game, challenge)}** has closed. {winners(entrants)}", *marks(challenge)]
    button = Button("Results", Op.STANDINGS.id(challenge.id))
    return Screen("\n".join(lines), rows=[[button]], user_texts=user_texts(challenge, entrants))


def announcement(
    game: Game[Any], challenge: Challenge, entrants: Sequence[Standing], *, closed: bool, friends: Sequence[int] = ()
) -> Screen:
    closes, season = int(challenge.closes), season_of(challenge)
    later = season != month_of(challenge.day) and not (challenge.known or challenge.kind == Kind.FRIENDS)
    lines = [
        f"## {title(game, challenge)}",
        f"Closed <t:{closes}:f>. {winners(entrants)}" if closed else f"Closes <t:{closes}:f> (<t:{closes}:R>).",
        "One deal for everyone, one ranked attempt each, played in private, with no hints and no rewind.",
        *([f"It counts towards the season of {month_name(season)}."] if later else []),
        *_made_by(challenge, friends),
        *marks(challenge),
        f"**Par:** {par(challenge)}.",
        "",
        *table_lines(entrants),
        *([] if closed else [f"-# {who_may_see(challenge)}", f"-# {MODERATORS}"]),
    ]
    rows = [] if closed else [[play_button(challenge)]]
    return Screen("\n".join(lines), rows=rows, user_texts=user_texts(challenge, entrants))


def final(game: Game[Any], challenge: Challenge, entrants: Sequence[Standing]) -> Screen:
    practice = f"To practise this deal: `/play game:{game.id} seed:{challenge.seed}`"
    if challenge.set_up or challenge.made:  # the command would not bring the set-up
        practice = f"Seed: {safe(challenge.seed)}. `/daily results` has the deal to practise."
    lines = [
        f"**Final standings: {title(game, challenge)}**",
        *(table_lines(entrants) if entrants else ["Nobody played."]),
        f"Par: {par(challenge)}. {practice}",
    ]
    return Screen("\n".join(lines), user_texts=user_texts(challenge, entrants))


def _made_by(challenge: Challenge, friends: Sequence[int]) -> list[str]:
    others = listed(f"<@{friend}>" for friend in friends if friend != challenge.maker)
    maker = f"<@{challenge.maker}>" if challenge.maker else "Someone"
    if others:
        return [f"{maker} challenges {others}."]
    return [f"Made by {maker}."] if challenge.maker else []
