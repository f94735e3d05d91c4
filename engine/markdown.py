"""Text from users made harmless, and markdown taken out of our own."""

import re
import unicodedata

from engine.names import clip

_BREAK = "\N{ZERO WIDTH SPACE}"


def plain(text: str, limit: int = 100) -> str:
    """One line of at most `limit` characters, without control or direction-changing characters."""
    hidden = (c for c in set(text) if unicodedata.category(c) in ("Cc", "Cf", "Cs") and c != "\N{ZERO WIDTH JOINER}")
    return clip(" ".join(text.translate(dict.fromkeys(map(ord, hidden), " ")).split()), limit)


def unformatted(text: str) -> str:
    """A game's own sentence for where markdown is not shown: a menu, a picture or a terminal."""
    return " ".join(re.sub(r"\*+|__|`|^(?:-#|>) ", "", text, flags=re.MULTILINE).split())


def safe(text: str, limit: int = 100) -> str:
    """A user's text as it has to be written in a message so that it cannot format, link or ping."""
    escaped = re.sub(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=\d)\.(?= )", r"\\\g<0>", plain(text, limit))
    return re.sub(r"@|:(?=/)|\.(?=\w+/)", rf"\g<0>{_BREAK}", escaped)
