"""States as bytes, and the views made from them."""

from typing import Any

from msgspec import msgpack

from engine.game import Game
from engine.packs import Pack
from engine.state import S, State


class NewerStateError(Exception):
    """The state was stored by a later release."""


def _pack_reference(value: object) -> int:
    if isinstance(value, Pack):
        return 0  # the game's row pins the pack, so a state only marks the place
    raise NotImplementedError(f"a state cannot hold a {type(value).__name__}")


_ENCODER = msgpack.Encoder(enc_hook=_pack_reference)


def encode(state: State) -> bytes:
    return _ENCODER.encode(state)


def fingerprint(state: State) -> bytes:
    """Equal only for equal states with the same pack, which `encode` leaves out."""
    pack = getattr(state, "pack", None)
    return encode(state) + (pack.digest.encode() if pack else b"")


def decode(game: Game[S], pack: Pack[Any] | None, data: bytes) -> S:
    return msgpack.decode(data, type=game.state_type, dec_hook=lambda _type, _mark: pack)


def upgraded(game: Game[S], version: int, data: bytes) -> bytes:
    """A stored state in today's format."""
    if version > game.state_version:
        raise NewerStateError(f"{game.id} state version {version}; this release reads up to {game.state_version}")
    for old in range(version, game.state_version):
        data = msgpack.encode(game.upgrade(old, msgpack.decode(data)))
    return data


def view_of(game: Game[S], pack: Pack[Any] | None, data: bytes) -> S:
    """What the player may know of an encoded state: no seed and no order in any hidden pile."""
    view = decode(game, pack, data)
    view.chance.seed = ""
    game.conceal(view)
    return view
