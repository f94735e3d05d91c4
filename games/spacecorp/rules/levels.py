"""The house variants that make the game easier or harder: a grant of profit to one side as each era opens."""

from typing import NamedTuple

from games.spacecorp.rules import events
from games.spacecorp.state import RIVAL, YOU, SpaceCorp

STANDARD = "standard"


class Grant(NamedTuple):
    """`profits` is by era. They grow as the margins do, so that a level means as much in a short game."""

    side: int
    profits: tuple[int, int, int]


GRANTS = {
    "subsidised": Grant(YOU, (13, 18, 24)),
    "funded": Grant(YOU, (4, 6, 9)),
    "contested": Grant(RIVAL, (4, 6, 9)),
    "cutthroat": Grant(RIVAL, (9, 12, 18)),
}


def pay_grant(s: SpaceCorp) -> None:
    if grant := GRANTS.get(s.level):
        s.profit[grant.side] += grant.profits[s.era]
        s.record(events.Granted(s.era, grant.side, grant.profits[s.era]))
