"""What lies behind the top scene: the table, or for a dialog a dimmed still of the screen under it."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from worldwise_wonders.art.style import mix
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.compositor import Compositor
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.loop.scene_stack import SceneStack
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Look
from worldwise_wonders.words import language

if TYPE_CHECKING:
    from PIL.Image import Image


class Backdrop:
    def __init__(self, screen: Screen, stack: SceneStack) -> None:
        self._screen, self._stack = screen, stack
        self._under: tuple[Scene, Compositor, str] | None = None
        self._still = Surface((0, 0))  # Kept between dialogs, as a new one is slow to allocate.
        self._dimming: Tween | None = None
        self._dimmed = False

    def draw(self) -> bool:
        """False during the two frames in which the scene under a dialog is copied."""
        screen, compositor = self._screen, self._screen.painter.compositor
        if not self._stack.top.is_dialog:
            self._under = None
            self._draw_table()
            return True
        under = next(scene for scene in reversed(self._stack.scenes) if not scene.is_dialog)
        if self._under != (under, compositor, language()):
            self._draw_table()
            for widget in list(under.build(screen.painter.area)):
                widget.draw(screen.painter, Look())
            compositor.show()
            self._under, self._dimming = (under, compositor, language()), None
            return False
        if self._dimming is None:
            if self._still.size != compositor.screen.size:
                # Not in the screen's format: a Mac's has alpha, and the copy would be transparent.
                self._still = Surface(compositor.screen.size, 0, 32)
            self._still.blit(compositor.screen)
            self._dimming, self._dimmed = screen.clock.tween(theme.QUICK), False
            return False
        if self._dimming.done and not self._dimmed:
            self._still.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            compositor.changed(self._still)
            self._dimmed = True
        compositor.blit(self._still, (0, 0))
        if not self._dimmed:
            compositor.shade(mix(theme.WHITE, theme.DIMMED, self._dimming.share))
        return True

    def _draw_table(self) -> None:
        painter = self._screen.painter
        size = painter.size

        def draw() -> "Image":
            from worldwise_wonders.art.decor.tabletop import render_tabletop

            return render_tabletop(size)

        table = self._screen.pictures.picture("tabletop", size, draw)
        if table is None or table.size != size:
            painter.bar(painter.area, theme.TABLE)
        else:
            painter.compositor.blit(table, (0, 0))
