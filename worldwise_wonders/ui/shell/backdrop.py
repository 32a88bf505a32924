"""What lies behind the top scene: the table, or for a dialog a dimmed still of the screen under it."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from worldwise_wonders.art.style import mix
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.stage import Stage
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Look

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.ui.shell.app import App


class Backdrop:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._under: tuple[Scene, Stage] | None = None
        self._still = Surface((0, 0))  # Kept between dialogs: fresh memory costs more than the copy.
        self._dimming: Tween | None = None
        self._dimmed = False

    def draw(self) -> bool:
        """False while the still is being taken, which uses up two frames."""
        app, stage = self._app, self._app.painter.stage
        if not app.scene.is_dialog:
            self._under = None
            self._draw_table()
            return True
        under = next(scene for scene in reversed(app.scenes) if not scene.is_dialog)
        if self._under != (under, stage):
            self._draw_table()
            for widget in list(under.build(app.painter.area)):
                widget.draw(app.painter, Look())
            stage.show()
            self._under, self._dimming = (under, stage), None
            return False
        if self._dimming is None:
            if self._still.size != stage.screen.size:
                # Not in the screen's format: a Mac's has alpha, and the still would come out clear.
                self._still = Surface(stage.screen.size, 0, 32)
            self._still.blit(stage.screen)
            self._dimming, self._dimmed = app.clock.tween(theme.QUICK), False
            return False
        if self._dimming.done and not self._dimmed:
            self._still.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            stage.changed(self._still)
            self._dimmed = True
        stage.blit(self._still, (0, 0))
        if not self._dimmed:
            stage.shade(mix(theme.WHITE, theme.DIMMED, self._dimming.share))
        return True

    def _draw_table(self) -> None:
        painter = self._app.painter
        size = painter.size

        def draw() -> "Image":
            from worldwise_wonders.art.decor.tabletop import render_tabletop

            return render_tabletop(size)

        table = self._app.studio.picture("tabletop", size, draw)
        if table is None or table.size != size:
            painter.bar(painter.area, theme.TABLE)
        else:
            painter.stage.blit(table, (0, 0))
