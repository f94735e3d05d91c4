"""The action menu: every move that the player can afford now."""

from games.spacecorp.content.model import GENETICS, PRODUCE, REVELATION, STARFARERS
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.edges import can_play_edge
from games.spacecorp.rules.gains import can_advance
from games.spacecorp.rules.moves import (
    Advance,
    Build,
    Colonize,
    Explore,
    Hold,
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
    if s.turn.acted:
        return [*free_moves(company), Pass()]
    moves = [move for origin in s.idle_sites() for move in _team_moves(company, origin)]
    if s.era == STARFARERS:
        moves += [Colonize(site) for site in uncolonized(company) if company.colony_choices(site)]
    if company.means(PRODUCE).most():
        moves += [Produce(sites) for sites in reachable(company.means(PRODUCE), len(company.producers()))]
    for wheel, action in (("genetics", GENETICS), ("revelation", REVELATION)):
        if can_advance(s, wheel):
            moves += [Advance(wheel, steps) for steps in reachable(company.means(action), MOST_STEPS)]
    for number in dict.fromkeys(s.hand):
        card = cards[number]
        if card.infra:
            moves.append(Upgrade(number))
        elif card.special and (card.special != "probe" or unexplored(s)):
            moves.append(PlaySpecial(number))
    moves += free_moves(company)
    if (s.deck or max(s.offers) != NONE) and len(s.hand) <= company.research_limit():
        moves.append(Research())
    if _may_follow_action(company, moves):
        moves.append(Hold())
    return [*moves, Pass()]


def _team_moves(company: Company, origin: int) -> list[Move]:
    most = company.move_means(origin).most() + company.credit()
    moves: list[Move] = [
        MoveTeam(origin, site)
        for site in destinations(company.s)
        if company.can_move(origin, site)
        and company.move_cost(origin, site) <= most
        and company.move_bill(origin, site).affordable()
    ]
    for both in (False, True):
        if company.explore_cost(origin, both=both) and company.explore_bill(origin, both=both).affordable():
            moves.append(Explore(origin, both))
    if company.can_hold_base(origin) and company.affordable_bases(origin):
        moves.append(Build(origin))
    return moves


def free_moves(company: Company) -> list[Move]:
    """The Edges and transports that are open now. Neither is the turn's action."""
    s, moves = company.s, list[Move]()
    if _edge_left(s):
        edges = ((card, company.content.cards[card].edge) for card in dict.fromkeys(s.hand))
        moves += [PlayEdge(card) for card, edge in edges if edge and can_play_edge(s, edge)]
    if company.transports_left() > 0:
        moves += [Transport(origin, site) for origin, site in company.transports()]
    return moves


def _edge_left(s: SpaceCorp) -> bool:
    return not s.turn.edge_played and s.turn.edges < s.my_hq.turn.edges


def _may_follow_action(company: Company, moves: list[Move]) -> bool:
    """Whether an Edge in sight, or a transport (perhaps to a base not yet built), could follow the action."""
    s = company.s
    if s.turn.held:
        return False
    if _edge_left(s) and any(company.content.cards[card].edge for card in s.hand + s.offers if card != NONE):
        return True
    if company.transports_left() <= 0:
        return False
    opens_route = any(isinstance(move, Transport | Build | Colonize) for move in moves)
    return s.my_hq.turn.transport_after_acting or (opens_route and any(map(company.is_base, s.idle_sites())))


def destinations(s: SpaceCorp) -> range:
    """Every site, less Beyond once its marker is taken."""
    return range(len(s.sites) - (s.board.beyond is not None and s.beyond != NONE))


def unexplored(s: SpaceCorp) -> list[int]:
    return [site for site in s.board.places if not s.sites[site].explored and not s.board.sites[site].lagrange]


def uncolonized(company: Company) -> list[int]:
    return [site for site in company.bases if site and company.s.sites[site].colony == NONE]
