"""How a review judges Mars: in points at the game's end, with the goal worth ten."""

from engine.game import Judging
from games.mars.coach.player import quick
from games.mars.text.earnings import earnings

JUDGING = Judging(quick, large=5, spread=6, win=10, budget=60_000, earnings=earnings)
