"""Turns a pack's TOML tables into typed structs, forgiving case and naming the entry at fault."""

import enum
import functools
import re
import types
import typing
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine import markdown
from engine.faults import UNREAD, attempt, collecting, fault
from engine.faults import PackError as PackError
from engine.names import closest, fold

T = TypeVar("T")

_NAME = Meta(description="a name shown to players")
Name = Annotated[str, _NAME]
"""Text that reaches messages and boards: 1 to 32 characters, none of which can format or ping."""
_NUMBER = Meta(description="the number printed on a card")
PrintedNumber = Annotated[str, _NUMBER]
"""The number printed on a card, written as 17 or "A17": up to 8 letters, digits and hyphens. Default it to ""."""
MOST_OWN_TEXT = 300
Count = Annotated[int, Meta(ge=0, le=999)]

_MARKUP = re.compile(r"[*_~`|\\<>@#\[\]\x00-\x1f]|://")
_TOML_WORDS = {"`int`": "a whole number", "`str`": "text in quotes", "`bool`": "true or false", "`array`": "a list"}
_TOML_WORDS |= {"`object`": "a table", "`float`": "a decimal number"}


class OwnText(Struct, frozen=True):
    """Words that a pack's owner wrote for an entry: one line of at most 300 characters, which no rule reads.

    Declare it as `text: OwnText = OwnText()`; it is false when empty. In a sentence (a card, sheet or question) write
    `f"{card.text}"` or `card.text.quote`: both are escaped, so they cannot format, link or ping, and can be twice as
    long. `plain` is only for places without markdown, such as a `Label`. Never draw it in a picture.
    """

    plain: str = ""

    def __bool__(self) -> bool:
        return bool(self.plain)

    def __str__(self) -> str:
        return markdown.safe(self.plain, MOST_OWN_TEXT)

    @property
    def quote(self) -> str:
        """A quoted line to add at the end of a card's text, or nothing."""
        return f"\n> {self}" if self else ""


def field_name(key: str) -> str:
    return fold(key).replace(" ", "_")


def choose(typed: object, names: Iterable[str], entry: str, what: str = "value") -> str:
    """The one of `names` that `typed` spells, whatever its case and accents."""
    known = {fold(name): name for name in names}
    if fold(str(typed)) in known:
        return known[fold(str(typed))]
    near = closest(str(typed), known.values(), cutoff=75)
    hint = f"did you mean {near[0]!r}?" if near else f"use one of: {', '.join(list(known.values())[:20])}"
    raise PackError(entry, f"unknown {what} {str(typed)[:40]!r}; {hint}")


def convert(value: object, kind: type[T], entry: str = "") -> T:
    """`value` as `kind`, which is built from structs, lists, tuples, dicts, enums, literals and plain types.

    Unknown keys are refused, since they are usually misspelt ones. A struct's `__post_init__` may raise ValueError.
    All faults are raised together; inside `engine.faults.collecting` they are noted, and the sound parts returned.
    """
    with collecting():
        converted: T = attempt(_convert, value, kind, entry)
    return converted


def _convert(value: object, kind: Any, entry: str) -> Any:
    origin, args = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated and _NAME in args:
        return _name(_plain(value, str, entry), entry)
    if origin is Annotated and _NUMBER in args:
        return _printed_number(value, entry)
    if kind is OwnText:
        return _own_text(_plain(value, str, entry), entry)
    if origin is Annotated:
        inner = _convert(value, args[0], entry)
        # Constraints such as a list's length are checked without converting its items a second time.
        _plain(inner, Annotated[(typing.get_origin(args[0]) or args[0], *args[1:])], entry)
        return inner
    if origin in (typing.Union, types.UnionType) and len(args) == 2 and args[1] is type(None):
        return _convert(value, args[0], entry)
    if origin is list or (origin is tuple and args[-1] is ...):
        items = enumerate(_plain(value, list, entry), 1)
        return origin(attempt(_convert, item, args[0], _item(entry, number, item)) for number, item in items)
    if origin is dict:
        pairs = _plain(value, dict, entry).items()
        return {
            attempt(_convert, k, args[0], entry): attempt(_convert, v, args[1], _inside(entry, k)) for k, v in pairs
        }
    if origin is Literal and all(isinstance(arg, str) for arg in args):
        return choose(value, args, entry)
    if isinstance(kind, type) and issubclass(kind, enum.Enum):
        members = {m.value if isinstance(m.value, str) else m.name.lower(): m for m in kind}
        return members[choose(value, members, entry)]
    if isinstance(kind, type) and issubclass(kind, Struct):
        return _struct(_plain(value, dict, entry), kind, entry)
    return _plain(value, kind, entry)


@functools.cache
def _fields(kind: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _struct(table: dict[str, object], kind: type[Struct], entry: str) -> Struct:
    fields = _fields(kind)
    values: dict[str, object] = {}
    misspelt: set[str] = set()
    for key, value in table.items():
        name = attempt(choose, key, fields, entry, "key")
        if name is UNREAD:
            misspelt.update(closest(key[:40], fields, cutoff=75))
        elif fields[name].name in values:
            fault(entry, f"{name!r} is given twice")
        else:
            values[fields[name].name] = attempt(_convert, value, fields[name].type, _inside(entry, name))
    for name, field in fields.items():
        if field.name not in values and (field.required or name in misspelt):
            values[field.name] = UNREAD
            if name not in misspelt:
                fault(entry, f"{name!r} is missing")
    try:
        return kind(**values)
    except ValueError as error:
        raise PackError(entry, str(error)) from error


def _plain(value: object, kind: Any, entry: str) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        cause = re.sub(r"`\w+`", lambda word: _TOML_WORDS.get(word[0], word[0]), str(error))
        raise PackError(entry, f"{cause[0].lower()}{cause[1:]} (found {str(value)[:40]!r})") from error


def _name(text: str, entry: str) -> str:
    name = " ".join(text.split())
    if not fold(name) or len(name) > 32:
        raise PackError(entry, f"a name needs 1 to 32 characters, with a letter or digit (found {name[:40]!r})")
    if markup := _MARKUP.search(name):
        raise PackError(entry, f"a name cannot contain {markup[0]!r}, which chat would read as formatting")
    return name


def _printed_number(value: object, entry: str) -> str:
    number = str(value).strip().removeprefix("#")
    if type(value) not in (int, str) or not re.fullmatch(r"([A-Za-z0-9][A-Za-z0-9-]{0,7})?", number):
        raise PackError(entry, f"a printed number has up to 8 letters, digits and hyphens (found {number[:40]!r})")
    return number


def _own_text(text: str, entry: str) -> OwnText:
    line = markdown.plain(text, len(text))
    if len(line) > MOST_OWN_TEXT:
        raise PackError(entry, f"it has {len(line)} characters; at most {MOST_OWN_TEXT} are allowed")
    return OwnText(line)


def _inside(entry: str, key: str) -> str:
    return f"{entry}, {key[:40]}" if entry else key[:40]


def _item(entry: str, number: int, item: object) -> str:
    names = [value for key, value in item.items() if fold(key) == "name"] if isinstance(item, dict) else []
    return f"{entry} {number} ({str(names[0])[:40]})" if names else f"{entry} {number}"
