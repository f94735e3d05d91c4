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
from games.spacecorp.content.schema import Powers, Reward, added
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


def site_features(s: SpaceCorp, site: int) -> frozenset[str]:
    if s.board.sites[site].lagrange:
        return frozenset({"lagrange"})
    features = s.ground(site).features
    return features | {"production"} if natural_production(s, site) else features


def in_situation_region(s: SpaceCorp, site: int) -> bool:
    situation, board = s.era_situation, s.board
    return situation is not None and board.regions[board.region_of[site]].name == situation.region


def natural_production(s: SpaceCorp, site: int) -> int:
    """The site's production before any base or colony."""
    situation = s.era_situation
    boom = situation.region_production if situation and in_situation_region(s, site) else 0
    return s.ground(site).production + boom


def situation_base_profit(s: SpaceCorp, site: int) -> int:
    situation = s.era_situation
    return situation.region_base_profit if situation and in_situation_region(s, site) else 0


def reward_profit(s: SpaceCorp, reward: Reward, site: int) -> int:
    features = s.ground(site).features
    return (
        reward.profit
        + reward.wonder_profit * ("wonder" in features)
        + reward.marvel_profit * ("wonder" in features or "alien" in features)
        + (reward.profit_per_production and reward.profit_per_production * natural_production(s, site))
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
        """By site, with the home base."""
        self.built = [s.sites[site].base for site in self.bases]
        sources = [content.hq_powers[s.hq][s.era], *(content.progress[card].powers for card in s.progress)]
        sources += [self.types[kind].powers for kind in sorted(set(self.built))]
        if s.era == STARFARERS:
            sources += [content.colonies[colony].powers for colony in s.colonies_of(YOU)]
        if situation := s.era_situation:
            sources.append(situation.powers)
        self.powers = _total(tuple(sources))
        self._means = functools.cache(self._gather)

    def means(self, action: int, bonus: int = 0) -> Means:
        """All that the action can draw on, with `bonus` added."""
        means = self._means(action)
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
        times, drop = 1 << doublings, UNSHIELDED
        for card in s.infra:
            if card != NONE and (share := shares[card]):
                infra, times, drop = infra + share.adds, times * share.times, min(drop, share.drop)
        return Means(action, infra, bonus, times, drop, tuple(share for card in s.hand if (share := shares[card])))

    def is_spaceport(self, site: int) -> bool:
        colony = self.s.sites[site].colony
        return site in self.bases and (
            self.bases[site].spaceport or (colony != NONE and self.content.colonies[colony].spaceport)
        )

    def move_means(self, origin: int) -> Means:
        return self.means(MOVE, self.board.launch if self.is_spaceport(origin) else 0)

    def move_cost(self, origin: int, site: int) -> int:
        lift = self.powers.home_lift if HOME in (origin, site) else 0
        return max(1, self.board.move_costs[origin][site] + self.powers.move_cost + lift)

    def move_bill(self, origin: int, site: int, speed: int = 1) -> Bill:
        """Between the stars, `speed` times the cost shortens the trip."""
        board = self.board
        radiation = board.move_radiation + board.regions[board.region_of[site]].radiation
        loss = self._radiation_loss(radiation, origin, site)
        return Bill(self.move_means(origin), speed * self.move_cost(origin, site), loss)

    def trip_turns(self, speed: int) -> int:
        if self.s.era != STARFARERS:
            return 0
        return max(0, max(1, self.rules.trip_turns + 1 - speed) - self.powers.faster_trips)

    def _radiation_loss(self, radiation: int, *sites: int) -> int:
        if not radiation or self.powers.radiation_proof:
            return 0
        region_of = self.board.region_of
        regions = [region_of[site] for site in sites]
        if any(base.shields and region_of[at] in regions for at, base in self.bases.items()):
            return 0
        return min(self.s.profit[YOU], radiation + self.powers.radiation)

    def explore_cost(self, site: int, *, both: bool = False) -> int | None:
        """For the site's next tiles, or for primaries and secondaries at once; None if there are none."""
        printed, explored = self.board.sites[site], self.s.sites[site].explored
        if site not in self.board.places or printed.lagrange:
            return None
        secondaries = max(1, printed.explore - self.powers.secondary_discount) if printed.secondaries else None
        if both:
            return printed.explore + secondaries if secondaries and not explored else None
        return (printed.explore, secondaries, None)[explored]

    def can_hold_base(self, site: int) -> bool:
        state = self.s.sites[site]
        ready = bool(state.explored) or self.board.sites[site].lagrange
        return ready and state.base == NONE and site in self.board.places

    def base_choices(self, site: int) -> list[int]:
        """The types in the player's supply that the site can take."""
        return self.bases_for(site_features(self.s, site))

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
        nearby = (
            b.region_build[era] for at, b in self.bases.items() if at != site and region_of[at] == region_of[site]
        )
        return self.means(BUILD, max(nearby, default=0))

    def site_cost(self, site: int) -> int:
        """The cost of building here, before any discount for the type."""
        s, region_of = self.s, self.board.region_of
        cost = self.board.sites[site].build + s.ground(site).build + self.powers.build_cost
        if (rival := s.rival_hq) and rival.build_tax:
            cost += rival.build_tax * any(
                other.owner == RIVAL
                and region_of[at] == region_of[site]
                and self.types[other.base].name == rival.own_base
                for at, other in enumerate(s.sites)
            )
        return cost

    def build_bill(self, site: int, kind: int | None = None) -> Bill:
        board = self.board
        radiation = board.regions[board.region_of[site]].radiation + board.sites[site].flare
        loss = 0 if self.powers.shielded_builds else self._radiation_loss(radiation, site)
        discount = 0 if kind is None else self.types[kind].discount
        return Bill(self.build_means(site), max(0, self.site_cost(site) - discount), loss)

    def affordable_bases(self, site: int) -> list[int]:
        spare = self.build_means(site).most() - self.site_cost(site)
        return [kind for kind in self.base_choices(site) if spare + self.types[kind].discount >= 0]

    def production(self, site: int) -> int:
        base, colony = self.bases[site], self.s.sites[site].colony
        if base.exhausts:
            return 0
        mined = 0 if colony == NONE else self.content.colonies[colony].production
        return natural_production(self.s, site) + base.production + mined

    def producers(self) -> list[tuple[int, int]]:
        """Production and site of each base that yields anything, best first."""
        return sorted(((gain, site) for site in self.bases if (gain := self.production(site))), key=lambda p: -p[0])

    def produce_profit(self, sites: int) -> int:
        return sum(gain for gain, _ in self.producers()[:sites]) + self.powers.produce_profit

    def colony_points(self, site: int) -> int:
        """Before any are bought with Build."""
        ground, powers = self.s.ground(site), self.powers
        return ground.colony_points + powers.colony_points + powers.life_colony_points * ("life" in ground.features)

    def colony_point_cost(self) -> int:
        return max(1, self.rules.colony_point_cost - self.powers.colony_point_discount)

    def colony_bill(self, site: int, colony: int) -> Bill:
        missing = max(0, self.content.colonies[colony].value - self.colony_points(site))
        return Bill(self.build_means(site), missing * self.colony_point_cost())

    def colony_choices(self, site: int) -> list[int]:
        bought = min(self.rules.most_bought_points, self.build_means(site).most() // self.colony_point_cost())
        points = self.colony_points(site) + bought
        return [colony for colony in self.s.free_colonies() if self.content.colonies[colony].value <= points]

    def transports(self) -> list[tuple[int, int]]:
        stops = [HOME, *self.bases] if self.s.era == MARINERS else list(self.bases)
        ports = stops if self.powers.transport_anywhere else [site for site in self.bases if self.is_spaceport(site)]
        if not ports:
            return []
        origins = [site for site in self.s.team_sites() if site in stops]
        return [(a, b) for a in origins for b in stops if a != b and (a in ports or b in ports)]
