"""`soloist simulate`: many games by a computer player, summed up."""

import functools
import json
import statistics
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from rich.console import Console
from rich.progress import track

from engine import packs
from engine.packs import Pack
from engine.simulation import Outcome, simulate, win_interval
from games import load_game


@functools.cache
def _pack(game_id: str, source: str | None) -> Pack[Any] | None:
    game = load_game(game_id)
    return packs.stock(game) if source is None else packs.parse(game, source)


def _play(game_id: str, source: str | None, player: str, options: Mapping[str, str], seed: str) -> Outcome:
    return simulate(load_game(game_id), _pack(game_id, source), seed, player, options)


def play_all(
    game_id: str, source: str | None, player: str, options: Mapping[str, str], seeds: Sequence[str], jobs: int
) -> Iterator[Outcome]:
    play = functools.partial(_play, game_id, source, player, options)
    if jobs == 1:
        yield from map(play, seeds)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(play, seeds, chunksize=max(1, len(seeds) // 200))


def summarise(outcomes: Iterator[Outcome], games: int, *, as_json: bool) -> int:
    """Print the totals, and the first errors to stderr; return the number of errors."""
    console, started = Console(stderr=True), time.perf_counter()
    played = list(track(outcomes, "Playing", games, console=console, transient=True, disable=not console.is_terminal))
    seconds = time.perf_counter() - started
    results = [outcome.result for outcome in played if outcome.result]
    errors = [outcome for outcome in played if outcome.error]
    for outcome in errors[:3]:
        print(f"seed {outcome.seed}: {outcome.error}", file=sys.stderr)
    wins, actions = sum(result.won for result in results), sum(outcome.actions for outcome in played)
    mean = round(statistics.fmean(result.score for result in results), 2) if results else 0.0
    if as_json:
        totals = {"games": games, "wins": wins, "errors": len(errors), "mean_score": mean, "actions": actions}
        print(json.dumps(totals | {"seconds": round(seconds, 3)}))
    else:
        low, high = win_interval(wins, games)
        print(f"{games} games, {wins} won ({wins / games:.1%}; 95% interval {low:.1%} to {high:.1%})")
        print(f"mean score {mean}, {len(errors)} errors, {actions} actions in {seconds:.1f} s")
    return len(errors)
