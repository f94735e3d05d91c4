"""What a site is worth: its discoveries, a base, a colony, and the risk that the competition gets there first."""

import functools
import math
from typing import NamedTuple

from games.spacecorp.coach.averages import TEMPO
from games.spacecorp.coach.outlook import Outlook
from games.spacecorp.content.model import ALIEN, BUILD, MOVE, STARFARERS
from games.spacecorp.content.schema import Base, Powers
from games.spacecorp.rules import contracts, discovery, scoring
from games.spacecorp.rules.actions import colony_profit
from games.spacecorp.rules.company import natural_production, reward_profit, situation_base_profit
from games.spacecorp.rules.competition import choose_site
from games.spacecorp.rules.eras import legacy_production
from games.spacecorp.state import NONE, RIVAL, YOU

RIVAL_SITE = (0.8, 1.6, 4.0)
"""What the competition loses, by era, when a site it has a team on is taken from it."""


class Find(NamedTuple):
    """What one draw from a stack gives on average."""

    award: float = 0
    production: float = 0
    colony_points: float = 0
    build: float = 0


class SiteValues:
    """The worth of sites, and of what can be found or built on them, in one position."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.s, self.company = outlook, outlook.s, outlook.company
        self._finds: dict[int, Find] = {}
        self._gifts: dict[int, float] = {}
        self._best: dict[object, float] = {}

    def tile(self, number: int) -> float:
        """The worth of finding it, apart from what a base there would make of it."""
        outlook, tile, powers = self.outlook, self.s.content.tiles[number], self.company.powers
        worth = discovery.tile_profit(tile, powers) + outlook.final_share("claim") * (self.s.era == STARFARERS)
        worth += outlook.steps("genetics", discovery.tile_genetics(tile, powers))
        worth += outlook.steps("revelation", tile.revelation)
        rows = (row for row, terms in outlook.open if terms.needs == "claims" and contracts.tile_counts(terms, tile))
        return (
            worth + sum(outlook.shares[row] for row in rows) + (self.find(ALIEN).award if "alien" in tile.icons else 0)
        )

    def find(self, stack: int) -> Find:
        if stack not in self._finds:
            self._finds[stack] = self._average(stack)
        return self._finds[stack]

    def _average(self, stack: int) -> Find:
        pile, tiles = self.s.stacks[stack], self.s.content.tiles
        worths = {number: self.tile(number) for number in set(pile)}
        rows = [(worths[n], tiles[n].production, tiles[n].colony_points, tiles[n].build) for n in pile]
        return Find(*(sum(column) / len(pile) for column in zip(*rows, strict=True)))

    def next_find(self, site: int, explored: int) -> Find:
        stack, slots = discovery.next_slots(self.s, site, explored)
        return self.find(stack) if slots == 1 else Find(*(slots * part for part in self.find(stack)))

    @functools.cached_property
    def threats(self) -> list[float]:
        """For each site, the chance that the competition's next card acts there."""
        s, hits = self.s, [0.0] * len(self.s.sites)
        for number in set(s.rival_deck):
            if (named := s.board.rival_cards[number].sites) and (site := choose_site(s, named)[0]):
                hits[site] += s.rival_deck.count(number) / len(s.rival_deck)
        return hits

    def survival(self, site: int, turns: float) -> float:
        """The chance that the site is still free after so many of the competition's turns."""
        hit = min(0.9, self.threats[site] * 0.8)
        spared = math.pow(1 - hit, turns)
        if self.s.sites[site].rival_team:
            return spared
        return spared + (1 - spared) * math.pow(0.9, max(0.0, turns - 1))

    def contract_rows(self, site: int) -> list[int]:
        """The open contracts that a base here counts towards."""
        region_of = self.s.board.region_of
        new_region = all(region_of[at] != region_of[site] for at in self.company.bases if at)
        return [
            row
            for row, terms in self.outlook.open
            if (terms.needs == "bases" and (not terms.sites or site in terms.sites))
            or (terms.needs == "regions" and new_region)
        ]

    def holding(self, site: int) -> float:
        """What any base here is worth."""
        s, outlook, state = self.s, self.outlook, self.s.sites[site]
        worth = sum(outlook.shares[row] for row in self.contract_rows(site)) + situation_base_profit(s, site)
        denied = RIVAL_SITE[s.era] * min(1.0, outlook.horizon / 8)
        worth += denied + self.company.powers.contested_profit if state.rival_team else 0.3 * denied
        worth -= s.content.rules.claim_profit * (s.claimant(site) == RIVAL)
        if s.era == STARFARERS:
            final, region_of = s.my_hq.final, s.board.region_of
            worth += outlook.final_share("base") + outlook.final_share("distance") * (
                s.board.sites[site].distance // final.size
            )
            if share := outlook.final_share("neighbour"):
                arm = [other.owner for at, other in enumerate(s.sites) if region_of[at] == region_of[site]]
                worth += share * (YOU not in arm) * (arm.count(RIVAL) + 0.5)
        return worth

    def _neighbours(self, site: int) -> int:
        s, region_of = self.s, self.s.board.region_of
        return sum(
            region_of[at] == region_of[site] and at != site and s.sites[at].base == NONE for at in s.board.places
        )

    def base(self, site: int, kind: int, production: int | None = None) -> float:
        """What this type adds to `holding`."""
        s, outlook, base = self.s, self.outlook, self.company.types[kind]
        plot = s.next_plot(site)
        natural = natural_production(s, site, plot)
        production = natural if production is None else production
        worth = self._anywhere(kind) + reward_profit(s, base.reward, site, plot)
        worth += base.reward.profit_per_production * (production - natural)
        if not base.exhausts:
            worth += outlook.production(production + base.production)
        if s.era == STARFARERS and any(base.region_build) and kind not in s.sites[site].bases:
            worth += 1.5 * (outlook.horizon > 1)  # a colony point
        if s.era == STARFARERS and (share := outlook.final_share("marvel")):
            worth += share * (
                base.name == s.my_hq.final.base or not s.ground(site).features.isdisjoint(("wonder", "alien"))
            )
        return worth + self._lasting(site, base)

    def _anywhere(self, kind: int) -> float:
        """The part of a type's worth that is the same at every site."""
        if kind not in self._gifts:
            outlook, base = self.outlook, self.company.types[kind]
            worth = outlook.reward(base.reward) + outlook.card * base.discount / outlook.usual.card[BUILD]
            if self._is_first(base):
                worth += outlook.share_of("base types") + (base.powers != Powers() and outlook.powers(base.powers, 0))
            self._gifts[kind] = worth
        return self._gifts[kind]

    def _is_first(self, base: Base) -> bool:
        return all(other is not base for _, other in self.company.working)

    def _lasting(self, site: int, base: Base) -> float:
        s, outlook, company = self.s, self.outlook, self.company
        first, ahead, worth = self._is_first(base), min(1.0, max(0.0, outlook.horizon - 3) / 7), 0.0
        if base.spaceport:
            worth += ahead * outlook.card * (1.3 * s.board.launch / outlook.usual.card[MOVE] + 0.7 * first)
        if base.guards and first and not s.guard_used:
            edges = sum(s.content.cards[card].edge is not None for card in s.deck)
            worth += min(1.0, 0.25 * edges) * 1.3 * outlook.tempo * ahead
        if base.region_build[s.era] or base.shields:
            region_of = s.board.region_of
            if all(other is not base or region_of[at] != region_of[site] for at, other in company.working):
                more = ahead * (0, 0.6, 1.0, 1.3)[min(3, self._neighbours(site))]
                worth += more * 1.6 * outlook.card * base.region_build[s.era] / outlook.usual.card[BUILD]
                if base.shields and not company.powers.radiation_proof:
                    level = s.board.move_radiation + s.board.regions[region_of[site]].radiation
                    worth += (level + company.powers.radiation) * (level > 0) * (1.3 * more + 0.5 * ahead)
        return worth

    def best_base(self, site: int, production: float) -> float:
        """For a site that may not be explored yet, with the production it is expected to have."""
        s, company, amount = self.s, self.company, round(production)
        if s.sites[site].explored:
            return max((self.base(site, kind, amount) for kind in company.base_choices(site)), default=-99.0)
        # Unexplored sites of one region are alike.
        lagrange = s.board.sites[site].lagrange
        key = s.board.region_of[site], lagrange, amount, production >= 1
        if key not in self._best:
            features = {"tile", "production"} if production >= 1 else {"tile"}
            kinds = company.base_choices(site) if lagrange else company.bases_for(frozenset(features))
            self._best[key] = max((self.base(site, kind, amount) for kind in kinds), default=-99.0)
        return self._best[key]

    @functools.cached_property
    def settling(self) -> float:
        """What any one more colony is worth."""
        s, colonies = self.s, len(self.s.colonies_of(YOU))
        ahead = 1 + (self.outlook.horizon > 5)
        bonus = scoring.colony_bonus(s.content.rules, colonies + ahead) - scoring.colony_bonus(
            s.content.rules, colonies
        )
        return self.outlook.share_of("colonies") + bonus / ahead * {"standard": 1, "alternative": 0}.get(s.final, 0.6)

    def colony(self, site: int, number: int) -> float:
        s, outlook, colony = self.s, self.outlook, self.s.content.colonies[number]
        worth = colony_profit(s, site, number) + outlook.reward(colony.reward) + self.settling
        worth += outlook.stake_in("colony value", colony.value)
        worth += outlook.final_share("colony value") * colony.value / s.my_hq.final.size
        if colony.powers != Powers():
            worth += outlook.powers(colony.powers)
        if colony.production and site in self.company.bases:
            now = self.company.production(site)
            worth += outlook.production(now + colony.production) - outlook.production(now)
        return worth + colony.spaceport * outlook.card * min(1.5, outlook.horizon / 8)

    def home(self, site: int) -> float:
        """What the site's tile and base would produce as Legacy Production."""
        return legacy_production(self.company, site)

    def beyond(self) -> float:
        s, outlook = self.s, self.outlook
        rows = (row for row, terms in outlook.open if terms.beyond)
        worth = sum(outlook.stakes[row] * (1 if outlook.missing[row] <= 0 else 0.4) for row in rows)
        if outlook.later_eras:
            threat = 0.8 if s.sites[-1].rival_team else 0.35
            worth += TEMPO[s.era + 1] * 2.4 * (1 + threat)
        return worth - outlook.horizon * outlook.tempo * (0.7 if len(s.teams) == 1 else 0.3 / len(s.teams))
