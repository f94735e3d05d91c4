"""What a ranked attempt earns in a server's season."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

PLACING = (10, 7, 5, 4, 3, 2, 1)
"""By place, for challenges dealt before there were seasons. The last is for all further places."""
FINISH, WIN, PAR, FIELD = 1, 3, 2, 6

Merit = tuple[bool, int]
"""Won, and `engine.game.Result.merit`: the greater is the better."""


def by_placing(place: int) -> int:
    return PLACING[min(place, len(PLACING)) - 1]


class Field:
    """Every ranked result of a challenge in one server, and the coach's."""

    def __init__(self, results: Iterable[Merit], par: Merit | None) -> None:
        self._results, self._par = sorted(results), par

    def earned(self, result: Merit) -> int:
        """Each rival beaten is worth a point, and each tied with a half. More than `FIELD` share that many points."""
        rivals = len(self._results) - 1
        halves = bisect_left(self._results, result) + bisect_right(self._results, result) - 1
        for_rivals = min(rivals, FIELD) * halves // (2 * rivals) if rivals else 0
        return FINISH + (WIN if result[0] else 0) + (PAR if self._par and result >= self._par else 0) + for_rivals
