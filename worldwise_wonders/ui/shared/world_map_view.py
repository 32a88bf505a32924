"""A world map that can be dragged, zoomed and clicked. It names no country."""

from collections.abc import Callable
from functools import partial

from PIL.Image import Image
from pygame import Surface, Vector2

from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_map import country_at, render_highlight, render_world_map
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.map_view import MapView
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Look


class WorldMapView(MapView[Viewport]):
    _picture_key = "world_map"

    def __init__(self, screen: Screen, pick: Callable[[str], object]) -> None:
        super().__init__(screen, Viewport.whole_world((800, 400)))
        self._pick = pick
        self.chosen: str | None = None
        self.is_drawn = False

    def _clicked(self) -> None:
        if code := country_at(self.view, *self._pointer()):
            self.chosen = code
            self._pick(code)

    def _render(self, view: Viewport) -> Image:
        return render_world_map(view)

    def _draw(self, painter: Painter, look: Look) -> None:
        view, pictures = self.view, self._screen.pictures
        drawn = self._show(
            painter, self._picture_key, None, lambda view: (to_surface(self._render(view)), None)
        )
        self.is_drawn = drawn is not None
        if drawn is None or drawn[0] != view:
            return
        pixels = view.size[0] * view.size[1]
        pointed = country_at(view, *self._pointer()) if look.hovered else None
        for role, code, opacity in (("pointed", pointed, 0.5), ("chosen", self.chosen, 1)):
            if lit := code and pictures.current(role, (view, code), partial(_highlight, view, code), pixels):
                surface, corner = lit
                painter.blit(
                    surface, Vector2(corner) / painter.scale + self._rect.topleft, "topleft", opacity
                )


def _highlight(view: Viewport, code: str) -> tuple[Surface, tuple[int, int]]:
    image, corner = render_highlight(view, code)
    return to_surface(image), corner
