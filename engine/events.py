"""Stored events read back as a game's own types."""

import typing
from collections.abc import Callable
from typing import Any

from msgspec.structs import fields

from engine.state import Event, TypedEvent

__all__ = ["TypedEvent", "event_parser"]


def event_parser(union: Any) -> Callable[[Event], Any]:
    """The inverse of `TypedEvent.stored` for a union of a game's event types. An unknown kind raises KeyError."""
    readers = {kind.__struct_config__.tag: _reader(kind) for kind in typing.get_args(union)}
    return lambda event: readers[event.kind](event.args)


def _reader(kind: type[TypedEvent]) -> Callable[[tuple[Any, ...]], TypedEvent]:
    declared, make = fields(kind), typing.cast(Callable[..., TypedEvent], kind)
    if declared and typing.get_origin(declared[-1].type) is tuple:
        fixed = len(declared) - 1
        return lambda args: make(*args[:fixed], tuple(args[fixed:]))
    return lambda args: make(*args)
