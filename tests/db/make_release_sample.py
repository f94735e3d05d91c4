"""Writes the sample database of the present format: `python -m tests.db.make_release_sample NAME`.

Add one whenever the schema, a game's state or the export format changes. Never replace an old one.
"""

import asyncio
import gzip
import itertools
import random
import sys
import tempfile
from pathlib import Path

from db.backup import copy_database
from db.games import Place
from engine.simulation import random_answer
from services.catalog import Catalog
from services.container import DATABASE_FILE
from services.lobby import Deal, Person
from services.made_challenges import Request
from services.pack_uploads import Asker, PackUploads
from tests.support import ANN, answer, load, open_services, play_out, start

RELEASES = Path(__file__).with_name("releases")
CY = Person(3, "Cy")


async def fill(folder):
    """Play the sample's games into a database there; return the finished ones' exports by title."""
    dice, exports = random.Random(1), {}

    def choose(table):
        return random_answer(table.prompt, dice)

    services = await open_services(folder, Catalog.registered())
    for channel, title in enumerate(services.catalog.games, 10):
        table = await play_out(services, await start(services, title, channel=channel), choose)
        exports[title] = await services.replays.export(table, ANN.id)
        table = await load(services, await start(services, title, seed="2", channel=channel))
        while table.row.revision < 15 or not table.steps[-1].answers:
            table = await answer(services, table.row.id, choose(table))
    await services.announcements.plan(
        await services.schedules.set_up(5, 20, None, rotate=False, week=False, time="9", zone="Europe/Berlin")
    )
    challenge = await services.daily.current(ANN.id, 5, None)
    await play_out(services, await services.daily.attempt(challenge, ANN), choose)
    attempt = await services.daily.attempt(challenge, Person(2, "Bob"))
    for player in (ANN.id, 2):
        await services.daily.enter(challenge, player, 5)
    await services.lobby.move(await services.tables.row(attempt), Place(5, 21, 20, "private-thread"))
    await add_extras(services, choose)
    await services.close()
    return exports


async def add_extras(services, choose):
    """What release 1.0 could not store. It is a third player's, in DMs."""
    void, channels = services.catalog.games["void"], itertools.count(30)

    async def begin(game, pack=None, **options):
        pack = await services.pack_store.pick(game, pack, None, CY.id)
        deal = Deal(game, pack, "3", game.options(pack, options))
        return await services.lobby.start(deal, CY, Place(None, next(channels)))

    async def download():
        return b'game = "void"\nname = "Rich"\nextends = "stock"\n[constants]\nstarting_credits = 9'

    await PackUploads(services.db, services.catalog, services.pack_store).add(Asker(CY, None, False), 99, download)
    unfinished = [
        await begin(void, "Rich"),
        await begin(services.catalog.games["mars"], prelude="on", colonies="on", map="hellas", level="hard"),
        *[await begin(companion) for companion in services.catalog.companions.values()],
    ]
    for game_id in unfinished:
        table = await load(services, game_id)
        for _ in range(2 if table.game.is_companion else 15):
            table = await answer(services, game_id, choose(table))
    await services.puzzles.attempt(await services.puzzles.of_the_day(), CY, Place(None, next(channels)))
    await services.made_challenges.create(Request(void, CY, None, friends=[4], set_up="level hard"))
    reviewed = await play_out(services, await begin(void))
    await services.progress.of(CY.id, void)
    job, _ = await services.reviews.ask(reviewed, CY.id)
    while job.found is None:  # left under way, so that its work in hand is in the sample too
        job = await services.reviews.advance(reviewed)


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        files = {f"{name}-{title}.json.gz": data for title, data in asyncio.run(fill(Path(folder))).items()}
        copy_database(Path(folder, DATABASE_FILE), Path(folder, "copy.db"))
        files[f"{name}.db.gz"] = Path(folder, "copy.db").read_bytes()
    for file_name, data in files.items():
        with (RELEASES / file_name).open("xb") as file:
            file.write(gzip.compress(data))


if __name__ == "__main__":
    main(sys.argv[1])
