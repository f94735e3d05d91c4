"""The Discord client."""

import hashlib
import json
from http import HTTPStatus

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import install
from cogs.dispatcher import Dispatcher, Policy
from cogs.transport import faults, installs
from cogs.transport.reply import Reply
from db import facts
from services.container import Services
from services.errors import RefusedError, log

PERMISSIONS = installs.PERMISSIONS

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here


class Soloist(commands.AutoShardedBot):
    """Whoever makes it opens and closes the services."""

    def __init__(self, services: Services, policy: Policy | None = None, *, always_sync: bool = False) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.services, self._always_sync = services, always_sync
        self.dispatcher = Dispatcher(self, services, policy or Policy())
        self._offer_user_installs(True)
        self.tree.error(self._command_failed)

    @property
    def invite_link(self) -> str:
        return installs.invite_link(self)

    async def setup_hook(self) -> None:
        await install(self, self.dispatcher)
        await self._sync_commands()

    def _offer_user_installs(self, on: bool) -> None:
        """Set where commands are offered. Every command inherits it."""
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=on)
        self.tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=on)

    async def _sync_commands(self) -> None:
        """For user installs too, unless the portal has them switched off or Discord refuses them."""
        if not installs.user_install_is_off(self.application):
            try:
                await self._sync_if_changed()
            except discord.HTTPException as error:
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
                log.info("Discord refused the commands for user installs: %s", error.text)
            else:
                return
        self._offer_user_installs(False)
        await self._sync_if_changed()
        log.info("Commands are for servers only. To let people play anywhere, tick User Install in the portal.")

    async def _sync_if_changed(self) -> None:
        """Only when they have changed, as Discord limits how many commands are created in a day."""
        payload = [self.application_id, [command.to_dict(self.tree) for command in self.tree.get_commands()]]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        if self._always_sync or digest != await facts.get(self.services.db, "commands"):
            log.info("Synced %d commands.", len(await self.tree.sync()))
            await facts.put(self.services.db, "commands", digest)

    async def _command_failed(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Reached only by what fails before the dispatcher has the command."""

        async def fail(_reply: Reply) -> None:
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise RefusedError("That command has changed. Restart Discord to refresh its list, and try again.")
            if isinstance(error, app_commands.TransformerError):
                raise RefusedError("I can't use what you chose there. If it is a channel, check that I can see it.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.dispatcher.serve(interaction, fail)
        elif not isinstance(error.__cause__, faults.UNREACHED):
            log.warning("An autocomplete failed: %s", error)
