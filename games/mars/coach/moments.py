"""The time value of money: what something is worth by when it arrives, in M€ of the last generation."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field

from games.mars.content.terms import GENERATIONS

_DEPTH = 5  # an action that raises production that buys TR that pays income


@dataclass(slots=True, eq=False)
class Moment:
    """One generation, or several added up. `stream` is all the later ones together, which is what production pays."""

    generation: int
    count: float = 0.0
    money: float = 0.0
    income: float = 0.0
    """The worth of 1 M€ in each later generation."""
    single: bool = False
    stream: Moment = field(init=False)
    next: Moment = field(init=False)


@functools.lru_cache(maxsize=32)
def moments_by_generation(early: float, late: float, curve: float, last: int = GENERATIONS) -> dict[int, Moment]:
    """Each generation's moment, for interest that falls from `early` to `late`. After the last, all is worthless."""
    never = Moment(last + 1)
    never.stream = never.next = never
    table, after = {never.generation: never}, [never] * _DEPTH
    for generation in range(last, 0, -1):
        interest = late + (early - late) * ((last - generation) / (GENERATIONS - 1)) ** curve
        row = [Moment(generation, 1, after[0].money * (1 + interest) or 1.0, single=True)]
        for depth in range(1, _DEPTH):
            once, rest = after[depth - 1], after[depth]
            row.append(Moment(generation, once.count + rest.count, once.money + rest.money))
        for moment, stream, following in zip(row, [*row[1:], never], after, strict=True):
            moment.stream, moment.next, moment.income = stream, following, stream.money
        table[generation], after = row[0], row
    return table
