"""CPU time and size of drawing and encoding boards: `python -m benchmarks.boards [GAME...] [--save DIR]`."""

import argparse
import functools
import gc
import io
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from bot.memory import map_large_buffers
from engine import packs
from engine.game import Game
from engine.history import Position
from engine.simulation import RANDOM, advise, random_answer
from games import GAME_IDS, load_game
from render import load_painter
from render.kit.encoding import EXTENSION, encode
from render.kit.scene import Painter, Scene


def scenes(game: Game[Any], seed: str, player: str) -> Iterator[Scene[Any]]:
    position, dice = Position.begin(game, packs.stock(game), seed), random.Random(seed)
    while True:
        yield Scene(position.view(), position.prompt, position.chapters()[-1])
        if position.prompt is None:
            return
        random_play = player == RANDOM
        position.press(random_answer(position.prompt, dice) if random_play else advise(position.match, player).answer)


def default_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def clear_caches() -> None:
    for thing in gc.get_objects():
        if type(thing) is functools._lru_cache_wrapper and thing.__module__.startswith("render"):
            thing.cache_clear()


def measure(paint: Painter[Any], scene: Scene[Any], encoder: Callable[[Image.Image], bytes]) -> tuple[float, float]:
    started = time.process_time()
    size = len(encoder(paint(scene)))
    return (time.process_time() - started) * 1000, size / 1000


def report(game_id: str, seed: str, player: str, save: Path | None) -> None:
    game, paint = load_game(game_id), load_painter(game_id)
    for scene in scenes(game, f"{seed} warm-up", RANDOM):  # a running bot has drawn other games
        paint(scene)
    played = list(scenes(game, seed, player))
    warm = [measure(paint, scene, encode) for scene in played]
    for third, name in enumerate(("early", "middle", "late")):
        first, last = third * len(played) // 3, (third + 1) * len(played) // 3
        times, sizes = zip(*warm[first:last], strict=True)
        clear_caches()
        cold_ms, cold_kb = measure(paint, played[(first + last) // 2], default_png)
        print(
            f"{game_id:10} {name:7} median {statistics.median(times):5.1f} ms, largest {max(sizes):3.0f} KB"
            f"   cold caches and default PNG: {cold_ms:4.0f} ms, {cold_kb:4.0f} KB"
        )
    if save:
        save.mkdir(parents=True, exist_ok=True)
        for number in sorted({tenth * (len(played) - 1) // 10 for tenth in range(11)}):
            board = paint(played[number])
            (save / f"{game_id}-{number:03}.{EXTENSION}").write_bytes(encode(board))
            board.resize((350, 350), Image.Resampling.LANCZOS).save(save / f"{game_id}-{number:03}-350.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_IDS)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--player", default="coach", help="who plays the game that is drawn")
    parser.add_argument("--save", type=Path, help="also write some boards here, full size and at 350 px")
    args = parser.parse_args()
    map_large_buffers()  # as the bot does: each picture then pays for fresh pages
    for game_id in args.games:
        report(game_id, args.seed, args.player, args.save)


if __name__ == "__main__":
    main()
