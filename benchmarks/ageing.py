"""Move each game of a load probe's bot on to a random point of its course: `python -m benchmarks.ageing DATA_FOLDER`.

The probe starts all its games together, and needs hours to end one. This gives it the mix of a bot that has long been
up, with games at every stage and some always ending. It plays moves in every stored game: never point it at real data.
"""

import argparse
import asyncio
import contextlib
import os
import random
from pathlib import Path

from db.games import Status
from engine.simulation import random_answer
from services.calendar import Calendar
from services.catalog import Catalog
from services.container import DATABASE_FILE, Services
from services.errors import RefusedError


async def age(services: Services, game_id: int) -> None:
    dice = random.Random(game_id)
    async with services.tables.for_owner(game_id, None) as table:
        if table.row.status == Status.SETUP:
            table = await services.lobby.begin(table)
        if position := table.position:
            presses = 0
            while position.prompt:
                position.press(random_answer(position.prompt, dice))
                presses += 1
            position.take_back(dice.randint(1, presses))
            await services.tables.commit(table)


async def age_all(folder: Path) -> None:
    services = await Services.open(folder, Catalog.registered(), Calendar())
    try:
        rows, aged = await services.db.read("SELECT id FROM games"), 0
        for (game_id,) in rows:
            with contextlib.suppress(RefusedError):  # the probe pressed meanwhile
                await age(services, game_id)
                aged += 1
        print(f"aged {aged} of {len(rows)} games")
    finally:
        await services.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the running bot's SOLOIST_DATA_DIR")
    folder = parser.parse_args().folder
    if not (folder / DATABASE_FILE).is_file():
        parser.error(f"{folder} holds no {DATABASE_FILE}")
    os.nice(10)  # the bot is what is being measured
    asyncio.run(age_all(folder))


if __name__ == "__main__":
    main()
