"""Time and easing. The clock knows when nothing moves, so that the app can sleep."""

import time
from collections.abc import Callable
from dataclasses import dataclass


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


class Clock:
    def __init__(self, source: Callable[[], float] = time.monotonic) -> None:
        self._source = source
        self.now = source()
        self.skips = 0
        self.speed = 1.0
        self.reduced_motion = False
        self._busy_until = self.now

    def tick(self) -> None:
        self.now = self._source()

    @property
    def busy(self) -> bool:
        return self.now < self._busy_until

    def tween(self, seconds: float, delay: float = 0) -> "Tween":
        """An animation. It follows the speed setting, and `skip` ends it."""
        stretch = 0 if self.reduced_motion else 1 / self.speed
        return self._start(seconds * stretch, delay * stretch, self.skips)

    def pause(self, seconds: float) -> "Tween":
        """Time for the players to read or look. Reduced motion keeps it, and `skip` ends it."""
        return self._start(seconds, 0, self.skips)

    def timer(self, seconds: float) -> "Tween":
        """A wait that is part of the game, and cannot be skipped."""
        return self._start(seconds, 0, None)

    def wake_at(self, moment: float) -> None:
        """Frames go on until then."""
        self._busy_until = max(self._busy_until, moment)

    def skip(self) -> None:
        self.skips += 1

    def _start(self, seconds: float, delay: float, skips: int | None) -> "Tween":
        self._busy_until = max(self._busy_until, self.now + delay + seconds)
        return Tween(self, self.now + delay, seconds, skips)


@dataclass(frozen=True, slots=True)
class Tween:
    clock: Clock
    start: float
    seconds: float
    skips: int | None

    @property
    def share(self) -> float:
        """How far it has got, from 0 to 1."""
        now = self.clock.now
        if now >= self.start + self.seconds or self.skips not in (None, self.clock.skips):
            return 1.0
        return 0.0 if now <= self.start else (now - self.start) / self.seconds

    @property
    def eased(self) -> float:
        return ease_out(self.share)

    @property
    def done(self) -> bool:
        return self.share >= 1
