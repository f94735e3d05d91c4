"""Text files as people save them."""

import codecs
import unicodedata


def decode_text(data: bytes) -> str:
    """UTF-8 with or without a BOM, PowerShell's UTF-16 or old Notepad's Windows-1252, with any line ending."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))
