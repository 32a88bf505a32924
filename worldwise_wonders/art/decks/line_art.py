"""Maps in black lines on white, which save ink and lose nothing in a photocopier."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely
from PIL import Image, ImageChops
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import Canvas, shape_mask
from worldwise_wonders.art.decks.atlas import LAKES, Atlas, Drawing
from worldwise_wonders.art.decks.outlines import paint_dashed, solid_outline
from worldwise_wonders.art.style import BLACK, WHITE, Colour

Pattern = Literal["hatch", "dots", "waves"]


def paint_pattern(
    canvas: Canvas, where: Image.Image, pattern: Pattern, unit: float, colour: Colour = BLACK
) -> None:
    """Through the mask `where`. `unit` is the width of a fine line."""
    canvas.paint(ImageChops.multiply(where, _pattern(pattern, canvas.size, round(unit, 1))), colour)


@lru_cache(maxsize=3)
def _pattern(pattern: Pattern, size: tuple[int, int], unit: float) -> Image.Image:
    step = max(4, round(unit * {"hatch": 10, "dots": 17, "waves": 34}[pattern]))
    y, x = np.mgrid[:step, :step] + 0.5
    if pattern == "hatch":
        away = np.abs((x + y) % step - step / 2) * 0.707 - unit / 2
    elif pattern == "dots":
        away = np.hypot(x - step / 2, y - step / 2) - 1.5 * unit
    else:
        x, y = (x + (y > step / 2) * step / 2) % step, y % (step / 2)
        crest = step / 4 + 1.3 * unit * np.sin(x / step * 8 * np.pi)
        away = np.where(x < step / 2, np.abs(y - crest) - unit / 2, 1)
    tile = (255 * (0.5 - away).clip(0, 1)).astype(np.uint8)
    return Image.fromarray(np.tile(tile, (size[1] // step + 1, size[0] // step + 1))[: size[1], : size[0]])


def paint_lines(atlas: Atlas, drawing: Drawing, clear: Collection[str], unit: float, own: str = "") -> Canvas:
    """The places in `clear` are white, `own` is dotted, and all others are hatched. Clear water has waves."""
    size, is_clear = drawing.view.size, np.isin(drawing.places, list(clear))
    canvas, land = Canvas(size, WHITE), shape_mask(size, drawing.select(drawing.is_land))
    water = ImageChops.invert(land)

    def sea(chosen: BaseGeometry) -> Image.Image:
        return ImageChops.multiply(water, shape_mask(size, chosen))

    is_own = drawing.places == own
    if own and atlas.stored.seas:
        paint_pattern(
            canvas, ImageChops.subtract(water, sea(drawing.select(drawing.is_sea & is_clear))), "hatch", unit
        )
        paint_pattern(canvas, sea(drawing.select(drawing.is_sea & is_clear & ~is_own)), "waves", unit)
    elif drawing.worldwide or atlas.stored.seas:
        paint_pattern(
            canvas, water if drawing.worldwide else sea(drawing.select(drawing.is_sea)), "waves", unit
        )
    paint_pattern(canvas, sea(drawing.select(drawing.is_sea & is_own)), "dots", unit)
    if own:
        canvas.stroke(drawing.select(drawing.is_sea & is_clear), BLACK, 1.6 * unit)
        canvas.stroke(atlas.without_seam(own, drawing.select(drawing.is_sea & is_own)), BLACK, 4.6 * unit)
    else:
        canvas.stroke(atlas.sea_borders(drawing.view), BLACK, unit)
    canvas.paint(land, WHITE)
    # The smaller of two lands that overlap is on top, so each kind is cut out of the other.
    kinds = {"hatch": drawing.is_land & ~is_clear, "dots": drawing.is_land & is_own}
    named = shape_mask(size, drawing.select(drawing.is_land & is_clear))
    paint_pattern(
        canvas, ImageChops.subtract(shape_mask(size, drawing.select(kinds["hatch"])), named), "hatch", unit
    )
    paint_pattern(canvas, shape_mask(size, drawing.select(kinds["dots"])), "dots", unit)
    lakes = drawing.select((drawing.places == LAKES) & (shapely.area(drawing.polygons) > 120 * unit**2))
    canvas.fill(lakes, WHITE)
    canvas.stroke(lakes, BLACK, 0.8 * unit)
    for chosen, width in ((~is_clear, 0.8), (is_clear, 1.7 if own else 1.3), (is_own, 4.6)):
        canvas.stroke(
            solid_outline(drawing.select(drawing.is_land & chosen), drawing.dashed), BLACK, width * unit
        )
    paint_dashed(canvas, drawing.dashed, BLACK, 1.7 * unit)
    return canvas
