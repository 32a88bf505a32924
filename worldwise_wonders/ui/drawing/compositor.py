"""Records a frame's drawing calls ("strokes"), and repaints only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

import pygame
from pygame import Rect, Surface

from worldwise_wonders.ui.theme import Paint

_Box = tuple[int, int, int, int]
# One drawing call: its bounding box, a function that paints on a surface, and the function's other arguments.
_Stroke = tuple[_Box, Callable[..., object], tuple[Any, ...]]

_MOST_PATCHES = 60


class Compositor:
    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self._whole = self._clip = screen.get_rect()
        self._strokes: list[_Stroke] = []
        self._shown: list[_Stroke] = []

    def begin(self) -> None:
        self._strokes, self._clip = [], self._whole

    def clip(self, pixels: Rect | None) -> None:
        self._clip = self._whole if pixels is None else pixels.clip(self._whole)

    def add(self, pixels: Rect, paint: Callable[..., object], *arguments: Hashable) -> None:
        """Equal arguments must paint equal pixels. After editing a surface in place, call `changed`."""
        if box := pixels.clip(self._clip):
            self._strokes.append(((box.x, box.y, box.w, box.h), paint, arguments))

    def blit(self, surface: Surface, corner: tuple[int, int], within: Rect | None = None) -> None:
        # Most strokes are these, so they save the call of `add`.
        if box := (within.clip(self._clip) if within else self._clip).clip(corner, surface.size):
            self._strokes.append(((box.x, box.y, box.w, box.h), Surface.blit, (surface, corner)))

    def fill(self, colour: Paint, pixels: Rect) -> None:
        """Always opaque, whether or not the screen has an alpha channel."""
        self.add(pixels, _fill, colour[:3])

    def shade(self, colour: Paint) -> None:
        self.add(self._whole, Surface.fill, colour, None, pygame.BLEND_RGB_MULT)

    def changed(self, surface: Surface) -> None:
        """Call this after drawing on a surface that may be on show."""
        if any(surface in arguments for _, _, arguments in self._shown):
            self.forget()

    def forget(self) -> None:
        """Repaint everything in the next frame."""
        self._shown = []

    def show(self) -> None:
        strokes, screen = self._strokes, self.screen
        patches = _merged(_differences(self._shown, strokes))
        self._shown = []  # Should painting fail half way, the next frame starts afresh.
        boxes = [box for box, _, _ in strokes]
        for patch in patches:
            for box, paint, arguments in _visible(patch, [strokes[i] for i in patch.collidelistall(boxes)]):
                screen.set_clip(patch.clip(box))
                paint(screen, *arguments)
        screen.set_clip(None)
        self._shown = strokes


def _fill(screen: Surface, colour: Paint) -> None:
    # Surface.fill releases the GIL, and the frame would then wait for the drawing thread.
    pygame.draw.rect(screen, colour, screen.get_clip())


def _visible(patch: Rect, strokes: list[_Stroke]) -> list[_Stroke]:
    """Leave out the strokes that are hidden by a fill or an opaque picture over the whole patch."""
    for index in range(len(strokes) - 1, 0, -1):
        box, paint, arguments = strokes[index]
        opaque = paint is _fill or (paint is Surface.blit and not arguments[0].get_masks()[3])
        if opaque and Rect(box).contains(patch):
            return strokes[index:]
    return strokes


def _differences(old: list[_Stroke], new: list[_Stroke]) -> set[_Box]:
    if old == new:
        return set()
    odd = set(old) ^ set(new)
    old, new = ([stroke for stroke in strokes if stroke not in odd] for strokes in (old, new))
    if len(old) != len(new):
        odd.update(old)
    elif old != new:  # The same strokes, in another order.
        odd.update(one for one, other in zip(old, new, strict=True) if one != other)
    return {box for box, _, _ in odd}


def _merged(boxes: Iterable[_Box]) -> list[Rect]:
    patches: list[Rect] = []
    for box in boxes:
        patch = Rect(box)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
