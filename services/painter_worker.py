"""What runs in the painter's process, and the jobs that are sent to it."""

import contextlib
import functools
import gc
import pickle
import signal
import socket
import struct
from typing import Any

from msgspec import Struct, msgpack, structs

from engine import codec, packs
from engine.faces import CardFace
from engine.game import Game
from engine.packs import Pack
from engine.prompts import PickOne, Prompt
from engine.state import Event
from render.kit.scene import Scene
from services.catalog import Catalog
from services.painting import Painting
from services.uploads import CardPage

LENGTH = struct.Struct("!I")
_FACES, _EVENTS = msgpack.Decoder(list[CardFace]), msgpack.Decoder(list[Event])


class BoardJob(Struct):
    """A scene in a form that pickles quickly. `source` is the pack's, or None for the stock one."""

    game: str
    source: str | None
    view: bytes
    prompt: Prompt | None
    events: bytes

    @classmethod
    def of(cls, game: Game[Any], scene: Scene[Any]) -> "BoardJob":
        pack, prompt = getattr(scene.view, "pack", None), scene.prompt
        if prompt and not isinstance(prompt, PickOne):
            prompt = structs.replace(prompt, check=None)  # a closure, which cannot be sent and is not drawn
        source = pack.source if pack and pack != packs.stock(game) else None
        return cls(game.id, source, codec.encode(scene.view), prompt, msgpack.encode(scene.events))

    def do(self, painting: Painting) -> bytes:
        game = painting.catalog.get(self.game)
        assert game
        view = codec.decode(game, _parsed(game, self.source) if self.source else packs.stock(game), self.view)
        return painting.board(self.game, Scene(view, self.prompt, _EVENTS.decode(self.events)))


class CardsJob(Struct, frozen=True):
    game: str
    faces: bytes
    page: int

    def do(self, painting: Painting) -> CardPage:
        return painting.cards(self.game, _FACES.decode(self.faces), self.page)


@functools.lru_cache(maxsize=16)  # more than a coach's process keeps, as every press of every table comes here
def _parsed(game: Game[Any], source: str) -> Pack[Any]:
    return packs.parse(game, source)


def framed(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def serve(connection: socket.socket) -> None:
    """Answer each job in order, with None if it fails, until the bot's end closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    painting = Painting(Catalog.registered())
    for game in painting.catalog.games.values():
        packs.stock(game)
    gc.freeze()
    with contextlib.suppress(ConnectionError), connection, connection.makefile("rb") as jobs:
        while length := jobs.read(LENGTH.size):
            job, result = jobs.read(*LENGTH.unpack(length)), None
            with contextlib.suppress(Exception):  # the bot then draws it itself, and logs the fault with its game
                result = pickle.loads(job).do(painting)
            connection.sendall(framed(result))
