"""Who may see a game. Every route to someone's board, cards, log or deal asks here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from db import challenges, games, puzzles, standings
from db.challenges import Challenge, Kind
from db.database import Database
from db.games import GameRow, Seating, Sharing, Status
from services.calendar import Calendar
from services.errors import RefusedError

HIDDEN = "That game is not open to you. Its player can change that with `/share`."
SPOILER = "That is today's challenge. Finish your own attempt first (`/daily play`), or wait until it closes."
_MADE_SPOILER = "That challenge is open. Finish your own attempt first (`/challenge list`), or wait until it closes."
_PUZZLE_SPOILER = "That is the puzzle of the day. Solve it first (`/puzzle`), or wait until tomorrow."
_AS_ITS_CHANNEL = (Sharing.CHANNEL, Sharing.MEMBERS)


def spoiler(challenge: Challenge) -> str:
    return _MADE_SPOILER if challenge.made else SPOILER


@dataclass(frozen=True)
class Viewer:
    """Someone asking from a channel. `can_view` says whether they can see another channel of that server."""

    user: int
    guild: int | None
    channel: int | None
    can_view: Callable[[int], bool]


class Access:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar

    async def open_challenge(self, row: GameRow) -> Challenge | None:
        """The challenge that the game is an attempt at, while that is open."""
        challenge = await challenges.get(self._db, row.challenge) if row.challenge else None
        return challenge if challenge and self._calendar.now() < challenge.closes else None

    async def is_todays_puzzle(self, row: GameRow) -> bool:
        """Whether the game is a try at the puzzle of the day, which would show its solution."""
        puzzle = await puzzles.get(self._db, row.puzzle) if row.puzzle else None
        return puzzle is not None and puzzle.day == self._calendar.today().isoformat()

    async def refusal(self, row: GameRow, viewer: Viewer) -> str | None:
        """Why the viewer may not see the game, or None if they may."""
        if row.owner == viewer.user:
            return None
        if not (_in_sight(row, viewer) or await self._among_entrants(row, viewer)):
            return HIDDEN
        if challenge := await self.open_challenge(row):
            own = await games.attempt(self._db, challenge.id, viewer.user)
            if own is None or not own.ended:
                return spoiler(challenge)
        if row.puzzle and await self.is_todays_puzzle(row):
            result = await puzzles.result(self._db, row.puzzle, viewer.user)
            if not (result and (result.solved or result.helped)):
                return _PUZZLE_SPOILER
        return None

    async def check(self, row: GameRow, viewer: Viewer) -> None:
        if why := await self.refusal(row, viewer):
            raise RefusedError(why)
        if row.status == Status.SETUP:
            raise RefusedError("That game is still being set up, so there is nothing to see yet.")

    async def visible(self, rows: Iterable[GameRow], viewer: Viewer, limit: int = 25) -> list[GameRow]:
        found: list[GameRow] = []
        for row in rows:
            if len(found) < limit and row.status != Status.SETUP and not await self.refusal(row, viewer):
                found.append(row)
        return found

    async def may_show_in_channel(self, row: GameRow, *, same_audience: bool) -> bool:
        """Whether the game may be shown in a server's channel, to everyone who reads there."""
        if await self.open_challenge(row) or await self.is_todays_puzzle(row):
            return False
        in_the_open = row.sharing in _AS_ITS_CHANNEL and row.seating == Seating.OPEN
        return row.sharing == Sharing.ANYONE or (in_the_open and same_audience)

    async def deal_is_public(self, row: GameRow) -> bool:
        """The seed gives away every card to come, so it is released only when nobody can gain from it."""
        return row.ended and not row.puzzle and not await self.open_challenge(row)

    async def check_deal(self, row: GameRow) -> None:
        """Refuse, saying why, unless `deal_is_public`."""
        if row.puzzle:
            raise RefusedError("That is a puzzle, which has no deal to play. `/puzzle` gives you one to try.")
        if challenge := await self.open_challenge(row):
            raise RefusedError(f"This challenge's deal stays secret until it closes <t:{int(challenge.closes)}:R>.")
        if not row.ended:
            raise RefusedError("That game is still being played, so its deal stays secret until it ends.")

    async def _among_entrants(self, row: GameRow, viewer: Viewer) -> bool:
        """Whether it is an attempt that is open to the viewer's server, or to friends of whom the viewer is one."""
        if row.sharing != Sharing.MEMBERS or row.challenge is None:
            return False
        challenge = await challenges.get(self._db, row.challenge)
        if challenge and challenge.kind == Kind.FRIENDS:
            return viewer.user in await challenges.invited(self._db, challenge.id)
        return viewer.guild in await standings.boards_of(self._db, row.challenge, row.owner)


def _in_sight(row: GameRow, viewer: Viewer) -> bool:
    if row.sharing not in _AS_ITS_CHANNEL:
        return row.sharing == Sharing.ANYONE
    if row.channel is None or row.guild != viewer.guild or row.whispered:
        return False
    if row.guild is None:
        return row.seating == Seating.GROUP and row.channel == viewer.channel
    return row.channel == viewer.channel or (row.seating == Seating.OPEN and viewer.can_view(row.parent or row.channel))
