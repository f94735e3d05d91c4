"""Serves the demo's page on loopback, to that page alone."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path

import font_source_sans_pro
import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError
from simcord.backend.models import Message
from simcord.enums import MessageType

from bot.demo.actions import MAX_FILE, AnyAction, perform
from bot.demo.command_line import Json
from bot.demo.guild import TABLE, Guild
from bot.settings import StartupError
from db import facts
from engine import packs
from engine.history import Position
from render.kit.scene import Scene
from services.errors import RefusedError

HOST = "127.0.0.1"
_PORT = "demo-port"
_PAGE = Path(__file__).with_name("page")
_PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FONTS = Path(font_source_sans_pro.__file__).with_name("files")
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@contextlib.asynccontextmanager
async def serve_page(guild: Guild, port: int | None) -> AsyncIterator[str]:
    """Yields the page's address."""
    runner = web.AppRunner(_Site(guild).app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port or int(await facts.get(guild.services.db, _PORT) or 0)).start()
        except OSError as error:
            if port:
                raise StartupError(f"The demo cannot be served ({error}). Try another --port.") from error
            await web.TCPSite(runner, HOST, 0).start()
        port = runner.addresses[0][1]
        await facts.put(guild.services.db, _PORT, str(port))
        yield f"http://{HOST}:{port}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the browser can send requests to loopback, or have its own name resolve to it."""
    if request.host.partition(":")[0] not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"The demo answers only at {HOST} and localhost.")
    acts = request.method != "GET" or request.path == "/updates"
    if acts and request.headers.get("Origin") != f"http://{request.host}":
        raise web.HTTPForbidden(text="The demo takes requests only from its own page.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(_HEADERS)
    return response


class _Site:
    def __init__(self, guild: Guild) -> None:
        self._guild, self._services = guild, guild.services
        self._sockets: set[web.WebSocketResponse] = set()
        self.app = web.Application(middlewares=[_own_page_only], client_max_size=2 * MAX_FILE)
        self.app.on_shutdown.append(self._close_sockets)
        self.app.add_routes(
            [
                web.get("/updates", self._updates),
                web.post("/actions", self._act),
                web.get("/covers/{game}", self._cover),
                web.get("/attachments/{path:.+}", self._attachment),
                web.static("/fonts", _FONTS),
                web.get(r"/{name:([a-z]+\.(css|js|svg))?}", self._page_file),
            ]
        )

    async def _page_file(self, request: web.Request) -> web.FileResponse:
        path = _PAGE / (request.match_info["name"] or "index.html")
        # Windows may register .js as plain text, which browsers will not run.
        return web.FileResponse(path, headers={"Content-Type": _PAGE_TYPES[path.suffix], "Cache-Control": "no-cache"})

    async def _cover(self, request: web.Request) -> web.Response:
        """A game's board as it begins."""
        game = self._services.catalog.games.get(request.match_info["game"])
        if game is None:
            raise web.HTTPNotFound
        view = Position.begin(game, packs.stock(game), seed="cover").view()
        board = await self._services.pictures.board(game, Scene(view))
        return _file(board.name, board.data)

    async def _attachment(self, request: web.Request) -> web.Response:
        return _file(request.path, self._guild.discord.cdn.get(CDN_BASE + request.path))

    async def _act(self, request: web.Request) -> web.Response:
        try:
            action = msgspec.json.decode(await request.read(), type=AnyAction, strict=False)
            return web.json_response(await perform(self._guild, action))
        except web.HTTPRequestEntityTooLarge:
            return web.json_response({"refusal": f"A file can be up to {MAX_FILE >> 20} MB."}, status=413)
        except BackendError:
            return web.json_response({"refusal": "That message or thread is no longer there."})
        except RefusedError as refusal:
            return web.json_response({"refusal": str(refusal)})
        except msgspec.DecodeError as error:
            return web.json_response({"refusal": f"The page sent something unreadable: {error}"}, status=400)

    async def _updates(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        sending = asyncio.create_task(self._send_updates(socket))
        try:
            await socket.receive()  # the page sends nothing here, so this waits for it to close
        finally:
            sending.cancel()
            self._sockets.discard(socket)
        return socket

    async def _send_updates(self, socket: web.WebSocketResponse) -> None:
        """Everything at first; then the messages that are new, edited or gone."""
        guild, opening = self._guild, await self._opening()
        sent: dict[int, str] = {}
        named = None
        with contextlib.suppress(ConnectionError):
            async for _ in guild.discord.changes():
                messages = [one for some in guild.discord.messages.values() for one in some.values() if _is_shown(one)]
                versions, names = {one.id: one.edited_timestamp or one.timestamp for one in messages}, guild.names()
                changed = [_message(one) for one in messages if sent.get(one.id) != versions[one.id]]
                gone = [str(one) for one in sent.keys() - versions.keys()]
                if changed or gone or names != named:
                    await socket.send_json({"messages": changed, "gone": gone, "names": names, **opening})
                sent, named, opening = versions, names, {}

    async def _opening(self) -> Json:
        games = self._services.catalog.games.values()
        placed = [row for row in await self._services.lobby.unfinished(self._guild.player) if row.channel]
        return {
            "games": [{"id": game.id, "title": game.wording.title, "goal": game.wording.goal} for game in games],
            "table": str(TABLE),
            "resume": str(max(placed, key=lambda row: row.updated).channel) if placed else None,
        }

    async def _close_sockets(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


def _is_shown(message: Message) -> bool:
    """Notices of new threads and members are left out: the page lists the threads."""
    return message.type in (MessageType.DEFAULT, MessageType.REPLY, MessageType.CHAT_INPUT_COMMAND)


def _message(message: Message) -> Json:
    fields = ("content", "timestamp", "flags", "embeds", "components", "attachments")
    answers = message.interaction_metadata or {}
    return {name: getattr(message, name) for name in fields} | {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "is_reply": bool(answers),
        "command": answers.get("name"),
    }


def _file(name: str, data: bytes | None) -> web.Response:
    """Anything but a picture is a download, so that no upload can run as part of the page."""
    if data is None:
        raise web.HTTPNotFound
    kind = "image/webp" if name.endswith(".webp") else mimetypes.guess_type(name)[0]
    if kind in _PICTURES:
        return web.Response(body=data, content_type=kind, headers={"Cache-Control": "private, max-age=3600"})
    return web.Response(body=data, headers={"Content-Disposition": "attachment"})
