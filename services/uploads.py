"""Files for messages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Upload:
    """A file for a message. Without `data`, it is the file of that name that the message already has."""

    name: str
    data: bytes | None
    alt: str = ""
