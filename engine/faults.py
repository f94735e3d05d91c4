"""Faults in a pack, gathered so that its owner hears of them all at once.

A reader raises `PackError` as usual, and marks off the parts that can fail independently:

    @collecting()
    def read_content(data):
        tables = convert(data, Tables)  # a faulty value is noted, and reading goes on
        ships = [attempt(read_ship, entry) for entry in tables.ship]
        with checking():
            check_deck_size(tables.ship)
        if len(ships) > 120:
            fault("ship", "at most 120 are allowed")
        return Content(ships)  # never returned if anything was noted

What could not be read is replaced by a placeholder. Any use of it silently ends the innermost `attempt` or `checking`,
so a reader needs no tests for it, and one mistake is reported once. The smaller those parts, the more is found.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, NoReturn, ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MOST_FAULTS = 200


class PackError(Exception):
    """A fault in a pack: the entry (empty for the whole file) and the cause.

    One made by `of` stands for several. It prints one a line, and `entry` and `cause` are those of the first.
    """

    def __init__(self, entry: str, cause: str) -> None:
        super().__init__(f"{entry}: {cause}" if entry else cause)
        self.entry, self.cause = entry, cause
        self.faults: Sequence[tuple[str, str]] = ((entry, cause),)

    @classmethod
    def of(cls, faults: Sequence[tuple[str, str]]) -> Self:
        error = cls(*faults[0])
        error.faults = tuple(faults)
        error.args = ("\n".join(error.lines),)
        return error

    @property
    def lines(self) -> list[str]:
        return [f"{entry}: {cause}" if entry else cause for entry, cause in self.faults]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.of, (self.faults,)


class _Unread:
    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("this value could not be read")

    # Every other operation fails on a bare object already.
    __bool__ = __eq__ = __ne__ = __hash__ = __str__ = __repr__ = __format__ = _refuse


UNREAD: Any = _Unread()
"""Stands for a value whose fault has been noted."""

_noted: ContextVar[dict[tuple[str, str], None] | None] = ContextVar("faults", default=None)


@contextlib.contextmanager
def collecting() -> Iterator[None]:
    """Note faults, and raise them as one PackError at the end. Inside another `collecting`, that one raises them."""
    if _noted.get() is not None:
        yield
        return
    noted: dict[tuple[str, str], None] = {}
    token = _noted.set(noted)
    try:
        with checking():
            yield
    finally:
        _noted.reset(token)
    if len(noted) > MOST_FAULTS:
        raise PackError.of([*list(noted)[:MOST_FAULTS], ("", f"checking stopped after {MOST_FAULTS} faults")])
    if noted:
        raise PackError.of(list(noted))


@contextlib.contextmanager
def checking() -> Iterator[None]:
    """Note a PackError from the block, and go on after it. Outside `collecting` it is raised."""
    noted = _noted.get()
    try:
        yield
    except PackError as error:
        if noted is None:
            raise
        noted.update(dict.fromkeys(error.faults))
    except Exception:
        # After a fault, any other failure is taken to follow from it; if not, it shows once the fault is mended.
        if not noted:
            raise


def attempt(read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """What `read` returns or, with its fault noted, the placeholder."""
    result: T = UNREAD
    if len(_noted.get() or ()) <= MOST_FAULTS:
        with checking():
            result = read(*args, **kwargs)
    return result


def fault(entry: str, cause: str) -> None:
    """Note a fault and go on."""
    with checking():
        raise PackError(entry, cause)
