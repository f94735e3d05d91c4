"""For planning: which team would go to a site, at what cost, and what radiation there would take."""

from typing import NamedTuple

from games.spacecorp.content.model import HOME
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.menu import destinations
from games.spacecorp.state import NONE


class Route(NamedTuple):
    """`open`: that Move could be the turn's action, with the cards and profit at hand."""

    team: int
    cost: int
    open: bool


def best_route(company: Company, site: int) -> Route | None:
    """To a free site where the player has no team.

    The cheapest open Move; or else one that lacks only cards; or else the cheapest from wherever a team will be.
    """
    s = company.s
    held = site == HOME or s.sites[site].base != NONE or any(team.site == site for team in s.teams)
    if held or site not in destinations(s):
        return None
    idle, ranked = s.idle_teams(), []
    for number, team in enumerate(s.teams):
        if team.site != s.board.beyond:
            free = number in idle and company.can_move(team.site, site)
            is_open = free and not s.turn.acted and company.move_bill(team.site, site).affordable()
            cost = company.move_cost(team.site, site)
            ranked.append((not is_open, not free, cost, Route(number, cost, is_open)))
    return min(ranked)[-1] if ranked else None


def region_radiation(company: Company, region: int) -> int:
    """What an unshielded Move to the region costs, after powers and a Shield Factory there."""
    board = company.board
    sites = [site for site, at in enumerate(board.region_of) if at == region]
    return company.radiation_loss(board.move_radiation + board.regions[region].radiation, *sites[:1])


def flare_radiation(company: Company, site: int) -> int:
    """What an unshielded Build at a flare star costs."""
    return company.build_bill(site).radiation if company.board.sites[site].flare else 0
