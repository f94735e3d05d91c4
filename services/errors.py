"""Refusals, and references for faults."""

import logging
import secrets

log = logging.getLogger("soloist")


class RefusedError(Exception):
    """The request changed nothing; the message tells the user why and what is possible."""


class UnloadableError(RefusedError):
    """A stored game can be neither loaded nor rebuilt."""

    def __init__(self, reference: str) -> None:
        super().__init__(
            f"I can't load this game. It is kept as it is; give the host this reference: `{reference}`."
            " Meanwhile its player can `/shelve`, `/export` or `/resign` it."
        )


def report(error: BaseException) -> str:
    """Log a fault with its notes, and return the reference that the user is given."""
    reference = secrets.token_hex(4)
    log.error("Fault %s", reference, exc_info=error)
    return reference
