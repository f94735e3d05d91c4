"""A pack's text as TOML tables. Limits are checked first, as a TOML parser can need gigabytes for a hostile line."""

import re
import tomllib
from typing import Any

from engine.faults import PackError
from engine.markdown import plain

MOST_KEY_PARTS = 8
MOST_NESTING = 16
MOST_WORD = 64
MOST_QUOTED = 10_000
MOST_TOKENS = 100_000

# A closing quote is optional, so that an unclosed text is passed over once and left for the parser to report.
_TOKEN = re.compile(
    r"""
    (?P<comment>\#[^\n]*)
    | (?P<quoted>"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5} | '{3}(?:[^']|'(?!''))*+'{0,5} | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*'?)
    | (?P<word>[\w+-]+)
    | [.=,\[\]{}]
    """,
    re.VERBOSE | re.DOTALL,
)


def tables(source: str) -> dict[str, Any]:
    """Raises PackError for text that is past a limit or is not TOML."""
    check_limits(source)
    try:
        return tomllib.loads(source)
    except ValueError as error:
        raise PackError("", f"it is not valid TOML: {error}{_faulty_line(source, str(error))}") from error


def check_limits(source: str) -> None:
    depth = dots = count = 0
    for token in _TOKEN.finditer(source):
        text, kind = token[0], token.lastgroup
        count += kind != "comment"
        if kind is None:
            dots = dots + 1 if text == "." else 0
            depth = max(0, depth + (text in "[{") - (text in "]}"))
        if dots >= MOST_KEY_PARTS:
            cause = f"a dotted key can have at most {MOST_KEY_PARTS} parts"
        elif depth > MOST_NESTING:
            cause = f"lists and tables can be nested at most {MOST_NESTING} deep"
        elif kind == "word" and len(text) > MOST_WORD:
            cause = f"a key or number can have at most {MOST_WORD} characters"
        elif kind == "quoted" and len(text) > MOST_QUOTED:
            cause = f"a text in quotes can have at most {MOST_QUOTED:,} characters"
        elif count > MOST_TOKENS:
            cause = f"a pack can have at most {MOST_TOKENS:,} keys, values and signs"
        else:
            continue
        line = source.count("\n", 0, token.start()) + 1
        raise PackError(f"line {line}", cause)


def _faulty_line(source: str, complaint: str) -> str:
    """The line that the parser complains of, for someone whose editor shows no line numbers."""
    if not (number := re.search(r"at line (\d+)", complaint)):
        return ""
    line = source.split("\n")[int(number[1]) - 1]
    advice = ' Write straight quotes (") in place of curly ones.' if re.search("[“”„‘]", line) else ""
    return f", in {plain(line, 60)!r}.{advice}"
