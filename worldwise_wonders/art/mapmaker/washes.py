"""Single places and borders, as small clear pictures to lay on the sheet."""

import math
import zlib
from collections.abc import Container, Mapping
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageChops
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import XY, Canvas, dashes, shape_mask, stroked
from worldwise_wonders.art.coverage import mask_of
from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.map_paint import blurred, short_contact
from worldwise_wonders.art.decks.outlines import dashed_along, paint_dashed, solid_outline
from worldwise_wonders.art.mapmaker.ground import Ground, ground_of
from worldwise_wonders.art.mapmaker.paper import PAPER, RED_INK, SEPIA
from worldwise_wonders.art.style import WHITE, Colour, mix

WATER: Colour = (176, 208, 204)
DEEP: Colour = (34, 82, 100)
NOBODYS: Colour = (158, 136, 104)  # The colour of the places that the map starts with.
GOLD: Colour = (255, 204, 48)
DOT = 4.2  # Units.
_RING = 0.15  # Of the sheet's shorter side.

_Box = tuple[int, int, int, int]


class Patch(NamedTuple):
    image: Image.Image
    corner: tuple[int, int]


def _box_round(ground: Ground, shape: BaseGeometry, margin: float) -> _Box:
    width, height = ground.view.size
    bounds = np.nan_to_num(shape.bounds) + np.array([-1, -1, 1, 1]) * margin * ground.unit
    left, top, right, bottom = (
        bounds.round().clip(0, (width - 1, height - 1, width, height)).astype(int).tolist()
    )
    return left, top, max(right, left + 1), max(bottom, top + 1)


def _canvas_for(box: _Box) -> Canvas:
    return Canvas((box[2] - box[0], box[3] - box[1]))


def _figure(ground: Ground, place: str) -> BaseGeometry:
    shape, dot = ground.shapes[place], ground.dots.get(place)
    return (
        shapely.GeometryCollection([*shapely.get_parts(shape), shapely.Point(dot).buffer(DOT * ground.unit)])
        if dot
        else shape
    )


def _mask(ground: Ground, place: str, box: _Box, inked: Container[str] = ()) -> Image.Image:
    """A sea's polygon may run on under the land. The sea covers its islands until they are `inked`."""

    def of(shape: BaseGeometry) -> Image.Image:
        return shape_mask(_canvas_for(box).size, translate(shape, -box[0], -box[1]))

    if not ground.atlas.is_sea(place):
        return of(ground.shapes[place])
    sunk = [it for it, sea in ground.islands.items() if sea == place and it not in inked]
    mask = ImageChops.subtract(of(ground.shapes[place]), ground.land.crop(box))
    return ImageChops.lighter(mask, of(ground.drawing.shape(*sunk).buffer(2))) if sunk else mask


def _rim(mask: Image.Image, width: float) -> Image.Image:
    """Strong along the inside of the outline, as a colourist's brush leaves it."""
    return ImageChops.multiply(
        blurred(mask, width).point([min(255, 2 * (255 - it)) for it in range(256)]), mask
    )


def wash(ground: Ground, place: str, colours: Mapping[str, Colour | None]) -> Patch:
    """The place in water colour and ink. `colours` has all that is inked, and None for what is nobody's."""
    box, unit = _box_round(ground, _figure(ground, place), 12), ground.unit
    canvas, mask, colour = _canvas_for(box), _mask(ground, place, box, colours), colours[place]
    shape = translate(ground.shapes[place], -box[0], -box[1])
    if ground.atlas.is_sea(place):
        canvas.paint(mask, WATER, opacity=0.8)
        if colour:
            canvas.paint(_rim(mask, 7 * unit), colour, opacity=0.3)
        ripples = mix(colour, DEEP, 0.12) if colour else DEEP
        canvas.paint(ImageChops.multiply(_ripples(box, unit), mask), ripples, opacity=0.7 if colour else 0.16)
        canvas.paint(ImageChops.multiply(ground.waterlines.crop(box), mask), DEEP)
        soft = blurred(mask, 0.75 * unit).point([min(255, 3 * min(it, 255 - it)) for it in range(256)])
        canvas.paint(ImageChops.multiply(soft, mask), DEEP, opacity=0.85)
        return Patch(canvas.image, box[:2])
    colour = mix(colour, NOBODYS, 0.14) if colour else NOBODYS
    canvas.paint(ImageChops.subtract(blurred(mask, 2.6 * unit), mask), SEPIA, (0, 0), 0.38)
    canvas.paint(mask, mix(PAPER, colour, 0.52), opacity=0.8)
    canvas.paint(_rim(mask, 4.2 * unit), colour, opacity=0.9)
    canvas.paint(ImageChops.multiply(ground.lakes.crop(box), mask), mix(WATER, DEEP, 0.1))
    dashed = ground.drawing.dashed
    dashed = dashed_along(shape, translate(dashed, -box[0], -box[1]) if dashed else None)
    canvas.stroke(solid_outline(shape, dashed), SEPIA, 0.8 * unit, 0.88)
    paint_dashed(canvas, dashed, SEPIA, 1.1 * unit)
    return Patch(canvas.image, box[:2])


def paint_dot(canvas: Canvas, spot: XY, colour: Colour, unit: float) -> None:
    for radius, paint in ((DOT + 1.3, PAPER), (DOT, SEPIA), (DOT - 1.1, colour)):
        canvas.disc(spot, radius * unit, paint)


def _ripples(box: _Box, unit: float) -> Image.Image:
    """They run on from one sea into the next."""
    xs, ys = np.arange(box[0], box[2], dtype=np.float32), np.arange(box[1], box[3], dtype=np.float32)
    rows = (ys[:, None] + 1.1 * unit * np.sin(xs / (2.6 * unit))) / (6.5 * unit)
    away = np.abs(rows - np.round(rows)) * 6.5 * unit
    return Image.fromarray(((0.5 + 0.5 * unit - away).clip(0, 1) * 255).astype(np.uint8))


def halo(ground: Ground, place: str, colour: Colour) -> Patch:
    """A glow round a place that is marked or pointed at. It leaves the place's name clear."""
    box, unit = _box_round(ground, _figure(ground, place), 12), ground.unit
    canvas, mask = _canvas_for(box), _mask(ground, place, box)
    if dot := ground.dots.get(place):
        disc = shapely.Point(dot[0] - box[0], dot[1] - box[1]).buffer((DOT + 2) * unit)
        mask = ImageChops.lighter(mask, shape_mask(canvas.size, disc))
    for reach, paint in ((3.6, WHITE), (2.1, colour)):
        grown = blurred(mask, reach * unit).point([min(255, max(0, 9 * it - 60)) for it in range(256)])
        canvas.paint(ImageChops.subtract(grown, mask), paint)
    return Patch(canvas.image, box[:2])


def lit_border(ground: Ground, one: str, other: str, colour: Colour) -> Patch:
    """One that is too short to see gets a ring."""
    line, unit = ground.border(one, other), ground.unit
    if line.length and (spot := short_contact(line, 6 * unit)):
        line = shapely.Point(spot).buffer(8 * unit).exterior
    box = _box_round(ground, line, 14)
    canvas, line = _canvas_for(box), translate(line, -box[0], -box[1])
    core = mask_of(stroked(line, canvas.size, 2.5), canvas.size)
    for reach, gain, paint in ((3.6, 5, WHITE), (1.7, 7, SEPIA), (1.05, 4, colour)):
        levels = [
            min(255, max(0, round(gain * unit * it) - (0 if paint is WHITE else 200))) for it in range(256)
        ]
        canvas.paint(blurred(core, reach * unit).point(levels), paint, opacity=0.8 if paint is WHITE else 1)
    return Patch(canvas.image, box[:2])


def ring_round(ground: Ground, place: str) -> Patch:
    """Roughly where a place lies. The ring holds its heart, but not at the middle, however far one zooms."""
    view, turn = ground.view, math.radians(zlib.crc32(place.encode()) % 360)
    x, y = ground_of(ground.deck, ground.places, ChartView.whole(view.size)).spot(place)
    radius = _RING * min(view.size)
    centre = view.to_pixel((x + 0.4 * radius * math.cos(turn), y + 0.4 * radius * math.sin(turn)))
    disc = shapely.Point(centre).buffer(radius * view.scale, quad_segs=32)
    box = _box_round(ground, disc, 6)
    canvas, disc = _canvas_for(box), translate(disc, -box[0], -box[1])
    canvas.fill(disc, GOLD, 0.2)
    rim = shapely.LineString(disc.exterior)
    canvas.stroke(rim, WHITE, 6 * ground.unit, 0.7)
    canvas.stroke(dashes(rim, 9 * ground.unit, 8 * ground.unit), RED_INK, 3 * ground.unit)
    return Patch(canvas.image, box[:2])
