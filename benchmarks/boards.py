"""CPU time and size of drawing and encoding boards: `python -m benchmarks.boards [GAME...] [--save DIR]`."""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from engine import packs
from engine.game import Game
from engine.history import Position
from engine.simulation import RANDOM, advise, random_answer
from games import GAME_IDS, load_game
from render import load_painter, load_recorder
from render.kit.encoding import EXTENSION, encode
from render.kit.patches import Patches
from render.kit.scene import Scene


def scenes(game: Game[Any], seed: str, player: str) -> Iterator[Scene[Any]]:
    position, dice = Position.begin(game, packs.stock(game), seed), random.Random(seed)
    while True:
        yield Scene(position.view(), position.prompt, position.chapters()[-1])
        if position.prompt is None:
            return
        random_play = player == RANDOM
        position.press(random_answer(position.prompt, dice) if random_play else advise(position.match, player).answer)


def measure(draw: Callable[[Scene[Any]], bytes], scene: Scene[Any]) -> tuple[float, float]:
    started = time.process_time()
    size = len(draw(scene))
    return (time.process_time() - started) * 1000, size / 1000


def report(game_id: str, seed: str, player: str, save: Path | None) -> None:
    game, paint, record, patches = load_game(game_id), load_painter(game_id), load_recorder(game_id), Patches()
    for scene in scenes(game, f"{seed} warm-up", RANDOM):  # a running bot has drawn other games
        patches.encode(record(scene))
    played = list(scenes(game, seed, player))
    patched = [measure(lambda scene: patches.encode(record(scene)), scene) for scene in played]
    whole = [measure(lambda scene: encode(paint(scene)), scene)[0] for scene in played]
    for third, name in enumerate(("early", "middle", "late")):
        part = slice(third * len(played) // 3, (third + 1) * len(played) // 3)
        times, sizes = zip(*patched[part], strict=True)
        print(
            f"{game_id:10} {name:7} mean {statistics.mean(times):5.1f} ms, largest {max(sizes):3.0f} KB;"
            f" drawn and encoded whole {statistics.mean(whole[part]):5.1f} ms"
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
    for game_id in args.games:
        report(game_id, args.seed, args.player, args.save)


if __name__ == "__main__":
    main()
