"""Text as surfaces: wrapped and shrunk so that all of it stays in its box."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from worldwise_wonders.art.style import SANS, SANS_BOLD, SANS_ITALIC, Colour
from worldwise_wonders.art.text.layout import Line, lay_out, width_of
from worldwise_wonders.art.text.raster import inked

Align = Literal["left", "centre", "right"]

_SHARE_OF_SLACK = {"left": 0, "centre": 0.5, "right": 1}
_LONG_WORD = re.compile(r"[A-Za-zÀ-ž]{7,}[.,:!?]?")
_LEADING, _TIGHT_LEADING = 1.3, 1.12


class Sizes(NamedTuple):
    """Font sizes in pixels. From `snug` down, line spacing tightens and one-line labels may wrap."""

    wanted: int
    snug: int
    smallest: int


class Block(NamedTuple):
    """Text laid out at a font size of `pixels`. `cut` tells tests that its end did not fit."""

    lines: list[Line]
    pixels: int
    leading: float = _LEADING
    cut: bool = False

    @property
    def width(self) -> int:
        return math.ceil(max(line.width for line in self.lines) * self.pixels)

    @property
    def height(self) -> int:
        return len(self.lines) * round(self.pixels * self.leading)


@lru_cache(maxsize=512)
def fit(text: str, face: Path, sizes: Sizes, box: tuple[int, int], wrap: bool) -> Block:
    """Lay out text at the largest size that fits `box`. If even the smallest is too large, cut it short."""
    if not wrap:
        lines = lay_out(text, face)
        pixels = min(sizes.wanted, int(box[0] / max(0.01, *(line.width for line in lines)) + 1e-6))
        if pixels >= sizes.snug:
            return Block(lines, pixels)
    largest = sizes.wanted if wrap else sizes.snug
    # A long word shrinks before it is broken.
    unbroken = int(box[0] / max([0.01, *(width_of(word, face) for word in _LONG_WORD.findall(text))]))
    for pixels in range(
        unbroken if sizes.smallest <= unbroken < largest else largest, sizes.smallest - 1, -1
    ):
        snug = pixels <= sizes.snug
        block = Block(lay_out(text, face, box[0] / pixels), pixels, _TIGHT_LEADING if snug else _LEADING)
        if block.height <= box[1] or (snug and len(block.lines) == 1):
            return block
    pixels = sizes.snug
    most = max(1, box[1] // round(pixels * _LEADING))
    start = "\n".join(line.text for line in lay_out(text, face, max(1, box[0] / pixels - 1))[:most])
    return Block(lay_out(start + "…", face), pixels, cut=True)


def render(block: Block, face: Path, colour: Colour, align: Align, margin: int) -> Surface:
    """`margin` is room on every side for what reaches out of its line, such as a stack of accents."""
    size = block.width + 2 * margin, block.height + 2 * margin
    step = round(block.pixels * block.leading)
    # The serif's letters are shorter, so they look centred on a higher baseline.
    drop = round(step / 2 + block.pixels * (0.34 if face in (SANS, SANS_BOLD, SANS_ITALIC) else 0.27))
    placed = [
        (
            margin + line.indent(block.width / block.pixels, _SHARE_OF_SLACK[align]) * block.pixels,
            margin + row * step + drop,
            line,
        )
        for row, line in enumerate(block.lines)
    ]
    pixels = bytearray((*reversed(colour), 0)) * (size[0] * size[1])
    pixels[3::4] = inked(placed, block.pixels, size)
    return pygame.image.frombuffer(pixels, size, "BGRA")
