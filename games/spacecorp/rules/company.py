"""What things cost and yield for the player in one position."""

import functools

from games.spacecorp.content.model import (
    BUILD,
    EXPLORE,
    HOME,
    MARINERS,
    MOVE,
    PRODUCE,
    RESEARCH,
    STARFARERS,
    Card,
    Content,
)
from games.spacecorp.content.schema import Base, Powers, Reward, added
from games.spacecorp.rules.arrival import keeping
from games.spacecorp.rules.payment import UNSHIELDED, Bill, Means, Share
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp


@functools.lru_cache(maxsize=256)
def _total(sources: tuple[Powers, ...]) -> Powers:
    return added(*sources)


@functools.lru_cache(maxsize=64)
def shares_of(content: Content, action: int) -> tuple[Share | None, ...]:
    """For each card, what it gives to the action."""
    return tuple(_share(number, card, action) for number, card in enumerate(content.cards))


def _share(number: int, card: Card, action: int) -> Share | None:
    adds, times, shielded = card.adds[action], card.times[action], card.shielded[action]
    if not adds and times == 1:
        return None
    return Share(number, adds, times, adds - shielded if shielded else UNSHIELDED, card.worth)


def site_features(s: SpaceCorp, site: int, plot: int | None = None) -> frozenset[str]:
    if s.board.sites[site].lagrange:
        return frozenset({"lagrange"})
    features = s.ground(site, plot).features
    return features | {"production"} if natural_production(s, site, plot) else features


def in_situation_region(s: SpaceCorp, site: int) -> bool:
    situation, board = s.era_situation, s.board
    return situation is not None and board.regions[board.region_of[site]].name == situation.region


def natural_production(s: SpaceCorp, site: int, plot: int | None = None) -> int:
    """The production of the site, or of one of its tiles, before any base or colony."""
    situation = s.era_situation
    boom = situation.region_production if situation and not plot and in_situation_region(s, site) else 0
    return s.ground(site, plot).production + boom


def situation_base_profit(s: SpaceCorp, site: int) -> int:
    situation = s.era_situation
    return situation.region_base_profit if situation and in_situation_region(s, site) else 0


def reward_profit(s: SpaceCorp, reward: Reward, site: int, plot: int | None = None) -> int:
    features = s.ground(site, plot).features
    return (
        reward.profit
        + reward.wonder_profit * ("wonder" in features)
        + reward.marvel_profit * ("wonder" in features or "alien" in features)
        + (reward.profit_per_production and reward.profit_per_production * natural_production(s, site, plot))
        + (reward.profit_per_base and reward.profit_per_base * len(s.bases_of(YOU)))
        + (
            reward.profit_per_colony
            and reward.profit_per_colony * sum(s.sites[at].colony != NONE for at in s.bases_of(YOU) if at != site)
        )
    )


class Company:
    """The player's powers, costs and yields in one position. Make a new one after the state has changed."""

    def __init__(self, s: SpaceCorp) -> None:
        content = s.content
        self.s, self.content, self.board, self.rules = s, content, s.board, content.rules
        self.types = content.hq_bases[s.hq][s.era]
        """The base types as this HQ has them."""
        self.bases = {number: self.types[site.base] for number, site in enumerate(s.sites) if site.owner == YOU}
        """Each site's first base, with Legacy Production as home's."""
        self.built = [kind for site in self.bases for kind in s.sites[site].bases]
        placed = [(site, kind) for site in self.bases if site != HOME for kind in s.sites[site].bases]
        self.working: list[tuple[int, Base]] = [(site, self.types[kind]) for site, kind in placed]
        """Every base whose effect counts, with its site. The Legacy base only produces."""
        sources = [content.hq_powers[s.hq][s.era], *(content.progress[card].powers for card in s.progress)]
        sources += [self.types[kind].powers for kind in sorted({kind for _, kind in placed})]
        if s.era == STARFARERS:
            sources += [content.colonies[colony].powers for colony in s.colonies_of(YOU)]
        if situation := s.era_situation:
            sources.append(situation.powers)
        self.powers = _total(tuple(sources))
        self._means: dict[int, Means] = {}

    def means(self, action: int, bonus: int = 0) -> Means:
        """All that the action can draw on, with `bonus` added."""
        if action not in self._means:
            self._means[action] = self._gather(action)
        means = self._means[action]
        return means._replace(bonus=means.bonus + bonus) if bonus else means

    def _gather(self, action: int) -> Means:
        s, powers, shares = self.s, self.powers, shares_of(self.content, action)
        infra = bonus = doublings = 0
        if action == MOVE:
            infra, bonus, doublings = self.rules.printed_move * (s.infra[0] == NONE), powers.move, powers.double_move
        elif action == EXPLORE:
            infra, bonus, doublings = powers.explore_infra, powers.explore, powers.double_explore
        elif action == BUILD:
            bonus, doublings = powers.build, powers.double_build
        elif action == RESEARCH:
            infra, bonus = self.rules.research, powers.research
        elif action == PRODUCE:
            bonus = powers.produce
        times, drop, factor = 1 << doublings, UNSHIELDED, 0
        for card in s.infra:
            if card != NONE and (share := shares[card]):
                infra, times, drop = infra + share.adds, times * share.times, min(drop, share.drop)
                if share.times > 1:
                    factor = min(factor or share.times, share.times)
        held = tuple(share for card in s.hand if (share := shares[card]))
        return Means(action, infra, bonus, times, drop, held, factor)

    def credit(self) -> int:
        """How much of a Move's, an Explore's or a Build's cost profit may cover."""
        return 0 if self.s.era == MARINERS else min(self.rules.shortfall, self.s.profit[YOU])

    def bill(self, means: Means, cost: int, radiation: int = 0) -> Bill:
        """For a Move, an Explore or a Build."""
        credit = self.credit()
        return Bill(means, cost, radiation, credit, min(self.s.profit[YOU], credit + radiation))

    def research_limit(self) -> int:
        """The most cards in hand with which Research may be taken."""
        own = self.s.my_hq.turn.research_limit
        return self.rules.research_limit if own is None else own

    def is_base(self, site: int) -> bool:
        """Home counts as the player's base."""
        return site == HOME or site in self.bases

    def can_move(self, origin: int, site: int) -> bool:
        """A Move starts or ends at the player's base."""
        return origin != site and (self.is_base(origin) or self.is_base(site))

    def is_spaceport(self, site: int) -> bool:
        if site not in self.bases:
            return False
        colony = self.s.sites[site].colony
        built = any(at == site and base.spaceport for at, base in self.working)
        return built or (colony != NONE and self.content.colonies[colony].spaceport)

    def move_means(self, origin: int) -> Means:
        return self.means(MOVE, self.board.launch if self.is_spaceport(origin) else 0)

    def move_cost(self, origin: int, site: int) -> int:
        lift = self.powers.home_lift if HOME in (origin, site) else 0
        return max(1, self.board.move_costs[origin][site] + self.powers.move_cost + lift)

    def move_bill(self, origin: int, site: int, speed: int = 1) -> Bill:
        """Between the stars, `speed` times the cost shortens the trip."""
        board = self.board
        radiation = board.move_radiation + board.regions[board.region_of[site]].radiation
        loss = self.radiation_loss(radiation, origin, site)
        return self.bill(self.move_means(origin), speed * self.move_cost(origin, site), loss)

    def trip_bill(self, origin: int, site: int, speed: int = 1) -> Bill:
        """`move_bill`, set to keep the cards that the team will need on arrival."""
        bill = self.move_bill(origin, site, speed)
        if site not in self.board.places or self.s.sites[site].base != NONE:
            return bill
        explore = self.explore_cost(site, both=True) or self.explore_cost(site) or 0
        build = max(0, self.site_cost(site))
        needs = Bill(self.means(EXPLORE), explore), Bill(self.build_means(site), build)
        return bill._replace(proposed=keeping(bill, needs))

    def trip_turns(self, speed: int) -> int:
        if self.s.era != STARFARERS:
            return 0
        return max(0, max(1, self.rules.trip_turns + 1 - speed) - self.powers.faster_trips)

    def radiation_loss(self, radiation: int, *sites: int) -> int:
        """What that much radiation costs an unshielded action between or at these sites."""
        if not radiation or self.powers.radiation_proof:
            return 0
        region_of = self.board.region_of
        regions = [region_of[site] for site in sites]
        if any(base.shields and region_of[at] in regions for at, base in self.working):
            return 0
        return radiation + self.powers.radiation

    def explore_cost(self, site: int, *, both: bool = False) -> int | None:
        """For the site's next tiles, or for primaries and secondaries at once; None if there are none."""
        printed, explored = self.board.sites[site], self.s.sites[site].explored
        if site not in self.board.places or printed.lagrange:
            return None
        secondaries = max(1, printed.explore - self.powers.secondary_discount) if printed.secondaries else None
        if both:
            return printed.explore + secondaries if secondaries and not explored else None
        return (printed.explore, secondaries, None)[explored]

    def explore_bill(self, site: int, *, both: bool = False) -> Bill:
        return self.bill(self.means(EXPLORE), self.explore_cost(site, both=both) or 0)

    def can_hold_base(self, site: int) -> bool:
        """It is free, and every box there is explored."""
        return site in self.board.places and self.s.sites[site].base == NONE and not self.s.boxes_left(site)

    def base_choices(self, site: int) -> list[int]:
        """The types in the player's supply that the site's next tile can take."""
        return self.bases_for(site_features(self.s, site, self.s.next_plot(site)))

    def bases_for(self, features: frozenset[str]) -> list[int]:
        era = self.s.era
        return [
            kind
            for kind, base in enumerate(self.types)
            if base.from_era <= era + 1
            and self.built.count(kind) < base.count
            and (not base.needs or not features.isdisjoint(base.needs))
        ]

    def build_means(self, site: int) -> Means:
        region_of, era = self.board.region_of, self.s.era
        nearby = (b.region_build[era] for at, b in self.working if at != site and region_of[at] == region_of[site])
        return self.means(BUILD, max(nearby, default=0))

    def site_cost(self, site: int) -> int:
        """The cost of building here, before any discount for the type."""
        s, region_of = self.s, self.board.region_of
        cost = self.board.sites[site].build + s.ground(site).build + self.powers.build_cost
        if (rival := s.rival_hq) and rival.build_tax:
            cost += rival.build_tax * any(
                other.owner == RIVAL
                and region_of[at] == region_of[site]
                and any(self.types[kind].name == rival.own_base for kind in other.bases)
                for at, other in enumerate(s.sites)
            )
        return cost

    def build_bill(self, site: int, kind: int | None = None) -> Bill:
        board = self.board
        radiation = board.regions[board.region_of[site]].radiation + board.sites[site].flare
        loss = 0 if self.powers.shielded_builds else self.radiation_loss(radiation, site)
        discount = 0 if kind is None else self.types[kind].discount
        return self.bill(self.build_means(site), max(0, self.site_cost(site) - discount), loss)

    def affordable_bases(self, site: int) -> list[int]:
        plain = self.build_bill(site).affordable()
        return [
            kind
            for kind in self.base_choices(site)
            if plain or (self.types[kind].discount and self.build_bill(site, kind).affordable())
        ]

    def yields(self, site: int) -> list[int]:
        """The production of each tile at one of the player's sites. A colony's adds to the best."""
        s, state = self.s, self.s.sites[site]
        gains = [natural_production(s, site, plot) for plot in range(len(s.plots(site)))]
        for plot, kind in enumerate(state.bases):
            gains[plot] = 0 if self.types[kind].exhausts else gains[plot] + self.types[kind].production
        if state.colony != NONE:
            gains[gains.index(max(gains))] += self.content.colonies[state.colony].production
        return gains

    def production(self, site: int) -> int:
        return sum(self.yields(site))

    def producers(self) -> list[tuple[int, int]]:
        """Production and site of each tile of the player's that yields anything, best first."""
        return list(self._producers)

    @functools.cached_property
    def _producers(self) -> list[tuple[int, int]]:
        return sorted(((gain, site) for site in self.bases for gain in self.yields(site) if gain), key=lambda p: -p[0])

    def produce_profit(self, sites: int) -> int:
        return sum(gain for gain, _ in self.producers()[:sites]) + self.powers.produce_profit

    def colony_point_sources(self, site: int) -> dict[str, int]:
        """The points that a system has without paying, by what gives them."""
        s, ground, powers = self.s, self.s.ground(site), self.powers
        bases = [base for at, base in self.working if at == site]
        colonies = (at for at in self.bases if at != site and s.sites[at].colony != NONE)
        return {
            "tiles": ground.colony_points,
            "neighbour": any(self.board.move_costs[at][site] <= self.rules.colony_reach for at in colonies),
            "industry": any(any(base.region_build) for base in bases),
            "bases": len(bases) > 1,
            "powers": powers.colony_points + powers.life_colony_points * ("life" in ground.features),
        }

    def colony_points(self, site: int) -> int:
        """Before any are bought."""
        return sum(self.colony_point_sources(site).values())

    def colony_point_cost(self, site: int | None = None) -> int:
        """The Build that buys one point. Without a site: in a system of several stars."""
        printed = None if site is None else self.board.sites[site]
        single = printed is not None and (printed.stars or printed.primaries) == 1
        cost = self.rules.single_star_point_cost if single else self.rules.colony_point_cost
        return max(1, cost - self.powers.colony_point_discount)

    def points_on_sale(self, site: int) -> list[str]:
        """The ways in which the player can afford a point there, each good for one."""
        ways = {
            "build": self.build_means(site).most() >= self.colony_point_cost(site),
            "fee": self.s.profit[YOU] >= self.rules.colony_point_fee,
        }
        return [way for way, affordable in ways.items() if affordable]

    def points_short(self, site: int, colony: int) -> int:
        return max(0, self.content.colonies[colony].value - self.colony_points(site))

    def colony_bill(self, site: int, colony: int) -> Bill:
        """The Build that is proposed for this colony."""
        builds = "build" in self.points_on_sale(site)[: self.points_short(site, colony)]
        return Bill(self.build_means(site), self.colony_point_cost(site) * builds)

    def colony_fee(self, site: int, colony: int) -> int:
        """The profit that is proposed for this colony."""
        return self.rules.colony_point_fee * ("fee" in self.points_on_sale(site)[: self.points_short(site, colony)])

    def colony_choices(self, site: int) -> list[int]:
        points = self.colony_points(site) + min(self.rules.most_bought_points, len(self.points_on_sale(site)))
        return [colony for colony in self.s.free_colonies() if self.content.colonies[colony].value <= points]

    def transports_left(self) -> int:
        return self.s.my_hq.turn.transports + self.powers.extra_transports - self.s.turn.transports

    def transports(self) -> list[tuple[int, int]]:
        """From and to where a team that has not acted could be transported."""
        stops = sorted({HOME, *self.bases})
        ports = stops if self.powers.transport_anywhere else [site for site in self.bases if self.is_spaceport(site)]
        if not ports:
            return []
        origins = [site for site in self.s.idle_sites() if site in stops]
        return [(a, b) for a in origins for b in stops if a != b and (a in ports or b in ports)]
