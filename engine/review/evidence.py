"""What the play-outs so far say of each candidate, and whether that stands out from the noise."""

import math
from typing import Any

from engine.game import Judging
from engine.review.work import Candidate, Decision, Ending, Gain, Work, gain

SURE = 2.75
"""Standard errors that a difference needs. It is above the usual 2, as each is looked at again after every deal."""
FEWEST_DEALS = 6
SMALLEST = 0.2
"""Of a large loss: less is not worth a word. It is doubled where play-outs end in an estimate, which errs too."""


class Evidence:
    def __init__(self, judging: Judging[Any], work: Work) -> None:
        self.judging, self.work = judging, work
        self.smallest = SMALLEST * judging.large * (2 if judging.horizon else 1)
        self._gains: dict[tuple[int, int], Gain] = {}

    def worth(self, ending: Ending) -> float:
        return ending.points + (self.judging.win if ending.won else 0)

    def left(self, decision: Decision) -> float:
        """The share of the game that was still to come."""
        return 1 - decision.turn / len(self.work.curve)

    def spread(self, decision: Decision) -> float:
        """How far two play-outs on one deal usually end apart."""
        least = 0.5 if self.judging.horizon else 0.15
        return self.judging.large * math.sqrt(max(least, self.left(decision)))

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
        return enough and abs(found.mean) >= max(errors * found.error, self.smallest)

    def better(self, decision: Decision) -> Candidate | None:
        """The candidate that shows the move to be a mistake, if any does."""
        gains = [(self.gain(decision, other), other) for other in decision.others]
        shown = [
            (found.mean - found.error, other) for found, other in gains if found.mean > 0 and self.stands_out(found)
        ]
        return max(shown, key=lambda pair: pair[0])[1] if shown else None

    def mistakes(self) -> list[tuple[Decision, Candidate]]:
        """The costliest first."""
        found = [(decision, other) for decision in self.work.decisions if (other := self.better(decision))]
        return sorted(found, key=lambda pair: -self.gain(*pair).mean)

    def runner_up(self, decision: Decision) -> Candidate:
        """What a good move is measured against: the coach's best other choice, or one that did clearly better."""
        return self.better(decision) or decision.others[0]
