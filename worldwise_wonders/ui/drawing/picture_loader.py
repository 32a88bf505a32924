"""Draws pictures on a second thread, so that no frame waits for one."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

import pygame
from pygame import Surface

from worldwise_wonders.words import language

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
class _Request:
    version: Hashable
    job: Future[Any]
    pixels: int
    result: Any = None
    collected: bool = False


class PictureLoader:
    """Runs jobs by key, and keeps the most recently used results, up to `limit` pixels in all."""

    def __init__(self) -> None:
        self.limit = 0
        self._requests: OrderedDict[Hashable, _Request] = OrderedDict()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
        # Long enough for a frame to finish without this thread cutting in, and no longer.
        sys.setswitchinterval(0.004)

    def get(self, key: Hashable, version: Hashable, make: Callable[[], T], pixels: int) -> T | None:
        """The result of `make`, which runs again whenever `version` or the language changes.

        Until it is ready, this returns the earlier result under this key, or None.
        """
        version = version, language()
        request = self._requests.get(key)
        if request is None:
            request = self._requests[key] = _Request(version, self._start(make), pixels)
            self._trim()
        self._requests.move_to_end(key)
        if not request.collected and request.job.done():
            if request.job.exception():
                del self._requests[key]  # So that the next request tries again.
            if (result := request.job.result()) is not request.result:
                request.result = result
                _wake_up()  # The scene may need another update to act on the result.
            request.collected = True
        # A running job is left to finish, so that a dragged map or window edge gets a picture now and then.
        if request.version != version and (request.job.done() or request.job.cancel()):
            request.version, request.job, request.pixels = version, self._start(make), pixels
            request.collected = False
        return cast("T | None", request.result)

    def picture(self, key: Hashable, size: tuple[int, int], draw: Callable[[], "Image"]) -> Surface | None:
        return self.get(key, size, lambda: to_surface(draw()), size[0] * size[1])

    def drop(self, owner: object) -> None:
        """Forget the work whose key begins with `owner`."""
        for key in [key for key in self._requests if isinstance(key, tuple) and key[0] is owner]:
            self._requests.pop(key).job.cancel()

    def finish(self) -> bool:
        """Wait for all jobs. Returns whether any was unfinished."""
        pending = [request.job for request in self._requests.values() if not request.job.done()]
        wait(pending)
        return bool(pending)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _start(self, make: Callable[[], T]) -> Future[T]:
        job = self._worker.submit(make)
        job.add_done_callback(lambda _: _wake_up())
        return job

    def _trim(self) -> None:
        pixels = sum(request.pixels for request in self._requests.values())
        while pixels > self.limit and len(self._requests) > 1:
            _, oldest = self._requests.popitem(last=False)
            oldest.job.cancel()
            pixels -= oldest.pixels
