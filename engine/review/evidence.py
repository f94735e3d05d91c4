"""What the play-outs so far say of each candidate, and whether that stands out from the noise."""

import math
from typing import Any

from engine.game import Judging
from engine.review.work import Candidate, Decision, Ending, Gain, Work, gain

SURE = 2.75
"""Standard errors that a difference needs. It is above the usual 2, as each is looked at again after every deal."""
SURER = 3.5
"""What the coach's later choices need: there are three times as many, and few of them are better."""
FEWEST_DEALS = 6
SMALLEST = 0.5
"""Of a large loss: anything less is no mistake, however sure."""


class Evidence:
    def __init__(self, judging: Judging[Any], work: Work) -> None:
        self.judging, self.work = judging, work
        self.smallest = SMALLEST * judging.large
        self._gains: dict[tuple[int, int], Gain] = {}

    def worth(self, ending: Ending) -> float:
        return ending.points + (self.judging.win if ending.won else 0)

    def left(self, decision: Decision) -> float:
        """The share of the game that was still to come."""
        return 1 - decision.turn / len(self.work.curve)

    def spread(self, decision: Decision) -> float:
        """How far two play-outs on one deal usually end apart."""
        least = 0.5 if self.judging.horizon else 0.15
        return self.judging.spread * math.sqrt(max(least, self.left(decision)))

    def gain(self, decision: Decision, other: Candidate) -> Gain:
        """What the other candidate would have gained over the one played."""
        key = id(other), len(other.endings)
        if key not in self._gains:
            pairs = list(zip(other.endings, decision.played.endings, strict=False))
            certain = len(pairs) > 1 and all(theirs.certain and own.certain for theirs, own in pairs)
            differences = [self.worth(theirs) - self.worth(own) for theirs, own in pairs]
            self._gains[key] = gain(differences, self.spread(decision), certain=certain)
        return self._gains[key]

    def stands_out(self, found: Gain, errors: float = SURE) -> bool:
        """Whether it is a real difference, either way."""
        enough = found.deals >= FEWEST_DEALS or found.error == 0
        return enough and abs(found.mean) > errors * found.error

    def matched(self, decision: Decision, other: Candidate) -> bool:
        """Whether the player, with no luck, went on to do as well as the candidate: a plan that the coach missed."""
        if decision.achieved is None or not other.endings:
            return False
        return sum(map(self.worth, other.endings)) / len(other.endings) <= self.worth(decision.achieved)

    def better(self, decision: Decision) -> Candidate | None:
        """The candidate that shows the move to be a mistake, if any does."""
        shown = []
        for rank, other in enumerate(decision.others, decision.agreed):
            found = self.gain(decision, other)
            sure = self.stands_out(found, SURER if rank else SURE)
            if sure and found.mean >= self.smallest and not self.matched(decision, other):
                shown.append((found.mean - found.error, other))
        return max(shown, key=lambda pair: pair[0])[1] if shown else None

    def mistakes(self) -> list[tuple[Decision, Candidate]]:
        """The costliest first."""
        found = [(decision, other) for decision in self.work.decisions if (other := self.better(decision))]
        return sorted(found, key=lambda pair: -self.gain(*pair).mean)

    def runner_up(self, decision: Decision) -> Candidate:
        """What a good move is measured against: the coach's best other choice, or one that did clearly better."""
        return self.better(decision) or decision.others[0]
