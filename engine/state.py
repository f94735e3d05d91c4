"""The part of a game's state that the engine knows."""

from typing import Any, TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import astuple

from engine.chance import Chance


class Event(Struct, array_like=True, frozen=True):
    """Something that happened, as numbers and short strings; the game's wording turns it into a sentence.

    Events are stored for good, so each carries all that its sentence needs.
    """

    kind: str
    args: tuple[Any, ...] = ()


class TypedEvent(Struct, frozen=True):
    """An event as a game's code sees it. A subclass's `tag` is the stored kind, and its fields are the arguments.

    A last field of type `tuple[X, ...]` takes any number of arguments. A field added later needs a default.
    """

    def stored(self) -> Event:
        args = astuple(self)
        if args and type(args[-1]) is tuple:
            args = args[:-1] + args[-1]
        return Event(cast(str, self.__struct_config__.tag), args)


class State(Struct, kw_only=True):
    """Plain data: each game adds its own fields. `events` holds those of the step under way."""

    chance: Chance
    events: list[Event] = field(default_factory=list)

    def record(self, event: TypedEvent) -> None:
        self.events.append(event.stored())

    def log(self, kind: str, *args: int | str | None) -> None:
        """Record an event that has no type."""
        self.events.append(Event(kind, args))


S = TypeVar("S", bound=State)
