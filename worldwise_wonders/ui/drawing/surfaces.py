"""Anti-aliased shapes in pixels, and a cache to keep them in. pygame's own shapes are jagged."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from worldwise_wonders.ui.theme import INK, Paint

Size = tuple[int, int]

_OVERSAMPLE = 4
_GENTLE_CURVE = 50  # From this radius on, less oversampling will do.


class SurfaceCache:
    """Keeps the most recently used surfaces, up to `limit` pixels in all."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._kept[key] = make()
            self._pixels += surface.width * surface.height
            while self._pixels > self.limit and len(self._kept) > 1:
                _, oldest = self._kept.popitem(last=False)
                self._pixels -= oldest.width * oldest.height
        return surface


def _blank(size: Size, like: Paint) -> Surface:
    # Scaling averages in the colour of clear pixels too; black ones would leave a dark fringe.
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*like[:3], 0))
    return surface


def _stretch_middle(tile: Surface, size: Size) -> Surface:
    """Grow a square tile to `size` by repeating its middle row and column. Its side must be odd."""
    corner = tile.width // 2
    width, height = size
    strip = Surface((width, tile.height), pygame.SRCALPHA)
    pygame.transform.scale(tile.subsurface(corner, 0, 1, tile.height), strip.size, strip)
    for source_x, x in ((0, 0), (corner + 1, width - corner)):
        _copy(tile, Rect(source_x, 0, corner, tile.height), strip, (x, 0))
    whole = pygame.transform.scale(strip.subsurface(0, corner, width, 1), size)
    for source_y, y in ((0, 0), (corner + 1, height - corner)):
        _copy(strip, Rect(0, source_y, width, corner), whole, (0, y))
    return whole


def _copy(source: Surface, area: Rect, target: Surface, at: Size) -> None:
    target.fill((0, 0, 0, 0), (at, area.size))
    target.blit(source, at, area, pygame.BLEND_RGBA_ADD)


def rounded(size: Size, radius: int, fill: Paint, edge: Paint | None, edge_width: float) -> Surface:
    radius = max(1, min(radius, (min(size) - 1) // 2))
    return _stretch_middle(_corners(radius, fill, edge, edge_width), size)


@lru_cache(maxsize=64)
def _corners(radius: int, fill: Paint, edge: Paint | None, edge_width: float) -> Surface:
    fine = _OVERSAMPLE if radius < _GENTLE_CURVE else 2
    side = (2 * radius + 1) * fine
    tile = _blank((side, side), edge or fill)
    pygame.draw.rect(tile, edge or fill, tile.get_rect(), border_radius=radius * fine)
    if edge:
        inset = round(max(1, edge_width) * fine)
        inside = tile.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(tile, fill, inside, border_radius=max(0, radius * fine - inset))
    return pygame.transform.smoothscale(tile, (2 * radius + 1,) * 2)


def shadow(size: Size, blur: int, paint: Paint) -> Surface:
    """A soft rectangle that reaches `blur` pixels beyond `size` on each side."""
    tile = _blank((17, 17), paint)
    for x in range(17):
        for y in range(17):
            depth = max(0.0, 1 - math.hypot(x - 8, y - 8) / 8)
            opacity = paint[3] if len(paint) == 4 else 255
            tile.set_at((x, y), (*paint[:3], round(opacity * depth * depth * (3 - 2 * depth))))
    corner = blur + min(blur, (min(size) - 1) // 2)
    tile = pygame.transform.smoothscale(tile, (2 * corner + 1,) * 2)
    return _stretch_middle(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


def sheen(surface: Surface) -> Surface:
    """Darken towards the bottom, as light from above would."""
    ramp = Surface((1, 2), pygame.SRCALPHA)
    ramp.set_at((0, 0), (255, 255, 255))
    ramp.set_at((0, 1), (226, 224, 218))
    surface.blit(pygame.transform.smoothscale(ramp, surface.size), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def emblem(diameter: int, corners: list[tuple[float, float]], fill: Paint) -> Surface:
    """A disc with a dark polygon on it. `corners` run from -1 to 1."""
    half = diameter * _OVERSAMPLE // 2
    large = _blank((2 * half, 2 * half), fill)
    pygame.draw.circle(large, fill, (half, half), half)
    pygame.draw.polygon(large, INK, [(half + x * half * 0.6, half + y * half * 0.6) for x, y in corners])
    return sheen(pygame.transform.smoothscale(large, (diameter, diameter)))
