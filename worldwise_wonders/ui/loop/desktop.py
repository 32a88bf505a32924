"""How much of the desktop the window takes: its first size, its least, and full screen."""

from collections.abc import Sequence

import pygame

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.surfaces import Size
from worldwise_wonders.ui.shell.keys import Keystroke

# The rest of the height is for the title bar, and for a task bar or dock.
_WIDTH_SHARE, _HEIGHT_SHARE = 0.96, 0.84
_WIDEST, _TALLEST = 16 / 9, 4 / 3
# A Mac's full screen leaves out the strip beside the camera. A menu bar and a title bar together are taller.
_CAMERA_POINTS = 45


def first_size(desktop: Size) -> Size:
    """A share of the desktop, so that it does not matter whether the system counts in pixels or points."""
    width, height = desktop[0] * _WIDTH_SHARE, desktop[1] * _HEIGHT_SHARE
    return round(min(width, height * _WIDEST)), round(min(height, width / _TALLEST))


def least_size(desktops: Sequence[Size]) -> Size:
    """The window may be dragged to any of them."""
    widths, heights = zip(theme.SMALLEST_WINDOW, *map(first_size, desktops), strict=True)
    return min(widths), min(heights)


class FullScreen:
    """A Mac has its own ways in and out, such as the green button. Of those SDL 2 reports only a new size."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._mac = pygame.display.get_driver() == "cocoa"
        self.on = False
        self._asked: Size | None = None  # The size of a full screen that SDL was asked for.

    def switch(self, on: bool) -> None:
        if on == self.on:
            return
        if not self._asked:  # Even on the way out: SDL leaves only a full screen that it was asked for.
            self._window.set_fullscreen(desktop=True)
        if not on:
            self._window.set_windowed()
        self.on, self._asked = on, self._window.size if on else None

    def is_switched_by(self, stroke: Keystroke) -> bool:
        """A Mac's Window menu handles its own key, unless SDL has disabled it. Do not switch twice."""
        by_the_menu = self._mac and stroke.is_mac_full_screen and not self._asked
        return stroke.is_full_screen and not by_the_menu

    def follow_size(self) -> None:
        if not self._mac:
            return
        width, height = self._window.size
        self.on = (width, height) == self._asked or any(
            width == across and 0 <= down - height <= _CAMERA_POINTS
            for across, down in pygame.display.get_desktop_sizes()
        )
        if self._asked and not self.on:
            self._window.set_windowed()  # Otherwise SDL would keep the menu's item disabled.
            self._asked = None
