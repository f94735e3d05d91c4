"""Both scores, and who wins."""

from msgspec import Struct

from engine.game import Result
from games.void.content.terms import TECH
from games.void.rules import empire
from games.void.state import VoidState


class Score(Struct):
    """The player's score, were the game to end now."""

    in_play: int
    cards: int
    faction: list[int]
    objectives: dict[int, int]

    @property
    def total(self) -> int:
        return self.in_play + self.cards + sum(self.faction) + sum(self.objectives.values())


def score(s: VoidState) -> Score:
    return Score(
        s.vp,
        s.empire_size * s.constants.card_vp,
        [empire.count(s, group) for group in s.own_faction.end_bonus],
        {tech.card: empire.end_vp(s, s.card(tech.card)) for tech in s.operational(TECH)},
    )


def void_score(s: VoidState) -> int:
    return s.void_card_vp * len(s.void_cards)


def tie_break(s: VoidState) -> int:
    """Above 0 if the player takes a tie, and 0 if it is shared: by credits, of which The Void has none, then cards."""
    return s.credits or s.empire_size - len(s.void_cards)


def result(s: VoidState) -> Result:
    """A shared victory counts as a win."""
    own, rival = score(s).total, void_score(s)
    won = own > rival or (own == rival and tie_break(s) >= 0)
    return Result(won, own, rival, own - rival, f"{own} to {rival}", s.own_faction.name)
