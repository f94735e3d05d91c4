"""Storage as it fills up: `python -m benchmarks.storage [--games 100000]`. Times are wall clock, commits included."""

import argparse
import asyncio
import contextlib
import datetime as dt
import functools
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from cogs.commands.records import leaderboard_screen
from cogs.commands.stats import stats_screen
from cogs.delivery.podiums import podium_screen
from cogs.screens.records import ALL_TIME, CHAMPIONS, MONTH, TODAY
from cogs.screens.seasons import head_to_head
from db.games import Place, Sharing
from engine import packs
from engine.simulation import advise, random_answer
from services.access import Viewer
from services.calendar import Calendar
from services.catalog import Catalog
from services.container import DATABASE_FILE, Services
from services.lobby import Deal, Person

GUILD, PLAYERS_A_DAY, KEEN_PLAYER, RIVAL = 1, 100, 1, 2


async def play(services: Services, title: str, channel: int, *, coached: bool = False) -> list[float]:
    """Play a game through the services; return the milliseconds that each press took."""
    game, dice, times = services.catalog.games[title], random.Random(1), []
    pack = packs.stock(game)
    deal = Deal(game, pack, "1", game.options(pack))
    game_id = await services.lobby.start(deal, Person(KEEN_PLAYER, "Keen"), Place(GUILD, channel))
    table = await services.tables.load(await services.tables.row(game_id))
    while table.position and table.prompt:
        answer = advise(table.position.match).answer if coached else random_answer(table.prompt, dice)
        started = time.perf_counter()
        async with services.tables.for_owner(game_id, KEEN_PLAYER) as table:
            table = await services.moves.answer(table, answer)
        times.append((time.perf_counter() - started) * 1000)
    return times


def fill(path: Path, games: int, models: list[int], calendar: Calendar) -> None:
    """The hardest case for rankings: every game is a ranked daily in one server, and two players never miss a day.

    Each is a copy of one of the finished `models`. To spare the disk, all but the latest have only their last step.
    """
    dice = random.Random(1)
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        rows = [dict(db.execute("SELECT * FROM games WHERE id = ?", (one,)).fetchone()) for one in models]
        insert = f"INSERT INTO games VALUES ({', '.join(f':{name}' for name in rows[0])})"
        copy_steps = (
            "INSERT INTO steps SELECT ?, number, version, automa, state, answers, events FROM steps"
            " WHERE game = ? ORDER BY number DESC LIMIT ?"
        )
        db.executemany(
            "INSERT INTO players (id, name, text_only, tips, quiet, seen) VALUES (?1, 'Player ' || ?1, 0, 1, 0, '')",
            [(n,) for n in range(2, 2001)],
        )
        for ago in reversed(range(games // PLAYERS_A_DAY)):
            day, model = calendar.today() - dt.timedelta(ago), rows[ago % len(rows)]
            opens, closes = calendar.opens(day), calendar.opens(day + dt.timedelta(1))
            challenge = db.execute(
                "INSERT INTO challenges (game, day, last_day, opens, closes, days, seed, options, par_won, par_brief)"
                " VALUES (?1, ?2, ?2, ?3, ?4, 1, ?5, ?6, 0, '')",
                (model["game"], str(day), opens, closes, model["seed"], model["options"]),
            ).lastrowid
            for place, owner in enumerate([KEEN_PLAYER, RIVAL, *dice.sample(range(3, 2001), PLAYERS_A_DAY - 2)], 1):
                row = model | {"id": None, "owner": owner, "challenge": challenge, "ranked_day": str(day)}
                row |= {"channel": dice.getrandbits(60), "updated": opens, "sharing": Sharing.MEMBERS, "practice": ""}
                row |= {"score": dice.randrange(99), "won": dice.random() < 0.5}
                steps = -1 if ago <= len(rows) else 1
                db.execute(copy_steps, (db.execute(insert, row).lastrowid, model["id"], steps))
                db.execute(
                    "INSERT INTO entrants (guild, player, day, challenge, place, earns, points)"
                    " VALUES (?, ?, ?, ?, ?, 1, ?)",
                    (GUILD, owner, str(day), challenge, place, PLAYERS_A_DAY + 1 - place),
                )


async def timed(name: str, work: Callable[[], Awaitable[object]]) -> None:
    wall, cpu = [], []
    for _ in range(11):
        started, used = time.perf_counter(), time.process_time()
        await work()
        wall.append((time.perf_counter() - started) * 1000)
        cpu.append((time.process_time() - used) * 1000)
    usual = f"{statistics.median(wall):.1f} ms ({statistics.median(cpu):.1f} of CPU)"
    print(f"{name}: {usual}; the first time {wall[0]:.0f} ms ({cpu[0]:.0f} of CPU)")


async def presses(services: Services, stored: str, channel: int) -> None:
    for number, title in enumerate(services.catalog.games):
        times = await play(services, title, channel + number)
        first, last = statistics.median(times[:30]), statistics.median(times[-30:])
        print(f"{title:10} with {stored}: first 30 presses {first:.1f} ms, last 30 of {len(times)} {last:.1f} ms")


async def sizes(services: Services) -> None:
    async def used() -> tuple[int, int]:
        ((size, steps),) = await services.db.read(
            "SELECT (page_count - freelist_count) * page_size, (SELECT count(*) FROM steps)"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return size, steps

    for number, title in enumerate(services.catalog.games):
        before = await used()
        await play(services, title, 20 + number, coached=True)
        size, steps = (now - then for now, then in zip(await used(), before, strict=True))
        print(
            f"{title:10} the coach's game: {steps} steps in {size / 1000:.0f} KB, {size * 0.3 / steps:.0f} KB per 300"
        )


async def records(services: Services) -> None:
    """What each command reads and draws, without Discord."""

    async def ending(game_id: int) -> None:
        table = await services.tables.load(await services.tables.row(game_id))
        await services.posters.of(table, None)
        await services.progress.gain(table, None)

    async def results(back: int) -> None:
        challenge = (await services.results.closed(KEEN_PLAYER, GUILD))[back]
        entrants = await services.results.standings(challenge, Viewer(KEEN_PLAYER, GUILD, None, lambda _: True))
        await podium_screen(services, challenge, entrants, picture=True)

    async def versus() -> None:
        head_to_head(services.catalog, "Rival", await services.seasons.meetings(GUILD, KEEN_PLAYER, RIVAL))

    await timed("/stats with its chart", lambda: stats_screen(services, KEEN_PLAYER, None, chart=True))
    for back, challenge in enumerate(
        (await services.results.closed(KEEN_PLAYER, GUILD))[: len(services.catalog.games)]
    ):
        title, own = challenge.game, await services.results.own_play(challenge, KEEN_PLAYER)
        await timed(f"/stats {title}", functools.partial(stats_screen, services, KEEN_PLAYER, title, chart=True))
        await timed(f"An ending's figures and rating, {title}", functools.partial(ending, own.row.id))
        await timed(f"/daily results, {title}", functools.partial(results, back))
    await timed("/daily versus", versus)
    for period in (TODAY, MONTH, ALL_TIME, CHAMPIONS):
        await timed(
            f"/leaderboard {period}", functools.partial(leaderboard_screen, services, KEEN_PLAYER, GUILD, period)
        )


async def report(folder: Path, games: int) -> None:
    services = await Services.open(folder, Catalog.registered(), Calendar())
    try:
        await presses(services, "a new database", 10)
        await sizes(services)
        coached = await services.db.read("SELECT max(id) FROM games GROUP BY game")
        fill(folder / DATABASE_FILE, games, [game_id for (game_id,) in coached], services.calendar)
        await presses(services, f"{games:,} games", 30)
        print(f"For a player of {games // PLAYERS_A_DAY:,} games, none of them judged for achievements yet:")
        await records(services)
    finally:
        await services.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="finished games to store")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(report(Path(folder), games))


if __name__ == "__main__":
    main()
