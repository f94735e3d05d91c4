"""Recordings as JPEG files, put together from patches that are each drawn and encoded only once.

Most of a board is the same from press to press, and from table to table. A JPEG's data starts afresh at every restart
marker, so with a marker after each 16 px row of a patch, those rows can be spliced into any file with the same tables.
"""

import functools
import io
import itertools
import re
import struct
from collections.abc import Sequence
from typing import TypeAlias

from cachetools import LRUCache
from PIL import Image

from render.kit.encoding import MAX_BYTES, QUALITY, encode
from render.kit.recording import Mark, Recording
from render.kit.theme import SPACE

ROW = 16
"""The side of a JPEG's unit with 4:2:0 subsampling. A patch's sides are multiples of it."""
BOARD_PATCH = (272, 64)
KEPT_BYTES = 40 * 2**20

Rows: TypeAlias = list[list[bytes]]
"""For each row of 16 px, its encoded pieces from left to right."""

_MARKERS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_MARKER = re.compile(b"\xff[\xd0-\xd7]")
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_SCAN_HEADER = 14
_OVERHEAD = 400  # Python's own bytes for a kept patch


class Patches:
    """For one thread."""

    def __init__(self) -> None:
        self._kept: LRUCache[int, Sequence[bytes]] = LRUCache(KEPT_BYTES, lambda rows: _OVERHEAD + sum(map(len, rows)))

    def encode(self, recording: Recording) -> bytes:
        data = splice(recording.size, BOARD_PATCH[0], self.rows(recording, BOARD_PATCH))
        return data if len(data) <= MAX_BYTES else encode(recording.image)

    def rows(self, recording: Recording, patch: tuple[int, int], origin: tuple[int, int] = (0, 0)) -> Rows:
        """`origin` is the point of the recording at the first patch's corner."""
        (width, height), (left, top) = patch, origin
        across, down = -(-recording.size[0] // width), -(-recording.size[1] // height)
        marks: list[list[Mark]] = [[] for _ in range(across * down)]
        for mark in recording.marks:
            x, y, wide, high = mark.box
            first, last = max(0, (x - left) // width), min(across, (x - left + wide - 1) // width + 1)
            for row in range(max(0, (y - top) // height), min(down, (y - top + high - 1) // height + 1)):
                for found in marks[row * across + first : row * across + max(first, last)]:
                    found.append(mark)
        corners = [(left + index % across * width, top + index // across * height) for index in range(len(marks))]
        keys = [
            hash((patch, origin, index, across, *[mark.digest for mark in found])) for index, found in enumerate(marks)
        ]
        encoded = [self._kept.get(key, ()) for key in keys]
        if new := [index for index, known in enumerate(encoded) if not known]:
            pieces = _encoded(_drawn([(corners[index], marks[index]) for index in new], patch))[1]
            for number, index in enumerate(new):
                encoded[index] = self._kept[keys[index]] = pieces[number * height // ROW : (number + 1) * height // ROW]
        rows = [
            list(row)
            for first in range(0, len(keys), across)
            for row in zip(*encoded[first : first + across], strict=True)
        ]
        return rows[: -(-recording.size[1] // ROW)]


def splice(size: tuple[int, int], patch_width: int, rows: Rows) -> bytes:
    """A file of that size. Its width must end within the last 16 px of the rows."""
    header, pieces = _header(patch_width), [piece for row in rows for piece in row]
    at = header.index(_FRAME) + 5
    marked = [part for pair in zip(pieces, itertools.cycle(_MARKERS)) for part in pair]
    return b"".join([header[:at], struct.pack(">HH", size[1], size[0]), header[at + 4 :], *marked[:-1], _END])


def _drawn(patches: Sequence[tuple[tuple[int, int], Sequence[Mark]]], size: tuple[int, int]) -> Image.Image:
    """One under another, as a call to the encoder costs as much as a patch."""
    width, height = size
    column, image = Image.new("RGB", (width, height * len(patches)), None), Image.new("RGB", size, None)
    for number, (corner, marks) in enumerate(patches):
        image.paste(SPACE, (0, 0, width, height))
        for mark in marks:
            mark.draw(image, *corner)
        column.paste(image, (0, number * height))
    return column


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
