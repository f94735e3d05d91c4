"""Recordings as JPEG files, put together from patches that are each drawn and encoded only once.

Most of a board is the same from press to press, and from table to table. A JPEG's data starts afresh at every restart
marker, so with a marker after each 16 px row of a patch, those rows can be spliced into any file with the same tables.
"""

import functools
import io
import itertools
import operator
import re
import struct
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeAlias

from cachetools import LRUCache
from PIL import Image

from render.kit.encoding import MAX_BYTES, QUALITY, encode
from render.kit.recording import Mark, Recording
from render.kit.theme import SPACE, Box

ROW = 16
"""The side of a JPEG's unit with 4:2:0 subsampling. A patch's sides are multiples of it."""
BOARD_PATCH = (272, 64)
KEPT_PATCHES = 12_000
"""About 40 MiB."""

Rows: TypeAlias = list[Sequence[bytes]]
"""For each row of 16 px, its encoded pieces from left to right."""

_MARKERS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_MARKER = re.compile(b"\xff[\xd0-\xd7]")
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_SCAN_HEADER = 14
_DIGEST = operator.attrgetter("digest")
_MOST_AT_ONCE = 8  # patches are encoded in columns of 1, 2, 4 or 8, as each call costs about as much as a patch


class Patches:
    """For one thread."""

    def __init__(self) -> None:
        # A patch's rows by its key, empty until they are filled in. `LRUCache` would cost as much as the drawing.
        self._kept: Callable[[int], list[bytes]] = functools.lru_cache(KEPT_PATCHES)(lambda _key: [])
        self._blank = functools.cache(lambda *size: Image.new("RGB", size))  # reused, as fresh pages cost more than ink
        self._columns: LRUCache[Hashable, Sequence[int]] = LRUCache(2048)

    def encode(self, recording: Recording) -> bytes:
        (width, height), (_, encoded) = recording.size, self._patches(recording, BOARD_PATCH)
        across = -(-width // BOARD_PATCH[0])
        bands = (zip(*encoded[first : first + across], strict=True) for first in range(0, len(encoded), across))
        data = splice(recording.size, BOARD_PATCH[0], [*itertools.chain.from_iterable(bands)][: -(-height // ROW)])
        return data if len(data) <= MAX_BYTES else encode(recording.image)

    def column(
        self, name: Hashable, record: Callable[[], Recording], patch: tuple[int, int], origin: tuple[int, int]
    ) -> Sequence[bytes]:
        """The rows of a recording that is one patch wide. It is not recorded again while its `name` is remembered."""
        known = list(map(self._kept, self._columns.get(name, ())))
        if not (known and all(known)):
            self._columns[name], known = self._patches(record(), patch, origin)
        return list(itertools.chain.from_iterable(known))

    def _patches(
        self, recording: Recording, patch: tuple[int, int], origin: tuple[int, int] = (0, 0)
    ) -> tuple[list[int], list[list[bytes]]]:
        """Each patch's key and rows, in reading order. `origin` is the recording's point at the first one's corner."""
        (width, height), (left, top) = patch, origin
        across, down = -(-recording.size[0] // width), -(-recording.size[1] // height)
        marks: list[list[Mark]] = [[] for _ in range(across * down)]
        grid = (left, top, width, height, across, down)
        for mark in recording.marks:
            for index in _touched(mark.box, grid):
                marks[index].append(mark)
        layout = hash(grid[:-1])
        keys = [hash((layout, index, *map(_DIGEST, found))) for index, found in enumerate(marks)]
        encoded = list(map(self._kept, keys))
        new = [index for index, known in enumerate(encoded) if not known]
        while new:
            count = min(_MOST_AT_ONCE, 1 << len(new).bit_length() - 1)
            column, image = self._blank(width, height * count), self._blank(width, height)
            for number, index in enumerate(new[:count]):
                _draw(image, marks[index], left + index % across * width, top + index // across * height)
                column.im.paste(image.im, (0, number * height, width, (number + 1) * height))
            pieces, each = _encoded(column)[1], height // ROW
            for number, index in enumerate(new[:count]):
                encoded[index][:] = pieces[number * each : (number + 1) * each]
            del new[:count]
        return keys, encoded


def splice(size: tuple[int, int], patch_width: int, rows: Iterable[Sequence[bytes]]) -> bytes:
    """A file of that size. Its width must end within the last 16 px of the rows."""
    header, flat = _header(patch_width), itertools.chain.from_iterable
    at = header.index(_FRAME) + 5
    marked = list(flat(zip(flat(rows), itertools.cycle(_MARKERS))))
    return b"".join([header[:at], struct.pack(">HH", size[1], size[0]), header[at + 4 :], *marked[:-1], _END])


@functools.lru_cache(maxsize=16384)
def _touched(box: Box, grid: tuple[int, int, int, int, int, int]) -> list[int]:
    (x, y, wide, high), (left, top, width, height, across, down) = box, grid
    columns = range(max(0, (x - left) // width), min(across, (x - left + wide - 1) // width + 1))
    rows = range(max(0, (y - top) // height), min(down, (y - top + high - 1) // height + 1))
    return [row * across + column for row in rows for column in columns]


def _draw(image: Image.Image, marks: Sequence[Mark], left: int, top: int) -> None:
    image.im.paste(SPACE, (0, 0, *image.size))
    for mark in marks:
        mark.draw(image, left, top)


def _encoded(image: Image.Image) -> tuple[bytes, list[bytes]]:
    """The file's header, and each row's data."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=QUALITY, subsampling="4:2:0", restart_marker_rows=1)
    data = file.getvalue()
    start = data.index(_SCAN) + _SCAN_HEADER
    return data[:start], _MARKER.split(data[start : -len(_END)])


@functools.cache
def _header(patch_width: int) -> bytes:
    return _encoded(Image.new("RGB", (patch_width, ROW)))[0]
