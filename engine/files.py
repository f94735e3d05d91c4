"""Text files as people save them."""

import unicodedata

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp932", "latin_1"]
"""The last reads any bytes."""
_ANY_TEXT = 99.0  # the library's default refuses short files that are rich in symbols


def decode_text(data: bytes) -> str:
    """UTF-8 with or without a BOM, PowerShell's UTF-16 or old Notepad's code pages, with any line ending."""
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_TEXT, preemptive_behaviour=False).best())
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").removeprefix("ï»¿").rstrip("\x1a"))
