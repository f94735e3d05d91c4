"""Text files as people save them."""

import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
"""The last reads any bytes."""
_ANY_TEXT = 99.0  # the library's default refuses short files that are rich in symbols


def decode_text(data: bytes) -> str:
    """UTF-8 with or without a BOM, PowerShell's UTF-16 or old Notepad's code pages, with any line ending."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_TEXT, preemptive_behaviour=False)
    text = str(min(readings, key=_rarity))
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").removeprefix("ï»¿").rstrip("\x1a"))


def _rarity(reading: CharsetMatch) -> tuple[bool, ...]:
    """The library ranks by how much a reading looks like prose, which misjudges a short file such as "5€"."""
    return "\0" in str(reading), "utf_8" not in reading.could_be_from_charset, reading.encoding.startswith("utf_16")
