"""How SpaceCorp's pack plays: `python -m benchmarks.spacecorp_balance [--games N] [--seed S] [--pack FILE]`.

Game n uses the nth HQ in turn, against its recommended rival. `--table rivals` measures every rival at every length
instead, and `--table levels` every level.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from engine import packs
from engine.match import Match, first_state
from engine.names import slug
from engine.packs import Pack
from engine.prompts import Answer, is_menu
from engine.simulation import RANDOM, advise, random_answer, win_interval
from games.spacecorp.content.model import Content
from games.spacecorp.game import GAME
from games.spacecorp.rules.eras import end_reason
from games.spacecorp.rules.moves import parse_move
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

ALWAYS = "always-"
"""A player named "always-produce" is the coach, except that it takes that action whenever it can."""
PLAYERS = (
    "coach",
    "greedy",
    RANDOM,
    *(ALWAYS + verb for verb in ("produce", "explore", "genetics", "upgrade", "research")),
)


class Tally:
    """What one player's games came to. `used` counts, by heading and name, the games in which a thing was used."""

    def __init__(self) -> None:
        self.margins: defaultdict[str, list[int]] = defaultdict(list)
        self.actions: Counter[str] = Counter()
        self.eras: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
        self.endings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.used: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def close_era(self, s: SpaceCorp) -> set[tuple[str, str]]:
        era, content = s.board.name, s.content
        self.eras[era].append((s.turns, s.profit[YOU], s.profit[RIVAL]))
        self.endings[era][end_reason(s)] += 1
        used = {(f"{era} sites built on", s.board.sites[site].name) for site in s.bases_of(YOU)}
        if s.beyond == YOU:
            used.add((f"{era} sites built on", s.board.sites[-1].name))
        used |= {("Bases built", content.bases[kind].name) for site in s.bases_of(YOU) for kind in s.sites[site].bases}
        used |= {("Colonies founded", content.colonies[colony].name) for colony in s.colonies_of(YOU)}
        used |= {("Progress cards taken", content.progress[card].name) for card in s.progress}
        for contract in (contract for contract in s.contracts if contract.holder != NONE):
            used.add((f"{era} contracts {'won' if contract.holder == YOU else 'lost'}", s.terms(contract).name))
        return used | ({("Final profit", s.final)} if s.final else set())


def answer(match: Match[SpaceCorp], player: str, dice: Random) -> Answer:
    prompt = match.prompt
    assert prompt is not None
    if player == RANDOM:
        return random_answer(prompt, dice)
    if player.startswith(ALWAYS) and is_menu(prompt):
        habit = [option for option in prompt.options if parse_move(option).verb == player.removeprefix(ALWAYS)]
        if habit:
            return habit[0]
    return advise(match, "coach" if player.startswith(ALWAYS) else player).answer


def play(pack: Pack[Content], seed: str, options: dict[str, str], player: str, tally: Tally) -> None:
    match, dice, used = Match(GAME, pack, first_state(GAME, pack, seed, options)), Random(seed), set()
    s = match.state
    while prompt := match.prompt:
        if prompt.key == "home-base":
            used |= tally.close_era(s)
        chosen = answer(match, player, dice)
        if is_menu(prompt):
            tally.actions[parse_move(str(chosen)).verb] += 1
        match.play(chosen)
    for heading, name in used | tally.close_era(s):
        tally.used[heading][name] += 1
    tally.margins[s.my_hq.name].append(s.profit[YOU] - s.profit[RIVAL])


def wins(margins: list[int]) -> str:
    won = sum(margin > 0 for margin in margins)
    low, high = win_interval(won, len(margins))
    rate = f"{won / len(margins):6.1%} ({low:.0%} to {high:.0%})"
    margin = f"margin {statistics.fmean(margins):+.1f}T, deviation {statistics.pstdev(margins):.0f}T"
    return f"{rate} of {len(margins)}, {margin}"


def shares(counts: Counter[str], names: Iterable[str], total: int) -> str:
    return ", ".join(
        f"{name} {100 * counts[name] / total:.{1 if counts[name] < total / 100 else 0}f}%" for name in names
    )


def things(content: Content) -> dict[str, list[str]]:
    """Everything that could be used, by heading."""
    found = {
        "Bases built": [base.name for base in content.bases],
        "Colonies founded": [colony.name for colony in content.colonies],
        "Progress cards taken": [card.name for card in content.progress],
        "Final profit": ["standard", "alternative"],
    }
    for era in content.eras:
        found[f"{era.name} sites built on"] = [site.name for site in era.sites[1:]]
        for outcome in ("won", "lost"):
            found[f"{era.name} contracts {outcome}"] = [contract.name for contract in era.contracts]
    return found


def details(content: Content, tally: Tally, games: int) -> None:
    for name, margins in tally.margins.items():
        print(f"  {name:22}{wins(margins)}")
    print("Actions:", shares(tally.actions, dict(tally.actions.most_common()), tally.actions.total()))
    for era, rows in tally.eras.items():
        turns, yours, theirs = (statistics.fmean(column) for column in zip(*rows, strict=True))
        endings = shares(tally.endings[era], sorted(tally.endings[era]), games)
        print(f"{era}: {turns:.1f} turns, {yours:.0f}T to {theirs:.0f}T; ended by {endings}")
    for heading, names in things(content).items():
        print(f"{heading}: {shares(tally.used[heading], names, games)}")
    unused = [
        name
        for heading, names in things(content).items()
        for name in names
        if "lost" not in heading and not tally.used[heading][name]
    ]
    print("Never used by the player:", ", ".join(unused) or "nothing")


def measure(pack: Pack[Content], seed: str, games: int, player: str, options: dict[str, str]) -> Tally:
    tally, hqs = Tally(), [slug(hq.name) for hq in pack.content.hqs]
    for number in range(games):
        play(pack, f"{seed}-{number}", options | {"hq": hqs[number % len(hqs)]}, player, tally)
    return tally


def all_margins(tally: Tally) -> list[int]:
    return [margin for margins in tally.margins.values() for margin in margins]


def variants(pack: Pack[Content], table: str, chosen: dict[str, str]) -> list[dict[str, str]]:
    """The options of each row of the table."""
    if table == "levels":
        return [chosen | {"level": level.id} for level in GAME.levels]
    rivals = [*(slug(rival.name) for rival in pack.content.rivals), "situations", "none"]
    return [{"rival": rival, "eras": eras} for eras in "123" for rival in rivals]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for the first player; the others play a fifth as many")
    parser.add_argument("--seed", default="held-out")
    parser.add_argument("--pack", type=Path, help="a content pack to use instead of the stock one")
    parser.add_argument("--players", nargs="+", default=PLAYERS, choices=PLAYERS, help="the first is reported in full")
    parser.add_argument("--rival", default="recommended", help="another choice of competition, such as situations")
    parser.add_argument("--eras", default="3", choices="123")
    parser.add_argument("--table", choices=("rivals", "levels"), help="a row of --games games for each of these")
    args = parser.parse_args()
    pack = packs.parse(GAME, packs.read_source(args.pack)) if args.pack else packs.stock(GAME)
    assert pack is not None
    chosen = {"rival": args.rival, "eras": args.eras}
    if args.table:
        for options in variants(pack, args.table, chosen):
            # Levels share their deals, to be compared; each rival has its own.
            tally = measure(pack, f"{args.seed}-{options['rival']}", args.games, args.players[0], options)
            print(f"{' '.join(options.values()):28}{wins(all_margins(tally))}", flush=True)
        return
    for place, player in enumerate(args.players):
        games, started = max(1, args.games // 5) if place else args.games, time.process_time()
        tally = measure(pack, args.seed, games, player, chosen)
        margins = all_margins(tally)
        print(f"{player:24}{wins(margins)}; {(time.process_time() - started) / games:.2f} s CPU a game", flush=True)
        if not place:
            details(pack.content, tally, games)


if __name__ == "__main__":
    main()
