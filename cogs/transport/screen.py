"""A message as plain data, and the one place where it becomes Discord's classic layout, within every limit."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle

from engine.names import clip
from services.uploads import Upload

MAX_CONTENT, MAX_PANEL, MAX_PANELS = 2000, 4096, 6000
MAX_ROWS, MAX_BUTTONS, MAX_CHOICES = 5, 5, 25
ACCENT = 0x5CA4FA


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    detail: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    id: str
    placeholder: str
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Panel:
    """An embed, shown under the board."""

    title: str = ""
    text: str = ""
    picture: Upload | None = None
    colour: int = ACCENT


Row: TypeAlias = Menu | Sequence[Button]


@dataclass(frozen=True)
class Screen:
    """A whole message.

    file, more_files: its attachments, the board first. An edit keeps or replaces each on its own; names must differ.
    user_texts: the parts that people wrote, which are dropped if AutoMod objects.
    ping: a role to mention when the message is posted. notifies: it is posted with a sound even without that.
    """

    text: str = ""
    panels: Sequence[Panel] = ()
    rows: Sequence[Row] = ()
    file: Upload | None = None
    user_texts: Sequence[str] = ()
    more_files: Sequence[Upload] = ()
    ping: int | None = None
    notifies: bool = False

    def without_user_texts(self) -> "Screen":
        def cleaned(text: str) -> str:
            for written in filter(None, self.user_texts):
                text = text.replace(written, "…")
            return text

        panels = [replace(panel, title=cleaned(panel.title), text=cleaned(panel.text)) for panel in self.panels]
        return replace(self, text=cleaned(self.text), panels=panels, user_texts=())


@dataclass(frozen=True)
class Powers:
    """What the bot may put in a message in some channel."""

    files: bool = True
    embeds: bool = True
    uploads_limited: bool = False  # Discord, not a permission, is why there are no files

    @classmethod
    def of(cls, permissions: discord.Permissions) -> "Powers":
        return cls(permissions.attach_files, permissions.embed_links)


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[first : first + MAX_BUTTONS] for first in range(0, len(buttons), MAX_BUTTONS)]


def as_new(screen: Screen, powers: Powers) -> dict[str, Any]:
    """Arguments for sending a message."""
    parts = as_edit(screen, powers)
    parts["files"] = parts.pop("attachments")
    if screen.ping:
        mention = f"\n<@&{screen.ping}>"
        parts["content"] = clip(parts["content"] or "", MAX_CONTENT - len(mention)) + mention
        parts["allowed_mentions"].roles = [discord.Object(screen.ping)]
    return {name: part for name, part in parts.items() if part}


def as_edit(screen: Screen, powers: Powers, attached: Sequence[discord.Attachment] = ()) -> dict[str, Any]:
    """Arguments for replacing a message whose files are `attached`. An upload without data keeps the one of its name.

    Raises ValueError if one that is to be kept beside a new one is not in `attached`.
    """
    panels = screen.panels if powers.embeds else ()
    files = (screen.file, *screen.more_files, *(panel.picture for panel in panels))
    uploads = [upload for upload in files if upload and powers.files]
    texts = [screen.text, *(_as_text(panel) for panel in screen.panels if not powers.embeds)]
    room = MAX_PANELS - sum(len(panel.title[:256]) for panel in panels)
    descriptions = _clip_to_total([clip(panel.text, MAX_PANEL) for panel in panels], room)
    parts = {
        "content": "\n\n".join(_clip_to_total(list(filter(None, texts)), MAX_CONTENT - 2 * (len(texts) - 1))) or None,
        "embeds": [_embed(panel, text, powers) for panel, text in zip(panels, descriptions, strict=True)],
        "view": _view(screen.rows),
        "allowed_mentions": discord.AllowedMentions.none(),
    }
    present = {attachment.filename: attachment for attachment in attached}
    kept = {upload.name for upload in uploads if upload.data is None}
    if uploads and len(kept) == len(uploads) and not present:
        return parts  # this leaves them all, even a panel's old picture, which `attached` would not list
    if missing := kept - present.keys():
        raise ValueError(f"the message has no {', '.join(sorted(missing))} to keep")
    return parts | {"attachments": [present[one.name] if one.name in kept else _file(one) for one in uploads]}


def _as_text(panel: Panel) -> str:
    return f"**{panel.title}**\n{panel.text}" if panel.title else panel.text


def _clip_to_total(texts: list[str], room: int) -> list[str]:
    """The texts within `room` characters in all: short ones stay whole and long ones share what is left."""
    cap = room
    for done, length in enumerate(sorted(map(len, texts))):
        cap = room // (len(texts) - done)
        if length > cap:
            break
        room -= length
    return [clip(text, cap) for text in texts]


def _embed(panel: Panel, text: str, powers: Powers) -> discord.Embed:
    embed = discord.Embed(title=clip(panel.title, 256) or None, description=text or None, colour=panel.colour)
    if panel.picture and powers.files:
        embed.set_image(url=f"attachment://{panel.picture.name}")
    return embed


def _file(picture: Upload) -> discord.File:
    return discord.File(io.BytesIO(picture.data or b""), picture.name, description=clip(picture.alt, 1024) or None)


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    if not any(rows):
        return None
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        if isinstance(row, Menu):
            view.add_item(_select(row, number))
            continue
        for b in row:
            label = clip(b.label, 80)
            view.add_item(
                discord.ui.Button(label=label, custom_id=b.id, style=b.style, disabled=b.disabled, row=number)
            )
    view.stop()  # presses are routed by id, so discord.py must not keep the view
    return view


def _select(menu: Menu, row: int) -> discord.ui.Select[Any]:
    if not 0 < len(menu.choices) <= MAX_CHOICES:
        raise ValueError(f"menu {menu.id} has {len(menu.choices)} choices")
    options = [
        discord.SelectOption(
            label=clip(c.label, 100), value=c.value, description=clip(c.detail, 100) or None, default=c.chosen
        )
        for c in menu.choices
    ]
    return discord.ui.Select(
        custom_id=menu.id,
        placeholder=clip(menu.placeholder, 150),
        options=options,
        min_values=menu.least,
        max_values=menu.most,
        row=row,
    )
