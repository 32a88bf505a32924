"""Paints a view of the atlas, and the names and markers on it."""

import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageFilter
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, filled, rounded_box, shape_mask
from worldwise_wonders.art.coverage import mask_of
from worldwise_wonders.art.decks.atlas import LAKES, Atlas, Drawing
from worldwise_wonders.art.decks.labels import Label
from worldwise_wonders.art.decks.outlines import dashed_along, paint_dashed, solid_outline
from worldwise_wonders.art.decks.projection import View
from worldwise_wonders.art.style import Colour, mix

SEA: Colour = (28, 104, 158)
SEA_INK: Colour = (16, 66, 112)
LAND_COLOURS: tuple[Colour, ...] = (
    (184, 72, 48),
    (180, 110, 20),
    (74, 118, 58),
    (150, 52, 78),
    (112, 76, 132),
)
LAND_TINTS: tuple[Colour, ...] = (
    (246, 218, 134),
    (188, 216, 150),
    (244, 188, 160),
    (212, 192, 226),
    (240, 184, 196),
    (222, 224, 140),
    (240, 198, 128),
)
SEA_TINTS: tuple[Colour, ...] = (
    (160, 208, 236),
    (144, 210, 222),
    (122, 180, 226),
    (186, 226, 244),
    (150, 190, 236),
)
UNCHARTED: Colour = (247, 241, 226)
"""Bare paper, where a map of one region simply ends."""
TINY = 13  # Pixels: a place smaller than this is drawn as a dot.


@dataclass(frozen=True)
class Ground:
    """The colours of everything that is not picked out."""

    land: Colour
    water: Colour
    line: Colour
    lake: Colour


MUTED = Ground(land=(222, 220, 213), water=(231, 238, 242), line=(196, 195, 190), lake=(214, 230, 238))
NATURAL = Ground(land=(238, 231, 212), water=(200, 222, 230), line=(184, 178, 162), lake=(200, 222, 230))


def card_colour(atlas: Atlas, place: str) -> Colour:
    """Chosen by the id alone: colours that differed between neighbours would be a hint."""
    return SEA if atlas.is_sea(place) else LAND_COLOURS[zlib.crc32(place.encode()) % len(LAND_COLOURS)]


def tints(atlas: Atlas, places: Iterable[str], land: Sequence[Colour] = LAND_TINTS) -> dict[str, Colour]:
    """A soft colour for each card: unlike any that it touches, and otherwise the least used."""
    graph = atlas.deck.graph
    chosen: dict[str, Colour] = {}
    for place in sorted(places, key=lambda place: (-len(graph[place]), place)):
        beside = [chosen[other] for other in graph[place] if other in chosen]
        used = list(chosen.values())
        palette = SEA_TINTS if atlas.is_sea(place) else land
        chosen[place] = min(
            palette,
            key=lambda tint: (
                tint in beside,
                any(math.dist(tint, other) < 42 for other in beside),
                used.count(tint),
            ),
        )
    return chosen


def blurred(mask: Image.Image, radius: float) -> Image.Image:
    """A wide blur is done at a lower resolution, which looks the same and is several times as fast."""
    step = max(1, int(radius / 2))
    small = mask.reduce(step).filter(ImageFilter.GaussianBlur(radius / step))
    return small.resize(mask.size, Image.Resampling.BILINEAR, (0, 0, mask.width / step, mask.height / step))


def paint_map(
    drawing: Drawing, colours: Mapping[str, Colour], ground: Ground, unit: float, raised: Sequence[str] = ()
) -> Canvas:
    """`unit` is the width of a fine line. Lands in `raised` stand out with a shadow and a firm outline."""
    size = drawing.view.size
    canvas = Canvas(size, ground.water if drawing.worldwide else UNCHARTED)
    if not drawing.worldwide:
        canvas.stroke(grid(drawing), style.BRASS_DARK, unit * 0.7, 0.16)
        canvas.fill(drawing.select(drawing.is_sea), ground.water)
    shown = [place for place in dict.fromkeys(drawing.places.tolist()) if place in colours]
    seas = set(drawing.places[drawing.is_sea].tolist())
    for place in shown:
        if place in seas:
            canvas.fill(drawing.shape(place), colours[place])
    land = filled(drawing.select(drawing.is_land), size)
    land_mask = mask_of(land, size)
    if drawing.worldwide:
        canvas.stroke(grid(drawing), style.WHITE, unit * 0.8, 0.3)
        # Land will cover the rest of the glow.
        if water := ImageChops.invert(land_mask).getbbox():
            reach = np.array([-1, -1, 1, 1]) * round(15 * unit)
            left, top, right, bottom = np.clip(water + reach, 0, size * 2).tolist()
            glow = blurred(land_mask.crop((left, top, right, bottom)), 6 * unit)
            canvas.paint(glow, style.WHITE, (left, top), 0.55)
    else:
        canvas.paint(blurred(land_mask, 4 * unit), style.BRASS_DARK, (0, round(unit)), 0.35)
    canvas.cover(land, ground.land)
    others = drawing.select(drawing.is_land & ~np.isin(drawing.places, shown))
    canvas.stroke(solid_outline(others, drawing.dashed), ground.line, unit * 0.8)
    lands = [place for place in shown if place not in seas]
    flat = [place for place in lands if place not in raised]
    for place in flat:
        canvas.fill(drawing.shape(place), colours[place])
    canvas.stroke(solid_outline(drawing.shape(*flat), drawing.dashed), style.INK, unit * 0.8, 0.45)
    paint_dashed(canvas, drawing.dashed, mix(ground.line, style.INK, 0.5), unit)
    for place in lands:
        if place in raised:
            paint_raised(canvas, drawing.shape(place), colours[place], unit, drawing.dashed)
    lakes = (drawing.places == LAKES) & (shapely.area(drawing.polygons) > 14 * unit**2)
    canvas.fill(drawing.select(lakes), ground.lake)
    return canvas


def paint_raised(
    canvas: Canvas, shape: BaseGeometry, colour: Colour, unit: float, dashed: BaseGeometry | None = None
) -> None:
    """A shape that is light in the middle and darker along its outline, over a soft shadow."""
    if shape.is_empty:
        return
    parts = shapely.get_parts(shape)
    if shapely.area(parts).max() < (8 * unit) ** 2:
        # A country of atolls would be no more than dust.
        islets = shapely.buffer(shapely.convex_hull(parts), 1.6 * unit, quad_segs=3)
        shape = shapely.union_all(islets)
    bounds = np.add(shape.bounds, np.array([-1, -1, 1, 1]) * 24 * unit).clip(0, canvas.size * 2)
    left, top, right, bottom = (round(edge) for edge in bounds)
    mask = shape_mask((max(1, right - left), max(1, bottom - top)), translate(shape, -left, -top))
    canvas.paint(blurred(mask, 4 * unit), style.INK, (left + round(unit), top + round(3 * unit)), 0.4)
    body = blurred(mask, 12 * unit)
    body.putpalette(_shades(colour))
    canvas.paste(body, (left, top), mask)
    ink, dashed = mix(colour, (20, 14, 14), 0.55), dashed_along(shape, dashed)
    canvas.stroke(solid_outline(shape, dashed), ink, 1.3 * unit)
    paint_dashed(canvas, dashed, ink, 1.7 * unit)


@cache
def _shades(colour: Colour) -> bytes:
    """A palette for a shape's blurred mask, which is half white along the outline."""
    edge, middle = mix(colour, style.INK, 0.06), mix(colour, style.BRASS_LIGHT, 0.2)
    return bytes(part for level in range(256) for part in mix(edge, middle, max(0, level / 127.5 - 1)))


def grid(drawing: Drawing) -> BaseGeometry:
    """The graticule, or for a plan the squares of its paper, which say nothing about scale."""
    if drawing.on_globe:
        return graticule(drawing.view)
    width, height = drawing.view.size
    steps = (np.arange(-8, 8) + 0.5) * max(width, height) / 10
    return shapely.MultiLineString(
        [[(x, 0), (x, height)] for x in steps + width / 2]
        + [[(0, y), (width, y)] for y in steps + height / 2]
    )


def graticule(view: View) -> BaseGeometry:
    """Meridians and parallels, a round number of degrees apart."""
    degrees = max(view.size) / view.scale / 111
    steps = (digit * 10.0**power for power in range(-4, 2) for digit in (1, 2, 5))
    step = min(next((step for step in steps if degrees / step < 7), 20), 20)
    x, y, z = view.unproject(np.array([view.size]) / 2)[0]
    middle = np.round(np.degrees([np.arctan2(y, x), np.arcsin(np.clip(z, -1, 1))]) / step) * step
    lons = middle[0] + np.arange(-12, 12.01, 0.25) * step
    lats = middle[1] + np.arange(-5, 5.01, 0.25) * step
    lons = lons[(lons - middle[0] >= -180) & (lons - middle[0] <= 180)]
    lats = lats[np.abs(lats) <= 88]
    meridians = lons[::4][: round(360 / step)]
    parallels = lats[np.abs(lats / step - np.round(lats / step)) < 1e-6]
    lines: list[BaseGeometry] = []
    for lonlat in (
        np.broadcast_arrays(meridians[:, None], lats),
        np.broadcast_arrays(lons, parallels[:, None]),
    ):
        lines += list(np.asarray(shapely.linestrings(np.stack(lonlat, axis=2))))
    return shapely.clip_by_rect(
        view.shape(cast(BaseGeometry, shapely.multilinestrings(lines))),
        -2,
        -2,
        view.size[0] + 2,
        view.size[1] + 2,
    )


def tiny_spot(shape: BaseGeometry, limit: float = TINY) -> XY | None:
    """Where to put the dot for a shape that is too small to see."""
    if shape.is_empty:
        return None
    if 0 < shape.area < limit**2 / 8:  # Scattered islets: the dot goes on the largest.
        shape = max(shapely.get_parts(shape), key=lambda part: part.area)
    left, top, right, bottom = shape.bounds
    return ((left + right) / 2, (top + bottom) / 2) if max(right - left, bottom - top) < limit else None


def short_contact(line: BaseGeometry, limit: float) -> XY | None:
    """Where to ring a shared line that is too short to be seen."""
    if line.length >= 2 * limit:
        return None
    if spot := tiny_spot(line, limit):
        return spot
    longest = max(shapely.get_parts(line), key=lambda part: part.length)
    return tiny_spot(longest, limit) if line.length < limit else None


def paint_dot(canvas: Canvas, spot: XY, colour: Colour, radius: float) -> None:
    canvas.disc(spot, radius * 1.5, style.WHITE, 0.9)
    canvas.disc(spot, radius * 1.22, style.INK)
    canvas.disc(spot, radius * 0.92, colour)


def paint_number(canvas: Canvas, centre: XY, radius: float, number: str, colour: Colour) -> None:
    """A disc that ties a place on a map to its line in the key."""
    canvas.disc(centre, radius, mix(colour, style.INK, 0.7))
    canvas.disc(centre, radius * 0.9, mix(colour, style.WHITE, 0.25))
    size = radius * (1.25 if len(number) < 2 else 1.15 if len(number) == 2 else 0.85)
    canvas.text(centre, number, Font(style.SANS_BOLD, size), style.INK)


def paint_labels(
    canvas: Canvas,
    labels: Sequence[Label],
    fills: Mapping[str, Colour],
    inks: Mapping[str, Colour],
    zoom: float = 1,
) -> None:
    """A tag takes the colour of the place that it names, so it does not seem to name what it covers."""
    for label in labels:
        if label.anchor and (leader := label.leader):
            weight = label.size * zoom / 14
            line = scale(leader, zoom, zoom, origin=(0, 0))
            canvas.stroke(line, style.WHITE, weight * 2.4, 0.7)
            canvas.stroke(line, style.INK, weight)
            canvas.disc((label.anchor[0] * zoom, label.anchor[1] * zoom), weight * 1.7, style.INK)
    for label in labels:
        if label.is_number:
            centre, radius = (label.centre[0] * zoom, label.centre[1] * zoom), label.box.length / 8 * zoom
            paint_number(canvas, centre, radius, label.text, fills[label.request.place])
    labels = [label for label in labels if not label.is_number]
    for label in labels:
        if label.anchor:
            left, top, right, bottom = (edge * zoom for edge in label.box.bounds)
            tag = rounded_box(left, top, right, bottom, label.size * zoom * 0.36)
            fill = fills[label.request.place]
            canvas.fill(tag, fill)
            canvas.stroke(tag, mix(fill, style.INK, 0.7), label.size * zoom / 18)
    for label in labels:
        place, size = label.request.place, label.size * zoom
        canvas.text(
            (label.centre[0] * zoom, label.centre[1] * zoom),
            label.text,
            Font(label.request.face, size),
            inks[place],
            halo=fills[place] if style.WHITE in (inks[place], fills[place]) and not label.anchor else None,
            halo_width=size / 14,
            halo_opacity=0.7,
            angle=label.angle,
        )
