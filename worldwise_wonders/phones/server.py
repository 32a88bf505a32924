"""The web server, on a thread of its own. It knows nothing of the room or the game."""

import asyncio
import logging
import re
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from aiohttp import WSMsgType, web

from worldwise_wonders.phones import limits
from worldwise_wonders.phones.door import Door
from worldwise_wonders.phones.lines import Line
from worldwise_wonders.phones.messages import Act, Bye, Goodbye, Hello, Leave, Ping, Pong, ToPhone, read
from worldwise_wonders.phones.page_files import WORDS, File, page_files, words_file
from worldwise_wonders.phones.pictures import Picture

_SOCKET = "/socket"
# Any code gets the page, so that only joining can tell whether one is right.
_JOIN_PAGE = re.compile(r"/([A-Za-z]{5}/?)?")
_HEARTBEAT_SECONDS, _FAREWELL_SECONDS = 10, 0.5
# A malformed request is the sender's fault, and no reason to write to the terminal.
_SILENT = logging.Logger(__name__, logging.CRITICAL)
_SIGNATURE = {"Server": "worldwise-wonders"}  # Not a message: a header, which would give our versions.

Heard = tuple[Line, Hello | Act | Leave | None]
"""None says that the line is gone."""


def _headers(host: str) -> dict[str, str]:
    # Not a message: headers. Older Safari does not count a WebSocket as 'self'.
    return {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
    } | _SIGNATURE


def _is_for_us(request: web.BaseRequest) -> bool:
    """Another site's page must not reach the game, whether directly or by lending its name to our address."""
    address, port = request.get_extra_info("sockname", ("", 0))[:2]
    names = [address, *["localhost"] * (address == "127.0.0.1")]
    host = request.headers.get("Host", "")  # Not a message: a header.
    origin = request.headers.get("Origin")  # Not a message: a header.
    if host not in (name if port == 80 else f"{name}:{port}" for name in names):
        return False
    return origin == f"http://{host}" or (origin is None and request.path != _SOCKET)


class Server:
    """`wake` is called from the server's thread, after each addition to `heard`."""

    def __init__(
        self, listener: socket.socket, find: Callable[[str], Picture | None], wake: Callable[[], object]
    ) -> None:
        self.heard: deque[Heard] = deque()
        self._listener, self._find, self._wake = listener, find, wake
        self._files = page_files()
        self._lines: dict[Line, object] = {}  # With its transport.
        self._requests = limits.Allowance(limits.REQUESTS)
        self._stopping, started = asyncio.Event(), Future[asyncio.AbstractEventLoop]()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(started)), name="phones", daemon=True
        )
        self._thread.start()
        self._loop = started.result()

    def send(self, post: Sequence[tuple[Line, ToPhone]]) -> None:
        """All at once, since each call hands the interpreter to the other thread."""

        def sort() -> None:
            for line, message in post:
                line.send(message)

        if post:
            self._loop.call_soon_threadsafe(sort)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        started.set_result(asyncio.get_running_loop())
        serve = web.Server(
            self._respond, access_log=None, logger=_SILENT, keepalive_timeout=2, lingering_time=0
        )
        door = Door(self._listener, serve)
        opening, stopping = asyncio.create_task(door.keep_open()), asyncio.create_task(self._stopping.wait())
        while not (await asyncio.wait([stopping], timeout=1))[0]:
            door.drop_idlers({transport for line, transport in self._lines.items() if line.is_seated})
        opening.cancel()
        await asyncio.wait([opening])
        await asyncio.sleep(0.05 if self._lines else 0)  # For the goodbyes to go out.
        door.close()
        await serve.shutdown(_FAREWELL_SECONDS)

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        if not self._requests.spend(time.monotonic(), request.remote or ""):
            return _refusal(429)
        if not _is_for_us(request):
            return _refusal(403)
        if request.method not in ("GET", "HEAD") or request.body_exists:
            return _refusal(405)
        if request.path == _SOCKET:
            return await self._converse(request)
        file = words_file(request.query) if request.path == WORDS else await self._file(request.path)
        if file is None:
            return _refusal(404)
        # Not a message: headers.
        own = {"Content-Type": file.type, "Cache-Control": "max-age=86400" if file.lasting else "no-store"}
        return web.Response(body=file.data, headers=_headers(request.host) | own)

    async def _file(self, path: str) -> File | None:
        if picture := self._find(path):
            # Waiting in this way leaves the drawing alone if the phone hangs up.
            await asyncio.wait([drawing := asyncio.wrap_future(picture.drawn)])
            is_drawn = not (drawing.cancelled() or drawing.exception())
            return File(drawing.result().webp, "image/webp", lasting=True) if is_drawn else None
        return self._files.get("/index.html" if _JOIN_PAGE.fullmatch(path) else path)

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = web.WebSocketResponse(
            timeout=_FAREWELL_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=limits.LONGEST_MESSAGE + 1,
        )
        if not connection.can_prepare(request):
            return _refusal(400)
        await connection.prepare(request)
        line = Line(connection, request.remote or "")
        self._lines[line], sending = request.transport, asyncio.create_task(line.keep_sending())
        try:
            if why := await self._listen(connection, line):
                line.send(Bye.of(why))
                await asyncio.wait([sending], timeout=_FAREWELL_SECONDS)
        finally:
            sending.cancel()
            del self._lines[line]
            self._pass_on(line, None)
        return connection

    async def _listen(self, connection: web.WebSocketResponse, line: Line) -> Goodbye | None:
        allowance, has_greeted = limits.Allowance(limits.MESSAGES), False
        async for frame in connection:
            if frame.type is WSMsgType.ERROR:
                break
            if not allowance.spend(time.monotonic()):
                return Goodbye.TOO_FAST
            message = read(frame.data) if frame.type is WSMsgType.TEXT else None
            if isinstance(message, Ping):
                line.send(Pong())
            elif message is None or isinstance(message, Hello) == has_greeted:  # One hello, and that first.
                return Goodbye.GARBLED
            else:
                has_greeted = True
                self._pass_on(line, message)
        return None

    def _pass_on(self, line: Line, message: Hello | Act | Leave | None) -> None:
        self.heard.append((line, message))
        self._wake()


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status, headers=_SIGNATURE)
    response.force_close()
    return response
