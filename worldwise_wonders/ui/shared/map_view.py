"""A map that can be dragged and zoomed, by pointer, wheel, buttons or keys."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect, Rect, Surface, Vector2

from worldwise_wonders.art.world.viewport import PlaneView
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.compositor import Compositor
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import Message, tr

ViewT = TypeVar("ViewT", bound=PlaneView)
T = TypeVar("T")

_ZOOMS = (
    ("+", 2.2, (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)),
    ("−", 1 / 2.2, (pygame.K_MINUS, pygame.K_KP_MINUS)),
)
_STEERS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_STEER_UNITS = 16
_KEYS_HINT = Message("Arrows move, + and − zoom, Enter picks, Tab leaves the map")


class MapView(Generic[ViewT]):
    _layers = 1  # How many pictures of the map's size a rendering keeps in memory.

    def __init__(self, screen: Screen, view: ViewT) -> None:
        self._screen = screen
        self.view = self._home = view
        self._rect = FRect(0, 0, 2, 1)
        self._last_click: tuple[float, float] | None = None  # In the map's own coordinates.
        self._cross_hair = Vector2()  # The keyboard's cross-hair, in pixels from the middle.

    def build(self, rect: FRect) -> Iterator[Widget]:
        """The map with zoom buttons in a corner. Tab skips them, as the map has keys for zooming."""
        yield self._surface(rect)
        corner = Space(FRect(rect.left + 8, rect.bottom - 92, 40, 84))
        for sign, factor, _ in _ZOOMS:
            yield self._zoom_button(corner.top(40, 4), sign, factor, focusable=False)

    def build_with_bar(self, rect: FRect, bar: Space) -> Iterator[Widget]:
        """The map, with its buttons at the left of `bar`."""
        yield self._surface(rect)
        for sign, factor, keys in _ZOOMS:
            button = self._zoom_button(bar.left(42, 4), sign, factor, focusable=True)
            button.shortcut = keys[0]
            yield button
        bar.left(0, 8)
        yield Button(bar.left(136), tr("Whole map"), key="whole map", on_click=self.show_all)

    def show_all(self) -> None:
        self._jump_to(self._home.resized(self.view.size))

    def _jump_to(self, view: ViewT) -> None:
        self.view, self._last_click, self._cross_hair = view, None, Vector2()

    def _draw(self, painter: Painter, look: Look) -> None:
        raise NotImplementedError

    def _clicked(self) -> None:
        """Called after a click at `_pointer()`. Override it if something on the map can be picked."""

    def _same_map(self, other: ViewT) -> bool:
        """Whether a picture of `other` can stand in for this view."""
        return True

    def _show(
        self, painter: Painter, key: Hashable, content: Hashable, render: Callable[[ViewT], tuple[Surface, T]]
    ) -> tuple[ViewT, T] | None:
        """Draw the latest rendering. Returns the view it was made for, and `render`'s second result."""
        view, frame = self.view, painter.px_rect(self._rect)
        painter.border(self._rect, theme.BRASS_DARK)
        pixels = self._layers * frame.w * frame.h
        drawn = self._screen.pictures.get(key, (view, content), lambda: (view, *render(view)), pixels)
        if drawn and not self._same_map(drawn[0]):
            drawn = None
        if drawn is None or drawn[0] != view:
            painter.bar(self._rect, theme.SEA)
        if drawn is None:
            return None
        draw_moved(painter.compositor, frame, drawn[1], drawn[0], view)
        return drawn[0], drawn[2]

    def _surface(self, rect: FRect) -> Widget:
        self._rect, size = rect, self._screen.painter.px_size(rect.size)
        if self.view.size != size:
            self.view, self._cross_hair = self.view.resized(size), Vector2()
        return Drawing(
            rect,
            self._draw_with_cross_hair,
            key="map",
            on_key=self._steer,
            on_click=self._click,
            on_drag=self._pan,
            on_wheel=lambda clicks: self._zoom(1.4 ** max(-3, min(3, clicks)), self._pointer()),
        )

    def _zoom_button(self, rect: FRect, sign: str, factor: float, *, focusable: bool) -> Widget:
        zoom = partial(self._zoom_by_button, factor)
        return Button(
            rect, sign, lettering=theme.LEAD, key=f"zoom:{sign}", focusable=focusable, on_click=zoom
        )

    @property
    def _has_keyboard(self) -> bool:
        return self._screen.controls.by_keyboard and self._screen.nav.top.focus == "map"

    def _pointer(self) -> tuple[float, float]:
        """In the map's pixels: the cross-hair while the map has the keyboard, or else the mouse."""
        x, y = (self._screen.controls.pointer - self._rect.topleft) * self._screen.painter.scale
        if self._has_keyboard:
            x, y = Vector2(self.view.size) / 2 + self._cross_hair
        return x, y

    def _pointer_on_screen(self) -> Vector2:
        return Vector2(self._pointer()) / self._screen.painter.scale + self._rect.topleft

    def _steer(self, key: int) -> bool:
        """The map moves under the cross-hair. Where the map can go no further, the cross-hair moves."""
        self._screen.controls.by_keyboard = True  # Even if the mouse has been nudged.
        if key in (pygame.K_RETURN, pygame.K_SPACE):
            self._click()
            return True
        factor = next((factor for _, factor, keys in _ZOOMS if key in keys), 1)
        if factor == 1 and key not in _STEERS:
            return False
        x, y = Vector2(_STEERS.get(key, (0, 0))) * self._screen.painter.px(_STEER_UNITS) + self._pointer()
        target = self.view.to_plane((x, y))
        self.view = replace(self.view.zoomed(factor, (x, y)), centre=target).clamped()
        (x, y), (width, height) = self.view.to_pixel(target), self.view.size
        self._cross_hair = Vector2(
            min(max(x, 1), width - 1) - width / 2, min(max(y, 1), height - 1) - height / 2
        )
        return True

    def _draw_with_cross_hair(self, painter: Painter, look: Look) -> None:
        self._draw(painter, look)
        if self._has_keyboard:
            strip = Space(self._rect.inflate(-112, -12)).bottom(28)
            painter.box(strip, theme.PANEL, radius=8)
            painter.text(_KEYS_HINT(), theme.NOTE, strip.inflate(-16, 0), "centre")
            at = self._pointer_on_screen()
            for colour, width in ((theme.WHITE, 4), (theme.INK, 2)):
                for way in _STEERS.values():
                    size = (12 * abs(along) + width for along in way)
                    painter.bar(centred(at + Vector2(way) * 13, *size), colour)

    def _draw_tag(self, painter: Painter, text: str) -> None:
        """Draw a label above the pointer."""
        if not self._screen.controls.dragging:
            draw_name_tag(painter, text, self._pointer_on_screen(), self._rect)

    def _click(self) -> None:
        self._last_click = self.view.to_plane(self._pointer())
        self._clicked()

    def _pan(self, moved: Vector2) -> None:
        self.view, self._last_click = self.view.panned(*(moved * self._screen.painter.scale)), None

    def _zoom(self, factor: float, about: tuple[float, float]) -> None:
        self.view = self.view.zoomed(factor, about)

    def _zoom_by_button(self, factor: float) -> None:
        width, height = self.view.size
        self._zoom(
            factor, self.view.to_pixel(self._last_click) if self._last_click else (width / 2, height / 2)
        )


def draw_moved(
    compositor: Compositor,
    frame: Rect,
    picture: Surface,
    drawn_for: PlaneView,
    view: PlaneView,
    east: float = 0,
) -> None:
    """Until the new view is drawn, the last picture is shifted and scaled to stand in for it.

    `east` is a further shift in pixels, for a map that wraps round.
    """
    ratio = view.scale / drawn_for.scale
    corner = Vector2(view.to_pixel(drawn_for.centre)) - Vector2(picture.size) * ratio / 2 + (east, 0)
    seen = Rect(-corner / ratio, Vector2(frame.size) / ratio).inflate(2, 2).clip(picture.get_rect())
    if seen:
        at = corner + frame.topleft
        if ratio != 1:
            picture = pygame.transform.scale_by(picture.subsurface(seen), ratio)
            at += Vector2(seen.topleft) * ratio
        compositor.blit(picture, (round(at.x), round(at.y)), frame)
