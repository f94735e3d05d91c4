"""The tables of a content pack, as written. `stock.toml` explains every key."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct, structs

from engine.schema import Name, OwnText, PrintedNumber

Flag = Annotated[int, Meta(ge=0, le=1)]
Few = Annotated[int, Meta(ge=0, le=4)]
Small = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Change = Annotated[int, Meta(ge=-9, le=9)]
Cost = Annotated[int, Meta(ge=0, le=99)]
EraNumber = Annotated[int, Meta(ge=1, le=3)]
Shade = Annotated[int, Meta(ge=0, le=255)]
ByEra = Annotated[tuple[Small, ...], Meta(min_length=3, max_length=3)]
Spot = Annotated[tuple[Annotated[int, Meta(ge=0, le=100)], ...], Meta(min_length=2, max_length=2)]
Row = Annotated[int, Meta(ge=1, le=7)]
SiteNumber = Annotated[int, Meta(ge=1, le=29)]
Tint: TypeAlias = tuple[Shade, Shade, Shade]

Icon: TypeAlias = Literal["water", "life", "wonder", "alien"]
Feature: TypeAlias = Literal["water", "life", "wonder", "tile", "production", "lagrange"]
Edge: TypeAlias = Literal["salvage", "sabotage", "intercept", "hack", "leak", "negotiations"]
Special: TypeAlias = Literal["probe", "refit"]
Wheel: TypeAlias = Literal["genetics", "revelation"]
Trait: TypeAlias = Literal[
    "move",
    "explore",
    "build",
    "produce",
    "research",
    "genetics",
    "revelation",
    "infra",
    "multiplier",
    "special",
    "edge",
]


class Table(Struct, frozen=True, kw_only=True):
    """A table of a pack."""


class Piece(Table, frozen=True, kw_only=True):
    """A card, tile or mat, with its printed number and its owner's own text. No rule reads either."""

    number: PrintedNumber = ""
    text: OwnText = OwnText()


class Reward(Table, frozen=True):
    """What the player gains at once."""

    profit: Small = 0
    wonder_profit: Small = 0
    marvel_profit: Small = 0
    profit_per_production: Few = 0
    profit_per_base: Few = 0
    profit_per_colony: Few = 0
    genetics: Few = 0
    revelation: Few = 0
    draw: Few = 0
    team: Flag = 0


class Powers(Table, frozen=True):
    """Lasting effects on the player. Those of the HQ, progress cards, bases, colonies and situation add up."""

    move: Small = 0
    explore: Small = 0
    build: Small = 0
    produce: Few = 0
    research: Few = 0
    explore_infra: Small = 0
    double_move: Flag = 0
    double_explore: Flag = 0
    double_build: Flag = 0
    move_cost: Change = 0
    build_cost: Change = 0
    home_lift: Change = 0
    secondary_discount: Small = 0
    faster_trips: Few = 0
    extra_transports: Few = 0
    transport_anywhere: Flag = 0
    extra_tiles: Flag = 0
    radiation: Few = 0
    radiation_proof: Flag = 0
    shielded_builds: Flag = 0
    colony_points: Few = 0
    life_colony_points: Few = 0
    colony_point_discount: Small = 0
    produce_profit: Small = 0
    contract_profit: Small = 0
    breakthrough_profit: Small = 0
    alien_profit: Small = 0
    contested_profit: Small = 0
    water_genetics: Few = 0
    setup_genetics: Few = 0
    draw_at: Change = 0
    build_draw: Few = 0
    edge_draw: Few = 0
    extra_upgrades: Flag = 0
    free_upgrade: Flag = 0
    edge_proof: Flag = 0


class RivalPowers(Table, frozen=True):
    """Lasting effects on the competition."""

    contract_profit: Small = 0
    lagrange_profit: Small = 0
    colony_profit: Small = 0
    alien_profit: Small = 0
    colony_points: Few = 0
    produce_cut: Small = 0
    produce_cut_from: Small = 0


Sum = TypeVar("Sum", Reward, Powers, RivalPowers)


def added(first: Sum, *others: Sum) -> Sum:
    rows = [structs.astuple(first), *(structs.astuple(table) for table in others)]
    return type(first)(*map(sum, zip(*rows, strict=True)))


class Rules(Table, frozen=True):
    research: Annotated[int, Meta(ge=1, le=4)]
    printed_move: Small
    draw_at: Small
    lap: Annotated[int, Meta(ge=2, le=6)]
    no_card_profit: Small
    claim_profit: Small
    trip_turns: Annotated[int, Meta(ge=1, le=4)]
    shortest_trip: Cost
    colony_point_cost: Positive
    most_bought_points: Few
    rival_colony_points: Small
    colony_bonus: Annotated[tuple[Cost, ...], Meta(min_length=1, max_length=11)]
    further_colony_bonus: Small
    salvage_profit: Small
    hack_cards: Annotated[int, Meta(ge=1, le=3)]
    leak_cards: Few
    negotiations_profit: Small
    refit_cards: Annotated[int, Meta(ge=1, le=3)]
    refit_draw: Few
    offers_key: tuple[Trait, ...]
    research_limit: Cost = 7
    shortfall: Small = 3
    single_star_point_cost: Positive = 8
    colony_point_fee: Small = 5
    colony_reach: Cost = 20


class Level(Table, frozen=True):
    name: Name
    margin: Annotated[int, Meta(ge=-999, le=999)]


class Base(Piece, frozen=True):
    name: Name
    count: Small
    symbol: Literal["rocket", "drop", "gear", "flask", "star", "leaf", "lock", "pick", "shield"]
    from_era: EraNumber = 1
    needs: tuple[Feature, ...] = ()
    match: tuple[Feature, ...] = ()
    discount: Small = 0
    reward: Reward = Reward()
    powers: Powers = Powers()
    production: Few = 0
    region_build: ByEra = (0, 0, 0)
    spaceport: bool = False
    shields: bool = False
    guards: bool = False
    exhausts: bool = False


class BaseChange(Table, frozen=True):
    base: str
    from_era: EraNumber = 1
    count: Small | None = None
    discount: Small = 0
    production: Few = 0
    any_tile: bool = False
    reward: Reward = Reward()
    to_era: EraNumber = 3


class TurnSteps(Table, frozen=True):
    """An HQ's changes to the steps of its turn. They hold in every era."""

    start: Reward = Reward()
    edges: Few = 1
    research_limit: Cost | None = None
    transports: Few = 1
    transport_first: bool = False
    transport_after_acting: bool = False
    new_offers: bool = False
    draw_at: Small | None = None
    draw: Few = 1


class FinalProfit(Table, frozen=True):
    per: Literal[
        "distance",
        "production",
        "adaptation",
        "breakthrough",
        "claim",
        "base",
        "marvel",
        "colony value",
        "contract",
        "neighbour",
    ]
    profit: Positive = 1
    size: Positive = 1
    base: str | None = None


class Hq(Piece, frozen=True):
    name: Name
    motto: Name
    rival: str
    teams: Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(min_length=3, max_length=3)]
    cards: Annotated[tuple[Few, ...], Meta(min_length=3, max_length=3)]
    final: FinalProfit
    time: tuple[EraNumber, ...] = ()
    powers: Annotated[tuple[Powers, ...], Meta(max_length=3)] = ()
    bases: Annotated[tuple[BaseChange, ...], Meta(max_length=5)] = ()
    without: Literal["genetics", "revelation", "both"] | None = None
    infra_slots: Annotated[int, Meta(ge=1, le=3)] = 3
    era_powers: Annotated[tuple[Powers, ...], Meta(max_length=3)] = ()
    turn: TurnSteps = TurnSteps()

    @property
    def missing_cubes(self) -> tuple[str, ...]:
        if self.without == "both":
            return "genetics", "revelation"
        return (self.without,) if self.without else ()

    def powers_only_in(self, era: int) -> Powers:
        return self.era_powers[era] if era < len(self.era_powers) else Powers()


class RivalEra(Table, frozen=True):
    """A competition HQ's set-up and powers for one era."""

    profit: Small = 0
    team_on_contract: Row | None = None
    team_on_lagrange: bool = False
    teams: Annotated[tuple[SiteNumber, ...], Meta(max_length=4)] = ()
    turns: Few = 0
    powers: RivalPowers = RivalPowers()


class Rival(Piece, frozen=True):
    name: Name
    key: tuple[Trait, ...]
    profit: Small = 0
    team_on_contract: Row | None = None
    team_on_lagrange: bool = False
    own_base: str | None = None
    extra_bases: Few = 0
    build_tax: Few = 0
    powers: RivalPowers = RivalPowers()
    eras: Annotated[tuple[RivalEra, ...], Meta(max_length=3)] = ()

    def in_era(self, era: int) -> RivalEra:
        """What holds in this era only. The HQ's own set-up keys belong to the first."""
        own = self.eras[era] if era < len(self.eras) else RivalEra()
        if era:
            return own
        return structs.replace(
            own,
            profit=own.profit + self.profit,
            team_on_contract=own.team_on_contract or self.team_on_contract,
            team_on_lagrange=own.team_on_lagrange or self.team_on_lagrange,
        )

    def powers_in(self, era: int) -> RivalPowers:
        return added(self.powers, self.in_era(era).powers)


class Progress(Piece, frozen=True):
    name: Name
    wheel: Wheel
    era: Annotated[int, Meta(ge=2, le=3)]
    profit: Small = 0
    powers: Powers = Powers()
    reward: Reward = Reward()


class Colony(Piece, frozen=True):
    name: Name
    value: Positive
    reward: Reward = Reward()
    powers: Powers = Powers()
    production: Few = 0
    spaceport: bool = False


class Region(Table, frozen=True):
    name: Name
    position: Cost = 0
    radiation: Few = 0
    colour: Tint = (150, 150, 165)
    at: Spot | None = None
    planet: Annotated[int, Meta(ge=0, le=200)] = 0
    rings: bool = False


class Site(Table, frozen=True):
    name: Name
    region: str
    gravity: Small | None = None
    distance: Cost = 0
    explore: Small = 0
    build: Cost = 0
    lagrange: bool = False
    primaries: Annotated[int, Meta(ge=1, le=2)] = 1
    secondaries: Annotated[int, Meta(ge=0, le=2)] = 0
    flare: Few = 0
    at: Spot | None = None
    colour: Tint | None = None
    world: Name | None = None
    stars: Annotated[int, Meta(ge=1, le=4)] | None = None


class Tile(Piece, frozen=True):
    name: Name
    stack: Literal["e1", "e2", "e3", "primary", "secondary", "alien"]
    copies: Positive = 1
    profit: Small = 0
    production: Few = 0
    build: Change = 0
    colony_points: Change = 0
    icons: tuple[Icon, ...] = ()
    genetics: Few = 0
    revelation: Few = 0


class CardEntry(Piece, frozen=True):
    name: Name
    uses: str = ""
    copies: Positive = 1
    start: bool = False
    infra: bool = False
    edge: Edge | None = None
    special: Special | None = None


class RivalCard(Piece, frozen=True):
    copies: Positive = 1
    start: bool = False
    sites: Annotated[tuple[SiteNumber, ...], Meta(max_length=2)] = ()
    offers: Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(max_length=4)] = ()
    contract: Row | None = None
    progress: str | None = None


class Contract(Piece, frozen=True):
    name: Name
    award: Positive
    needs: Literal[
        "bases", "regions", "base types", "claims", "produce", "infra", "progress", "colonies", "colony value"
    ]
    count: Positive = 1
    sites: tuple[SiteNumber, ...] = ()
    icon: Icon | None = None
    beyond: bool = False
    bid: bool = False


class Situation(Piece, frozen=True):
    name: Name
    powers: Powers = Powers()
    reward: Reward = Reward()
    rival_powers: RivalPowers = RivalPowers()
    rival_profit: Small = 0
    rival_turns: Few = 0
    rival_teams: Annotated[tuple[SiteNumber, ...], Meta(max_length=4)] = ()
    region: str | None = None
    region_base_profit: Small = 0
    region_production: Few = 0


class EraEntry(Table, frozen=True):
    name: Name
    launch: Small
    match_profit: Small
    regions: Annotated[tuple[Region, ...], Meta(min_length=1, max_length=12)]
    sites: Annotated[tuple[Site, ...], Meta(min_length=4, max_length=30)]
    tiles: tuple[Tile, ...]
    cards: tuple[CardEntry, ...]
    competition: tuple[RivalCard, ...]
    contracts: Annotated[tuple[Contract, ...], Meta(min_length=10, max_length=10)]
    situations: Annotated[tuple[Situation, ...], Meta(min_length=1, max_length=12)]
    move_radiation: Few = 0
    head_start: str | None = None
    rival_start: str | None = None
    distances: tuple[tuple[Cost, ...], ...] = ()


class PackTables(Table, frozen=True):
    rules: Rules
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=9)]
    bases: Annotated[tuple[Base, ...], Meta(min_length=9, max_length=9)]
    progress: tuple[Progress, ...]
    colonies: Annotated[tuple[Colony, ...], Meta(min_length=11, max_length=11)]
    hq: Annotated[tuple[Hq, ...], Meta(min_length=1, max_length=24)]
    rival: Annotated[tuple[Rival, ...], Meta(min_length=1, max_length=12)]
    era: Annotated[tuple[EraEntry, ...], Meta(min_length=3, max_length=3)]
