"""Commands that have moved from their cog in release 1.0 to another."""

from typing import Any


def _command(name: str) -> property:
    def find(cog: Any) -> Any:
        return cog.dispatcher.client.tree.get_command(name)

    return property(find)


help_command, hint_command, stats_command = _command("help"), _command("hint"), _command("stats")
