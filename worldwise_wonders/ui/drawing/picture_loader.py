"""Draws pictures on a second thread, so that no frame waits for one."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

import pygame
from pygame import Surface

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

WAKE_UP = pygame.event.custom_type()


def to_surface(image: "Image") -> Surface:
    """In the channel order that SDL blits fastest."""
    if image.mode == "RGBA":
        return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")
    opaque = Surface(image.size, 0, 32)
    opaque.blit(pygame.image.frombuffer(image.convert("RGB").tobytes(), image.size, "RGB"))
    return opaque


def _wake_up() -> None:
    pygame.event.post(pygame.Event(WAKE_UP))


@dataclass
class _Order:
    version: Hashable
    job: Future[Any]
    pixels: int
    result: Any = None
    collected: bool = False


class PictureLoader:
    """Keeps the most recently wanted work, up to `limit` pixels in all."""

    def __init__(self) -> None:
        self.limit = 0
        self._orders: OrderedDict[Hashable, _Order] = OrderedDict()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
        # Long enough for a frame to finish without this thread cutting in, and no longer.
        sys.setswitchinterval(0.004)

    def get(self, key: Hashable, version: Hashable, make: Callable[[], T], pixels: int) -> T | None:
        """What `make` gives. Until that is ready: an earlier version under this key, or None."""
        order = self._orders.get(key)
        if order is None:
            order = self._orders[key] = _Order(version, self._start(make), pixels)
            self._trim()
        self._orders.move_to_end(key)
        if not order.collected and order.job.done():
            if order.job.exception():
                del self._orders[key]  # So that it is tried afresh once the cause is mended.
            if (result := order.job.result()) is not order.result:
                order.result = result
                _wake_up()  # A scene that gets it while drawing acts on it in its next update.
            order.collected = True
        # A running job is left to finish, so that a dragged map or window edge gets a picture now and then.
        if order.version != version and (order.job.done() or order.job.cancel()):
            order.version, order.job, order.pixels = version, self._start(make), pixels
            order.collected = False
        return cast("T | None", order.result)

    def picture(self, key: Hashable, size: tuple[int, int], draw: Callable[[], "Image"]) -> Surface | None:
        return self.get(key, size, lambda: to_surface(draw()), size[0] * size[1])

    def drop(self, owner: object) -> None:
        """Forget the work whose key begins with `owner`."""
        for key in [key for key in self._orders if isinstance(key, tuple) and key[0] is owner]:
            self._orders.pop(key).job.cancel()

    def finish(self) -> bool:
        """Wait for all work. Says whether there was any."""
        pending = [order.job for order in self._orders.values() if not order.job.done()]
        wait(pending)
        return bool(pending)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _start(self, make: Callable[[], T]) -> Future[T]:
        job = self._worker.submit(make)
        job.add_done_callback(lambda _: _wake_up())
        return job

    def _trim(self) -> None:
        pixels = sum(order.pixels for order in self._orders.values())
        while pixels > self.limit and len(self._orders) > 1:
            _, oldest = self._orders.popitem(last=False)
            oldest.job.cancel()
            pixels -= oldest.pixels
