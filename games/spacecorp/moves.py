"""The action menu: every aim that the player can afford now."""

from games.spacecorp.company import Company
from games.spacecorp.content import EXPLORE, GENETICS, PRODUCE, REVELATION, STARFARERS
from games.spacecorp.edges import can_play_edge
from games.spacecorp.gains import has_cube
from games.spacecorp.payment import reachable
from games.spacecorp.state import NONE, SpaceCorp

MOST_STEPS = 12


def legal_moves(company: Company) -> list[str]:
    s, cards = company.s, company.content.cards
    moves: list[str] = []
    targets, explore = destinations(s), company.means(EXPLORE).most()
    for origin in s.team_sites():
        most = company.move_means(origin).most()
        moves += [f"move:{origin}:{to}" for to in targets if to != origin and company.move_cost(origin, to) <= most]
        if (cost := company.explore_cost(origin)) and cost <= explore:
            moves.append(f"explore:{origin}")
        if (cost := company.explore_cost(origin, both=True)) and cost <= explore:
            moves.append(f"explore:{origin}:both")
        if company.can_hold_base(origin) and company.affordable_bases(origin):
            moves.append(f"build:{origin}")
    if s.era == STARFARERS:
        moves += [f"colonize:{site}" for site in uncolonized(company) if company.colony_choices(site)]
    if company.means(PRODUCE).most():
        moves += [f"produce:{sites}" for sites in reachable(company.means(PRODUCE), len(company.producers()))]
    for wheel, action in (("genetics", GENETICS), ("revelation", REVELATION)):
        if has_cube(s, wheel):
            moves += [f"{wheel}:{steps}" for steps in reachable(company.means(action), MOST_STEPS)]
    for number in dict.fromkeys(s.hand):
        card = cards[number]
        if card.infra:
            moves.append(f"upgrade:{number}")
        elif card.special and (card.special != "probe" or unexplored(s)):
            moves.append(f"special:{number}")
        elif card.edge and not s.turn.edge_played and can_play_edge(s, card.edge):
            moves.append(f"edge:{number}")
    if s.turn.transports <= company.powers.extra_transports:
        moves += [f"transport:{origin}:{site}" for origin, site in company.transports()]
    if s.deck or max(s.offers) != NONE:
        moves.append("research")
    return [*moves, "pass"]


def destinations(s: SpaceCorp) -> range:
    """Every site, less Beyond once its marker is taken."""
    return range(len(s.sites) - (s.board.beyond is not None and s.beyond != NONE))


def unexplored(s: SpaceCorp) -> list[int]:
    return [site for site in s.board.places if not s.sites[site].explored and not s.board.sites[site].lagrange]


def uncolonized(company: Company) -> list[int]:
    return [site for site in company.bases if site and company.s.sites[site].colony == NONE]
