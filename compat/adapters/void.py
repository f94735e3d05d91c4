"""The Void's released functions that took or gave moves as strings."""

from typing import cast

from PIL import Image

from engine.prompts import Flow
from games.void.rules import actions, combat, menu
from games.void.rules.moves import OPERATIONS, Action, Attack, PaidAction, UseArtifact, parse_attack, parse_move
from games.void.rules.subjects import Bill
from games.void.state import VoidState
from games.void.text import move_labels
from render.void import sky

BARE_NAMES = {
    **dict(zip(OPERATIONS, move_labels.OPERATION_NAMES, strict=True)),
    "recover": "Recover an artifact",
    "pass": "Pass",
}


def parts(move: str) -> tuple[str, str, str]:
    """A move's verb, argument and variant."""
    verb, argument, variant, *_ = *move.split(":"), "", ""
    return verb, argument, variant


def legal_moves(s: VoidState) -> list[str]:
    return [str(move) for move in menu.legal_moves(s)]


def artifact_moves(s: VoidState, *, acted: bool) -> list[str]:
    """`acted` no longer matters: an artifact can be used at any time in the turn."""
    return [str(move) for move in menu.artifact_moves(s)]


def bill_for(s: VoidState, move: str) -> Bill:
    return menu.bill_for(s, cast(PaidAction, parse_move(move)))


def take_action(s: VoidState, move: str) -> Flow[None]:
    return actions.take_action(s, cast(Action, parse_move(move)))


def use_artifact(s: VoidState, move: str) -> Flow[bool]:
    return actions.use_artifact(s, cast(UseArtifact, parse_move(move)))


def attack(s: VoidState, choice: str) -> None:
    combat.attack(s, cast(Attack, parse_attack(choice)))


def move_name(s: VoidState, move: str) -> str:
    return move_labels.move_name(s, parse_move(move))


def move_detail(s: VoidState, move: str) -> str:
    return move_labels.move_detail(s, parse_move(move))


def background() -> Image.Image:
    return sky.canvas(1, 0).image
