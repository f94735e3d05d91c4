"""The table: plain data, with cards, tiles and everything else by its number in the pack."""

from typing import Literal

from msgspec import Struct, field

from engine.packs import Pack
from engine.state import State
from games.spacecorp.content.model import CONTRACTS_TO_END, RIVAL_TEAMS, Content, Era, Ground, ground, plots
from games.spacecorp.content.schema import Contract, Hq, Rival, Situation

YOU, RIVAL = 0, 1
NONE = -1
"""No side, card, base or colony."""
SOURCES = DISCOVERIES, CONTRACTS, PRODUCTION, HOLDINGS = range(4)
"""Where most profit comes from. Holdings are bases and colonies."""


class SiteState(Struct, array_like=True):
    """A site on the map. Home's entry is the Legacy Production slot.

    explored: 1 once its first tiles are revealed, 2 with the secondaries.
    claims: the side that found each tile.
    more_bases: in a star system, those on the tiles after the first.
    """

    explored: int = 0
    explorer: int = NONE
    tiles: list[int] = field(default_factory=list)
    claims: list[int] = field(default_factory=list)
    base: int = NONE
    owner: int = NONE
    colony: int = NONE
    rival_team: bool = False
    more_bases: tuple[int, ...] = ()

    @property
    def bases(self) -> tuple[int, ...]:
        return () if self.base == NONE else (self.base, *self.more_bases)


class Team(Struct, array_like=True):
    """While `turns` is above 0 the team is in transit from `origin` to `site`, and is at neither."""

    site: int
    turns: int = 0
    origin: int = 0


class ContractState(Struct, array_like=True):
    """`award` includes what rolled over from earlier eras."""

    card: int
    award: int
    holder: int = NONE
    rival_team: bool = False


class Turn(Struct, array_like=True):
    """What the player has used of the turn under way.

    edge_played: no further Edge may be played.
    held: the turn stays open after the action.
    actor: the team that acted.
    booked: the team and the destination of each transport that will follow the action.
    """

    begun: bool = False
    edge_played: bool = False
    transports: int = 0
    again: bool = False
    produced: int = 0
    edges: int = 0
    held: bool = False
    acted: bool = False
    actor: int = NONE
    booked: tuple[tuple[int, int], ...] = ()


class SpaceCorp(State, kw_only=True):
    """The top of a pile is its last item. Eras count from 0."""

    pack: Pack[Content]
    hq: int
    rival: int
    last_era: int
    with_situations: bool
    phase: Literal["setup", "rival", "player", "era-end", "over"] = "setup"
    era: int = 0
    turns: int = 0
    """The player's finished turns in this era."""
    turn: Turn = field(default_factory=Turn)
    rival_turns: int = 0
    profit: list[int] = field(default_factory=lambda: [0, 0])
    era_profits: list[list[int]] = field(default_factory=list)
    """Both profits at the end of each finished era, before any final profit."""
    earned: list[int] = field(default_factory=list)
    """The player's profit from each of `SOURCES`; empty in a game begun before that was kept."""
    final: Literal["", "due", "standard", "alternative"] = ""
    situation: int = NONE
    beyond: int = NONE
    guard_used: bool = False
    level: str = "standard"

    sites: list[SiteState] = field(default_factory=list)
    teams: list[Team] = field(default_factory=list)
    contracts: list[ContractState] = field(default_factory=list)
    stacks: list[list[int]] = field(default_factory=list)
    bottomed: list[int] = field(default_factory=list)
    """How many tiles the player has put under each stack."""
    tile_choice: list[int] = field(default_factory=list)

    deck: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    offers: list[int] = field(default_factory=list)
    hand: list[int] = field(default_factory=list)
    infra: list[int] = field(default_factory=list)
    """The first slot is the one with Move printed on it."""

    wheels: list[int] = field(default_factory=lambda: [0, 0])
    """Steps past Start: genetics, then revelation."""
    adaptation_due: bool = False
    progress: list[int] = field(default_factory=list)
    rival_progress: list[int] = field(default_factory=list)

    rival_deck: list[int] = field(default_factory=list)
    rival_discards: list[int] = field(default_factory=list)
    rival_known: int = 0
    """How many of the competition's top cards the player has seen."""
    cup: list[int] = field(default_factory=list)

    @property
    def content(self) -> Content:
        return self.pack.content

    @property
    def board(self) -> Era:
        return self.pack.content.eras[self.era]

    @property
    def my_hq(self) -> Hq:
        return self.pack.content.hqs[self.hq]

    @property
    def rival_hq(self) -> Rival | None:
        return None if self.rival == NONE else self.pack.content.rivals[self.rival]

    @property
    def era_situation(self) -> Situation | None:
        return None if self.situation == NONE else self.board.situations[self.situation]

    def earn(self, side: int, source: int, profit: int) -> None:
        self.profit[side] += profit
        if side == YOU and self.earned:
            self.earned[source] += profit

    def ground(self, site: int, plot: int | None = None) -> Ground:
        """Of the whole site, or of one of its `plots`."""
        return ground(self.pack.content, tuple(self.sites[site].tiles) if plot is None else self.plots(site)[plot])

    def plots(self, site: int) -> tuple[tuple[int, ...], ...]:
        return plots(self.pack.content, tuple(self.sites[site].tiles))

    def next_plot(self, site: int) -> int:
        """Where the site's next base goes; its last plot if it is full."""
        return min(len(self.sites[site].bases), len(self.plots(site)) - 1)

    def boxes_left(self, site: int) -> int:
        """How many Explores the site still takes, one at a time."""
        printed = self.board.sites[site]
        if printed.lagrange or site not in self.board.places:
            return 0
        return 1 + bool(printed.secondaries) - self.sites[site].explored

    def claimant(self, site: int) -> int:
        """The side that explored the site, for as long as it has a team standing there."""
        state = self.sites[site]
        stands = site in self.team_sites() if state.explorer == YOU else state.rival_team
        return state.explorer if stands else NONE

    def terms(self, contract: ContractState) -> Contract:
        return self.board.contracts[contract.card]

    def bases_of(self, side: int) -> list[int]:
        """The sites with that side's base, leaving out home."""
        return [number for number, site in enumerate(self.sites) if site.owner == side and number]

    def colonies_of(self, side: int) -> list[int]:
        return [site.colony for site in self.sites if site.colony != NONE and site.owner == side]

    def free_colonies(self) -> list[int]:
        taken = [site.colony for site in self.sites]
        return [colony for colony in range(len(self.content.colonies)) if colony not in taken]

    def team_sites(self) -> list[int]:
        """Where the player has a team that can act."""
        beyond = self.board.beyond
        return sorted({team.site for team in self.teams if not team.turns and team.site != beyond})

    def idle_teams(self) -> list[int]:
        """The teams that can still act or be transported this turn."""
        used = [team for team, _ in self.turn.booked]
        if not self.my_hq.turn.transport_after_acting:
            used.append(self.turn.actor)
        beyond = self.board.beyond
        return [n for n, team in enumerate(self.teams) if not team.turns and team.site != beyond and n not in used]

    def idle_sites(self) -> list[int]:
        return sorted({self.teams[team].site for team in self.idle_teams()})

    def rival_sites(self) -> list[int]:
        return [number for number, site in enumerate(self.sites) if site.rival_team]

    def rival_teams_left(self) -> int:
        return RIVAL_TEAMS - len(self.rival_sites()) - sum(contract.rival_team for contract in self.contracts)

    def fulfilled(self) -> int:
        return sum(contract.holder != NONE for contract in self.contracts)

    def end_triggered(self) -> bool:
        return not self.deck or not self.rival_deck or self.fulfilled() >= CONTRACTS_TO_END
