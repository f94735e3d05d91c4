"""A simulated Discord server with the real bot in it, and people who use it as Discord's client would."""

import dataclasses

import discord
from simcord.actors import _component_interaction, _visible_message

from bot.client import Soloist
from cogs.dispatcher import Policy
from db import facts, games
from tests.support import TOY, Clock, open_services

UNHURRIED = Policy(command_burst=10**6, press_burst=10**6, follow_pause=0)


def text_of(message):
    embeds = [part for embed in message.embeds for part in (embed.title, embed.description)]
    return "\n".join(filter(None, [message.content, *embeds]))


def controls_of(message):
    return [control for row in message.components for control in row.children]


def labels_of(message):
    return [control.label for control in controls_of(message) if isinstance(control, discord.Button)]


def id_of(message, label):
    return next(c.custom_id for c in controls_of(message) if getattr(c, "label", None) == label)


def menus_of(message):
    return [control for control in controls_of(message) if isinstance(control, discord.SelectMenu)]


def answer_of(result):
    """The last thing that the bot said in reply."""
    return (result.followups[-1] if result.followups else result.response).message


def privately(result):
    message = answer_of(result)
    assert message.flags.ephemeral
    return text_of(message)


class Club:
    def __init__(self, folder, catalog=TOY, **policy):
        self.folder, self.catalog, self.clock = folder, catalog, Clock()
        self.policy = dataclasses.replace(UNHURRIED, **policy)

    async def new_bot(self):
        self.services = await open_services(self.folder, self.catalog, self.clock)
        self.bot = Soloist(self.services, self.policy)
        return self.bot

    def furnish(self, env):
        self.env, self.guild = env, env.create_guild()
        self.table = self.guild.create_text_channel("table")
        self.ann, self.bob, self.cat = (self.join(name) for name in ("Ann", "Bob", "Cat"))
        staff = self.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True, manage_threads=True))
        self.mod = self.join("Mod", roles=[staff])

    def join(self, name, guild=None, **options):
        return (guild or self.guild).add_member(self.env.create_user(name), **options)

    def channel(self, name, **bot_permissions):
        overwrite = discord.PermissionOverwrite(**bot_permissions)
        return self.guild.create_text_channel(name, overwrites={self.guild.me: overwrite})

    def lounge(self, *members):
        """A channel that only these members can see."""
        overwrites = {member: discord.PermissionOverwrite(view_channel=True) for member in (*members, self.guild.me)}
        overwrites[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        return self.guild.create_text_channel("lounge", overwrites=overwrites)

    async def restart(self):
        old = self.services
        await self.env.restart_bot(await self.new_bot())
        await old.close()

    async def fix_deals(self):
        """Deal the same dailies in every run."""
        await facts.put(self.services.db, "secret", "fixed")
        await self.services.daily.open()

    async def at(self, moment):
        """Move the clock and let the bot make its rounds."""
        self.clock.set(moment)
        await self.env.advance_time(31)

    async def start(self, who=None, where=None, game="heap", *, setup=(), **options):
        who, where = who or self.ann, where or self.table
        await who.slash(where, "play", game=game, here=True, **options)
        for label in setup:
            await self.press(label, who, where)
        await self.press("Start" if setup else "Quick start", who, where)
        return await self.row(who)

    async def row(self, who=None):
        return (await games.recent(self.services.db, (who or self.ann).id))[0]

    def live(self, where=None, viewer=None):
        """The newest message with controls."""
        return next(m for m in reversed((where or self.table).history(viewer=viewer)) if m.components)

    async def press(self, label, who=None, where=None, on=None):
        """Press a button or choose from a menu, by label."""
        who, message = who or self.ann, on or self.live(where)
        if label in labels_of(message):
            return await who.click(message, label=label)
        for menu in menus_of(message):
            for option in menu.options:
                if option.label == label:
                    return await who.select(message, [option.value], custom_id=menu.custom_id)
        raise AssertionError(f"no {label!r} among {labels_of(message)} or the menus of:\n{text_of(message)}")

    async def send_id(self, custom_id, who=None, on=None, values=None):
        """Press a control that the message may no longer have, as a client that is behind does."""
        who, data = who or self.ann, {"custom_id": custom_id, "component_type": 3 if values else 2}
        message = _visible_message(who, on or self.live())
        return await _component_interaction(who, message, data | ({"values": values} if values else {}))

    async def delete(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def finish(self, who=None, where=None, *, cards=0):
        """Play a game of Heap to its end, scoring 2 for each of `cards`."""
        who, where = who or self.ann, where or self.table
        for _ in range(cards):
            await who.slash(where, "move", answer=(await who.autocomplete(where, "move", "answer", "Card"))[0]["value"])
            await who.slash(where, "move", answer="high")
        while not (await self.row(who)).ended:
            await who.slash(where, "move", answer="pass")
        return await self.row(who)
