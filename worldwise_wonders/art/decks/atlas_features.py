"""The rivers and capitals of the place that the atlas shows, with their names."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, star, text_size
from worldwise_wonders.art.decks.atlas import Drawing
from worldwise_wonders.art.style import Colour
from worldwise_wonders.content.world.facts import Capital, River
from worldwise_wonders.content.world.river_lines import river_lines

PAPER: Colour = (255, 250, 228)
"""The place's own colour: pale, so that rivers and names show on it."""
_RIVER: Colour = (52, 132, 196)
_RIVER_INK: Colour = (20, 88, 150)
_CAPITAL: Colour = (204, 44, 40)
# In units: a place smaller than this on the screen is left bare, and one this large has its rivers named.
_LEAST_SIZE, _LEAST_FOR_RIVER_NAMES = 40, 90


@dataclass(frozen=True)
class _Name:
    text: str
    font: Font
    centre: XY
    angle: float = 0

    @property
    def box(self) -> BaseGeometry:
        (x, y), (width, height) = self.centre, text_size(self.text, self.font)
        upright = shapely.box(x - width / 2 - 2, y - height / 2, x + width / 2 + 2, y + height / 2)
        return rotate(upright, -self.angle)

    def paint(self, canvas: Canvas, ink: Colour, unit: float) -> None:
        canvas.text(
            self.centre, self.text, self.font, ink, halo=PAPER, halo_width=1.6 * unit, angle=self.angle
        )


def paint_features(
    canvas: Canvas,
    drawing: Drawing,
    place: str,
    capitals: Sequence[Capital],
    rivers: Sequence[River],
    unit: float,
) -> list[BaseGeometry]:
    """Returns what the other names on the map must keep clear of. A name that has no room is left out."""
    view, parts = drawing.view, drawing.polygons[drawing.places == place]
    if not (capitals or rivers) or not len(parts):
        return []
    left, top, right, bottom = max(parts, key=lambda part: part.area).bounds
    if (size := max(right - left, bottom - top) / unit) < _LEAST_SIZE:
        return []
    page = shapely.box(0, 0, *view.size)
    outline = shapely.simplify(parts, unit, preserve_topology=False)
    land = shapely.union_all(shapely.buffer(outline, 3 * unit, quad_segs=2)) & page
    lines = [view.shape(river_lines()[river.id]) & page for river in rivers]
    courses = [line & land for line in lines]
    for line, course, width in zip(lines, courses, (2.1, 1.7, 1.4, 1.4), strict=False):
        canvas.stroke(line, _RIVER, 1.1 * unit, 0.55)
        canvas.stroke(course, _RIVER, width * unit)
    spots = [view.shape(shapely.Point(city.lon, city.lat)).centroid for city in capitals]
    taken: list[BaseGeometry] = [spot.buffer(6 * unit, quad_segs=2) for spot in spots]

    def name_best(options: Iterator[_Name], ink: Colour) -> None:
        boxes = {name: name.box for name in options}
        free = [it for it, box in boxes.items() if page.contains(box) and not any(map(box.intersects, taken))]
        if free:
            best = min(free, key=lambda name: _cost(boxes[name], land, lines))
            best.paint(canvas, ink, unit)
            taken.append(boxes[best])

    for spot in reversed(spots):
        paint_star(canvas, (spot.x, spot.y), 7 * unit)
    for city, spot in zip(capitals, spots, strict=True):
        name_best(_beside((spot.x, spot.y), city.shown_name, unit), style.INK)
    for river, course in zip(rivers, courses, strict=True):
        if size >= _LEAST_FOR_RIVER_NAMES:
            name_best(_along(course, river.shown_name, unit), _RIVER_INK)
    return [*taken, *(it for it in courses if not it.is_empty)]


def _cost(box: BaseGeometry, land: BaseGeometry, rivers: Sequence[BaseGeometry]) -> float:
    """Least for a name that covers no river and stays on its own land."""
    crossed = sum((box & river).length for river in rivers) / math.sqrt(box.area)
    return round(2 * crossed + (box - land).area / box.area, 1)


def paint_star(canvas: Canvas, centre: XY, radius: float) -> None:
    shape = star(centre, radius, 0.45 * radius, 5)
    canvas.fill(shape.buffer(radius / 5), style.WHITE)
    canvas.fill(shape, _CAPITAL)


def _beside(spot: XY, text: str, unit: float) -> Iterator[_Name]:
    font = Font(style.SANS_BOLD, max(11, round(12 * unit)))
    width, height = text_size(text, font)
    across, down = width / 2 + 7 * unit + 3, height / 2 + 7 * unit
    for east, south in ((1, 0), (-1, 0), (0, -1), (0, 1), (0.9, -0.8), (0.9, 0.8), (-0.9, -0.8), (-0.9, 0.8)):
        yield _Name(text, font, (spot[0] + east * across, spot[1] + south * down))


def _along(course: BaseGeometry, text: str, unit: float) -> Iterator[_Name]:
    """On either bank of the river's longest stretch, from its middle outwards."""
    if not course.length:
        return
    font = Font(style.SERIF_ITALIC, max(11, round(12.5 * unit)))
    width, height = text_size(text, font)
    stretches = [part for part in shapely.get_parts(course) if part.length]
    merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(stretches)))
    line = max(merged, key=lambda part: part.length).simplify(2 * unit)
    if line.length < width / 2:
        return
    for share in sorted(np.linspace(0.1, 0.9, 17), key=lambda share: abs(share - 0.5)):
        reach = np.clip(share * line.length + np.array([-0.6, 0, 0.6]) * width, 0, line.length)
        start, middle, end = shapely.get_coordinates(shapely.line_interpolate_point(line, reach))
        turn = (math.atan2(*(end - start)[::-1]) + math.pi / 2) % math.pi - math.pi / 2
        bank = np.array([math.sin(turn), -math.cos(turn)]) * (height / 2 + 2.5 * unit)
        for side in (1, -1):
            x, y = (start + 2 * middle + end) / 4 + side * bank
            yield _Name(text, font, (x, y), -math.degrees(turn))
