"""What a content pack holds, once read. Cards, resource cards, alien systems and artifacts are known by position."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Harm: TypeAlias = Literal["", "damaged", "destroyed", "absorbed"]
Cost = Annotated[int, Meta(ge=1, le=30)]
Few = Annotated[int, Meta(ge=1, le=6)]
Points = Annotated[int, Meta(ge=0, le=9)]


class Constants(Struct, frozen=True):
    starting_credits: Annotated[int, Meta(ge=0, le=99)] = 8
    hand_size: Few = 3
    assembly_limit: Few = 2
    buy_price: Cost = 5
    project_cost: Cost = 5
    artifact_cost: Cost = 6
    operation_cost: Cost = 5
    generate_draws: Few = 1
    mine_vp: Points = 1
    planet_stock: Annotated[int, Meta(ge=0, le=6)] = 3
    objective_cap: Annotated[int, Meta(ge=1, le=99)] = 2
    card_vp: Points = 1
    empire_limit: Cost = 9
    growth_discard: Few = 3
    void_card_vp: Few = 2


class Reward(Struct, frozen=True):
    """What a combat result or an effect gives, and what then befalls the ship."""

    vp: int = 0
    credits: int = 0
    artifacts: int = 0
    blockades: int = 0
    harm: Harm = ""


class Ability(Struct, frozen=True):
    """Lasting effects: amounts by effect ("discount ship", "hand"), and rewards by what triggers them ("trade")."""

    amounts: dict[str, int] = {}
    rewards: dict[str, Reward] = {}


class Group(Struct, frozen=True):
    """The empire cards of a side, kind and symbol; None is any."""

    operational: bool | None = None
    kind: int | None = None
    symbol: int | None = None


class Objective(Struct, frozen=True):
    """1 VP for every `per` of a group, or of one of the other measures."""

    counts: Group | str
    per: int


class Card(Struct, frozen=True):
    """The operational side is `power` and `perk` on a ship, `objective` on a technology and `bonus` on a planet."""

    kind: int
    name: str
    symbol: int
    logistic: Ability
    power: int = 0
    perk: Ability = Ability()
    objective: Objective | None = None
    bonus: Reward = Reward()


class Resource(Struct, frozen=True):
    """halves: amount and colour, twice. worth: the larger half that fits red, blue and green."""

    halves: tuple[tuple[int, int], ...]
    worth: tuple[int, ...]
    number: int
    symbol: int


class Alien(Struct, frozen=True):
    """`results` are for totals of 2 or less, 3, 4, 5, and 6 or more."""

    name: str
    results: tuple[Reward, ...]

    def result(self, total: int) -> Reward:
        return self.results[min(max(total, 2), 6) - 2]


class Artifact(Struct, frozen=True):
    """`use` is complete, extra action, stasis, resources (with `amount`), or gain or at once (with `reward`)."""

    name: str
    use: str
    amount: int = 0
    reward: Reward = Reward()


class Faction(Struct, frozen=True):
    """`empire` is the kind of each starting card and whether it is operational; `colour` pays for artifacts."""

    name: str
    empire: tuple[tuple[int, bool], ...]
    projects: tuple[int, ...]
    ability: Ability
    colour: int
    end_bonus: tuple[Group, ...]


class Content(Struct, frozen=True):
    constants: Constants
    cards: tuple[Card, ...]
    resources: tuple[Resource, ...]
    aliens: tuple[Alien, ...]
    artifacts: tuple[Artifact, ...]
    factions: tuple[Faction, ...]
