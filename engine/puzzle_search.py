"""A beam search for the lines that end a game best. It asks no coach."""

import statistics
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.match import Match
from engine.prompts import Prompt, is_menu, refusal
from engine.puzzles import Move, follow, idling, rules_of
from engine.state import S

UNFINISHED_KEPT = 4
"""Of the ways to go on with one action, how many are followed past each of its questions."""
MOST_QUESTIONS = 8


@dataclass(frozen=True)
class Branch(Generic[S]):
    """A line and where it leads: on the real deal and, once it has revealed something, on imagined ones too."""

    line: tuple[Move, ...]
    matches: Sequence[Match[S]]


class Search(Generic[S]):
    """With no imagined `deals` it has hindsight: it finds what wins as the cards happen to lie.

    With `one_step` it stops short of the automa's turn.
    """

    def __init__(self, start: Match[S], deals: int, width: int, *, one_step: bool = False) -> None:
        self._rules, self._deals, self._width, self._one_step = rules_of(start.game), deals, width, one_step
        self.start = Branch((), [start])

    def endings(self, branches: Sequence[Branch[S]], actions: int) -> list[Branch[S]]:
        """The ends reached from the branches in up to that many actions, by their worst deal, best first."""
        ended = [branch for branch in branches if not self._open(branch)]
        beam = [branch for branch in branches if self._open(branch)]
        for left in range(actions, 0, -1):
            distinct: dict[Hashable, Branch[S]] = {}
            for branch in (after for before in beam for after in self.actions(before, last=left == 1)):
                if self._open(branch):
                    distinct.setdefault(self._rules.likeness(branch.matches[0].state), branch)
                    if len(distinct) > 4 * self._width:  # a live match is large
                        distinct = {self._rules.likeness(b.matches[0].state): b for b in self._best(distinct)}
                else:
                    ended = self._best_ends([*ended, branch]) if len(ended) > 2 * self._width else [*ended, branch]
            beam = self._best(distinct)
        for branch in beam:
            matches = [match.copy() for match in branch.matches]
            if all(follow(match, idling(match.game)) and match.prompt is None for match in matches):
                ended.append(Branch(branch.line, matches))
        return self._best_ends(ended)

    def actions(self, branch: Branch[S], *, last: bool = False) -> Iterator[Branch[S]]:
        """Each action with the questions that it leads to, up to the next action menu."""
        for first in self._answered(branch, last=last):
            unfinished = [first]
            for _ in range(MOST_QUESTIONS):
                yield from (one for one in unfinished if not self._mid_action(one))
                asked = sorted(filter(self._mid_action, unfinished), key=self._promise, reverse=True)
                unfinished = [after for before in asked[:UNFINISHED_KEPT] for after in self._answered(before)]

    def worst(self, branch: Branch[S]) -> float:
        return min(self._rules.margin(match.state) for match in branch.matches)

    def _promise(self, branch: Branch[S]) -> float:
        return statistics.fmean(self._rules.margin(match.state) for match in branch.matches)

    def _best(self, distinct: dict[Hashable, Branch[S]]) -> list[Branch[S]]:
        return sorted(distinct.values(), key=self._promise, reverse=True)[: self._width]

    def _best_ends(self, ended: list[Branch[S]]) -> list[Branch[S]]:
        def rank(branch: Branch[S]) -> tuple[float, bool, int]:
            won = all(match.game.result(match.state).won for match in branch.matches)
            return -self.worst(branch), not won, len(branch.line)

        return sorted(ended, key=rank)[: self._width]

    def _open(self, branch: Branch[S]) -> list[tuple[Match[S], Prompt]]:
        """The deals still in play, with any that is in the middle of an action first."""
        asked = [(match, match.prompt) for match in branch.matches if match.prompt]
        playing = [pair for pair in asked if not (is_menu(pair[1]) and self._rules.is_settled(pair[0].state))]
        return sorted(playing, key=lambda pair: is_menu(pair[1]))

    def _mid_action(self, branch: Branch[S]) -> bool:
        return any(not is_menu(prompt) for _, prompt in self._open(branch))

    def _answered(self, branch: Branch[S], *, last: bool = False) -> Iterator[Branch[S]]:
        match, prompt = self._open(branch)[0]
        answers = [answer for answer in self._rules.answers(match.state, prompt) if not refusal(prompt, answer)]
        if last:
            answers = [answer for answer in answers if not self._rules.only_prepares(str(answer))]
        moves = [Move(prompt.key, answer, is_menu(prompt)) for answer in answers if answer != prompt.suggested]
        if prompt.suggested is not None:
            moves.insert(0, Move(prompt.key, None, is_menu(prompt)))
        for move in moves:
            if matches := self._after(branch.matches, move):
                yield Branch((*branch.line, move), matches)

    def _after(self, before: Sequence[Match[S]], move: Move) -> list[Match[S]]:
        """Nothing if the move cannot be made on every deal."""
        after: list[Match[S]] = []
        for match in before:
            asked = match.prompt
            if asked and asked.key == move.key and move.answer is not None and refusal(asked, move.answer):
                return []
            after.append(match.copy(one_step=self._one_step) if match.prompt else match)
            if not follow(after[-1], [move]):
                return []
        if len(before) == 1 and after[0].state.chance.reveals != before[0].state.chance.reveals:
            for deal in range(self._deals):
                after.append(before[0].imagine(f"search {deal}"))
                after[-1].one_step = self._one_step
                if not follow(after[-1], [move]):
                    return []
        return after
