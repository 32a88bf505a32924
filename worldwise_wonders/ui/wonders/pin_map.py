"""The world map on which a player puts a pin. It names no country, and shows no pin."""

from collections.abc import Callable, Hashable

from pygame import FRect, Surface

from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_map import render_world_map
from worldwise_wonders.content.world.world_plane import WIDTH, unproject
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.map_view import MapView, draw_moved
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.click_guard import DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Look, Widget
from worldwise_wonders.ui.widgets.layout import centred

HEAD = 40  # The width of a pin's round head.
HEAD_ABOVE = 34  # From a pin's point to the middle of its head.


def whole_world(screen: Screen, size: tuple[int, int]) -> Surface | None:
    """Starts drawing it off the window's thread. Gives it once it is ready."""
    view = Viewport.whole_world(size)
    return screen.pictures.current(
        "pin_map", size, lambda: to_surface(render_world_map(view)), size[0] * size[1]
    )


def draw_world(screen: Screen, rect: FRect, view: Viewport) -> None:
    """Any view, scaled from the one picture of the whole world."""
    painter = screen.painter
    painter.border(rect, theme.BRASS_DARK)
    painter.bar(rect, theme.SEA)
    if picture := whole_world(screen, view.size):
        for copy in (-1, 0, 1):
            home, east = Viewport.whole_world(view.size), copy * WIDTH * view.scale
            draw_moved(painter.compositor, painter.px_rect(rect), picture, home, view, east)


def draw_pin(painter: Painter, face: Widget, colour: str, point: tuple[float, float]) -> None:
    """A round head with the player's `face` in it, on a needle that ends at `point`."""
    (x, y), paint = face.rect.center, theme.PLAYER_COLOURS[colour]
    painter.polygon([point, (x - HEAD / 4, y + HEAD / 4), (x + HEAD / 4, y + HEAD / 4)], paint, theme.INK)
    painter.box(centred((x, y), HEAD + 4, HEAD + 4), theme.IVORY, paint, radius=HEAD, edge_width=3.5)
    face.draw(painter, Look())


class PinMap(MapView[Viewport]):
    """Each player gets a new one, so that it does not show where the one before had zoomed in."""

    def __init__(self, screen: Screen, key: Hashable, seat: Seat, pin: Callable[[Spot], object]) -> None:
        super().__init__(screen, Viewport.whole_world((800, 400)))
        self._key, self._seat, self._pin = key, seat, pin
        self._guard = ClickGuard(screen.clock, DOUBLE_CLICK_SECONDS)
        self._guard.restart()

    @property
    def ready(self) -> bool:
        return not self._guard.is_active

    def _clicked(self) -> None:
        if self.ready:
            lon, lat = unproject(self.view.to_plane(self._pointer()))
            self._pin(Spot(round(lat, 2), round(lon, 2)))

    def _draw(self, painter: Painter, look: Look) -> None:
        view, screen = self.view, self._screen
        draw_world(screen, self._rect, view)
        if view.zoom > 1.01:
            pixels = view.size[0] * view.size[1]
            if drawn := screen.pictures.get(
                self._key, view, lambda: (view, to_surface(render_world_map(view))), pixels
            ):
                draw_moved(painter.compositor, painter.px_rect(self._rect), drawn[1], drawn[0], view)
        # The pin waits for the pointer to move, or it would stand just where the last one was hidden.
        if look.hovered and not (self._has_keyboard or screen.controls.dragging or screen.controls.resting):
            x, y = self._pointer_on_screen()
            face = portrait(screen, centred((x, y - HEAD_ABOVE), HEAD, HEAD), self._seat)
            draw_pin(painter, face, self._seat.colour, (x, y))
