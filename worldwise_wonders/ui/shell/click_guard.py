"""Keeps the second half of a double click off whatever the first half has brought up."""

from worldwise_wonders.ui.drawing.motion import Clock

DOUBLE_CLICK_SECONDS = 0.4
SLOW_DOUBLE_CLICK_SECONDS = 0.5


class ClickGuard:
    """While it is active, a click or a key was meant for what was there before."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._wait = clock.timer(0)

    @property
    def is_active(self) -> bool:
        return not self._wait.done

    def restart(self) -> None:
        self._wait = self._clock.timer(self._seconds)

    def stop(self) -> None:
        self._wait = self._clock.timer(0)
