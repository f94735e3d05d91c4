"""What can happen in a game. Tags and the order of fields are stored, so they never change."""

from collections.abc import Callable
from typing import TypeAlias

from engine.events import TypedEvent, event_parser
from engine.state import Event


class Began(TypedEvent, tag="began", frozen=True):
    faction: int


class Passed(TypedEvent, tag="passed", frozen=True):
    pass


class Bought(TypedEvent, tag="bought", frozen=True):
    """`seen` is how many cards it was chosen among."""

    card: int
    price: int
    seen: int


class Prepared(TypedEvent, tag="prepared", frozen=True):
    card: int
    added: int
    total: int
    cost: int


class Traded(TypedEvent, tag="traded", frozen=True):
    colour: int
    credits: int


class Completed(TypedEvent, tag="completed", frozen=True):
    card: int
    side: str
    empire_size: int


class Covered(TypedEvent, tag="covered", frozen=True):
    """A completion has brought this project's cost down to what is prepared."""

    card: int


class Activated(TypedEvent, tag="activated", frozen=True):
    """`source` names the faction or card whose action it is."""

    source: str
    credits: int


class ObjectiveScored(TypedEvent, tag="objective", frozen=True):
    """`symbol` is the one drawn for it, if any was."""

    card: int
    vp: int
    symbol: int | None = None


class Stocked(TypedEvent, tag="stocked", frozen=True):
    planet: int
    cards: int
    vp: int = 0


class OffensiveStarted(TypedEvent, tag="offensive", frozen=True):
    pass


class Generated(TypedEvent, tag="generated", frozen=True):
    vp: int
    symbols: tuple[int, ...]


class Mined(TypedEvent, tag="mined", frozen=True):
    cards: int
    matches: int
    vp: int


class Gained(TypedEvent, tag="gained", frozen=True):
    """`source` names what gave the reward; it is empty if the event before says so."""

    source: str
    vp: int
    credits: int
    blockades: int
    cards: int = 0


class ArtifactFound(TypedEvent, tag="found", frozen=True):
    number: int


class NoArtifactLeft(TypedEvent, tag="no-artifact", frozen=True):
    pass


class ArtifactUsed(TypedEvent, tag="used", frozen=True):
    number: int


class Redrew(TypedEvent, tag="redrew", frozen=True):
    discarded: int
    drawn: int


class Attacked(TypedEvent, tag="attacked", frozen=True):
    """`alien` is None for an attack on The Void."""

    ship: int
    alien: int | None
    drawn: int
    power: int


class NoReward(TypedEvent, tag="no-reward", frozen=True):
    pass


class Defended(TypedEvent, tag="defended", frozen=True):
    ship: int | None
    drawn: int
    power: int


class Damaged(TypedEvent, tag="damaged", frozen=True):
    card: int


class Destroyed(TypedEvent, tag="destroyed", frozen=True):
    card: int


class Absorbed(TypedEvent, tag="absorbed", frozen=True):
    card: int


class EqualRowsRolled(TypedEvent, tag="equal-rows", frozen=True):
    """The die chose between the technology and planet rows for a card to absorb."""

    roll: int


class HeldInStasis(TypedEvent, tag="stasis", frozen=True):
    pass


class CounterRose(TypedEvent, tag="counter", frozen=True):
    counter: int


class VoidDiscarded(TypedEvent, tag="void-discards", frozen=True):
    cards: int


class Grew(TypedEvent, tag="grew", frozen=True):
    """`rolls_and_cards` alternates a roll and the card that it claimed, which is None if every deck was empty.

    `discarded` is 0 except in games stored without `VoidDiscarded`.
    """

    discarded: int
    rolls_and_cards: tuple[int | None, ...]

    @property
    def claims(self) -> list[tuple[int | None, int | None]]:
        """Each roll with its card."""
        return list(zip(self.rolls_and_cards[::2], self.rolls_and_cards[1::2], strict=True))


class AttackBlocked(TypedEvent, tag="blocked", frozen=True):
    blockades_left: int


class VoidAttacked(TypedEvent, tag="void-attacks", frozen=True):
    empire_size: int


class PhaseBegan(TypedEvent, tag="phase", frozen=True):
    phase: int


class LastRoundBegan(TypedEvent, tag="last-round", frozen=True):
    pass


ActionEvent: TypeAlias = (
    Began
    | Passed
    | Bought
    | Prepared
    | Traded
    | Completed
    | Covered
    | Activated
    | ObjectiveScored
    | Stocked
    | OffensiveStarted
    | Generated
    | Mined
    | Gained
    | ArtifactFound
    | NoArtifactLeft
    | ArtifactUsed
    | Redrew
)
CombatEvent: TypeAlias = Attacked | NoReward | Defended | Damaged | Destroyed | Absorbed | EqualRowsRolled
AutomaEvent: TypeAlias = (
    HeldInStasis | CounterRose | VoidDiscarded | Grew | AttackBlocked | VoidAttacked | PhaseBegan | LastRoundBegan
)
GameEvent: TypeAlias = ActionEvent | CombatEvent | AutomaEvent

parse_event: Callable[[Event], GameEvent] = event_parser(GameEvent)
