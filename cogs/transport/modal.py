"""A form as plain data, as Discord's modal, and back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from engine.names import clip

MAX_TITLE = 45


@dataclass(frozen=True)
class Entry:
    """One line to type in. `room` is the most characters that it takes."""

    id: str
    label: str
    detail: str
    text: str
    room: int


@dataclass(frozen=True)
class Dialog:
    """`id` is a control id, under which the submission is routed like a press."""

    id: str
    title: str
    entries: Sequence[Entry]


def as_modal(dialog: Dialog) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(dialog.title, MAX_TITLE), custom_id=dialog.id)
    for entry in dialog.entries:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=entry.id, default=entry.text or None, max_length=entry.room
        )
        label, detail = clip(entry.label, MAX_TITLE), clip(entry.detail, 100) or None
        modal.add_item(discord.ui.Label(text=label, description=detail, component=box))
    modal.stop()  # the submission is routed by id, so discord.py must not keep the modal
    return modal


def entered(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed in a submitted modal, by entry id."""
    data: Any = interaction.data or {}
    boxes = (label["component"] for label in data.get("components", ()) if "component" in label)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
