"""What makes an action costly enough to be confirmed."""

from engine.names import listed
from games.spacecorp.content.model import ACTIONS, PRODUCE, TIME
from games.spacecorp.rules.actions import speeds
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.moves import Advance, Build, Colonize, Explore, Move, MoveTeam, Produce
from games.spacecorp.rules.payment import Bill, best_payment

MANY_CARDS = 4
MUCH_PROFIT = 4


def stake(company: Company, move: Move) -> str | None:
    """The Time card, many cards or much profit. Where a later answer changes the price, the dearest counts."""
    ways = {(best_payment(bill), fee) for bill, fee in _prices(company, move)}
    cards = max((len(payment.cards) for payment, _ in ways), default=0)
    profit = max((payment.loss + payment.bought + fee for payment, fee in ways), default=0)
    costs = []
    if any(TIME in payment.cards for payment, _ in ways):
        costs.append("your Time card")
    if cards >= MANY_CARDS:
        costs.append(f"{cards} of your {len(company.s.hand)} cards")
    if profit >= MUCH_PROFIT:
        costs.append(f"{profit}T")
    return f"It {'can spend' if len(ways) > 1 else 'spends'} {listed(costs)}." if costs else None


def _prices(company: Company, move: Move) -> list[tuple[Bill, int]]:
    """Each bill that the move may bring, with any fee beside it."""
    match move:
        case MoveTeam(origin, site):
            return [(company.trip_bill(origin, site, speed), 0) for speed in speeds(company, origin, site)]
        case Explore(site, both):
            return [(company.explore_bill(site, both=both), 0)]
        case Build(site):
            return [(company.build_bill(site, kind), 0) for kind in company.affordable_bases(site)]
        case Colonize(site):
            return [(company.colony_bill(site, n), company.colony_fee(site, n)) for n in company.colony_choices(site)]
        case Produce(sites):
            return [(Bill(company.means(PRODUCE), sites), 0)]
        case Advance(wheel, steps):
            return [(Bill(company.means(ACTIONS.index(wheel)), steps), 0)]
    return []
