"""Plans of several turns (move, explore, build, colonize), each rated by its profit per turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.coach.sites import Find, SiteValues
from games.spacecorp.content.model import EXPLORE, HOME, MOVE, STARFARERS
from games.spacecorp.rules import discovery
from games.spacecorp.rules.company import natural_production
from games.spacecorp.rules.menu import uncolonized
from games.spacecorp.rules.moves import Build, Colonize, Explore, Move, MoveTeam, Transport, parse_move
from games.spacecorp.rules.payment import WORTH_OF_1T, WORTH_OF_SHORTFALL, Bill, best_payment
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
    """Legs that work towards `site`. `rate` is `worth` per turn; `transport` is an option to take a turn earlier."""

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
        self._stages: dict[int, list[tuple[Leg, float]]] = {}

    def leg(self, option: str, bill: Bill, transit: int = 0) -> Leg:
        """Paid now or, if that is impossible or takes more profit than the wait would, after finding cards."""
        if not bill.affordable():
            return self._later(option, bill, transit)
        payment = best_payment(bill)
        cards = (payment.waste - WORTH_OF_1T * payment.loss - WORTH_OF_SHORTFALL * payment.bought) / USUAL_WORTH
        effort = 1 + TRANSIT_TURNS * transit + SPENT_CARD_TURNS * cards
        now = Leg(option, bill, effort, max(1.0, transit), payment.loss + payment.bought, 0)
        if bill.cost <= bill.means.most() or self.outlook.horizon < 3:
            return now
        return min(now, self._later(option, bill, transit), key=lambda leg: leg.loss + leg.effort * self.outlook.tempo)

    def _later(self, option: str, bill: Bill, transit: int) -> Leg:
        means, most = bill.means, bill.means.most()
        effort, delay = 1 + TRANSIT_TURNS * transit, max(1.0, transit)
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
        return Leg(option, bill, effort + spent + wait, delay + wait, 0.7 * bill.radiation, max(1, bill.cost - most))

    def stages(self, site: int) -> list[tuple[Leg, float]]:
        """What a team at a free site would do there, and what each step gains."""
        if site not in self._stages:
            self._stages[site] = self._site_stages(site)
        return self._stages[site]

    def _exploring(self, site: int) -> tuple[list[tuple[Leg, float]], Find]:
        """The Explores that the site still takes, and all that they should find."""
        s, company, explored = self.s, self.company, self.s.sites[site].explored
        finds = [self.site_values.next_find(site, explored + box) for box in range(s.boxes_left(site))]
        if not finds:
            return [], Find()
        bill, total = company.explore_bill(site), finds[0]
        stages = [(self.leg(str(Explore(site)), bill), finds[0].award + 0.2 * company.rules.claim_profit)]
        if len(finds) > 1:
            total = Find(*map(sum, zip(*finds, strict=True)))
            both = self.leg(str(Explore(site, both=True)), company.explore_bill(site, both=True))
            first = stages[0][0]
            if not both.short or first.short:
                return [(both, total.award)], total
            stages.append((replace(first, effort=both.effort, delay=both.delay), finds[1].award))
        return stages, total

    def _site_stages(self, site: int) -> list[tuple[Leg, float]]:
        s, company, site_values, printed = self.s, self.company, self.site_values, self.s.board.sites[site]
        stages, find = self._exploring(site)
        bill, discount = company.build_bill(site), 0
        if not bill.affordable() and any(base.discount for base in company.types):
            discount = max((company.types[kind].discount for kind in company.affordable_bases(site)), default=0)
        cost = max(0, round(bill.cost + find.build) - discount)
        tiles = printed.primaries + printed.secondaries if s.era == STARFARERS else 1
        each = site_values.best_base(site, (natural_production(s, site) + find.production) / tiles)
        worth = site_values.holding(site) + each * (1 + 0.6 * (tiles - 1))
        stages.append((self.leg(str(Build(site)), bill._replace(cost=cost)), worth))
        if s.era == STARFARERS and (colonies := s.free_colonies()):
            points = company.colony_points(site) + find.colony_points + (tiles > 1) + 0.5
            least = min(s.content.colonies[colony].value for colony in colonies)
            if (bought := max(0.0, least - points)) <= 2:
                cards = min(1.0, bought) * company.colony_point_cost(site) / bill.means.times - bill.means.infra
                effort = 1 + 0.6 * max(0.0, cards) / self.outlook.usual.card[bill.means.action]
                fee = max(0.0, bought - 1) * company.rules.colony_point_fee
                leg = Leg(str(Colonize(site)), bill._replace(cost=0), effort, effort, fee, 0)
                stages.append((leg, site_values.settling + 1.4 * max(least, min(6, points + 0.7))))
        return stages

    def _rated(self, site: int, stages: list[tuple[Leg, float]], transport: str = "") -> Plan | None:
        """The plan cut off at the step where its rate is best."""
        best, worth, effort, delay, chance = None, 0.0, 0.0, float(bool(transport)), 1.0
        ends, free = self.s.end_triggered(), self.s.sites[site].base == NONE
        for count, (leg, gain) in enumerate(stages, 1):
            effort, delay = effort + leg.effort, delay + leg.delay
            in_time = min(1.0, max(0.0, 0.7 + (self.outlook.horizon - delay) / 4)) if delay > 1 else 1.0
            if delay > 1 and ends:
                break
            if free and not leg.option.startswith(Colonize.verb):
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
        origins = dict.fromkeys(s.idle_sites(), "")
        for origin, site in company.transports():
            if (option := str(Transport(origin, site))) in options:
                origins.setdefault(site, option)
        for origin, transport in origins.items():
            if company.is_base(origin):
                yield from self._departures(origin, [], transport)
            elif s.sites[origin].base == NONE:
                yield self._rated(origin, self.stages(origin))
            else:
                # A Move from the competition's site has to end at one of the player's bases.
                haven = min({HOME, *company.bases}, key=lambda site: (company.move_cost(origin, site), site))
                yield from self._departures(haven, [(self._trip(origin, haven), 0.0)], "")
        if s.era == STARFARERS:
            yield from (plan for site in uncolonized(company) for plan in self._colonies(site))

    def _trip(self, origin: int, site: int) -> Leg:
        return self.leg(str(MoveTeam(origin, site)), self.company.move_bill(origin, site), self.company.trip_turns(1))

    def _departures(self, origin: int, before: list[tuple[Leg, float]], transport: str) -> Iterator[Plan | None]:
        """The plans that set out from one of the player's bases."""
        s = self.s
        booked = {team.site for team in s.teams}
        for site in s.board.places:
            if s.sites[site].base == NONE and site not in booked:
                leg = self._trip(origin, site)
                if leg.delay < self.outlook.horizon + 2:
                    yield self._rated(site, [*before, (leg, 0.0), *self.stages(site)], transport)
        if (beyond := s.board.beyond) is not None and s.beyond == NONE:
            yield self._rated(beyond, [*before, (self._trip(origin, beyond), self.site_values.beyond())], transport)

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
        building = Bill(company.build_means(site), company.colony_point_cost(site))
        for colony in self.s.free_colonies():
            short, fee = company.points_short(site, colony), company.rules.colony_point_fee
            if short <= min(company.rules.most_bought_points, 1 + ("fee" in company.points_on_sale(site))):
                leg = self.leg(str(Colonize(site)), building._replace(cost=building.cost * bool(short)))
                yield self._rated(site, [(leg, self.site_values.colony(site, colony) - fee * (short > 1))])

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
