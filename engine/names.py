"""Words: comparing names as people type them, and the phrasing that every game needs."""

import functools
import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA


def fold(text: str) -> str:
    """Without case, accents or punctuation: "Barnard's  Étoile" becomes "barnards etoile"."""
    return _fold_short(text) if len(text) <= 100 else _fold(text)


def _fold(text: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.sub(r"[\W_]+", " ", re.sub("['’]", "", letters)).split())


_fold_short = functools.lru_cache(4096)(_fold)


def slug(text: str) -> str:
    """A name as a stable id: "Star Union" becomes "star-union"."""
    return fold(text).replace(" ", "-")


def closest(typed: str, names: Iterable[str], limit: int = 1, cutoff: float = 60) -> list[str]:
    """The names most like `typed`, best first."""
    found = process.extract(typed, list(names), scorer=fuzz.WRatio, processor=fold, limit=limit, score_cutoff=cutoff)
    return [name for name, _score, _index in found]


def resembles(typed: str, name: str) -> bool:
    """Whether `typed` is the name, or words of it, each perhaps cut short or slightly misspelt."""
    parts, words = fold(typed).split(), fold(name).split()
    if fuzz.ratio("".join(parts), "".join(words)) >= 85:
        return True
    return bool(parts) and all(any(_word_fits(part, word) for word in words) for part in parts)


def _word_fits(typed: str, word: str) -> bool:
    return word.startswith(typed) or OSA.distance(typed, word) <= len(typed) // 4


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items as in a sentence: "a, b and c"."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def capital(text: str) -> str:
    """With the first letter raised and, unlike `str.capitalize`, the rest left alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text).removesuffix(".") + "."
