"""Text from users, made harmless, and text cut to size."""

from collections.abc import Iterable

from engine.markdown import plain as plain
from engine.markdown import safe as safe
from engine.names import clip


def paged(entries: Iterable[str], limit: int) -> list[str]:
    """Whole entries, one a line, in pages of at most `limit` characters; always at least one page."""
    pages = [""]
    for entry in (clip(entry, limit) for entry in entries):
        if not pages[-1]:
            pages[-1] = entry
        elif len(pages[-1]) + 1 + len(entry) <= limit:
            pages[-1] += f"\n{entry}"
        else:
            pages.append(entry)
    return pages
