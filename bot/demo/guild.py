"""The demo's Discord server: one player, one channel and its threads, with the same ids in every run."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

import msgspec
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Channel, Interaction, Message, User
from simcord.enums import ChannelType, ComponentType, InteractionType, OptionType

from bot.client import Soloist
from bot.demo.command_line import Command, Json, Line
from bot.demo.simulator import Simulator
from bot.run import DRAIN_SECONDS
from cogs.transport.ids import Op
from db import demo, facts
from db.games import Place
from services.container import Services
from services.errors import RefusedError

GUILD, TABLE, PLAYER = (1_400_000_000_000_000_000 + number for number in range(3))
ANSWER_SECONDS = 3
_THREADS = "demo-threads"
_OPENS_A_THREAD = ("play", "companion", "puzzle")


class File(msgspec.Struct):
    name: str
    data: bytes


class Guild:
    """Does what the player's Discord client would."""

    def __init__(self, services: Services, player: int) -> None:
        self.services, self.player = services, player
        self.discord = discord = Simulator()
        discord.bot_user.name = "Soloist"
        discord.users[player] = User(id=player, name="you", global_name="You")
        self._guild = discord.create_guild("Soloist demo", id=GUILD, owner_id=player)
        discord.create_role(GUILD, "players", mentionable=True)
        discord.channels[TABLE] = Channel(TABLE, ChannelType.TEXT, "table", GUILD)
        discord.messages[TABLE] = {}
        self._guild.channel_ids.append(TABLE)
        self._help: Json = {}

    def threads(self) -> list[tuple[int, str, int]]:
        """Each one's id, name and type."""
        return [(one.id, one.name or "", one.type) for one in self.discord.channels.values() if one.is_thread]

    def names(self) -> dict[str, dict[str, str]]:
        """Of everything that can be mentioned or chosen, by kind and id."""
        return {
            "users": {str(user.id): user.global_name or user.name for user in self.discord.users.values()},
            "roles": {str(role.id): role.name.lstrip("@") for role in self._guild.roles.values()},
            "channels": {str(channel.id): channel.name or "" for channel in self.discord.channels.values()},
        }

    def commands(self) -> list[Command]:
        """The bot's slash commands. An option for a user, role or channel has this server's as its choices."""
        names = self.names()
        known = {
            OptionType.USER: names["users"],
            OptionType.ROLE: names["roles"],
            OptionType.MENTIONABLE: names["users"] | names["roles"],
            OptionType.CHANNEL: {str(TABLE): "table"},
        }

        def offered(option: Json) -> Json:
            choices = [{"name": name, "value": value} for value, name in known.get(option["type"], {}).items()]
            return option | {"choices": choices} if choices else option

        return [
            Command(" ".join(path), leaf["description"], [offered(one) for one in leaf.get("options") or ()], root)
            for root in self.discord.visible_commands(user_id=self.player, channel_id=TABLE)
            for path, leaf in interactions.command_leaves(root)
        ]

    async def greet(self) -> None:
        """Open the channel with `/help`, whose buttons the page's start buttons press."""
        asked = await self.run(TABLE, Line(next(one for one in self.commands() if one.name == "help")), {})
        self._help = self._payload(self.discord.get_message(TABLE, asked.message_id or 0))

    async def start(self, game_id: str) -> Interaction:
        data = {"custom_id": Op.NEW_GAME.id(arg=game_id), "component_type": ComponentType.BUTTON}
        return await self._interact(InteractionType.MESSAGE_COMPONENT, TABLE, data, self._help)

    async def run(self, channel: int, line: Line, values: Mapping[str, Any]) -> Interaction:
        """Send a command. One that starts a game goes to the channel, as a thread holds only one."""
        if line.command.name in _OPENS_A_THREAD and not values.get("here"):
            channel = TABLE
        data = self._command_data(channel, line.command, values)
        return await self._interact(InteractionType.APPLICATION_COMMAND, channel, data)

    async def autocomplete(self, channel: int, line: Line, option: Json) -> list[Json]:
        values = line.values(partial=True) | {option["name"]: line.typed.get(option["name"], "")}
        data = self._command_data(channel, line.command, values, focused=option["name"])
        asked = await self._interact(InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, channel, data)
        return asked.autocomplete_choices or []

    async def press(self, channel: int, message: int, control: str, kind: int, values: Sequence[str]) -> Interaction:
        if control.startswith(f"{Op.NEW_GAME}:"):
            return await self.start(control.rpartition(":")[2])
        data: Json = {"custom_id": control, "component_type": kind}
        if kind != ComponentType.BUTTON:
            data["values"] = list(values)
        if kind not in (ComponentType.BUTTON, ComponentType.STRING_SELECT):
            data["resolved"] = self._resolved(values)
        pressed = self._payload(self.discord.get_message(channel, message))
        return await self._interact(InteractionType.MESSAGE_COMPONENT, channel, data, pressed)

    async def submit(self, opened_by: int, components: list[Json]) -> Interaction:
        """Send the form that an interaction was answered with."""
        opener = self.discord.interactions.get(opened_by)
        if opener is None or opener.modal is None:
            raise RefusedError("That form is from before the demo restarted. Open it again.")
        source = self.discord.messages[opener.channel_id].get(opener.source_message_id or 0)
        data = {"custom_id": opener.modal["custom_id"], "components": components}
        return await self._interact(
            InteractionType.MODAL_SUBMIT, opener.channel_id, data, self._payload(source) if source else None
        )

    def dismiss(self, channel: int, message: int) -> None:
        if self.discord.get_message(channel, message).is_ephemeral:
            self.discord.delete_message(channel, message)
            self.discord.announce_change()

    def _payload(self, message: Message) -> Json:
        return dict(serializers.message_payload(self.discord, message))

    def _command_data(self, channel: int, command: Command, values: Mapping[str, Any], focused: str = "") -> Json:
        options, resolved = [], self._resolved([str(value) for value in values.values()])
        for option in (one for one in command.options if one["name"] in values):
            value = values[option["name"]]
            if isinstance(value, File):
                value = interactions.store_interaction_attachment(
                    self.discord, channel, value.name, value.data, resolved
                )
            focus = {"focused": True} if option["name"] == focused else {}
            options.append({"name": option["name"], "type": option["type"], "value": value, **focus})
        root = command.root
        options = interactions.nest_options(root, command.name.split()[1:], options)
        return {"id": root["id"], "name": root["name"], "type": 1, "options": options, "resolved": resolved}

    def _resolved(self, ids: Sequence[str]) -> dict[str, Json]:
        """Discord's description of each user, role and channel among these."""
        discord, guild = self.discord, self._guild
        everything: dict[str, Mapping[int, Any]] = {
            "users": {key: serializers.user_payload(user) for key, user in discord.users.items()},
            "members": {
                key: serializers.member_payload(discord, guild, member, with_user=False)
                for key, member in guild.members.items()
            },
            "roles": {key: serializers.role_payload(role) for key, role in guild.roles.items()},
            "channels": {
                key: dict(serializers.channel_payload(discord, channel))
                | {"permissions": str(discord.compute_permissions(GUILD, self.player, key))}
                for key, channel in discord.channels.items()
                if str(key) in ids
            },
        }
        return {kind: {str(key): known[key] for key in known if str(key) in ids} for kind, known in everything.items()}

    async def _interact(self, kind: int, channel: int, data: Json, message: Json | None = None) -> Interaction:
        """Send an interaction, and wait as long as Discord does for its first answer."""
        record, payload = interactions.base_payload(
            self.discord, type=kind, channel_id=channel, guild_id=GUILD, user_id=self.player, data=data
        )
        payload["authorizing_integration_owners"] = {"0": str(GUILD)}
        if message:
            payload["message"], record.source_message_id = message, int(message["id"])
        self.discord.emit("INTERACTION_CREATE", payload)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS), contextlib.aclosing(self.discord.changes()) as changes:
                async for _ in changes:
                    if record.responded:
                        break
        return record


@contextlib.asynccontextmanager
async def open_guild(services: Services) -> AsyncIterator[Guild]:
    """The server as the last run left it, with the bot connected. It posts each unfinished game's board afresh."""
    db = services.db
    guild = Guild(services, await demo.player(db) or PLAYER)
    await demo.unseat(db)
    await demo.reseat(db, guild.player, Place(GUILD, TABLE))
    await demo.owe_boards(db)
    for thread, name, kind in msgspec.json.decode(await facts.get(db, _THREADS) or "[]"):
        guild.discord.create_thread(
            TABLE, name, guild.discord.bot_user.id, type=kind, message_id=thread, broadcast=False
        )
    bot = Soloist(services, always_sync=True)
    async with guild.discord.connected(bot):
        keeping = asyncio.create_task(_keep_threads(guild))
        try:
            await guild.greet()
            yield guild
        finally:
            await bot.dispatcher.drain(DRAIN_SECONDS)
            keeping.cancel()
            for cog in list(bot.cogs):
                await bot.remove_cog(cog)


async def _keep_threads(guild: Guild) -> None:
    kept = guild.threads()
    async for _ in guild.discord.changes():
        if (threads := guild.threads()) != kept:
            kept = threads
            await facts.put(guild.services.db, _THREADS, msgspec.json.encode(threads).decode())
