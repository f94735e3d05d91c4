"""Content packs: TOML files that hold a game's cards and numbers."""

from __future__ import annotations

import contextlib
import functools
import hashlib
from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

import tomli_w
from msgspec import Struct

from engine import pack_changes, pack_text
from engine.faults import collecting
from engine.files import decode_text
from engine.names import fold
from engine.schema import Name, PackError, choose, convert, field_name

C = TypeVar("C")
R = TypeVar("R", bound="PackReader")

FORMAT = 1
MAX_BYTES = 1_000_000


class Pack(Generic[C]):
    """A checked pack. A game pins it by `digest`, and the database keeps `source`.

    `source` is always whole. For a file that extends the stock pack it is the result written out, so that whatever
    has stored it means the same after the stock pack has changed.
    """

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
    extends: Literal["stock"] | None = None


def read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError("", f"it cannot be read ({error.strerror})") from error
    check_size(len(data))
    return decode_text(data)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PackError("", "it is over 1 MB, far more than any game's cards need")


def split(source: str) -> tuple[Header, dict[str, Any]]:
    """A pack's header and its other tables."""
    data = pack_text.tables(source)
    top = {key: data.pop(key) for key in list(data) if field_name(key) in Header.__struct_fields__}
    header = convert(top, Header)
    if header.format != FORMAT:
        raise PackError("format", f"this release reads format {FORMAT}, not {header.format}")
    return header, data


def parse(game: PackReader, source: str) -> Pack[Any]:
    """Raises one PackError with every fault found."""
    with _advising(), collecting():
        header, data = split(source)
        if fold(header.game) != game.id:
            raise PackError("game", f"this pack is for {header.game!r}, not for {game.id!r}")
        return _read(game, header, data, source)


def parse_any(games: Iterable[R], source: str) -> tuple[R, Pack[Any]]:
    """Like `parse`, for whichever of the games the pack names."""
    with_packs = {game.id: game for game in games if game.stock_pack}
    with _advising(), collecting():
        header, data = split(source)
        game = with_packs[choose(header.game, with_packs, "game", "game")]
        pack = _read(game, header, data, source)
    return game, pack


@contextlib.contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except PackError as error:
        if sum(not entry and cause.endswith("is missing") for entry, cause in error.faults) > 2:
            advice = 'if the file holds only changes, add extends = "stock" at its top'
            raise PackError.of([*error.faults, ("", advice)]) from None
        raise


def _read(game: PackReader, header: Header, data: dict[str, Any], source: str) -> Pack[Any]:
    if header.extends is None or game.stock_pack is None:
        return Pack(game.id, header.name, source, game.read_content(data))
    whole = pack_changes.changed(split(decode_text(game.stock_pack.read_bytes()))[1], data)
    content = game.read_content(whole)
    source = tomli_w.dumps({"format": FORMAT, "game": game.id, "name": header.name} | whole)
    pack_text.check_limits(source)  # it has to load again
    return Pack(game.id, header.name, source, content)


@functools.cache
def stock(game: PackReader) -> Pack[Any] | None:
    """The pack that ships with the game, or None if it has no packs."""
    return parse(game, decode_text(game.stock_pack.read_bytes())) if game.stock_pack else None
