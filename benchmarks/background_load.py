"""The wire probe's load while reviews and puzzles are worked out: `python -m benchmarks.background_load load ...`.

It takes the probe's own arguments. Four games are played to their end first. As the load begins their players ask for
reviews, and others take enough puzzles for more to be made.
"""

import asyncio
import importlib
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from games import GAME_IDS

REVIEWS, PUZZLES_EACH = 4, 4
WIRE = Path(__file__).resolve().parents[2] / "shared" / "wire"


def main() -> int:
    sys.path.insert(0, str(WIRE))
    probe = importlib.import_module("probe")
    load = probe.SCENARIOS["load"]

    async def played(discord: Any, args: Namespace, name: str) -> Any:
        player = probe.Mover(discord, args, name)
        await player.start(name)
        while not player.over():
            await player.step()
        return player

    async def take_puzzles(discord: Any) -> None:
        user, channel = discord.add_user("solver", "Solver"), discord.add_channel("puzzles")
        for game in GAME_IDS * PUZZLES_EACH:
            await discord.slash(user, channel, "puzzle", game=game)
            question = (await discord.slash(user, channel, "resign")).messages[-1]
            await discord.settle(discord.send_component(user, question, question.controls()[0].custom_id, ()))

    async def busy(discord: Any, args: Namespace) -> str:
        players = await asyncio.gather(*(played(discord, args, f"reviewed-{n}") for n in range(REVIEWS)))
        await take_puzzles(discord)
        for player in players:
            await discord.slash(player.user, player.home, "review")
        figure: str = await load(discord, args)
        return figure

    probe.SCENARIOS["load"] = busy
    status: int = probe.main()
    return status


if __name__ == "__main__":
    sys.exit(main())
