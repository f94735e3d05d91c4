"""Making a puzzle from a game that the coach plays against itself."""

import math
import random
import statistics
from collections.abc import Iterator
from typing import Any

from engine import codec
from engine.game import Game
from engine.match import Match, first_state
from engine.packs import Pack
from engine.prompts import is_menu
from engine.puzzle_search import Search
from engine.puzzles import Line, Move, Puzzle, always_wins, flaw, rules_of, wins
from engine.simulation import play_out
from engine.state import S

SEARCH_DEALS = 3
LINES_TRIED = 4
HANDICAPS_TRIED = 6
LEAST_ACTIONS = 2
MOST_POSITIONS = 3


def make(game: Game[S], pack: Pack[Any] | None, seed: str) -> Puzzle | None:
    """A puzzle from the end of the seed's game, if it holds one. The same seed gives the same puzzle."""
    options = game.options(pack, random.Random(seed).choice(rules_of(game).set_ups))
    for state in _late_states(game, pack, seed, options)[-MOST_POSITIONS:]:
        if puzzle := compose(game, pack, state, options):
            return puzzle
    return None


def compose(game: Game[S], pack: Pack[Any] | None, state: bytes, options: dict[str, str]) -> Puzzle | None:
    """Handicap the position until its best line only just wins. It is a puzzle if the obvious move then loses."""
    tightest = max(_sure_wins(game, pack, state), key=lambda found: found[0], default=None)
    if tightest is None:
        return None
    _, match, solution = tightest
    obvious = obvious_moves(match)
    if sum(move.action for move in solution) < LEAST_ACTIONS or not obvious or solution[0] in obvious:
        return None
    traps = []
    for move in obvious:
        trap = best_after(match, move, rules_of(game).width)
        if wins(match.copy(), trap):
            return None
        traps.append(trap)
    puzzle = Puzzle.at(match, options, solution, traps[0])
    return None if flaw(game, pack, puzzle) else puzzle


def obvious_moves(match: Match[S]) -> list[Move]:
    """The actions that look best once taken, on average over a few deals; none if nothing beats doing nothing."""
    rules, appeals = rules_of(match.game), dict[Move, float]()
    search = Search(match.copy(), SEARCH_DEALS, rules.width, one_step=True)
    for branch in search.actions(search.start):
        appeal = statistics.fmean(rules.appeal(after.state) for after in branch.matches)
        appeals[branch.line[0]] = max(appeal, appeals.get(branch.line[0], appeal))
    best = max(appeals.values())
    return [move for move, appeal in appeals.items() if appeal == best > rules.appeal(match.state)]


def best_after(match: Match[S], move: Move, width: int) -> Line:
    """The best line found that opens with the move, knowing how the real deal lies."""
    search = Search(match, 0, width)
    opened = [branch for branch in search.actions(search.start) if branch.line[0] == move]
    lines = [branch.line for branch in search.endings(opened, rules_of(match.game).most_actions + 1)]
    return next((line for line in lines if wins(match.copy(), line)), lines[0] if lines else [move])


def _late_states(game: Game[S], pack: Pack[Any] | None, seed: str, options: dict[str, str]) -> list[bytes]:
    """The starts of the late steps that open with an action menu."""
    match, states = Match(game, pack, first_state(game, pack, seed, options)), list[bytes]()
    for _ in play_out(match, "quick" if "quick" in game.players else "coach"):
        if is_menu(match.prompt) and match.start not in states and rules_of(game).is_late(match.state):
            states.append(match.start)
    return states


def _handicapped(game: Game[S], pack: Pack[Any] | None, data: bytes, amount: int) -> tuple[Match[S], bool]:
    state = codec.decode(game, pack, data)
    plausible = rules_of(game).handicap(state, amount)
    return Match(game, pack, state), plausible


def _sure_wins(game: Game[S], pack: Pack[Any] | None, state: bytes) -> Iterator[tuple[int, Match[S], Line]]:
    """Some of the best lines, each with a larger handicap than the last under which it always wins."""
    rules = rules_of(game)
    lent, _ = _handicapped(game, pack, state, -rules.loan)
    if not is_menu(lent.prompt):
        return
    search, least = Search(lent, SEARCH_DEALS, rules.width), -math.inf
    for branch in search.endings([search.start], rules.most_actions)[:LINES_TRIED]:
        most = math.floor(search.worst(branch)) - rules.loan
        for amount in range(most, most - HANDICAPS_TRIED, -1):
            match, plausible = _handicapped(game, pack, state, amount)
            if amount > least and plausible and always_wins(match, branch.line):
                least = amount
                yield amount, match, branch.line
