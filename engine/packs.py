"""Content packs: TOML files that hold a game's cards and numbers."""

from __future__ import annotations

import functools
import hashlib
import tomllib
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from engine.faults import collecting
from engine.files import decode_text
from engine.names import fold
from engine.schema import Name, PackError, convert, field_name

C = TypeVar("C")

FORMAT = 1
MAX_BYTES = 1_000_000


class Pack(Generic[C]):
    """A checked pack. A game pins it by `digest`, and the database keeps `source`."""

    __slots__ = ("content", "digest", "game", "name", "source")

    def __init__(self, game: str, name: str, source: str, content: C) -> None:
        self.game, self.name, self.source, self.content = game, name, source, content
        self.digest = hashlib.sha256(source.encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)


class PackReader(Protocol):
    """What reading a pack needs of a game."""

    id: str

    @property
    def stock_pack(self) -> Traversable | None: ...

    def read_content(self, data: dict[str, Any]) -> Any: ...

    def __hash__(self) -> int: ...


class Header(Struct):
    """The keys at the top of every pack; all others belong to the game."""

    game: str
    name: Name
    format: int = FORMAT


def read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError("", f"it cannot be read ({error.strerror})") from error
    if len(data) > MAX_BYTES:
        raise PackError("", "it is over 1 MB, far more than any game's cards need")
    return decode_text(data)


def split(source: str) -> tuple[Header, dict[str, Any]]:
    """A pack's header and its other tables."""
    try:
        data = tomllib.loads(source)
    except ValueError as error:
        raise PackError("", f"it is not valid TOML: {error}") from error
    except RecursionError as error:
        raise PackError("", "its lists or tables are nested too deeply") from error
    top = {key: data.pop(key) for key in list(data) if field_name(key) in Header.__struct_fields__}
    header = convert(top, Header)
    if header.format != FORMAT:
        raise PackError("format", f"this release reads format {FORMAT}, not {header.format}")
    return header, data


def parse(game: PackReader, source: str) -> Pack[Any]:
    header, data = split(source)
    if fold(header.game) != game.id:
        raise PackError("game", f"this pack is for {header.game!r}, not for {game.id!r}")
    with collecting():
        content = game.read_content(data)
    return Pack(game.id, header.name, source, content)


@functools.cache
def stock(game: PackReader) -> Pack[Any] | None:
    """The pack that ships with the game, or None if it has no packs."""
    return parse(game, decode_text(game.stock_pack.read_bytes())) if game.stock_pack else None
