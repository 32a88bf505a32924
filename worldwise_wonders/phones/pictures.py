"""The pictures that phones are shown. An address is drawn by lot, so it says nothing of what it shows."""

import io
import secrets
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from PIL.Image import Image

from worldwise_wonders.words import language, pinned

FOLDER = "/pictures/"
_MOST_KEPT = 400

Reading = Callable[[float, float], str | None]
"""What lies at a pixel of a map, in the words that its blank takes. None if nothing does."""


@dataclass(frozen=True)
class Drawn:
    webp: bytes
    size: tuple[int, int]
    reading: Reading | None


@dataclass(frozen=True)
class Picture:
    address: str
    drawn: Future[Drawn]


def _encoded(draw: Callable[[], Image | tuple[Image, Reading]]) -> Drawn:
    made = draw()
    image, reading = made if isinstance(made, tuple) else (made, None)
    image.save(data := io.BytesIO(), "WEBP", quality=85, method=1)
    return Drawn(data.getvalue(), image.size, reading)


class Pictures:
    """Drawn on a thread of their own. Only `find` may be called off the window's thread."""

    def __init__(self, on_drawn: Callable[[], object]) -> None:
        self._on_drawn = on_drawn
        self._by_key: OrderedDict[Hashable, Picture] = OrderedDict()
        self._by_address: dict[str, Picture] = {}
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="phone_pictures")

    def order(self, key: Hashable, draw: Callable[[], Image | tuple[Image, Reading]]) -> Picture:
        key = key, language()
        if key not in self._by_key:
            picture = Picture(FOLDER + secrets.token_hex(16), self._worker.submit(_encoded, pinned(draw)))
            self._by_key[key] = self._by_address[picture.address] = picture
            picture.drawn.add_done_callback(lambda _: self._on_drawn())
            if len(self._by_key) > _MOST_KEPT:
                del self._by_address[self._by_key.popitem(last=False)[1].address]
        self._by_key.move_to_end(key)
        return self._by_key[key]

    def find(self, address: str) -> Picture | None:
        return self._by_address.get(address)

    def forget(self) -> None:
        for picture in self._by_key.values():
            picture.drawn.cancel()
        self._by_key, self._by_address = OrderedDict(), {}

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
