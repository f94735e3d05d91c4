"""Autocomplete: the choices that are shown, and reading a choice's shown name as its value.

Some clients submit the name in place of the value. `served` undoes that for every command.
"""

import itertools
import re
from collections import Counter
from collections.abc import Awaitable, Iterable
from typing import Any

import discord
from discord import app_commands

from db.errors import StorageError
from services.errors import RefusedError
from services.text import plain

_NUMBERING = re.compile(r" \(\d+\)$")


def as_choices(pairs: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Autocomplete choices from pairs of name and value. Equal names are numbered, so that each means one value."""
    usable = list(itertools.islice(((plain(name), value) for name, value in pairs if 0 < len(value) <= 100), 25))
    uses, so_far, choices = Counter(name for name, _ in usable), Counter[str](), []
    for name, value in usable:
        so_far[name] += 1
        shown = name if uses[name] == 1 else f"{plain(name, 95)} ({so_far[name]})"
        choices.append(app_commands.Choice(name=shown, value=value))
    return choices


async def suggestions(found: Awaitable[Iterable[tuple[str, str]]]) -> list[app_commands.Choice[str]]:
    """Autocomplete cannot carry a message, so a refusal is an empty list."""
    try:
        return as_choices(await found)
    except (RefusedError, StorageError):
        return []


async def chosen_value(interaction: discord.Interaction, parameter: str, given: Any) -> Any:
    """The value of the choice that the parameter's autocomplete shows as `given`; anything else, unchanged."""
    command = interaction.command
    if not (isinstance(command, app_commands.Command) and isinstance(given, str) and given):
        return given
    complete: Any = command._params[parameter].autocomplete  # discord.py has no public way to the callback
    if complete is None:
        return given
    binding = [command.binding] if getattr(complete, "pass_command_binding", False) else []
    # A name with details may not find itself, so its first part is tried too, and then the list that opens unasked.
    for typed in dict.fromkeys([_NUMBERING.sub("", given), given.partition(" · ")[0], ""]):
        choices = await complete(*binding, interaction, typed)
        if any(choice.value == given for choice in choices):
            break
        for choice in choices:
            if choice.name.casefold() == plain(given).casefold():
                return choice.value
    return given
