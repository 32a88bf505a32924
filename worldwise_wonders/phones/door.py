"""Takes connections, up to the limits, and drops those that stay without joining."""

import asyncio
import socket
import sys
from collections.abc import Callable, Collection

from worldwise_wonders.phones.limits import MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, SECONDS_UNSEATED

_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\nRetry-After: 5\r\n\r\n"
)
_FILES_OF_THE_GAME = 256


class Door:
    def __init__(self, listener: socket.socket, serve: Callable[[], asyncio.Protocol]) -> None:
        self._listener, self._serve = listener, serve
        self._open: dict[asyncio.Transport, tuple[str, float]] = {}  # With its address, and when it came.
        listener.setblocking(False)
        _make_room_for_files()

    async def keep_open(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, (address, _) = await loop.sock_accept(self._listener)
                if self._has_room_for(address):
                    transport, _ = await loop.connect_accepted_socket(self._serve, connection)
                    self._open[transport] = address, loop.time()
                else:
                    with connection:
                        connection.send(_BUSY)
                    await asyncio.sleep(0)  # Or a flood would starve those who are in.
            except OSError:  # The caller has hung up already, or the system is out of files.
                await asyncio.sleep(0.01)

    def drop_idlers(self, seated: Collection[object]) -> None:
        now = asyncio.get_running_loop().time()
        for transport, (_, since) in list(self._open.items()):
            if transport not in seated and now - since > SECONDS_UNSEATED:
                transport.abort()
                del self._open[transport]

    def close(self) -> None:
        self._listener.close()
        for transport in self._open:
            transport.abort()

    def _has_room_for(self, address: str) -> bool:
        if len(self._open) < MOST_FROM_ONE_ADDRESS:
            return True
        self._open = {it: came for it, came in self._open.items() if not it.is_closing()}
        from_there = sum(other == address for other, _ in self._open.values())
        return len(self._open) < MOST_CONNECTIONS and from_there < MOST_FROM_ONE_ADDRESS


def _make_room_for_files() -> None:
    """macOS allows 256 at first, and phones must not leave the game without one to save in."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + _FILES_OF_THE_GAME
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
