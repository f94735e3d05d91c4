"""Refusals, and references for faults."""

import logging
import secrets

log = logging.getLogger("soloist")


class RefusedError(Exception):
    """The request changed nothing; the message tells the user why and what is possible."""


def report(error: BaseException) -> str:
    """Log a fault with its notes, and return the reference that the user is given."""
    reference = secrets.token_hex(4)
    log.error("Fault %s", reference, exc_info=error)
    return reference
