"""Files for messages."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Upload:
    """A file for a message. Without `data`, it is the file of that name that the message already has.

    in_words: the same facts as text, for where Discord refuses the file. Without it, `alt` stands in.
    """

    name: str
    data: bytes | None
    alt: str = ""
    in_words: Callable[[], str] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class CardPage:
    """One page of a sheet of cards. `number` counts from 0."""

    picture: Upload
    number: int = 0
    pages: int = 1
