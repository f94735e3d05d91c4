"""Every command and press is admitted, routed and, if it fails, explained here."""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from cogs.autocomplete import chosen_value
from cogs.transport import faults
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from cogs.transport.sender import Sender, background_pace
from db.errors import ConflictError, DeletedError, StorageError
from services.container import Services
from services.errors import RefusedError, log, report
from services.tables import MOVED_ON
from services.throttle import Throttle

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
H = TypeVar("H")
Handler = Callable[[Reply, Press], Awaitable[None]]


@dataclass(frozen=True)
class Policy:
    """Rates are per user and second, and far above real play.

    Without `threads` games are played in the channel; without `old_boards` a snapshot keeps no picture.
    """

    threads: bool = True
    old_boards: bool = True
    command_rate: float = 5
    command_burst: int = 60
    press_rate: float = 20
    press_burst: int = 200
    crowd: int = 100
    most_at_once: int = 800
    most_at_once_each: int = 10
    follow_pause: float = 2.0
    privacy_url: str | None = None
    overload: int = 150


class Dispatcher:
    def __init__(self, client: discord.Client, services: Services, policy: Policy) -> None:
        self.client, self.services, self.policy = client, services, policy
        self.sender = Sender(client, old_boards=policy.old_boards)
        self.handlers: dict[Op, Handler] = {}
        self._commands = Throttle(policy.command_rate, policy.command_burst)
        self._presses = Throttle(policy.press_rate, policy.press_burst)
        self._serving: list[int] = []
        self._starting = asyncio.Lock()
        self._idle = asyncio.Event()
        self._idle.set()
        self._background: set[asyncio.Task[None]] = set()
        self._closing = False

    @property
    def closing(self) -> bool:
        return self._closing

    @property
    def overloaded(self) -> bool:
        """Whether about two seconds of work is waiting."""
        return len(self._serving) > self.policy.overload

    async def serve(self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]) -> None:
        """Admit an interaction and do its work. A refusal or a failure is explained to the user in private."""
        reply = Reply(interaction, self.sender)
        refusal = self._refusal(reply)
        if not refusal:
            self._serving.append(reply.user)
            self._idle.clear()
        try:
            if explanation := refusal or await explained(self._start_singly(work, reply)):
                await reply.private(explanation)
        except faults.UNREACHED as error:
            log.warning("Could not answer an interaction: %s", error)
        finally:
            if not refusal:
                self._serving.remove(reply.user)
                if not self._serving:
                    self._idle.set()
            await reply.finish()

    async def route(self, interaction: discord.Interaction) -> None:
        """Hand a press to whoever handles its operation."""
        data: Any = interaction.data or {}
        press = Press.parse(data.get("custom_id", ""), tuple(data.get("values", ())))

        async def work(reply: Reply) -> None:
            if press is None:
                raise RefusedError("I don't know that control. `/board` shows the current ones.")
            await self.handlers[press.op](reply, press)

        await self.serve(interaction, work)

    def spawn(self, work: Awaitable[None]) -> None:
        """Run something that nobody waits for, with its requests at the background pace. Its failures are logged."""

        async def run() -> None:
            with background_pace():
                await explained(work)

        task = asyncio.create_task(run())
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    async def drain(self, seconds: float) -> None:
        """Admit nothing more, and let what is under way finish."""
        self._closing = True
        try:
            await asyncio.wait_for(self._idle.wait(), seconds)
        except TimeoutError:
            log.warning("Stopping with %d replies unsent; their moves are saved.", len(self._serving))
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)

    async def _start_singly(self, work: Callable[[Reply], Awaitable[None]], reply: Reply) -> None:
        """Start one piece of work at a time, letting the event loop go round in between.

        A crowd started together makes every round long, and an acknowledgement needs several rounds within its 3 s.
        Nothing is held while the work runs, so one that waits for Discord or the coach delays no other.
        """
        if len(self._serving) > self.policy.crowd:
            reply.defer()  # it will be late anyway, so none of the 3 s is spent hoping
        async with self._starting:
            await asyncio.sleep(0)
        await self.services.people.keep_name_current(reply.person)
        await work(reply)

    def _refusal(self, reply: Reply) -> str | None:
        """Why an interaction is not admitted, or None if it is."""
        if self._closing:
            return "I'm restarting. Nothing was changed; try again in a minute."
        throttle = self._presses if reply.message else self._commands
        if not throttle.allow(reply.user) or self._serving.count(reply.user) >= self.policy.most_at_once_each:
            return f"Nothing was changed. Please slow down: I take up to {throttle.rate:g} a second from one person."
        if len(self._serving) >= self.policy.most_at_once:
            return "I'm very busy right now. Nothing was changed; please try again in a moment."
        return None


async def explained(work: Awaitable[object]) -> str | None:
    """Do the work; if it fails, return what to tell the user."""
    try:
        await work
    except RefusedError as refusal:
        return str(refusal)
    except ConflictError:
        return MOVED_ON
    except DeletedError:
        return "That was deleted a moment ago, so nothing was changed. `/play` starts a new game."
    except StorageError as error:
        log.warning("The database refused: %s", error)
        return f"I couldn't save that, because {error}. Nothing was changed; try again once the host has fixed it."
    except Exception as error:
        if isinstance(error, faults.UNREACHED) and (faults.is_passing(error) or faults.is_barred(error)):
            log.warning("Discord did not take a message: %s", error)
            return "Discord didn't take my message. Nothing is lost; `/board` shows where your game stands."
        return (
            "Something went wrong on my side. Your game is safe at its last good position, which `/board` shows."
            f" If it happens again, give the host this reference: `{report(error)}`"
        )
    return None


class Cog(commands.Cog):
    """Registers its `pressed` methods with the dispatcher."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher, self.services = dispatcher, dispatcher.services
        for name, method in vars(type(self)).items():
            for op in getattr(method, "ops", ()):
                dispatcher.handlers[op] = getattr(self, name)


def pressed(*ops: Op) -> Callable[[H], H]:
    """Marks a cog's method as the handler of these operations."""

    def mark(method: H) -> H:
        vars(method)["ops"] = ops
        return method

    return mark


def served(
    command: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Runs a slash command through the dispatcher, which gives it a `Reply` in place of the interaction.

    An autocompleted option arrives as the choice's value, even if its shown name was submitted.
    """

    @functools.wraps(command)
    async def serve(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        async def work(reply: Reply) -> None:
            for name, given in kwargs.items():
                kwargs[name] = await chosen_value(interaction, name, given)
            await command(cog, reply, *args, **kwargs)

        await cog.dispatcher.serve(interaction, work)

    return serve
