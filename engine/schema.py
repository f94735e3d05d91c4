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

from engine.names import closest, fold

T = TypeVar("T")

_NAME = Meta(description="a name shown to players")
Name = Annotated[str, _NAME]
"""Text that reaches messages and boards: 1 to 32 characters, none of which can format or ping."""
Count = Annotated[int, Meta(ge=0, le=999)]

_MARKUP = re.compile(r"[*_~`|\\<>@#\[\]\x00-\x1f]|://")
_TOML_WORDS = {"`int`": "a whole number", "`str`": "text in quotes", "`bool`": "true or false", "`array`": "a list"}
_TOML_WORDS |= {"`object`": "a table", "`float`": "a decimal number"}


class PackError(Exception):
    """A fault in a pack: the entry (empty for the whole file) and the cause."""

    def __init__(self, entry: str, cause: str) -> None:
        super().__init__(f"{entry}: {cause}" if entry else cause)
        self.entry, self.cause = entry, cause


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
    """
    converted: T = _convert(value, kind, entry)
    return converted


def _convert(value: object, kind: Any, entry: str) -> Any:
    origin, args = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated and _NAME in args:
        return _name(_plain(value, str, entry), entry)
    if origin is Annotated:
        inner = _convert(value, args[0], entry)
        # Constraints such as a list's length are checked without converting its items a second time.
        _plain(inner, Annotated[(typing.get_origin(args[0]) or args[0], *args[1:])], entry)
        return inner
    if origin in (typing.Union, types.UnionType) and len(args) == 2 and args[1] is type(None):
        return _convert(value, args[0], entry)
    if origin is list or (origin is tuple and args[-1] is ...):
        items = enumerate(_plain(value, list, entry), 1)
        return origin(_convert(item, args[0], _item(entry, number, item)) for number, item in items)
    if origin is dict:
        pairs = _plain(value, dict, entry).items()
        return {_convert(k, args[0], entry): _convert(v, args[1], _inside(entry, k)) for k, v in pairs}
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
    for key, value in table.items():
        field = fields[choose(key, fields, entry, "key")]
        if field.name in values:
            raise PackError(entry, f"{field.encode_name!r} is given twice")
        values[field.name] = _convert(value, field.type, _inside(entry, field.encode_name))
    for field in fields.values():
        if field.required and field.name not in values:
            raise PackError(entry, f"{field.encode_name!r} is missing")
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


def _inside(entry: str, key: str) -> str:
    return f"{entry}, {key[:40]}" if entry else key[:40]


def _item(entry: str, number: int, item: object) -> str:
    names = [value for key, value in item.items() if fold(key) == "name"] if isinstance(item, dict) else []
    return f"{entry} {number} ({str(names[0])[:40]})" if names else f"{entry} {number}"
