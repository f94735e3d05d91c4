"""Files for messages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Upload:
    """A file for a message. Without `data`, it is the file of that name that the message already has."""

    name: str
    data: bytes | None
    alt: str = ""


@dataclass(frozen=True)
class CardPage:
    """One page of a sheet of cards. `number` counts from 0."""

    picture: Upload
    number: int = 0
    pages: int = 1
