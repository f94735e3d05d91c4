"""The coach's wins, and how The Void's attacks end: `python -m benchmarks.void_balance [GAMES] [LEVEL...]`."""

import statistics
import sys
from collections import Counter

from engine import packs
from engine.history import Position
from engine.simulation import advise, win_interval
from games.void.content.levels import STANDARD
from games.void.game import GAME
from games.void.rules.events import AttackBlocked, Defended, parse_event

OUTCOMES = ("card absorbed", "card absorbed", "repelled with damage", "fought off for 1 VP")
"""For defence totals of 1 to 4."""


def report(games: int, level: str) -> None:
    results, rounds, attacks, attacked = [], 0, Counter[str](), 0
    for seed in range(games):
        position = Position.begin(GAME, packs.stock(GAME), f"balance-{level}-{seed}", {"level": level})
        while position.prompt:
            position.press(advise(position.match).answer)
        results.append(GAME.result(position.view()))
        rounds += position.view().round
        events = [parse_event(event) for step in position.steps for event in step.events]
        fought = [OUTCOMES[min(4, event.drawn + event.power) - 1] for event in events if isinstance(event, Defended)]
        blocked = ["blocked" for event in events if isinstance(event, AttackBlocked)]
        attacks.update(fought + blocked)
        attacked += bool(fought or blocked)
    wins = sum(result.won for result in results)
    low, high = win_interval(wins, games)
    score = statistics.fmean(result.score for result in results)
    rival = score - statistics.fmean(result.merit for result in results)
    print(
        f"{level}: {wins} of {games} ({low:.0%} to {high:.0%}), {score:.1f} to {rival:.1f}, {rounds / games:.1f} rounds"
    )
    print(f"  attacked in {attacked} games:", ", ".join(f"{count} {how}" for how, count in attacks.most_common()))
    played, won = Counter(r.faction for r in results), Counter(r.faction for r in results if r.won)
    print("  " + ", ".join(f"{faction} {won[faction]} of {count}" for faction, count in sorted(played.items())))


if __name__ == "__main__":
    for name in sys.argv[2:] or [STANDARD]:
        report(int(sys.argv[1]) if sys.argv[1:] else 100, name)
