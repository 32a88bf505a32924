"""Cutting rectangles up."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def columns_by(rect: FRect, weights: Sequence[float], gap: float = 8) -> list[FRect]:
    space, room = Space(rect), rect.w - gap * (len(weights) - 1)
    return [space.left(room * weight / sum(weights), gap) for weight in weights]


def rows(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)]


def grid(rect: FRect, count: int, largest: tuple[float, float], gap: float = 6) -> list[FRect]:
    """Cells in reading order, as near to the `largest` width and height as `count` allows."""

    def size(across: int) -> tuple[float, float]:
        return (rect.w + gap) / across - gap, min(largest[1], (rect.h + gap) / -(-count // across) - gap)

    def merit(across: int) -> tuple[float, int]:
        return min(1, *(side / most for side, most in zip(size(across), largest, strict=True))), across

    across = max(range(1, 9), key=merit) if count else 1
    width, height = size(across) if count else (0, 0)
    return [
        FRect(rect.x + at % across * (width + gap), rect.y + at // across * (height + gap), width, height)
        for at in range(count)
    ]


def fitted(rect: FRect, aspect: float) -> FRect:
    """The largest rectangle in the middle of `rect` whose height is `aspect` times its width."""
    width = min(rect.w, rect.h / aspect)
    return centred(rect.center, width, width * aspect)


class Space:
    """What is left of a rectangle, as strips are taken from its sides."""

    def __init__(self, rect: FRect) -> None:
        self.rest = rect.copy()

    def top(self, height: float, gap: float = 8) -> FRect:
        strip = FRect(self.rest.x, self.rest.y, self.rest.w, height)
        self.rest.y += height + gap
        self.rest.h -= height + gap
        return strip

    def bottom(self, height: float, gap: float = 8) -> FRect:
        strip = FRect(self.rest.x, self.rest.bottom - height, self.rest.w, height)
        self.rest.h -= height + gap
        return strip

    def left(self, width: float, gap: float = 8) -> FRect:
        strip = FRect(self.rest.x, self.rest.y, width, self.rest.h)
        self.rest.x += width + gap
        self.rest.w -= width + gap
        return strip

    def right(self, width: float, gap: float = 8) -> FRect:
        strip = FRect(self.rest.right - width, self.rest.y, width, self.rest.h)
        self.rest.w -= width + gap
        return strip
