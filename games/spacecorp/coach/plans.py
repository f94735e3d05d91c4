"""Plans of several turns (move, explore, build, colonize), each rated by its profit per turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from cachetools import cachedmethod

from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.coach.sites import Find, SiteValues
from games.spacecorp.content.model import EXPLORE, MOVE, STARFARERS
from games.spacecorp.rules import discovery
from games.spacecorp.rules.company import natural_production
from games.spacecorp.rules.menu import uncolonized
from games.spacecorp.rules.moves import Build, Colonize, Explore, Move, MoveTeam, Transport, parse_move
from games.spacecorp.rules.payment import WORTH_OF_1T, Bill, best_payment
from games.spacecorp.state import NONE

USUAL_WORTH = 8
SPENT_CARD_TURNS = 0.1
"""Cards in hand come cheap, as a full hand stops the free draw."""
MISSING_CARD_TURNS = 0.6
TRANSIT_TURNS = 0.15
"""The share of a turn in transit that is lost; other teams fill the rest."""
NEVER = 99.0


@dataclass(frozen=True)
class Leg:
    """One action of a plan.

    effort: in turns, with the cards it uses. delay: the turns until it is done. short: the value still lacking.
    """

    option: str
    bill: Bill
    effort: float
    delay: float
    loss: float
    short: int

    @property
    def move(self) -> Move:
        return parse_move(self.option)


@dataclass(frozen=True)
class Plan:
    """Legs that work towards `site`. `rate` is `worth` per turn; `transport` is an option to take first, if any."""

    rate: float
    worth: float
    site: int
    legs: tuple[Leg, ...]
    transport: str = ""


class Planner:
    """Lays out and rates the plans of one position."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.site_values, self.s, self.company = outlook, SiteValues(outlook), outlook.s, outlook.company
        unseen = [self.s.content.cards[card] for card in self.s.deck + self.s.offers if card != NONE]
        self._supply = [sum(card.adds[action] > 0 for card in unseen) for action in range(3)]
        self._multipliers = [sum(card.times[action] > 1 for card in unseen) for action in range(3)]
        self._stages: dict[object, list[tuple[Leg, float]]] = {}

    def leg(self, option: str, bill: Bill, transit: int = 0) -> Leg:
        means, most = bill.means, bill.means.most()
        effort, delay = 1 + TRANSIT_TURNS * transit, 1.0 + max(0, transit - 1)
        if bill.cost <= most:
            payment = best_payment(bill)
            cards = (payment.waste - WORTH_OF_1T * payment.loss) / USUAL_WORTH
            return Leg(option, bill, effort + SPENT_CARD_TURNS * cards, delay, payment.loss, 0)
        adds, times = means.infra + means.bonus, means.times
        for share in means.shares:
            adds, times = adds + share.adds, times * share.times
        usual = self.outlook.usual.card[means.action]
        missing = max(0.7, (bill.cost / times - adds) / usual + 0.3)
        if self._multipliers[means.action] > 2:
            missing = min(missing, 1.4 + max(0.0, (bill.cost / times / 2.5 - adds) / usual))
        wait = missing * MISSING_CARD_TURNS * (1.3 if means.action == EXPLORE else 1)
        if missing > self._supply[means.action] * 0.6:
            wait = NEVER
        spent = SPENT_CARD_TURNS * len(means.shares)
        return Leg(option, bill, effort + spent + wait, delay + wait, 0.7 * bill.radiation, bill.cost - most)

    @cachedmethod(lambda self: self._stages)
    def stages(self, site: int) -> list[tuple[Leg, float]]:
        """What a team at a free site would do there, and what each step gains."""
        s, company, site_values = self.s, self.company, self.site_values
        stages, find = [], Find()
        if not company.can_hold_base(site):
            find = site_values.next_find(site, 0)
            bill = Bill(company.means(EXPLORE), company.explore_cost(site) or 0)
            stages.append((self.leg(str(Explore(site)), bill), find.award + 0.3 * company.rules.claim_profit))
        bill = company.build_bill(site)
        discount = max((company.types[kind].discount for kind in company.affordable_bases(site)), default=0)
        cost = max(0, round(bill.cost + find.build) - discount * (bill.cost > bill.means.most()))
        worth = site_values.holding(site) + site_values.best_base(site, natural_production(s, site) + find.production)
        stages.append((self.leg(str(Build(site)), bill._replace(cost=cost)), worth))
        if s.era == STARFARERS and (colonies := s.free_colonies()):
            points = company.colony_points(site) + find.colony_points
            least = min(s.content.colonies[colony].value for colony in colonies)
            bought = max(0.0, least - points)
            if bought <= company.rules.most_bought_points:
                cards = bought * company.colony_point_cost() / bill.means.times - bill.means.infra - bill.means.bonus
                effort = 1 + 0.6 * max(0.0, cards) / self.outlook.usual.card[bill.means.action]
                leg = Leg(str(Colonize(site)), bill._replace(cost=0), effort, effort, 0, 0)
                stages.append((leg, site_values.settling + 1.4 * max(least, min(6, points + 0.7))))
        return stages

    def _rated(self, site: int, stages: list[tuple[Leg, float]], transport: str = "") -> Plan | None:
        """The plan cut off at the step where its rate is best."""
        best, worth, effort, delay, chance = None, 0.0, 0.0, 0.0, 1.0
        for count, (leg, gain) in enumerate(stages, 1):
            effort, delay = effort + leg.effort, delay + leg.delay
            in_time = min(1.0, max(0.0, 0.7 + (self.outlook.horizon - delay) / 4)) if delay > 1 else 1.0
            if delay > 1 and self.s.end_triggered():
                break
            if self.s.sites[site].base == NONE and not isinstance(leg.move, Colonize):
                chance = self.site_values.survival(site, delay - 1)
            worth += gain * chance * in_time - leg.loss
            rate = worth / effort - 0.02 * bool(transport)
            if best is None or rate > best.rate:
                best = Plan(rate, worth, site, tuple(leg for leg, _ in stages[:count]), transport)
        return best

    def plans(self, options: frozenset[str]) -> list[Plan]:
        """Best first."""
        return sorted(filter(None, self._candidates(options)), key=lambda plan: -plan.rate)

    def _candidates(self, options: frozenset[str]) -> Iterator[Plan | None]:
        s, company = self.s, self.company
        origins = dict.fromkeys(s.team_sites(), "")
        for origin, site in company.transports():
            if (option := str(Transport(origin, site))) in options:
                origins.setdefault(site, option)
        booked = {team.site for team in s.teams}
        free = [site for site in s.board.places if s.sites[site].base == NONE]
        for origin, transport in origins.items():
            if origin in free:
                yield self._rated(origin, self.stages(origin))
            if s.sites[origin].explored and (cost := company.explore_cost(origin)):
                leg = self.leg(str(Explore(origin)), Bill(company.means(EXPLORE), cost))
                yield self._rated(origin, [(leg, self.secondaries(origin))], transport)
            # Leaving a site half done wastes the trip there.
            sunk = -1.2 * self.outlook.tempo * (origin in free)
            for site in free:
                if site not in booked:
                    bill = company.move_bill(origin, site)
                    leg = self.leg(str(MoveTeam(origin, site)), bill, company.trip_turns(1))
                    if leg.delay < self.outlook.horizon + 2:
                        yield self._rated(site, [(leg, sunk), *self.stages(site)], transport)
            if (beyond := s.board.beyond) is not None and s.beyond == NONE:
                leg = self.leg(str(MoveTeam(origin, beyond)), company.move_bill(origin, beyond))
                yield self._rated(beyond, [(leg, sunk + self.site_values.beyond())], transport)
        if s.era == STARFARERS:
            yield from (plan for site in uncolonized(company) for plan in self._colonies(site))

    def secondaries(self, site: int) -> float:
        find, state = self.site_values.next_find(site, 1), self.s.sites[site]
        if state.base != NONE and site not in self.company.bases:
            return find.award - find.colony_points * (state.colony == NONE)
        return (
            find.award
            + 2 * find.colony_points * (state.colony == NONE)
            + 0.4 * find.production * self.outlook.produces_left
        )

    def probe(self, site: int) -> float:
        """What exploring the site from afar is worth."""
        booked = any(team.site == site for team in self.s.teams)
        saved = 1.3 * self.outlook.tempo if booked else 0.4 * self.s.sites[site].rival_team * self.outlook.tempo
        stack, slots = discovery.next_slots(self.s, site, 0)
        return slots * self.site_values.find(stack).award + saved

    def _colonies(self, site: int) -> Iterator[Plan | None]:
        company = self.company
        most = company.colony_points(site) + company.rules.most_bought_points
        for colony in self.s.free_colonies():
            if self.s.content.colonies[colony].value <= most:
                leg = self.leg(str(Colonize(site)), company.colony_bill(site, colony))
                yield self._rated(site, [(leg, self.site_values.colony(site, colony))])

    def needs(self, plans: list[Plan]) -> list[float]:
        """By action, how much value the leading plans lack; the second counts half."""
        needs, sites = [0.0, 0.0, 0.0], list[int]()
        for plan in plans:
            if plan.site not in sites and plan.rate > 0:
                sites.append(plan.site)
                for leg in plan.legs:
                    action = leg.bill.means.action
                    if len(sites) == 1:
                        needs[action] = max(needs[action], leg.short / leg.bill.means.times)
                    else:
                        free = leg.bill.means.value(leg.bill.means.infra, leg.bill.means.times)
                        needs[action] += 0.3 * max(0, leg.bill.cost - free) / leg.bill.means.times
            if len(sites) == 2:
                break
        needs[MOVE] = min(needs[MOVE], 4 * self.outlook.usual.card[MOVE])
        return needs
