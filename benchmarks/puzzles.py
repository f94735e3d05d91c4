"""What puzzles cost to make, and how they stand up to more deals and a wider search.

python -m benchmarks.puzzles [GAME ...] [--puzzles 8] [--first-seed 0] [--check] [--starters]

`--starters` also writes them over those that ship with each game.
"""

import argparse
import itertools
import statistics
import time
from pathlib import Path
from typing import Any

from msgspec import json

from engine import packs
from engine.game import Game
from engine.puzzle_making import CONFIRMING, best_after, make
from engine.puzzles import Collection, Puzzle, flaw, rules_of, wins
from games import GAME_IDS, load_game

NEW_DEALS = 200
WIDER = 3


def made(game: Game[Any], count: int, first_seed: int) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    start = time.process_time()
    for games, seed in enumerate(itertools.count(first_seed), 1):
        if puzzle := make(game, packs.stock(game), str(seed)):
            puzzles.append(puzzle)
            print(
                f"  seed {seed}: {[move.answer for move in puzzle.solution]}, not {puzzle.trap[0].answer}", flush=True
            )
        if len(puzzles) == count:
            each = (time.process_time() - start) / count
            print(f"{game.id}: {count} puzzles from {games} games, {each:.1f} CPU s a puzzle")
            break
    return puzzles


def check(game: Game[Any], puzzles: list[Puzzle]) -> None:
    pack, start = packs.stock(game), time.process_time()
    flawed = sum(flaw(game, pack, puzzle) is not None for puzzle in puzzles)
    proof = (time.process_time() - start) / len(puzzles)
    won = rescued = 0
    for puzzle in puzzles:
        match = puzzle.match(game, pack)
        won += sum(wins(match.imagine(f"new {deal}"), puzzle.solution) for deal in range(NEW_DEALS))
        rescued += wins(match.copy(), best_after(match, puzzle.trap[0], WIDER * CONFIRMING * rules_of(game).width))
    actions = statistics.median(sum(move.action for move in puzzle.solution) for puzzle in puzzles)
    print(f"  median {actions:g} actions; a proof takes {1000 * proof:.0f} ms, and {flawed} fail it")
    print(f"  solutions win {won} of {NEW_DEALS * len(puzzles)} new deals")
    print(f"  a search {WIDER} times as wide wins after {rescued} of the obvious moves", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_IDS)
    parser.add_argument("--puzzles", type=int, default=8)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--starters", action="store_true")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    for game in map(load_game, args.games):
        puzzles = made(game, args.puzzles, args.first_seed)
        if args.starters:
            shipped = json.encode(Collection.of(packs.stock(game), puzzles))
            Path(str(rules_of(game).starters)).write_bytes(shipped + b"\n")
        if args.check:
            check(game, puzzles)


if __name__ == "__main__":
    main()
