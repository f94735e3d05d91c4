"""Speed of the rules on one core: `python -m benchmarks.rules [GAME...]`."""

import argparse
import random
import statistics
import time

from engine import packs
from engine.history import TAIL, Position
from engine.simulation import RANDOM, random_answer, simulate
from games import GAME_IDS, load_game


def report(game_id: str, games: int) -> None:
    game = load_game(game_id)
    pack = packs.stock(game)
    started = time.process_time()
    actions = sum(simulate(game, pack, str(seed), RANDOM).actions for seed in range(games))
    rate = actions / (time.process_time() - started)

    position, dice, times = Position.begin(game, pack, "1"), random.Random(1), []
    while position.prompt:
        answer = random_answer(position.prompt, dice)
        started = time.process_time()
        position = Position(game, pack, position.steps[-TAIL:])
        position.press(answer)
        times.append((time.process_time() - started) * 1000)
    print(f"{game_id:10} {rate:7,.0f} random actions/s   load and answer: median {statistics.median(times):.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_IDS)
    parser.add_argument("--count", type=int, default=300, help="games to play of each")
    args = parser.parse_args()
    for game_id in args.games:
        report(game_id, args.count)


if __name__ == "__main__":
    main()
