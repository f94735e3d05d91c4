"""The course of a game: what could be expected at each turn, and how much of the result was luck."""

import itertools
import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

from engine.review.evidence import Evidence
from engine.review.work import PRIOR_DEALS, Candidate, Decision

SLIP = 0.25
"""Of a large loss: the spread of what a move that differs from the coach's is worth, before any play-out."""


class Luck(Struct):
    """`usual` + `luck` + `skill` = `result`.

    usual: what the coach makes of this set-up on an average deal.
    skill: what the player's decisions gained over the coach's.
    error: the standard error of the luck.
    """

    usual: int
    luck: int
    skill: int
    result: int
    error: int


def smoothed(samples: Sequence[Sequence[float]], drops: Sequence[float], variance: float) -> list[float]:
    """The expected ending at each turn, from noisy play-outs. `drops[n]` is what mistakes cost between n and n + 1.

    An expectation moves by chance alone, but for those drops, so each turn's play-outs bear on its neighbours too.
    This is the Rauch-Tung-Striebel smoother for a random walk whose steps add up to `variance`.
    """
    last = len(samples) - 1
    step = variance / max(1, last)
    filtered: list[tuple[float, float]] = []
    mean, doubt = 0.0, 1e9
    for turn, seen in enumerate(samples):
        if seen:
            noise = step * (last - turn + 1e-6) / len(seen)
            trust = doubt / (doubt + noise)
            mean, doubt = mean + trust * (statistics.fmean(seen) - mean), doubt * (1 - trust)
        filtered.append((mean, doubt))
        mean, doubt = mean - drops[turn], doubt + step
    means = [filtered[-1][0]]
    for turn in range(last - 1, -1, -1):
        mean, doubt = filtered[turn]
        means.append(mean + doubt / (doubt + step) * (means[-1] + drops[turn] - mean))
    return means[::-1]


class Course:
    """`final` is the points and the result of a game that is over.

    `standings` are the points held at each turn, for a game whose play-outs are too few to tell one turn from the next.
    They give the line its shape, and only what is still to come is smoothed.
    """

    def __init__(self, evidence: Evidence, final: tuple[int, bool] | None, standings: Sequence[int] = ()) -> None:
        self._evidence, curve = evidence, evidence.work.curve
        points = [[ending.points for ending in turn] for turn in curve]
        wins = [[100.0 * bool(ending.won) for ending in turn] for turn in curve]
        if final:
            points[-1], wins[-1] = [final[0]], [100.0 * final[1]]
        point_drops, win_drops = [0.0] * len(curve), [0.0] * len(curve)
        # The play-outs are the coach's, so they change only where the player left its first choice.
        self._departures = [(one, one.others[0]) for one in evidence.work.decisions if not one.agreed]
        for decision, other in self._departures:
            if not evidence.stands_out(evidence.gain(decision, other)):
                continue
            point_drops[decision.turn] += _plain_gain(decision, other)
            pairs = zip(other.endings, decision.played.endings, strict=False)
            win_drops[decision.turn] += 100 * statistics.fmean(bool(a.won) - bool(b.won) for a, b in pairs)
        if standings:
            point_drops = [*(float(now - then) for now, then in itertools.pairwise(standings)), 0.0]
        self._starts = max(1, len(points[0]))
        squares = statistics.pvariance(points[0]) * len(points[0]) if points[0] else 0
        self._variance = (squares + PRIOR_DEALS * evidence.judging.spread**2) / (self._starts - 1 + PRIOR_DEALS)
        self.expected = smoothed(points, point_drops, self._variance)
        self.chances = [min(100.0, max(0.0, chance)) for chance in smoothed(wins, win_drops, 50.0**2)]

    def luck(self) -> Luck:
        """Most single moves are within the noise, so their sum is too. The gap between the result and the usual one is
        therefore shared out by how well each of the two is known, and proven differences always count in full.
        """
        evidence, prior = self._evidence, (SLIP * self._evidence.judging.large) ** 2
        proven = likely = doubt = 0.0
        for decision, other in self._departures:
            found = evidence.gain(decision, other)
            if evidence.stands_out(found):
                proven -= _plain_gain(decision, other)
                doubt += found.error**2
            else:
                trust = prior / (prior + found.error**2)
                likely -= trust * _plain_gain(decision, other)
                doubt += prior * (1 - trust)
        usual, result = round(self.expected[0]), round(self.expected[-1])
        share = doubt / (doubt + self._variance)
        skill = proven + likely + share * (result - usual - proven - likely)
        skill = round(min(skill, proven) if proven < 0 else skill)
        error = math.sqrt(self._variance * (share + 1 / self._starts))
        return Luck(usual, result - usual - skill, skill, result, math.ceil(error))


def _plain_gain(decision: Decision, other: Candidate) -> float:
    """In points alone, with nothing added for a win."""
    differences = [a.points - b.points for a, b in zip(other.endings, decision.played.endings, strict=False)]
    return statistics.fmean(differences) if differences else 0.0
