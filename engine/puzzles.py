"""A puzzle, and its proof: one line of play that wins however the hidden piles lie."""

import itertools
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from msgspec import Struct, json

from engine import codec, packs
from engine.game import Game
from engine.history import Step
from engine.match import Match
from engine.packs import Pack
from engine.prompts import Answer, PickOne, PickSome, Prompt, is_menu, refusal
from engine.puzzle_rules import PuzzleRules
from engine.state import S

PROOF_DEALS = 60
MOST_IDLE_ACTIONS = 3
"""How long the game may go on after a line's last move."""
MOST_PLAIN_ANSWERS = 50


class Move(Struct, frozen=True, array_like=True):
    """An answer to the prompt with that key; None takes its suggestion. `action`: the prompt is an action menu."""

    key: str
    answer: Answer | None
    action: bool = False


Line: TypeAlias = Sequence[Move]


class Puzzle(Struct, frozen=True):
    """A position, stored as a step's is. `trap` is the obvious move and the best play found after it."""

    options: dict[str, str]
    version: int
    state: bytes
    solution: list[Move]
    trap: list[Move]

    def first_step(self) -> Step:
        return Step(0, self.version, self.state, False)

    def match(self, game: Game[S], pack: Pack[Any] | None) -> Match[S]:
        return Match(game, pack, codec.decode(game, pack, self.first_step().encoded(game)))

    @classmethod
    def at(cls, match: Match[S], options: dict[str, str], solution: Line, trap: Line) -> "Puzzle":
        """The match must be at its step's first question."""
        return cls(options, match.game.state_version, zlib.compress(match.start), list(solution), list(trap))


def rules_of(game: Game[S]) -> PuzzleRules[S]:
    if game.puzzles is None:
        raise ValueError(f"{game.id} has no puzzles")
    return game.puzzles


def plain_answer(prompt: Prompt) -> Answer:
    """The answer to a question that a line does not foresee: the suggestion, or else the first on offer."""
    if prompt.suggested is not None:
        return prompt.suggested
    return tuple(prompt.options[: prompt.least]) if isinstance(prompt, PickSome) else prompt.options[0]


def _plain_answers(match: Match[S], *, to_menu: bool) -> Iterator[Answer]:
    for _ in range(MOST_PLAIN_ANSWERS):
        prompt = match.prompt
        if prompt is None or is_menu(prompt) or not (to_menu or prompt.routine or match.in_automa_step):
            return
        yield plain_answer(prompt)


def answers_for(match: Match[S], move: Move) -> Iterator[Answer]:
    """What to answer, one at a time, to make the move. An action that cannot be taken yields an illegal answer.

    Deals differ in what they ask, so any other move is left out where it does not fit.
    """
    if move.action:
        yield from _plain_answers(match, to_menu=True)
    if (prompt := match.prompt) and (move.action or prompt.key == move.key):
        answer = plain_answer(prompt) if move.answer is None else move.answer
        if move.action or not refusal(prompt, answer):
            yield answer
    yield from _plain_answers(match, to_menu=False)


def follow(match: Match[S], line: Line) -> bool:
    """Play the line. False if one of its actions cannot be taken."""
    for move in line:
        for answer in answers_for(match, move):
            if match.prompt is None or refusal(match.prompt, answer):
                return False
            match.answer(answer)
    return True


def idling(game: Game[S]) -> Line:
    return [Move("", rules_of(game).idle, action=True)] * (MOST_IDLE_ACTIONS + 1)


def is_won(match: Match[S]) -> bool:
    return match.prompt is None and match.game.result(match.state).won


def wins(match: Match[S], line: Line) -> bool:
    """Play the line, and then do nothing until the game ends."""
    return follow(match, [*line, *idling(match.game)]) and is_won(match)


def always_wins(match: Match[S], line: Line, deals: int = PROOF_DEALS) -> bool:
    """Whether the line wins on the real deal and on each of that many imagined ones. The match is left as it is."""
    return wins(match.copy(), line) and all(wins(match.imagine(f"proof {deal}"), line) for deal in range(deals))


def actions_of(line: Line) -> list[Line]:
    """The line split into actions, each with the answers that follow it."""
    starts = [index for index, move in enumerate(line) if move.action]
    return [line[start:end] for start, end in itertools.pairwise([*starts, len(line)])]


def opening_with(line: Line, move: Move) -> Line:
    """The line with that action first: brought forward, or added."""
    actions = actions_of(line)
    first = next((action for action in actions if action[0] == move), [move])
    return [*first, *(later for action in actions if action is not first for later in action)]


def flaw(game: Game[S], pack: Pack[Any] | None, puzzle: Puzzle) -> str | None:
    """Why the puzzle does not hold under today's rules, or None if it does."""
    match = puzzle.match(game, pack)
    if not isinstance(match.prompt, PickOne) or game.miscounts(match.state):
        return "its position is not a sound one"
    if not always_wins(match, puzzle.solution):
        return "its solution does not always win"
    after_it = puzzle.trap, opening_with(puzzle.solution, puzzle.trap[0])
    if not follow(match.copy(), puzzle.trap[:1]) or any(wins(match.copy(), line) for line in after_it):
        return "its obvious move does not lose"
    return None


class Collection(Struct, frozen=True):
    """A file of puzzles. It holds the pack that they were made with, so a change of the stock pack leaves it whole."""

    pack: bytes | None
    puzzles: list[Puzzle]

    @classmethod
    def of(cls, pack: Pack[Any] | None, puzzles: list[Puzzle]) -> "Collection":
        return cls(zlib.compress(pack.source.encode()) if pack else None, puzzles)

    def content(self, game: Game[S]) -> Pack[Any] | None:
        if self.pack is None:
            return None
        source, stock = zlib.decompress(self.pack).decode(), packs.stock(game)
        return stock if stock and stock.source == source else packs.parse(game, source)


def starters(game: Game[S]) -> Collection:
    """The puzzles that ship with the game."""
    file = rules_of(game).starters
    return json.decode(file.read_bytes(), type=Collection) if file else Collection(None, [])
