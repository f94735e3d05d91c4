"""The Mars coach's win rates: `python -m benchmarks.mars_levels [levels|setups|OPTION=CHOICE,...]...`.

Prints the tables of docs/mars.md. A game is left once it is won, since the rest only adds points.
"""

import argparse
import time
from collections.abc import Iterator

from engine.match import Match, first_state
from engine.simulation import play_out, win_interval
from games.mars.content.levels import LEVELS
from games.mars.game import GAME
from games.mars.rules.scoring import has_won

TABLES = {
    "levels": [f"level={level}" for level in LEVELS],
    "setups": ["prelude=on", "colonies=on", "map=hellas", "map=elysium", "government=off", "venus=off"],
}


def wins(seed: str, options: dict[str, str], player: str) -> bool:
    match = Match(GAME, None, first_state(GAME, None, seed, options))
    return any(has_won(match.state) for _ in play_out(match, player))


def rows(setups: list[str], games: int, seed: str, player: str) -> Iterator[str]:
    for setup in setups:
        options = {name: choice for name, _, choice in (pair.partition("=") for pair in setup.split(","))}
        started = time.process_time()
        won = sum(wins(f"{seed}-{number}", options, player) for number in range(games))
        low, high = win_interval(won, games)
        each = (time.process_time() - started) / games
        yield f"| `{setup}` | {won} of {games} | {low:.0%} to {high:.0%} | {each:.2f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="unseen")
    parser.add_argument("--player", default="coach", choices=GAME.players)
    args = parser.parse_args()
    setups = [setup for table in args.tables for setup in TABLES.get(table, [table])]
    print("| Options | Wins | 95% interval | CPU time a game |\n|---|---|---|---|")
    for row in rows(setups, args.games, args.seed, args.player):
        print(row, flush=True)


if __name__ == "__main__":
    main()
