"""The role that is pinged when a challenge opens. The bot makes it, so that nobody has it who did not ask."""

import discord

from cogs.dispatcher import Dispatcher
from db.challenges import PingRole
from services.errors import RefusedError

NAME = "Daily challenge"


class PingRoles:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._schedules = dispatcher.services.schedules

    async def of(self, guild: discord.Guild) -> discord.Role | None:
        """The server's role, if pings are on and it has not been deleted."""
        stored = await self._schedules.ping_role(guild.id)
        return guild.get_role(stored.role) if stored and stored.active else None

    async def trouble(self, guild: discord.Guild) -> str:
        """What keeps pings from working where they are on, or nothing."""
        stored, role = await self._schedules.ping_role(guild.id), await self.of(guild)
        if stored and stored.active and role is None:
            return "The role to ping was deleted. `/daily setup ping:True` makes a new one."
        if role and not (role.mentionable or guild.me.guild_permissions.mention_everyone):
            return f"{role.mention} no longer allows mentions, so nobody is pinged."
        return _why_not_given(role) if role else ""

    @staticmethod
    def check_can_make(guild: discord.Guild) -> None:
        if not guild.me.guild_permissions.manage_roles:
            raise RefusedError(
                "For `ping` I need the permission Manage Roles, to make a role and give it to those who ask."
                " Add it to my role in the server's settings. Nothing was changed."
            )

    async def switch(self, guild: discord.Guild, on: bool) -> int | None:
        """Returns the role's id if pings are now on. Switching off keeps the role, and so its members."""
        stored = await self._schedules.ping_role(guild.id)
        role = stored.role if stored and guild.get_role(stored.role) else None
        if on and role is None:
            try:
                role = (await guild.create_role(name=NAME, permissions=discord.Permissions.none(), mentionable=True)).id
            except discord.HTTPException as error:
                raise RefusedError(f"The schedule is saved, but Discord would not make a role: {error.text}") from error
        if role or stored:
            await self._schedules.set_ping_role(PingRole(guild.id, role or 0, on))
        return role if on else None

    async def set_for(self, member: discord.Member, on: bool) -> None:
        role = await self.of(member.guild)
        if role is None:
            raise RefusedError("This server pings nobody. Its host can change that with `/daily setup ping:True`.")
        if on and (why := _why_not_given(role)):
            raise RefusedError(why)
        try:
            await (member.add_roles(role) if on else member.remove_roles(role))
        except discord.Forbidden as error:
            raise RefusedError(_why_not_given(role) or f"Discord would not let me change {role.mention}.") from error


def _why_not_given(role: discord.Role) -> str:
    guild = role.guild
    opens_doors = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    if opens_doors or not role.permissions <= guild.default_role.permissions:
        return f"{role.mention} has been given permissions, so I no longer hand it out. Ask a moderator."
    if not guild.me.guild_permissions.manage_roles:
        return f"I lack the permission Manage Roles, so I cannot give out {role.mention}."
    return "" if role.is_assignable() else f"{role.mention} has been moved above my own role, so I cannot give it out."
