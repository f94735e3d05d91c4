"""What happens without a command: presses arriving, channels vanishing, and work on a timer."""

import discord
from discord.ext import commands, tasks

from cogs.commands.base import FeatureCog
from cogs.dispatcher import explained

ROUND_SECONDS = 30


class Listeners(FeatureCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.dispatcher.route(interaction)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._deliver_owed.is_running():
            self._deliver_owed.start()
            self._update_dailies.start()
            self.dispatcher.spawn(self.delivery.game_threads.opener.sweep())

    async def cog_unload(self) -> None:
        self._deliver_owed.cancel()
        self._update_dailies.cancel()

    @tasks.loop(seconds=ROUND_SECONDS)
    async def _deliver_owed(self) -> None:
        # At the players' pace: each board holds its game's lock, so must not queue behind followers.
        await explained(self.live_messages.make_up())
        self.delivery.followers.catch_up()

    @tasks.loop(seconds=ROUND_SECONDS)
    async def _update_dailies(self) -> None:
        await explained(self.delivery.daily_threads.begin_round())
        await explained(self.services.announcements.drop_closed_marks())
        await explained(self.delivery.reminders.begin_round())
        await explained(self.services.notices.drop_expired())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await explained(self.services.lobby.place_gone(channel.guild.id, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await explained(self.services.lobby.place_gone(event.guild_id, event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await explained(self.services.lobby.place_gone(guild.id))
        await explained(self.services.schedules.switch_off(guild.id))
