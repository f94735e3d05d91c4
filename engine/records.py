"""A game as a file, so that a bug report becomes a test: `read(data).position(game)` is the game, ready to play on."""

from typing import Any

import msgspec
from msgspec import Struct

from engine import packs
from engine.game import Game
from engine.history import Position, Step
from engine.packs import Pack
from engine.state import S

FORMAT = 1


class Record(Struct, kw_only=True):
    """JSON. `pack` is the pack's TOML, and each step's state is base64 of zlib of MessagePack."""

    format: int = FORMAT
    game: str
    status: str
    seed: str
    options: dict[str, str]
    steps: list[Step]
    pack: str | None = None

    def content(self, game: Game[S]) -> Pack[Any] | None:
        return packs.stock(game) if self.pack is None else packs.parse(game, self.pack)

    def position(self, game: Game[S], step: int | None = None) -> Position[S]:
        """The game as it was left or, given a step's number, at that step's first question."""
        if step is None:
            steps = playable(self.steps, self.status)
        else:
            steps = rewound([kept for kept in self.steps if kept.number <= step])
        return Position(game, self.content(game), steps)

    def replayed(self, game: Game[S]) -> Position[S]:
        """The same seed and answers under today's rules. Raises if an answer no longer fits."""
        position = Position.begin(game, self.content(game), self.seed, self.options)
        for said in (said for step in self.steps for said in step.answers):
            if position.prompt is None or position.prompt.key != said.key:
                raise ValueError(f"step {position.steps[-1].number} no longer asks {said.key!r}")
            position.press(said.answer, by_hand=True)
        return position


def playable(steps: list[Step], status: str) -> list[Step]:
    """The steps that rules can run. A resigned game's last is only a picture of the table."""
    return steps[:-1] if status == "resigned" else steps


def rewound(steps: list[Step], answers: int = 0) -> list[Step]:
    """The steps with the last one not yet begun, or with only that many of its answers."""
    return [*steps[:-1], msgspec.structs.replace(steps[-1], answers=steps[-1].answers[:answers], events=[])]


def write(record: Record) -> bytes:
    return msgspec.json.encode(record)


def read(data: bytes) -> Record:
    try:
        record = msgspec.json.decode(data, type=Record)
    except msgspec.DecodeError as error:
        raise ValueError(f"not a Soloist export: {error}") from error
    if record.format > FORMAT:
        raise ValueError(f"export format {record.format} needs a newer Soloist")
    return record
