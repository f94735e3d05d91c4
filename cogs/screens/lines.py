"""How much of a phone's screen a text takes."""

import re
import textwrap
from collections.abc import Sequence

WIDTH = 40
MOST_LINES = 24
"""For a live message with pictures, tips aside."""
_UNSEEN = re.compile(r"[*`]|\\(?=\W)|^-# ", re.MULTILINE)


def height(text: str) -> int:
    """The number of lines, once markdown is rendered and wrapped at `WIDTH`."""
    lines = _UNSEEN.sub("", text).splitlines()
    return sum(len(textwrap.wrap(line, WIDTH)) if len(line) > WIDTH else 1 for line in lines)


def latest_that_fit(story: Sequence[str], room: int) -> int:
    """How many of the last lines fit in `room` with a line that points to the rest; at least one."""
    heights = [height(line) for line in story]
    if sum(heights) <= room:
        return max(1, len(story))
    return max(1, next(count for count in range(len(story), -1, -1) if not count or sum(heights[-count:]) < room))
