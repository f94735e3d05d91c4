"""Reading games whose stored steps may be damaged."""

import contextlib

from msgspec import DecodeError, msgpack

from db.database import Database
from engine.history import Said, Step
from engine.state import Event

_ANSWERS, _EVENTS = msgpack.Decoder(list[Said]), msgpack.Decoder(list[Event])


async def game_ids(db: Database) -> list[int]:
    return [game for (game,) in await db.read("SELECT id FROM games ORDER BY id")]


async def steps(db: Database, game: int, newest: int = -1) -> list[Step]:
    """All of a game's steps, or that many of the newest. One that cannot be decoded has no state."""
    columns = "number, version, state, automa, answers, events"
    sql = f"SELECT {columns} FROM steps WHERE game = ? ORDER BY number DESC LIMIT ?"
    read = db.read if newest < 0 else db.look_up
    return [_step(*stored) for stored in reversed(await read(sql, game, newest))]


def _step(number: int, version: int, state: bytes, automa: int, answers: bytes, events: bytes) -> Step:
    step = Step(number, version, b"", bool(automa))
    with contextlib.suppress(DecodeError, TypeError, UnicodeError):
        step.answers = _ANSWERS.decode(answers)
        step.events = _EVENTS.decode(events)
        step.state = bytes(state)
    return step
