"""Profit paid when an era or the game ends, and the result."""

import math

from engine.game import Result
from games.spacecorp.content.schema import Rules
from games.spacecorp.rules.company import Company, natural_production
from games.spacecorp.state import RIVAL, YOU, SpaceCorp


def best_production(s: SpaceCorp, side: int) -> int:
    if side == YOU:
        return max((gain for gain, _ in Company(s).producers()), default=0)
    bases = s.content.bases
    return max((natural_production(s, at) + bases[s.sites[at].base].production for at in s.bases_of(RIVAL)), default=0)


def colony_bonus(rules: Rules, colonies: int) -> int:
    listed = (0, *rules.colony_bonus)
    return listed[min(colonies, len(listed) - 1)] + rules.further_colony_bonus * max(0, colonies + 1 - len(listed))


def standard_profit(s: SpaceCorp, side: int) -> int:
    return colony_bonus(s.content.rules, len(s.colonies_of(side)))


def alternative_profit(s: SpaceCorp) -> int:
    """The HQ's own final profit. Legacy Production never counts."""
    final, content, bases = s.my_hq.final, s.content, s.bases_of(YOU)
    match final.per:
        case "distance":
            count = sum(s.board.sites[site].distance // final.size for site in bases)
        case "production":
            count = sum(sorted(map(Company(s).production, bases), reverse=True)[: final.size])
        case "adaptation" | "breakthrough":
            wheel = "genetics" if final.per == "adaptation" else "revelation"
            count = sum(content.progress[card].wheel == wheel for card in s.progress)
        case "claim":
            count = sum(site.claims.count(YOU) for site in s.sites)
        case "base":
            count = len(bases)
        case "marvel":
            count = sum(
                not s.ground(site).features.isdisjoint(("wonder", "alien"))
                or any(content.bases[kind].name == final.base for kind in s.sites[site].bases)
                for site in bases
            )
        case "colony value":
            count = math.ceil(sum(content.colonies[colony].value for colony in s.colonies_of(YOU)) / final.size)
        case "contract":
            count = sum(contract.holder == YOU for contract in s.contracts)
        case "neighbour":
            arms = {s.board.region_of[site] for site in bases}
            count = sum(s.board.region_of[site] in arms for site in s.bases_of(RIVAL))
    return final.profit * count


def final_profit(s: SpaceCorp, side: int) -> int:
    return alternative_profit(s) if side == YOU and s.final == "alternative" else standard_profit(s, side)


def level(s: SpaceCorp) -> str:
    margin, levels = s.profit[YOU] - s.profit[RIVAL], s.content.levels
    return next((level for level in reversed(levels) if margin >= level.margin), levels[0]).name


def result(state: SpaceCorp) -> Result:
    yours, theirs = state.profit[YOU], state.profit[RIVAL]
    return Result(yours > theirs, yours, theirs, yours - theirs, f"{yours}T to {theirs}T", state.my_hq.name)
