"""Turns lines of text into pixels."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from worldwise_wonders.art.text.fonts import open_font
from worldwise_wonders.art.text.layout import Line


def inked(
    lines: Iterable[tuple[float, int, Line]], pixels: float, size: tuple[int, int], halo: float = 0
) -> bytes:
    """One byte of ink for each pixel of `size`, row by row.

    Each line comes with its left end and its baseline. `halo` thickens the letters by so many pixels.
    """
    draw = hb.RasterDraw()
    draw.extents = hb.RasterExtents(0, 0, *size, size[0])
    for left, baseline, line in lines:
        for run in line.runs():
            font = _thickened(run.file, round(2 * halo / pixels, 3)) if halo else open_font(run.file)
            scale = pixels / font.face.upem
            for glyph in run.glyphs:
                x, y = left + (run.x + glyph.x) * pixels, baseline - glyph.y * pixels
                draw.transform = scale, 0, 0, -scale, x, y + halo
                draw.draw_glyph(font, glyph.id)
    return bytes(draw.render().buffer)


@lru_cache(maxsize=16)
def _thickened(file: Path, ems: float) -> hb.Font:
    """HarfBuzz keeps a thickened letter on its baseline, so it has to be drawn lower by half as much."""
    font = hb.Font(open_font(file).face)
    font.synthetic_bold = ems, ems, True
    return font
