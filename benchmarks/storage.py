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
from cogs.screens.records import ALL_TIME, MONTH, TODAY
from db.games import Place
from engine import packs
from engine.simulation import advise, random_answer
from services.calendar import Calendar
from services.catalog import Catalog
from services.container import DATABASE_FILE, Services
from services.lobby import Deal, Person

GUILD, PLAYERS_A_DAY, KEEN_PLAYER = 1, 100, 1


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


def fill(path: Path, games: int, titles: list[str], calendar: Calendar) -> None:
    """The hardest case for rankings: every game is a ranked daily in one server, and one player never misses a day."""
    dice = random.Random(1)
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        model = dict(db.execute("SELECT * FROM games").fetchone()) | {"id": None}
        step = tuple(db.execute("SELECT * FROM steps").fetchone())[1:]
        insert = f"INSERT INTO games VALUES ({', '.join(f':{name}' for name in model)})"
        db.executemany(
            "INSERT INTO players (id, name, text_only, tips, quiet, seen) VALUES (?1, 'Player ' || ?1, 0, 1, 0, '')",
            [(n,) for n in range(2, 2001)],
        )
        for ago in reversed(range(games // PLAYERS_A_DAY)):
            day, title = calendar.today() - dt.timedelta(ago), titles[ago % len(titles)]
            values = (title, str(day), calendar.opens(day), calendar.opens(day + dt.timedelta(1)))
            challenge = db.execute(
                "INSERT INTO challenges (game, day, opens, closes, days, seed, options, par_won, par_brief)"
                " VALUES (?, ?, ?, ?, 1, '', '{}', 0, '')",
                values,
            ).lastrowid
            for place, owner in enumerate([KEEN_PLAYER, *dice.sample(range(2, 2001), PLAYERS_A_DAY - 1)], 1):
                row = model | {"game": title, "owner": owner, "challenge": challenge, "ranked_day": str(day)}
                row |= {"channel": dice.getrandbits(60), "score": dice.randrange(99), "won": dice.random() < 0.5}
                db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", (db.execute(insert, row).lastrowid, *step))
                entrant = (GUILD, owner, str(day), challenge, place)
                db.execute("INSERT INTO entrants VALUES (?, ?, ?, ?, ?, 1, 1, NULL)", entrant)


async def median_ms(work: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(21):
        started = time.perf_counter()
        await work()
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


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


async def report(folder: Path, games: int) -> None:
    services = await Services.open(folder, Catalog.registered(), Calendar())
    try:
        await presses(services, "a new database", 10)
        await sizes(services)
        fill(folder / DATABASE_FILE, games, list(services.catalog.games), services.calendar)
        await presses(services, f"{games:,} games", 30)
        took = await median_ms(lambda: stats_screen(services, KEEN_PLAYER, None, chart=True))
        print(f"/stats with its chart, for a player of {games // PLAYERS_A_DAY:,} games: {took:.1f} ms")
        for period in (TODAY, MONTH, ALL_TIME):
            took = await median_ms(functools.partial(leaderboard_screen, services, KEEN_PLAYER, GUILD, period))
            print(f"/leaderboard {period}: {took:.1f} ms")
    finally:
        await services.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="finished games to store, each with one step")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(report(Path(folder), games))


if __name__ == "__main__":
    main()
