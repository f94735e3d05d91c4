"""All the services, wired to one database."""

from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import Self

from db import ids
from db.database import Database
from services.access import Access
from services.announcements import Announcements
from services.background import Background
from services.calendar import Calendar
from services.catalog import Catalog
from services.coach import Coach
from services.coach_games import CoachGames
from services.daily import Daily
from services.following import Following
from services.lobby import Lobby
from services.made_challenges import MadeChallenges
from services.moves import Moves
from services.notices import Notices
from services.pack_store import PackStore
from services.people import People
from services.pictures import Pictures
from services.posters import Posters
from services.progress import ProgressKeeper
from services.puzzle_posts import PuzzlePosts
from services.puzzle_stock import PuzzleStock
from services.puzzles import Puzzles
from services.reminders import Reminders
from services.replays import Replays
from services.results import Results
from services.reviews import Reviews
from services.seasons import Seasons
from services.tables import Tables
from services.time_lapses import TimeLapses
from services.workers import own_process

DATABASE_FILE = "soloist.db"


class Services:
    def __init__(
        self, db: Database, folder: Path, catalog: Catalog, calendar: Calendar, start_worker: Callable[[], Executor]
    ) -> None:
        self.db, self.catalog, self.calendar = db, catalog, calendar
        self.pack_store = PackStore(db, catalog, folder)
        self.tables = Tables(db, catalog, self.pack_store, calendar)
        self.lobby = Lobby(db, self.tables, self.pack_store, calendar)
        self.moves = Moves(self.tables)
        self.pictures = Pictures(catalog)
        self.coach = Coach(db, start_worker)
        self.posters = Posters(db)
        self.progress = ProgressKeeper(db, self.tables, self.coach)
        self.access = Access(db, calendar)
        self.replays = Replays(db, self.access)
        self.background = Background(start_worker)
        self.coach_games = CoachGames(db, catalog, self.pack_store, calendar, self.background)
        self.reviews = Reviews(db, self.replays, self.background)
        self.time_lapses = TimeLapses(catalog, self.replays, self.background)
        self.puzzle_stock = PuzzleStock(db, catalog, self.pack_store)
        self.puzzles = Puzzles(db, self.puzzle_stock, self.pack_store, calendar, self.lobby, self.coach)
        self.following = Following(db)
        self.daily = Daily(db, catalog, self.pack_store, calendar, self.lobby, self.coach)
        self.schedules = self.daily.schedules
        self.announcements = Announcements(db, calendar, self.daily)
        self.made_challenges = MadeChallenges(db, calendar, self.lobby, self.daily, self.coach)
        self.results = Results(db, catalog, calendar, self.tables, self.daily, self.coach)
        self.seasons, self.notices = Seasons(db, calendar), Notices(db, calendar)
        self.reminders = Reminders(db, calendar, self.notices)
        self.people = People(db, calendar, self.daily)
        self.puzzle_posts = PuzzlePosts(db, calendar, self.schedules, self.puzzles)

    @classmethod
    async def open(
        cls,
        folder: Path,
        catalog: Catalog,
        calendar: Calendar,
        *,
        packs: Path | None = None,
        start_worker: Callable[[], Executor] = own_process,
    ) -> Self:
        """`packs` is where content packs lie, if not in `folder`. `start_worker` starts a coach's process."""
        services = cls(await Database.open(folder / DATABASE_FILE), packs or folder, catalog, calendar, start_worker)
        try:
            await ids.skip_ahead(services.db, calendar.now())
            await services.daily.open()
            await services.following.open()
        except BaseException:
            await services.close()
            raise
        return services

    async def close(self) -> None:
        await self.puzzle_stock.close()
        self.coach.close()
        self.background.stop()
        self.pictures.close()
        await self.db.close()
