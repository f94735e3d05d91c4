"""The action menu: every move that the player can afford now."""

from games.spacecorp.content.model import EXPLORE, GENETICS, PRODUCE, REVELATION, STARFARERS
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.edges import can_play_edge
from games.spacecorp.rules.gains import has_cube
from games.spacecorp.rules.moves import (
    Advance,
    Build,
    Colonize,
    Explore,
    Move,
    MoveTeam,
    Pass,
    PlayEdge,
    PlaySpecial,
    Produce,
    Research,
    Transport,
    Upgrade,
)
from games.spacecorp.rules.payment import reachable
from games.spacecorp.state import NONE, SpaceCorp

MOST_STEPS = 12


def legal_moves(company: Company) -> list[Move]:
    s, cards = company.s, company.content.cards
    moves: list[Move] = []
    targets, explore = destinations(s), company.means(EXPLORE).most()
    for origin in s.team_sites():
        most = company.move_means(origin).most()
        moves += [MoveTeam(origin, to) for to in targets if to != origin and company.move_cost(origin, to) <= most]
        if (cost := company.explore_cost(origin)) and cost <= explore:
            moves.append(Explore(origin))
        if (cost := company.explore_cost(origin, both=True)) and cost <= explore:
            moves.append(Explore(origin, both=True))
        if company.can_hold_base(origin) and company.affordable_bases(origin):
            moves.append(Build(origin))
    if s.era == STARFARERS:
        moves += [Colonize(site) for site in uncolonized(company) if company.colony_choices(site)]
    if company.means(PRODUCE).most():
        moves += [Produce(sites) for sites in reachable(company.means(PRODUCE), len(company.producers()))]
    for wheel, action in (("genetics", GENETICS), ("revelation", REVELATION)):
        if has_cube(s, wheel):
            moves += [Advance(wheel, steps) for steps in reachable(company.means(action), MOST_STEPS)]
    for number in dict.fromkeys(s.hand):
        card = cards[number]
        if card.infra:
            moves.append(Upgrade(number))
        elif card.special and (card.special != "probe" or unexplored(s)):
            moves.append(PlaySpecial(number))
        elif card.edge and not s.turn.edge_played and can_play_edge(s, card.edge):
            moves.append(PlayEdge(number))
    if s.turn.transports <= company.powers.extra_transports:
        moves += [Transport(origin, site) for origin, site in company.transports()]
    if s.deck or max(s.offers) != NONE:
        moves.append(Research())
    return [*moves, Pass()]


def destinations(s: SpaceCorp) -> range:
    """Every site, less Beyond once its marker is taken."""
    return range(len(s.sites) - (s.board.beyond is not None and s.beyond != NONE))


def unexplored(s: SpaceCorp) -> list[int]:
    return [site for site in s.board.places if not s.sites[site].explored and not s.board.sites[site].lagrange]


def uncolonized(company: Company) -> list[int]:
    return [site for site in company.bases if site and company.s.sites[site].colony == NONE]
