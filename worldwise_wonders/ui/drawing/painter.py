"""Draws in layout units at the window's real resolution."""

import math
import time
from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from worldwise_wonders.art.text.fonts import undrawable
from worldwise_wonders.art.text.layout import lay_out, width_of
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing import lettering, surfaces
from worldwise_wonders.ui.drawing.compositor import Compositor
from worldwise_wonders.ui.drawing.lettering import Align
from worldwise_wonders.ui.drawing.surfaces import Size, SurfaceCache
from worldwise_wonders.ui.theme import Paint, TextStyle

_CACHED_SCREENS = 2
_ROOM_FOR_OPTIONAL_WORK = 0.002  # Seconds into a frame.
_TALL = 10_000
_SNUG_SHARE = 0.7
_SMALLEST_TEXT = 8  # Layout units.
_ANCHORS = {"left": "midleft", "centre": "center", "right": "midright"}
_WITH_ALPHA = Surface((1, 1), pygame.SRCALPHA)

# A star or polygon for each player's colour, for those who cannot tell the colours apart.
# Each is its number of points, its inner radius, and its rotation in degrees.
_EMBLEMS = dict(
    zip(
        theme.PLAYER_COLOURS,
        [(3, 0.5, 0), (4, 0.707, 45), (5, 0.45, 0), (4, 0.4, 0), (6, 0.866, 0), (3, 0.25, 180)],
        strict=True,
    )
)


def _polygon(screen: Surface, corners: Sequence[Point], fill: Paint, edge: Paint) -> None:
    pygame.draw.polygon(screen, fill, corners)
    box = pygame.draw.aalines(screen, edge, True, corners)
    if screen.get_masks()[3]:  # Smoothing leaves the odd pixel of a Mac's window a little clear.
        screen.fill((0, 0, 0, 255), box, pygame.BLEND_RGBA_MAX)


def _faded(screen: Surface, surface: Surface, corner: Size, alpha: int) -> None:
    surface.set_alpha(alpha)
    screen.blit(surface, corner)
    surface.set_alpha(255)


class Painter:
    """Made anew when the window's size changes."""

    def __init__(self, screen: Surface, text_scale: float = 1) -> None:
        self.text_scale = text_scale
        self.compositor = Compositor(screen)
        self.size = screen.size
        self.scale = min(screen.width / theme.LAYOUT_SIZE[0], screen.height / theme.LAYOUT_SIZE[1])
        self.area = FRect(0, 0, screen.width / self.scale, screen.height / self.scale)
        self.cache = SurfaceCache(_CACHED_SCREENS * screen.width * screen.height)
        # Rotated cards and faded maps are short-lived. In the main cache they would evict text and buttons.
        self._short_lived = SurfaceCache(screen.width * screen.height)
        self.offset = Vector2()
        self.missing_letters = ""  # The latest letters that were drawn as boxes because no font has them.
        self.put_off_work = False  # Something was left for later, so another frame is needed.
        self._optional_until = 0.0
        # After a frame that skipped optional work, the next does one piece of it however late it is.
        self._owes_work = self._skipped_work = False

    def begin_frame(self, started: float) -> None:
        """`started` is when the frame's work began, by `time.perf_counter`."""
        self.compositor.begin()
        self._optional_until = started + _ROOM_FOR_OPTIONAL_WORK
        self.put_off_work, self._owes_work, self._skipped_work = False, self._skipped_work, False

    def clip(self, rect: FRect | None) -> None:
        self.compositor.clip(rect and self.px_rect(rect))

    def px(self, units: float) -> int:
        pixels = round(units * self.scale)
        return pixels if pixels > 1 else 1

    def px_size(self, size: Point) -> Size:
        width, height = round(size[0] * self.scale), round(size[1] * self.scale)
        return width if width > 1 else 1, height if height > 1 else 1

    def px_point(self, point: Point) -> Size:
        return round((point[0] + self.offset.x) * self.scale), round((point[1] + self.offset.y) * self.scale)

    def px_rect(self, rect: FRect) -> Rect:
        return Rect(self.px_point(rect.topleft), self.px_size(rect.size))

    def blit(self, surface: Surface, point: Point, anchor: str = "center", opacity: float = 1) -> None:
        at = self.px_point(point)
        if anchor != "topleft":
            at = surface.get_rect(**{anchor: at}).topleft
        if opacity >= 1:
            self.compositor.blit(surface, at)
        elif opacity > 0:
            # SDL blends an opaque surface thirty times slower than one with its own alpha channel.
            if not surface.get_masks()[3]:
                surface = self._short_lived.get(
                    ("with alpha", surface), partial(surface.convert, _WITH_ALPHA)
                )
            self.compositor.add(Rect(at, surface.size), _faded, surface, at, round(255 * opacity))

    def if_time(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """The cached surface, made now if this frame has time to spare. None if it must wait."""
        if (found := self._short_lived.find(key)) is not None:
            return found
        if time.perf_counter() > self._optional_until and not self._owes_work:
            self.put_off_work = self._skipped_work = True
            return None
        self._owes_work = False
        return self._short_lived.get(key, make)

    def still(self, key: Hashable, rect: FRect, ground: Paint, draw: Callable[[], object]) -> None:
        """What `draw` paints in `rect`, kept as one picture. For many small parts that seldom change."""

        def make() -> Surface:
            surface, outer = Surface(self.px_size(rect.size), 0, 32), (self.compositor, self.offset)
            self.compositor, self.offset = Compositor(surface), -Vector2(rect.topleft)
            try:
                self.compositor.fill(ground, surface.get_rect())
                draw()
                self.compositor.show()
            finally:
                self.compositor, self.offset = outer
            return surface

        self.blit(self._short_lived.get((key, rect.size), make), rect.topleft, "topleft")

    def box(
        self,
        rect: FRect,
        fill: Paint,
        edge: Paint | None = None,
        *,
        radius: float = theme.RADIUS,
        edge_width: float = 1,
        sheen: bool = False,
    ) -> None:
        size = max(3, round(rect.w * self.scale)), max(3, round(rect.h * self.scale))
        if not sheen and len(fill) == len(edge or fill) == 3 and size[1] > self.px(4 * radius + 60):
            self._tall_box(self.px_rect(rect), fill, edge, self.px(radius), edge_width * self.scale)
            return

        def make() -> Surface:
            made = surfaces.rounded(size, self.px(radius), fill, edge, edge_width * self.scale)
            return surfaces.sheen(made) if sheen else made

        self.blit(
            self.cache.get((size, fill, edge, radius, edge_width, sheen), make), rect.topleft, "topleft"
        )

    def _tall_box(self, rect: Rect, fill: Paint, edge: Paint | None, radius: int, edge_width: float) -> None:
        """Only its two ends are kept as a picture: the middle is quicker to fill than to copy."""
        size = max(3, rect.w), 2 * radius + 1
        ends = self.cache.get(
            ("ends", size, fill, edge, edge_width),
            lambda: surfaces.rounded(size, radius, fill, edge, edge_width),
        )
        for top, y in ((rect.y, rect.y), (rect.bottom - size[1], rect.bottom - radius)):
            self.compositor.blit(ends, (rect.x, top), Rect(rect.x, y, rect.w, radius))
        middle, side = rect.inflate(0, -2 * radius), max(1, round(edge_width))
        self.compositor.fill(fill, middle)
        for x in (middle.left, middle.right - side) if edge else ():
            self.compositor.fill(edge or fill, Rect(x, middle.y, side, middle.h))

    def ring(self, rect: FRect, colour: Paint, radius: float = theme.RADIUS, width: float = 3) -> None:
        self.box(rect, (*colour[:3], 0), colour, radius=radius, edge_width=width)

    def shadow(self, rect: FRect, blur: float = 14, paint: Paint = (0, 0, 0, 130), drop: float = 5) -> None:
        size = self.px_size(rect.size)
        made = self.cache.get(
            ("shadow", size, blur, paint), lambda: surfaces.shadow(size, self.px(blur), paint)
        )
        self.blit(made, (rect.centerx, rect.centery + drop))

    def bar(self, rect: FRect, colour: Paint) -> None:
        self.compositor.fill(colour, self.px_rect(rect))

    def polygon(self, corners: Sequence[Point], fill: Paint, edge: Paint) -> None:
        xs, ys = zip(*((Vector2(corner) + self.offset) * self.scale for corner in corners), strict=True)
        box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(6, 6)
        self.compositor.add(box, _polygon, tuple(zip(xs, ys, strict=True)), fill, edge)

    def circle(self, rect: FRect, colour: Paint, width: float) -> None:
        """An opaque ring that is too large to keep as a picture."""
        box = self.px_rect(rect)
        self.compositor.add(
            box.inflate(4, 4), pygame.draw.aacircle, colour, box.center, box.w / 2, self.px(width)
        )

    def border(self, rect: FRect, colour: Paint = theme.BRASS) -> None:
        """A square frame round a picture."""
        width = self.px(2)
        box = self.px_rect(rect).inflate(2 * width, 2 * width)
        self.compositor.add(box, pygame.draw.rect, colour, tuple(box), width)

    def emblem(self, colour: str, centre: Point, diameter: float) -> None:
        def make() -> Surface:
            points, dent, turn = _EMBLEMS[colour]
            corners = []
            for step in range(2 * points):
                angle, reach = math.radians(turn + step * 180 / points), dent if step % 2 else 1
                corners.append((reach * math.sin(angle), -reach * math.cos(angle)))
            return surfaces.emblem(self.px(diameter), corners, theme.PLAYER_COLOURS[colour])

        self.blit(self.cache.get(("emblem", colour, diameter), make), centre)

    def text(
        self, text: str, style: TextStyle, rect: FRect, align: Align = "left", *, wrap: bool = False
    ) -> None:
        """Centred from top to bottom of `rect`, and made to fit it."""
        box, margin = self.px_size(rect.size), self.px(style.size / 5)

        def make() -> Surface:
            self.missing_letters = undrawable(text) or self.missing_letters
            return lettering.render(
                self._fit(text, style, box, wrap), style.font, style.colour, align, margin
            )

        anchor = _ANCHORS[align]
        point = getattr(rect.inflate(2 * margin / self.scale, 0), anchor)
        self.blit(self.cache.get((text, style, box, align, wrap), make), point, anchor)

    def text_width(self, text: str, style: TextStyle) -> float:
        return math.ceil(width_of(text, style.font) * self._text_pixels(style)) / self.scale

    def text_height(self, text: str, style: TextStyle, width: float) -> float:
        """The height of a box in which the wrapped text keeps its full size."""
        return (self._fit(text, style, self.px_size((width, _TALL)), True).height + 1) / self.scale

    def caret(self, text: str, style: TextStyle, index: int) -> float:
        """How far from the left of one line of text its caret stands."""
        return lay_out(text, style.font)[0].caret(index) * self._text_pixels(style) / self.scale

    def _text_pixels(self, style: TextStyle) -> int:
        return self.px(style.size * self.text_scale)

    def _fit(self, text: str, style: TextStyle, box: Size, wrap: bool) -> lettering.Block:
        snug = self.px(style.size * _SNUG_SHARE)
        sizes = lettering.Sizes(self._text_pixels(style), snug, min(snug, self.px(_SMALLEST_TEXT)))
        return lettering.fit(text, style.font, sizes, box, wrap)

    def picture(self, surface: Surface | None, rect: FRect, opacity: float = 1) -> None:
        """Fill `rect`. A picture of another size stands in only while the right one is being drawn."""
        if surface is None:
            return
        size = self.px_size(rect.size)
        if max(abs(surface.width - size[0]), abs(surface.height - size[1])) > 2:
            surface = pygame.transform.scale(surface, size)
        self.blit(surface, rect.topleft, "topleft", opacity)
