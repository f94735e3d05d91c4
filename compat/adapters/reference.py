"""What release 1.0's `Reference` cog had and no longer has."""

from typing import Any

from cogs.commands.reference import Reference


def _help_command(cog: Reference) -> Any:
    return cog.dispatcher.client.tree.get_command("help")  # type: ignore[attr-defined]


help_command = property(_help_command)
