"""Token buckets, to keep one user from crowding out the rest."""

import time
from collections.abc import Callable


class Throttle:
    """Each user may do `burst` things at once, and `rate` a second in the long run."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.rate, self._burst, self._clock = rate, burst, clock
        self._full_at: dict[int, float] = {}  # least recently used first

    def allow(self, user: int) -> bool:
        now = self._clock()
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]
        full_at = max(now, self._full_at.pop(user, now))
        allowed = (full_at - now) * self.rate <= self._burst - 1 + 1e-6
        self._full_at[user] = full_at + 1 / self.rate if allowed else full_at
        return allowed
