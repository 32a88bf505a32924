"""Opens the system's window."""

import os
from contextlib import suppress

import pygame

from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.ui.loop.desktop import first_size, least_size
from worldwise_wonders.words import tr

_SDL_HINTS = {
    # Without this, Windows stretches a low-resolution picture on a high-density screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Without this, Windows shows no list of candidates for an input method.
    "SDL_IME_SHOW_UI": "1",
    # A Mac marks the click itself, which is right even if Control went down in another window.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


class NoDisplay(UserError):
    def __init__(self) -> None:
        super().__init__(tr("There is no display to open the game on."))


def show_failure(message: str) -> None:
    """In the system's own box, which needs no window."""
    with suppress(pygame.error):  # The failure may be that there is no display.
        pygame.display.message_box(tr("WorldWise Wonders"), message, "error")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # With no display SDL falls back, unasked, to a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay
    if driver == "x11":
        # All drawing is done in memory. Passing it through OpenGL would only cost time and 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    desktops = pygame.display.get_desktop_sizes()
    size = size or first_size(desktops[0])
    window = pygame.Window(tr("WorldWise Wonders"), size, resizable=True, allow_high_dpi=True)
    window.minimum_size = least_size(desktops)
    window.set_icon(pygame.image.load(ASSETS / "icon.png"))
    return window
