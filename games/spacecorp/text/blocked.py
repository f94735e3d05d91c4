"""Why a typed move cannot be made now."""

from games.spacecorp.content.model import ACTIONS, PRODUCE, STARFARERS
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.edges import can_play_edge
from games.spacecorp.rules.gains import can_advance, has_cube
from games.spacecorp.rules.menu import destinations, legal_moves, unexplored
from games.spacecorp.rules.moves import SiteMove
from games.spacecorp.rules.payment import Bill
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text.labels import numbered
from games.spacecorp.text.terms import uses

NO_TEAM = "you have no team there"


def blocked(s: SpaceCorp, verb: str) -> dict[str, str]:
    company = Company(s)
    legal = [move for move in legal_moves(company) if move.verb == verb]
    if s.turn.acted and verb not in ("edge", "transport", "pass"):
        return {verb.capitalize(): "you have taken this turn's action"}
    if verb in BY_SITE:
        name, reason = BY_SITE[verb]
        open_sites = {move.site for move in legal if isinstance(move, SiteMove)}
        closed = [site for site in range(len(s.sites)) if site not in open_sites]
        return {f"{name} {numbered(s, site)}": reason(company, site) for site in closed}
    if verb in ("upgrade", "special", "edge"):
        return _cards(s, verb)
    return {} if legal else {verb.capitalize(): plain_reason(company, verb)}


def _short(bill: Bill) -> str:
    action, most = ACTIONS[bill.means.action].capitalize(), bill.means.most()
    if most + bill.credit >= bill.cost:
        return (
            f"with its radiation it would cost {bill.radiation + max(0, bill.cost - most)}T, and you have {bill.purse}T"
        )
    credit = f"; profit can cover {bill.credit} more" if bill.credit else ""
    return f"it costs {bill.cost}, and your cards and infra make {action} {most} at most{credit}"


def _no_team(s: SpaceCorp, site: int) -> str:
    return "your team there is booked for a transport" if site in s.team_sites() else NO_TEAM


def _move(company: Company, site: int) -> str:
    idle = company.s.idle_sites()
    if site not in destinations(company.s):
        return "the Beyond marker is taken, so the site is closed"
    if not idle or idle == [site]:
        return "your team is already there" if idle else "none of your teams is free to move"
    bills = [company.move_bill(origin, site) for origin in idle if company.can_move(origin, site)]
    if not bills:
        return "a Move must start or end at one of your bases"
    return _short(min(bills, key=lambda bill: bill.cost - bill.means.most()))


def _transport(company: Company, site: int) -> str:
    if company.transports_left() <= 0:
        return "you have no transport left this turn"
    if not company.is_base(site):
        return "you have no base there"
    return "it needs a team that has not acted, at another base of yours, and a Spaceport at one end"


def _explore(company: Company, site: int) -> str:
    s = company.s
    if company.explore_cost(site) is None:
        return "it is already explored" if s.sites[site].explored else "there is nothing to explore there"
    return _short(company.explore_bill(site)) if site in s.idle_sites() else _no_team(s, site)


def _build(company: Company, site: int) -> str:
    s = company.s
    if site not in s.board.places:
        return "nothing can be built there"
    if s.sites[site].base != NONE:
        return "it already has a base"
    if site not in s.idle_sites():
        return _no_team(s, site)
    if not company.can_hold_base(site):
        return f"{'its secondaries have' if s.sites[site].explored else 'it has'} to be explored first"
    if not company.base_choices(site):
        return "none of the bases you have left suits it"
    return _short(company.build_bill(site))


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
    prices = f"Build {company.colony_point_cost(site)} and {company.rules.colony_point_fee}T each add one"
    return f"the least colony needs {min(values)} points; it has {company.colony_points(site)}, and {prices}"


BY_SITE = {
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


def plain_reason(company: Company, verb: str) -> str:
    """For a verb that is aimed at neither a site nor a card."""
    if verb == "research":
        held, limit = len(company.s.hand), company.research_limit()
        return f"it needs {limit} cards or fewer in hand, and you hold {held}" if held > limit else "no cards are left"
    if verb == "hold":
        return (
            "your turn is already kept open" if company.s.turn.held else "no Edge or transport could follow your action"
        )
    if not has_cube(company.s, verb):
        return f"your HQ has no {verb} cube"
    if not can_advance(company.s, verb) and verb == "revelation":
        return "Revelation starts in the second era"
    if verb == ACTIONS[PRODUCE] and not company.producers():
        return "none of your bases produces anything"
    return f"you have no {verb.capitalize()} card"
