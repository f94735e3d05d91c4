"""Making a puzzle from a game that the coach plays against itself."""

import itertools
import math
import random
import statistics
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine import codec
from engine.game import Game
from engine.match import Match, first_state
from engine.packs import Pack
from engine.prompts import PickOne, is_menu
from engine.puzzle_search import Search
from engine.puzzles import PROOF_DEALS, Line, Move, Puzzle, actions_of, always_wins, flaw, opening_with, rules_of, wins
from engine.simulation import MAX_ANSWERS
from engine.state import S

SEARCH_DEALS = 3
LEAST_MOVES = 2
LINES_TRIED = 4
HANDICAPS_TRIED = 10
DEALS_SEARCHED = 3
CONFIRMING = 3
"""How much wider the last search after the obvious move is."""


class Late(NamedTuple):
    """The start of a late step of the coach's game, its action there, and how many it took from there to the end."""

    state: bytes
    played: Move
    actions: int


def make(game: Game[S], pack: Pack[Any] | None, seed: str) -> Puzzle | None:
    """A puzzle from the end of the seed's game, if it holds one. The same seed gives the same puzzle."""
    rules = rules_of(game)
    options = game.options(pack, random.Random(seed).choice(rules.set_ups))
    for late in _late_positions(game, pack, seed, options)[-rules.positions :]:
        if rules.screens and late.played in obvious_moves(_handicapped(game, pack, late.state, 0)[0]):
            continue
        if puzzle := compose(game, pack, late.state, options, min(late.actions, rules.most_actions)):
            return puzzle
    return None


def compose(
    game: Game[S], pack: Pack[Any] | None, state: bytes, options: dict[str, str], actions: int
) -> Puzzle | None:
    """Handicap the position until its best line only just wins. It is a puzzle if the obvious move then loses."""
    rules = rules_of(game)
    lent, _ = _handicapped(game, pack, state, -rules.loan)
    if not is_menu(lent.prompt) or not obvious_moves(lent):
        return None
    found = list(_sure_wins(lent, state, actions))
    if not found:
        return None
    match, solution = found[-1]
    solution, obvious = _trimmed(match, solution), obvious_moves(match)
    short = len(solution) < LEAST_MOVES or sum(move.action for move in solution) < rules.least_actions
    if short or not obvious or solution[0] in obvious:
        return None
    escapes = [opening_with(solution, move) for move in obvious]
    unkind = (dealt for dealt in _hardest_deals(match, solution) if not any(wins(dealt.copy(), e) for e in escapes))
    for dealt in itertools.islice(unkind, DEALS_SEARCHED):
        for width in (rules.width, CONFIRMING * rules.width):
            traps = [best_after(dealt, move, width) for move in obvious]
            if won := [trap for trap in traps if wins(dealt.copy(), trap)]:
                escapes += won  # which rules out every deal that they win on
                break
        else:
            puzzle = Puzzle.at(dealt, options, solution, traps[0])
            return None if flaw(game, pack, puzzle) else puzzle
    return None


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


def _late_positions(game: Game[S], pack: Pack[Any] | None, seed: str, options: dict[str, str]) -> list[Late]:
    rules, match = rules_of(game), Match(game, pack, first_state(game, pack, seed, options))
    coach = game.judging.policy if game.judging else game.players["coach"]  # the quicker, the more puzzles
    late, actions = dict[bytes, tuple[Move, int]](), 0
    for _ in range(MAX_ANSWERS):
        if (prompt := match.prompt) is None:
            break
        if isinstance(prompt, PickOne) and prompt.menu:
            prompt = replace(prompt, options=[option for option in prompt.options if not rules.is_kept_back(option)])
        answer = coach(match.view(), prompt, match.imagine).answer
        if is_menu(prompt):
            if rules.is_late(match.state):
                late.setdefault(match.start, (Move(prompt.key, answer, action=True), actions))
            actions += 1
        match.play(answer)
    found = (Late(state, played, actions - before) for state, (played, before) in late.items())
    return [one for one in found if one.actions >= rules.least_actions]


def _handicapped(game: Game[S], pack: Pack[Any] | None, data: bytes, amount: int) -> tuple[Match[S], bool]:
    state = codec.decode(game, pack, data)
    rules_of(game).hasten(state)
    plausible = rules_of(game).handicap(state, amount)
    return Match(game, pack, state), plausible


def _sure_wins(lent: Match[S], state: bytes, actions: int) -> Iterator[tuple[Match[S], Line]]:
    """Some of the best lines, each with a position more handicapped than the last in which it always wins."""
    rules = rules_of(lent.game)
    search, borne = Search(lent, SEARCH_DEALS, rules.width), -math.inf
    for branch in search.endings([search.start], actions)[:LINES_TRIED]:
        most = math.floor(search.worst(branch)) - rules.loan
        for amount in range(most, most - HANDICAPS_TRIED, -1):
            match, plausible = _handicapped(lent.game, lent.pack, state, amount)
            if amount > borne and plausible and always_wins(match, branch.line):
                borne = amount
                yield match, branch.line


def _trimmed(match: Match[S], line: Line) -> Line:
    """The line without the actions that it wins without."""
    actions = actions_of(line)
    for index in reversed(range(len(actions))):
        if always_wins(match, shorter := list(itertools.chain(*actions[:index], *actions[index + 1 :]))):
            line = shorter
            del actions[index]
    return line


def _hardest_deals(match: Match[S], line: Line) -> Iterator[Match[S]]:
    """The position with its hidden piles dealt in many ways, those that suit the line least first."""
    game = match.game

    def dealt(seed: str) -> Match[S]:
        state = codec.view_of(game, match.pack, match.start)
        state.chance.seed = seed
        game.redeal(state)
        return Match(game, match.pack, state)

    def margin(seed: str) -> float:
        played = dealt(seed)
        return rules_of(game).margin(played.state) if wins(played, line) else math.inf

    return map(dealt, sorted((f"{match.state.chance.seed} {deal}" for deal in range(PROOF_DEALS)), key=margin))
