"""What happens in a game. Tags and the order of fields are stored, so they never change. Cards are held by number."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import TypeAlias

from engine.events import TypedEvent, event_parser
from engine.state import Event
from games.mars.state import Mars

Change: TypeAlias = tuple[str | int, int]
"""What changed, and by how much: a resource's or production's id, "tr", or the card whose resources changed.

A `changes` field holds these pairs end to end; `flattened` and `paired` convert.
"""


class ChoseCorporation(TypedEvent, tag="corporation", frozen=True):
    card: int
    changes: tuple[str | int, ...] = ()


class Played(TypedEvent, tag="played", frozen=True):
    card: int
    changes: tuple[str | int, ...] = ()


class UsedAction(TypedEvent, tag="action", frozen=True):
    card: int
    changes: tuple[str | int, ...] = ()


class FundedProject(TypedEvent, tag="project", frozen=True):
    card: int
    changes: tuple[str | int, ...] = ()


class TookFirstAction(TypedEvent, tag="first-action", frozen=True):
    card: int


class Triggered(TypedEvent, tag="effect", frozen=True):
    """A card in play changed something in a step that another card or move began."""

    card: int
    changes: tuple[str | int, ...] = ()


class Drew(TypedEvent, tag="drew", frozen=True):
    """Empty if the deck and the discards have run out."""

    cards: tuple[int, ...]


class Kept(TypedEvent, tag="kept", frozen=True):
    cards: tuple[int, ...]


class Discarded(TypedEvent, tag="discarded", frozen=True):
    cards: tuple[int, ...]


class Declined(TypedEvent, tag="declined", frozen=True):
    """Seen and not bought."""

    cards: tuple[int, ...]


class Revealed(TypedEvent, tag="revealed", frozen=True):
    cards: tuple[int, ...]


class Bought(TypedEvent, tag="bought", frozen=True):
    offered: int
    cards: tuple[int, ...]


class Searched(TypedEvent, tag="dug", frozen=True):
    passed_over: int
    cards: tuple[int, ...]


class Sold(TypedEvent, tag="sold", frozen=True):
    cards: tuple[int, ...]


class Raised(TypedEvent, tag="raised", frozen=True):
    """`track` is one of `TRACK_IDS`, and `level` its new reading."""

    track: str
    level: int
    changes: tuple[str | int, ...] = ()


class GovernmentRaised(TypedEvent, tag="government-raised", frozen=True):
    track: str
    level: int


class GovernmentPlacedOcean(TypedEvent, tag="government-ocean", frozen=True):
    space: int


class PlacedTile(TypedEvent, tag="tile", frozen=True):
    """`tile` is the value of a `Tile`."""

    tile: int
    space: int
    changes: tuple[str | int, ...] = ()


class PlacedNeutralTiles(TypedEvent, tag="neutral", frozen=True):
    """The two cities, then their greeneries."""

    spaces: tuple[int, ...]


class Claimed(TypedEvent, tag="claimed", frozen=True):
    space: int


class Converted(TypedEvent, tag="converted", frozen=True):
    """`resource` is "plants" or "heat", and the first change is the spending of it."""

    resource: str
    changes: tuple[str | int, ...] = ()


class Produced(TypedEvent, tag="produced", frozen=True):
    """`income` is indexed by `Resource`; its M€ include the TR."""

    leftover_energy: int
    income: tuple[int, ...]


class Passed(TypedEvent, tag="passed", frozen=True):
    pass


class BoughtAt(TypedEvent, tag="bought-at", frozen=True):
    """As `Bought`, at another price than the usual one."""

    price: int
    offered: int
    cards: tuple[int, ...]


class KeptPreludes(TypedEvent, tag="kept-preludes", frozen=True):
    cards: tuple[int, ...]


class PlayedPrelude(TypedEvent, tag="prelude", frozen=True):
    card: int
    changes: tuple[str | int, ...] = ()


class FailedPrelude(TypedEvent, tag="failed-prelude", frozen=True):
    """It could not be carried out, and was discarded for money."""

    card: int
    changes: tuple[str | int, ...] = ()


class PaidForPole(TypedEvent, tag="pole", frozen=True):
    changes: tuple[str | int, ...] = ()


class KeptColonyTiles(TypedEvent, tag="kept-colonies", frozen=True):
    """M€ production has fallen to its starting figure too."""

    cards: tuple[int, ...]


class AddedColonyTile(TypedEvent, tag="added-colony", frozen=True):
    card: int


class ActivatedColonyTile(TypedEvent, tag="activated-colony", frozen=True):
    card: int


class BuiltColony(TypedEvent, tag="colony", frozen=True):
    """`card` is the colony tile."""

    card: int
    changes: tuple[str | int, ...] = ()


class Traded(TypedEvent, tag="trade", frozen=True):
    """`card` is the colony tile, and the changes begin with the fee."""

    card: int
    changes: tuple[str | int, ...] = ()


class ShiftedMarkers(TypedEvent, tag="shifted", frozen=True):
    raised: int
    lowered: int


class GainedFleet(TypedEvent, tag="fleet", frozen=True):
    """`fleets` is how many there now are."""

    fleets: int


class ColoniesProduced(TypedEvent, tag="colony-production", frozen=True):
    pass


GameEvent: TypeAlias = (
    ChoseCorporation
    | Played
    | UsedAction
    | FundedProject
    | TookFirstAction
    | Triggered
    | Drew
    | Kept
    | Discarded
    | Declined
    | Revealed
    | Bought
    | Searched
    | Sold
    | Raised
    | GovernmentRaised
    | GovernmentPlacedOcean
    | PlacedTile
    | PlacedNeutralTiles
    | Claimed
    | Converted
    | Produced
    | Passed
    | BoughtAt
    | KeptPreludes
    | PlayedPrelude
    | FailedPrelude
    | PaidForPole
    | KeptColonyTiles
    | AddedColonyTile
    | ActivatedColonyTile
    | BuiltColony
    | Traded
    | ShiftedMarkers
    | GainedFleet
    | ColoniesProduced
)
parse_event: Callable[[Event], GameEvent] = event_parser(GameEvent)


def flattened(changes: Iterable[Change]) -> tuple[str | int, ...]:
    return tuple(chain.from_iterable(changes))


def paired(changes: tuple[str | int, ...]) -> list[Change]:
    return [(what, int(amount)) for what, amount in zip(changes[::2], changes[1::2], strict=True)]


CARD_EVENTS = frozenset(
    kind.__struct_config__.tag
    for kind in (ChoseCorporation, Played, UsedAction, FundedProject, Triggered, PlayedPrelude, BuiltColony, Traded)
)
"""The tags of the events that are a card followed by its changes."""


def record_change(s: Mars, card: int | None, what: str | int, amount: int) -> None:
    """Add a `Change` to the card's event of this step, so that one line tells all that the card did.

    Without a card it goes to the newest event, which must have `changes`.
    """
    # Every gain comes through here, so the stored form is extended in place of being parsed and stored again.
    events = s.events
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if card is None or (event.kind in CARD_EVENTS and event.args[0] == card):
            events[index] = Event(event.kind, (*event.args, what, amount))
            return
    if card is None:
        raise ValueError(f"a change of {what} needs a card or an earlier event")
    s.record(Triggered(card, (what, amount)))
