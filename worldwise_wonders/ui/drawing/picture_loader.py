"""Draws pictures, and does other slow jobs, on a second thread, so that no frame waits for one."""

import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

import pygame
from pygame import Surface

from worldwise_wonders.words import language, pinned

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
# "ahead" waits for all that is wanted "now". "aside" has a thread of its own, for a job that only waits.
When = Literal["now", "ahead", "aside"]
_Job = tuple[Future[Any], Callable[[], Any]]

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
    when: When
    result: Any = None
    result_version: Hashable = None
    collected: bool = False


class PictureLoader:
    """Runs jobs by key, and keeps the most recently used results, up to `limit` pixels in all."""

    def __init__(self) -> None:
        self.limit = 0
        self._requests: OrderedDict[Hashable, _Request] = OrderedDict()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
        self._aside = ThreadPoolExecutor(thread_name_prefix="aside")
        self._now: deque[_Job] = deque()
        self._ahead: deque[_Job] = deque()
        self._endings: list[tuple[object, Callable[[], object]]] = []
        # Long enough for a frame to finish without this thread cutting in, and no longer.
        sys.setswitchinterval(0.004)

    @property
    def busy(self) -> bool:
        """Whether a picture that is wanted now has yet to be drawn."""
        return any(it.when == "now" and not it.job.done() for it in self._requests.values())

    def get(
        self, key: Hashable, version: Hashable, make: Callable[[], T], pixels: int, when: When = "now"
    ) -> T | None:
        """The result of `make`, which runs again whenever `version` or the language changes.

        Until it is ready, this returns the earlier result under this key, or None.
        """
        version = version, language()
        request = self._requests.get(key)
        if request is None:
            request = self._requests[key] = _Request(version, self._start(make, when), pixels, when)
            self._trim()
        self._requests.move_to_end(key)
        if not request.collected and request.job.done():
            if request.job.exception():
                del self._requests[key]  # So that the next request tries again.
            if (result := request.job.result()) is not request.result:
                request.result = result
                _wake_up()  # The scene may need another update to act on the result.
            request.result_version, request.collected = request.version, True
        # A running job is left to finish, so that a dragged map or window edge gets a picture now and then.
        is_stale, is_due = request.version != version, (request.when, when) == ("ahead", "now")
        if (is_stale and request.job.done()) or ((is_stale or is_due) and request.job.cancel()):
            request.version, request.job, request.pixels = version, self._start(make, when), pixels
            request.when, request.collected = when, False
        return cast("T | None", request.result)

    def current(
        self, key: Hashable, version: Hashable, make: Callable[[], T], pixels: int, when: When = "now"
    ) -> T | None:
        """As `get`, but never the result of an earlier version."""
        result = self.get(key, version, make, pixels, when)
        return result if self._requests[key].result_version == (version, language()) else None

    def job(self, key: Hashable, version: Hashable, work: Callable[[], T], when: When = "now") -> T | None:
        """As `current`, for work that makes no picture."""
        return self.current(key, version, work, 0, when)

    def picture(
        self, key: Hashable, size: tuple[int, int], draw: Callable[[], "Image"], when: When = "now"
    ) -> Surface | None:
        return self.get(key, size, lambda: to_surface(draw()), size[0] * size[1], when)

    def forget_waiting(self) -> None:
        """For a new screen, whose pictures should not wait for those of the last."""
        for key in [key for key, it in self._requests.items() if it.result is None and it.job.cancel()]:
            del self._requests[key]

    def on_drop(self, owner: object, end: Callable[[], object]) -> None:
        """Call `end` when the owner's work is dropped, or the loader is closed."""
        self._endings.append((owner, end))

    def drop(self, owner: object) -> None:
        """Forget the work whose key begins with `owner`."""
        for key in [key for key in self._requests if isinstance(key, tuple) and key[0] is owner]:
            self._requests.pop(key).job.cancel()
        for ending in [it for it in self._endings if it[0] is owner]:
            self._endings.remove(ending)
            ending[1]()

    def finish(self) -> bool:
        """Wait for all jobs. Returns whether any was unfinished."""
        pending = [request.job for request in self._requests.values() if not request.job.done()]
        wait(pending)
        return bool(pending)

    def close(self) -> None:
        while self._endings:
            self._endings.pop()[1]()
        self._worker.shutdown(cancel_futures=True)
        self._aside.shutdown(cancel_futures=True)

    def _start(self, make: Callable[[], T], when: When) -> Future[T]:
        make = pinned(make)
        job: Future[T] = self._aside.submit(make) if when == "aside" else Future()
        job.add_done_callback(lambda _: _wake_up())
        if when != "aside":
            (self._now if when == "now" else self._ahead).append((job, make))
            self._worker.submit(self._run_next)
        return job

    def _run_next(self) -> None:
        job, make = (self._now or self._ahead).popleft()
        if job.set_running_or_notify_cancel():
            try:
                job.set_result(make())
            except BaseException as error:
                job.set_exception(error)

    def _trim(self) -> None:
        pixels = sum(request.pixels for request in self._requests.values())
        while pixels > self.limit and len(self._requests) > 1:
            _, oldest = self._requests.popitem(last=False)
            oldest.job.cancel()
            pixels -= oldest.pixels
