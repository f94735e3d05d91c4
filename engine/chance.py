"""Shuffles and dice that follow from the seed alone, on any Python version."""

import hashlib
import struct
from typing import TypeVar

from msgspec import Struct, field

T = TypeVar("T")


class Chance(Struct):
    """Named streams of luck. With one stream per deck or die, a player's choices never shift another's shuffle.

    `reveals` counts every time the player learns something hidden; undo stops where it grew.
    """

    seed: str
    used: dict[str, int] = field(default_factory=dict)
    reveals: int = 0

    def shuffle(self, stream: str, pile: list[T]) -> None:
        """Shuffle in place. Nothing is seen, so this is not a reveal."""
        for last, number in zip(range(len(pile) - 1, 0, -1), self._numbers(stream, len(pile)), strict=False):
            other = number % (last + 1)
            pile[last], pile[other] = pile[other], pile[last]

    def below(self, stream: str, limit: int) -> int:
        """A number from 0 to `limit - 1` that the player does not see."""
        return self._numbers(stream, 1)[0] % limit

    def roll(self, stream: str, sides: int = 6) -> int:
        """A die rolled in the open: 1 to `sides`."""
        self.reveals += 1
        return self.below(stream, sides) + 1

    def draw(self, pile: list[T]) -> T:
        """Take and see the top card, which is the list's last."""
        self.reveals += 1
        return pile.pop()

    def reveal(self) -> None:
        """Note that the player saw something hidden other than by `draw` or `roll`."""
        self.reveals += 1

    def _numbers(self, stream: str, count: int) -> tuple[int, ...]:
        use = self.used.get(stream, 0)
        self.used[stream] = use + 1
        digest = hashlib.shake_256(f"{self.seed}\0{stream}\0{use}".encode()).digest(8 * count)
        return struct.unpack(f"<{count}Q", digest)
