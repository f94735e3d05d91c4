"""Spending a review's fixed budget where it tells most. The same game always gives the same review, however it is cut
into parts: work is counted in answers played out, never in time.
"""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeAlias

from engine.game import Game
from engine.history import Step, turn_starts
from engine.match import Match
from engine.packs import Pack
from engine.review.decisions import match_at, new_work
from engine.review.evidence import FEWEST_DEALS, Evidence
from engine.review.playouts import imagined_at, judging_of, play_on
from engine.review.work import METHOD, Candidate, Decision, Work
from engine.state import S

PARTS = 16
FIRST_FINDINGS = 2 / PARTS
SHOWN = 5
MOST_DEALS = 48
MOST_FOR_A_TURN = 24
SETTLED = 4
"""Standard errors at which a mistake needs no more proof."""
_GOLDEN = (math.sqrt(5) - 1) / 2
_SHARES = {"curve": (0.18, 0.0), "mistakes": (0.64, 0.0), "best": (0.08, 0.5), "shown": (0.10, 0.75)}
"""For each purpose: its share of the budget, and the progress at which it begins."""

Task: TypeAlias = Callable[[], int]
"""Plays one deal out, and returns the work that took."""


class Search(Generic[S]):
    """`work` is what an earlier search of these steps left. It is dropped if the method or the coach has changed."""

    def __init__(
        self,
        game: Game[S],
        pack: Pack[Any] | None,
        steps: Sequence[Step],
        work: Work | None = None,
        *,
        budget: int | None = None,
    ) -> None:
        self.game, self.pack, self.steps, self.judging = game, pack, steps, judging_of(game)
        self.budget = budget or self.judging.budget
        self.work = work if work and work.version == (METHOD, game.coach_version) else new_work(game, pack, steps)
        self.evidence = Evidence(self.judging, self.work)
        self.starts = turn_starts(steps)
        self._matches: dict[tuple[int, int], Match[S]] = {}

    @property
    def progress(self) -> float:
        return 1.0 if self.work.done else min(1.0, sum(self.work.spent.values()) / self.budget)

    def advance(self) -> None:
        """Do the next of `PARTS` parts."""
        work, until = self.work, (math.floor(self.progress * PARTS) + 1) / PARTS
        while not work.done and self.progress < until:
            purpose, task = next(self._tasks(), ("", None))
            if task:
                work.spent[purpose] = work.spent.get(purpose, 0) + task()
            work.done = task is None or self.progress >= 1

    def match(self, decision: Decision) -> Match[S]:
        """The real game at the decision. It must not be played on."""
        key = decision.step, decision.at
        if key not in self._matches:
            self._matches[key] = match_at(self.game, self.pack, self.steps[decision.step], decision.at)
        return self._matches[key]

    def _tasks(self) -> Iterator[tuple[str, Task]]:
        """Something to do for each purpose, beginning with the one furthest behind its share."""
        finders = {"curve": self._curve, "mistakes": self._suspect, "best": self._best, "shown": self._shown}

        def turn(purpose: str) -> tuple[bool, float]:
            share, begins = _SHARES[purpose]
            return self.progress < begins, self.work.spent.get(purpose, 0) / share

        return ((purpose, task) for purpose in sorted(_SHARES, key=turn) if (task := finders[purpose]()))

    def _curve(self) -> Task | None:
        """Every fourth is from the start, which luck is measured from. The rest fall evenly on the turns."""
        curve, count = self.work.curve, sum(map(len, self.work.curve))
        if count >= MOST_FOR_A_TURN * len(curve):
            return None
        turn = int(count * _GOLDEN % 1 * len(curve)) if count % 4 else 0

        def task() -> int:
            ending, cost = play_on(imagined_at(self.game, self.pack, self.starts[turn], f"curve {count}"), None)
            curve[turn].append(ending)
            return cost

        return task

    def _suspect(self) -> Task | None:
        """The candidate that could still turn out to gain most, for the noise at its stage of the game."""
        hopes = (
            (self._hope(decision, other, rank + decision.agreed), decision, other)
            for decision in self.work.decisions
            for rank, other in enumerate(decision.others)
        )
        return self._task_for(hopes)

    def _hope(self, decision: Decision, other: Candidate, rank: int) -> float:
        """An upper confidence bound, in units of the usual spread; 0 if more deals would change nothing."""
        evidence = self.evidence
        found, spread = evidence.gain(decision, other), evidence.spread(decision)
        proven = found.mean >= evidence.smallest and evidence.stands_out(found, SETTLED)
        if found.error == 0 or found.deals >= MOST_DEALS or proven:
            return 0
        # The coach's later choices start behind, but for near the end, where play-outs are cheap and it errs most.
        prior, weight = (-0.3 * rank, 3) if rank and evidence.left(decision) > 0.15 else (-0.1 * rank, 1)
        deviation = found.error * math.sqrt(found.deals) / spread if found.deals else 1
        count = found.deals + weight
        hope = (found.mean / spread * found.deals + prior * weight) / count + 2 * deviation / math.sqrt(count)
        return hope if hope * spread > evidence.smallest else 0

    def _best(self) -> Task | None:
        """The move that could still turn out to have beaten its runner-up by most."""

        def hope(decision: Decision) -> tuple[float, Decision, Candidate]:
            other = self.evidence.runner_up(decision)
            found, spread = self.evidence.gain(decision, other), self.evidence.spread(decision)
            if found.error == 0 or found.deals >= MOST_DEALS or self.evidence.stands_out(found, SETTLED):
                return 0, decision, other
            count = found.deals + 2
            late = 1 - self.evidence.left(decision)
            return -found.mean / spread * found.deals / count + (0.5 + late / 2) / math.sqrt(count), decision, other

        return self._task_for(hope(decision) for decision in self.work.decisions if decision.others)

    def _shown(self) -> Task | None:
        """More deals for the mistakes to be shown: those that were first to stand out tend to be overstated."""
        shown = [(self.evidence.gain(*pair), *pair) for pair in self.evidence.mistakes()[: SHOWN + 1]]
        return self._task_for(
            (FEWEST_DEALS / found.deals, decision, other)
            for found, decision, other in shown
            if found.error and found.deals < MOST_DEALS
        )

    def _task_for(self, hopes: Iterator[tuple[float, Decision, Candidate]]) -> Task | None:
        best = max(hopes, key=lambda one: one[0], default=None)
        return functools.partial(self._compare, *best[1:]) if best and best[0] > 0 else None

    def _compare(self, decision: Decision, other: Candidate) -> int:
        """Play the candidate on its next deal, and the move that was played too, if it has not met that deal."""
        match, deal, cost = self.match(decision), len(other.endings), 0
        turns = self.judging.horizon.turns(match.view()) if self.judging.horizon else None
        for candidate in (decision.played, other):
            if len(candidate.endings) == deal:
                imagined = match.imagine(f"review {decision.step} {decision.at} {deal}")
                ending, answers = play_on(imagined, candidate.answer, turns)
                candidate.endings.append(ending)
                cost += answers + 1  # imagining a deal costs about as much as an answer
        return cost
