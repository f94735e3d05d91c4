"""What a content pack holds, once read. Cards, resource cards, alien systems and artifacts are known by position."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.schema import OwnText
from games.void.content.terms import HIGHEST_TOTAL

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
    cards: int = 0


class CardAction(Struct, frozen=True):
    """An action of a faction or a logistic card.

    It costs `cost` resources of `colour`, or credits if that is None. It gives `reward`, or runs the `operation` of
    that kind of card.
    """

    cost: int
    colour: int | None
    reward: Reward = Reward()
    operation: int | None = None


class Ability(Struct, frozen=True):
    """Lasting effects: amounts by effect ("discount ship", "hand"), and rewards by what triggers them ("trade")."""

    amounts: dict[str, int] = {}
    rewards: dict[str, Reward] = {}
    action: CardAction | None = None


class Group(Struct, frozen=True):
    """The empire cards of a side, kind and symbol; None is any."""

    operational: bool | None = None
    kind: int | None = None
    symbol: int | None = None


class Objective(Struct, frozen=True):
    """1 VP for every `per` of a group, or of one of the other measures."""

    counts: Group | str
    per: int


class EndScoring(Struct, frozen=True):
    """`steps` are how many are needed and the VP for that, lowest first. Only the highest one reached scores."""

    counts: Group | str
    steps: tuple[tuple[int, int], ...]

    def vp(self, have: int) -> int:
        return max((vp for needed, vp in self.steps if have >= needed), default=0)


class Card(Struct, frozen=True):
    """The operational side is `power` and `perk` on a ship, `objective` and `end` on a technology, and any `bonus`
    on a planet. `number` and `text`, here and below, are the pack owner's, and no rule reads them.
    """

    kind: int
    name: str
    symbol: int
    logistic: Ability
    power: int = 0
    perk: Ability = Ability()
    objective: Objective | None = None
    bonus: Reward = Reward()
    end: EndScoring | None = None
    number: str = ""
    text: OwnText = OwnText()


class Resource(Struct, frozen=True):
    """halves: amount and colour, twice. worth: the larger half that fits red, blue and green."""

    halves: tuple[tuple[int, int], ...]
    worth: tuple[int, ...]
    number: int
    symbol: int


class Alien(Struct, frozen=True):
    """`results` are for totals of 1 to 4. Five are for 2 or less up to 6, and the last two are never reached."""

    name: str
    results: tuple[Reward, ...]
    number: str = ""
    text: OwnText = OwnText()

    def result(self, total: int) -> Reward:
        lowest = 1 if len(self.results) == HIGHEST_TOTAL else 2
        return self.results[min(max(total, lowest), HIGHEST_TOTAL) - lowest]


class Artifact(Struct, frozen=True):
    """`use` is complete, extra action or stasis; resources or power, with `amount`; gain or at once, with `reward`;
    or operate, with the kind of card as `amount`.
    """

    name: str
    use: str
    amount: int = 0
    reward: Reward = Reward()
    number: str = ""
    text: OwnText = OwnText()


class Faction(Struct, frozen=True):
    """`empire` is the kind of each starting card and whether it is operational.

    If its ability has no action, its action is to recover an artifact, paying in `colour`.
    """

    name: str
    empire: tuple[tuple[int, bool], ...]
    projects: tuple[int, ...]
    ability: Ability
    colour: int
    end_bonus: tuple[Group, ...]
    number: str = ""
    text: OwnText = OwnText()


class Content(Struct, frozen=True):
    constants: Constants
    cards: tuple[Card, ...]
    resources: tuple[Resource, ...]
    aliens: tuple[Alien, ...]
    artifacts: tuple[Artifact, ...]
    factions: tuple[Faction, ...]
