"""A phone's connection, between the server's thread and the window's."""

import asyncio
from collections import deque

import msgspec
from aiohttp import web

from worldwise_wonders.phones.limits import MESSAGES
from worldwise_wonders.phones.messages import Bye, Page, ToPhone


class Line:
    """The window's thread uses only its identity and `address`."""

    def __init__(self, socket: web.WebSocketResponse, address: str) -> None:
        self._socket, self.address = socket, address
        self.is_seated = False
        self._waiting: deque[ToPhone] = deque(maxlen=int(MESSAGES.at_once))
        self._has_post = asyncio.Event()

    def send(self, message: ToPhone) -> None:
        """A slow phone misses the pages in between, and nobody waits for it."""
        if isinstance(message, Page):
            self.is_seated = True
            for old in [it for it in self._waiting if isinstance(it, Page)]:
                self._waiting.remove(old)
        self._waiting.append(message)
        self._has_post.set()

    async def keep_sending(self) -> None:
        try:
            while await self._has_post.wait():
                self._has_post.clear()
                while self._waiting:
                    message = self._waiting.popleft()
                    await self._socket.send_str(msgspec.json.encode(message).decode())
                    if isinstance(message, Bye):
                        self.is_seated = False
                        await self._socket.close()
                        return
        except ConnectionError:
            return  # The reading side finds that too.
