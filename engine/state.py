"""The part of a game's state that the engine knows."""

from typing import Any, TypeVar

from msgspec import Struct, field

from engine.chance import Chance


class Event(Struct, array_like=True, frozen=True):
    """Something that happened, as numbers and short strings; the game's wording turns it into a sentence.

    Events are stored for good, so each carries all that its sentence needs.
    """

    kind: str
    args: tuple[Any, ...] = ()


class State(Struct, kw_only=True):
    """Plain data: each game adds its own fields. `events` holds those of the step under way."""

    chance: Chance
    events: list[Event] = field(default_factory=list)

    def log(self, kind: str, *args: int | str | None) -> None:
        self.events.append(Event(kind, args))


S = TypeVar("S", bound=State)
