"""Why a typed move cannot be made now."""

from games.spacecorp.content.model import ACTIONS, EXPLORE, PRODUCE, STARFARERS
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.edges import can_play_edge
from games.spacecorp.rules.gains import has_cube
from games.spacecorp.rules.menu import destinations, legal_moves, unexplored
from games.spacecorp.rules.moves import SiteMove
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text.labels import numbered
from games.spacecorp.text.terms import uses

NO_TEAM = "you have no team there"


def blocked(s: SpaceCorp, verb: str) -> dict[str, str]:
    company = Company(s)
    legal = [move for move in legal_moves(company) if move.verb == verb]
    if verb in _BY_SITE:
        name, reason = _BY_SITE[verb]
        open_sites = {move.site for move in legal if isinstance(move, SiteMove)}
        closed = [site for site in range(len(s.sites)) if site not in open_sites]
        return {f"{name} {numbered(s, site)}": reason(company, site) for site in closed}
    if verb in ("upgrade", "special", "edge"):
        return _cards(s, verb)
    return {} if legal else {verb.capitalize(): _plain(company, verb)}


def _short(action: str, cost: int, most: int) -> str:
    return f"it costs {cost}, and your cards and infra make {action} {most} at most"


def _move(company: Company, site: int) -> str:
    origins = [origin for origin in company.s.team_sites() if origin != site]
    if site not in destinations(company.s):
        return "the Beyond marker is taken, so the site is closed"
    if not origins:
        return "your team is already there" if company.s.team_sites() else "none of your teams is free to move"
    origin = min(origins, key=lambda at: company.move_cost(at, site) - company.move_means(at).most())
    return _short("Move", company.move_cost(origin, site), company.move_means(origin).most())


def _transport(company: Company, site: int) -> str:
    if company.s.turn.transports > company.powers.extra_transports:
        return "you have used this turn's transport"
    if site and site not in company.bases:
        return "you have no base there"
    return "it needs a team at another base of yours, and a Spaceport at one end"


def _explore(company: Company, site: int) -> str:
    if (cost := company.explore_cost(site)) is None:
        return "it is already explored" if company.s.sites[site].explored else "there is nothing to explore there"
    return _short("Explore", cost, company.means(EXPLORE).most()) if site in company.s.team_sites() else NO_TEAM


def _build(company: Company, site: int) -> str:
    s = company.s
    if site not in s.board.places:
        return "nothing can be built there"
    if s.sites[site].base != NONE:
        return "it already has a base"
    if site not in s.team_sites():
        return NO_TEAM
    if not company.can_hold_base(site):
        return "it has to be explored first"
    if not company.base_choices(site):
        return "none of the bases you have left suits it"
    return _short("Build", company.site_cost(site), company.build_means(site).most())


def _colonize(company: Company, site: int) -> str:
    state = company.s.sites[site]
    if company.s.era != STARFARERS:
        return "colonies come in the third era"
    if not site or state.owner != YOU:
        return "you have no base there" if site else "home cannot be colonized"
    if state.colony != NONE:
        return "it already has a colony"
    values = [company.content.colonies[colony].value for colony in company.s.free_colonies()]
    if not values:
        return "no colonies are left"
    price = company.colony_point_cost()
    return (
        f"the least colony needs {min(values)} points; it has {company.colony_points(site)}, and {price} Build adds one"
    )


_BY_SITE = {
    "move": ("Move to", _move),
    "transport": ("Transport to", _transport),
    "explore": ("Explore", _explore),
    "build": ("Build at", _build),
    "colonize": ("Colonize", _colonize),
}


def _cards(s: SpaceCorp, verb: str) -> dict[str, str]:
    reasons = {}
    for number in dict.fromkeys(s.board.deck):
        card = s.content.cards[number]
        if not {"upgrade": card.infra, "special": card.special, "edge": card.edge}[verb]:
            continue
        name = f"Upgrade: {uses(card)}" if card.infra else f"Play {card.name}"
        if number not in s.hand:
            reasons[name] = "that card is not in your hand"
        elif card.edge and s.turn.edge_played:
            reasons[name] = "you cannot play another Edge until the competition has moved"
        elif (card.edge and not can_play_edge(s, card.edge)) or (card.special == "probe" and not unexplored(s)):
            reasons[name] = "it would do nothing now"
    return reasons


def _plain(company: Company, verb: str) -> str:
    if verb == "research":
        return "no cards are left to take"
    if not has_cube(company.s, verb):
        return f"your HQ has no {verb} cube"
    if verb == ACTIONS[PRODUCE] and not company.producers():
        return "none of your bases produces anything"
    return f"you have no {verb.capitalize()} card"
