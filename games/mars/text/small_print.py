"""Fitting a card's text into a menu line or a button, giving up what matters least first."""

import re

_ABBREVIATIONS = [
    (re.compile(long), short)
    for long, short in (
        (r" from here", ""),
        (r" production\.?", " prod."),
        (r" 1 step", ""),
        (r" \(this (card|one)('s)? too\)|; opponents cannot take .*? solo\)| \(raises oxygen\)", ""),
        (r" to [\w ]+ card \(you have no card for that\)", " (no holder)"),
        (r" M€ to play", " M€"),
        (r"(Effect: )?for each (.*?) you play,", r"Per \2:"),
        (r"Effect: when you place an? (\w+),", r"Per \1 you place:"),
        (r"temperature, oxygen, ocean and Venus", "global"),
        (r"science resource", "resource"),
        (r"\b(tag|floater|animal|microbe|asteroid|resource)(s?) here", r"\1\2"),
        (r"\b[Aa]dd (\d)", r"+\1"),
        (r"\bspend (\d)", r"\1"),
        (r"(→ \+\d \w+), or 1 floater → ", r"\1 or "),
        (r"(or \+\d \w+), or 1 floater → ", r"\1 or "),
        (r"(?<!you )\b[Pp]lace an? |\b[Ee]ither |\bthen ", ""),
        (r" or (warmer|colder|less|fewer)", lambda found: " min" if found[1] == "warmer" else " max"),
        (r"\b[Rr]aise (\w+) (\d) steps", r"+\2 \1"),
        (r"\b[Rr]aise (temperature|oxygen|Venus)", r"+1 \1"),
        (r"temperature", "temp."),
        (r" to (any|another) (\w+ )?card", lambda found: f" ({found[2].strip()})" if found[2] else ""),
        (r", now [^ ;]+( °C)?", ""),
        (r" \((\w+ may pay|any number at once|[+−]\d+ now)\)| off Mars \([\w ]+\)", ""),
        (r"special tile", "tile"),
        (r" per (\d )?", r"/\1"),
        (r"reveal a card and, if it has a (\w+) tag,", r"if the top card is a \1,"),
        (r"a steel or titanium bonus", "metal"),
        (r"next to", "by"),
        (r" of yours", ""),
        (r"\. Effect:", ";"),
        (r", (the neutral two included|events aside|at the start too)", ""),
        (r"take the deck's next", "draw"),
        (r"requirements are eased by (\d) steps", r"requirements ±\1 steps"),
        (r"First action", "First"),
        (r"for each", "per"),
        (r" \(and \d wild tags?\)", ""),
        (r"needs [^·]* \(too late\)", "too late"),
    )
]


def shortened(text: str, limit: int) -> str:
    """Abbreviated as far as it takes to fit; it may still be too long."""
    for long, short in _ABBREVIATIONS:
        if len(text) <= limit:
            break
        text = long.sub(short, text).replace("..", ".")
    return text


def clipped(text: str, limit: int = 100) -> str:
    """For a menu's small print: abbreviated if need be, and as a last resort cut at a word."""
    text = shortened(text, limit)
    return text if len(text) <= limit else text[: limit - 1].rpartition(" ")[0].rstrip(",.:;") + "…"
