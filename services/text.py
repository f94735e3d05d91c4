"""Text from users, made harmless, and text cut to size."""

import re
from collections.abc import Iterable

from engine.markdown import plain as plain
from engine.markdown import safe as safe
from engine.names import clip

_BREAK = "\N{ZERO WIDTH SPACE}"


def as_copied(text: str, limit: int = 100) -> str:
    """`plain` text, less whatever `safe` added, whether it was copied as displayed or with its markup."""
    text = plain(text.replace(_BREAK, ""), 2 * limit)
    while (bare := re.sub(r"\\(.)", r"\1", text)) != text and safe(bare, 2 * limit).replace(_BREAK, "") == text:
        text = bare
    return clip(text, limit)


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
