"""The map's odds against what happens: `python -m benchmarks.spacecorp_odds [--games N] [--deals N]`.

From every fifth turn of the coach's games, the competition plays on alone, on fresh deals of the unseen cards.
"""

import argparse
import statistics
from collections import Counter

from engine import packs
from engine.match import Match, first_state
from engine.prompts import is_menu
from engine.simulation import play_out
from games.spacecorp.game import GAME
from games.spacecorp.rules import odds
from games.spacecorp.rules.turns import rival_turn
from games.spacecorp.state import RIVAL, SpaceCorp

BANDS = (0.05, 0.15, 0.3, 0.5, 1.01)


def taken(s: SpaceCorp) -> list[int]:
    """The competition's sites after its next turns."""
    for _ in range(odds.HORIZON):
        flow = rival_turn(s)
        try:
            prompt = next(flow)
            while True:
                prompt = flow.send(prompt.options[0])
        except StopIteration:
            pass
    return s.bases_of(RIVAL) + ([len(s.sites) - 1] if s.beyond == RIVAL else [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--deals", type=int, default=200)
    args, pack, pairs = parser.parse_args(), packs.stock(GAME), []
    for seed in map(str, range(args.games)):
        match = Match(GAME, pack, first_state(GAME, pack, seed))
        for _ in play_out(match, "coach", seed):
            if is_menu(match.prompt) and match.state.turns % 5 == 2:
                seen = Counter(site for n in range(args.deals) for site in taken(match.imagine(str(n)).state))
                pairs += [(shown, seen[site] / args.deals) for site, shown in odds.site_odds(match.view()).items()]
    for low, high in zip((0, *BANDS), BANDS, strict=False):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            shown, real = (statistics.fmean(column) for column in zip(*band, strict=True))
            error = statistics.fmean(abs(a - b) for a, b in band)
            print(
                f"{len(band):4} sites shown at {shown:4.0%} on average were taken {real:4.0%}; mean error {error:.1%}"
            )


if __name__ == "__main__":
    main()
