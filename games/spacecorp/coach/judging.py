"""How a review judges SpaceCorp: by the lead a few turns on, and what the company will still earn from there.

Two games that differ in one move end about 25T apart by chance alone, which would drown nearly every mistake.
"""

from msgspec.structs import replace

from engine.game import Horizon, Judging
from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.coach.player import advise
from games.spacecorp.content.model import STARFARERS
from games.spacecorp.rules.gains import WHEELS
from games.spacecorp.rules.scoring import final_profit
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

TURNS_AHEAD = 5
LAST_TURNS = 13
"""With no more expected, a game is played to its end."""


def _turns(s: SpaceCorp) -> int | None:
    if s.final == "due":  # nothing but the end shows what this choice is worth
        return None
    return None if s.era == s.last_era and Outlook(s).horizon <= LAST_TURNS else TURNS_AHEAD


def _outlook(s: SpaceCorp, start: SpaceCorp) -> Outlook:
    """With the same turns left on every line. The competition earns too, so a longer era is no gain in itself."""
    outlook = Outlook(s)
    if s.era == start.era:
        outlook.horizon = max(1.0, Outlook(start).horizon - TURNS_AHEAD)
    return outlook


def _to_come(s: SpaceCorp, start: SpaceCorp) -> float:
    outlook = _outlook(s, start)
    infra = sum(outlook.infra(card, installed=True) for card in s.infra if card != NONE)
    without = _outlook(replace(s, progress=[]), start)  # to a company that has a power, more of it is worth less
    powers = sum(without.powers(s.content.progress[card].powers) for card in s.progress)
    cards = outlook.card * min(len(s.hand), 1.5 * outlook.horizon)
    contracts = sum(outlook.shares[row] * (terms.count - outlook.missing[row]) for row, terms in outlook.open)
    laps = sum(outlook.laps[wheel] * steps for wheel, steps in zip(WHEELS, s.wheels, strict=True))
    final = final_profit(s, YOU) - final_profit(s, RIVAL) if s.era == STARFARERS else 0
    return outlook.income() + infra + powers + cards + (contracts + laps / s.content.rules.lap) / 2 + final


JUDGING = Judging(advise, large=8, spread=8, win=3, budget=9_000, unit="T", horizon=Horizon(_turns, _to_come))
