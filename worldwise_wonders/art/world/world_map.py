"""The world map on which a country is clicked. It has no names, since they could give an answer away."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageChops

from worldwise_wonders.art.canvas import XY, Canvas
from worldwise_wonders.art.style import INK, IVORY, Colour, mix
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import detailed, graticule, in_view, open_relief, relief_in_view
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.board import board_folder
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_plane import WIDTH
from worldwise_wonders.content.world.world_shapes import Layer, load_layer

SEA: Colour = (158, 200, 222)
TINTS: tuple[Colour, ...] = (
    (244, 222, 156),
    (198, 220, 160),
    (242, 192, 164),
    (212, 198, 228),
    (240, 204, 204),
    (174, 214, 184),
    (232, 210, 176),
)
HIGHLIGHT: Colour = (255, 186, 32)
_NOBODYS_LAND: Colour = (240, 238, 232)
_BORDER: Colour = (84, 92, 96)
_RELIEF_WIDTH = 1800
# A click in the sea this many dot radii from a coast still means that country.
_REACH = 2.2


@map_cache(maxsize=1)
def _anchors(layer: Layer) -> dict[str, tuple[XY, float]]:
    """For each country, a point in its largest polygon and that polygon's breadth."""
    anchors: dict[str, tuple[XY, float]] = {}
    for key, polygon in zip(layer.keys.tolist(), layer.polygons, strict=True):
        # A country's polygons are stored largest first.
        if key and key not in anchors:
            point = polygon.representative_point()
            anchors[key] = (point.x, point.y), math.sqrt(polygon.area)
    return anchors


def anchor_of(code: str) -> XY:
    """A point on the plane that lies in the country."""
    return _anchors(load_layer("countries-1"))[code][0]


def dot_radius(view: Viewport) -> float:
    return max(1, view.size[0] / 900) * min(2.1 + 0.7 * view.zoom, 5)


def dots(view: Viewport) -> dict[str, XY]:
    """The countries that are too small to click in this view, and where their dots are."""
    smallest = dot_radius(view) * min(0.4 + 0.45 * view.zoom, 1.7) / view.scale
    anchors = _anchors(load_layer("countries-1"))
    return {code: view.to_pixel(point) for code, (point, breadth) in anchors.items() if breadth < smallest}


def country_at(view: Viewport, x: float, y: float) -> str | None:
    """The code of the country at a pixel. Quick enough for every move of the pointer."""
    radius = dot_radius(view)
    gap, dotted = min(
        ((math.dist((x, y), dot), code) for code, dot in dots(view).items()), default=(math.inf, "")
    )
    if gap <= radius + 1:
        return dotted
    east, south = view.to_plane((x, y))
    point, reach = shapely.Point(east % WIDTH, south), _REACH * radius / view.scale
    layer = detailed("countries", view)
    near = _tree(layer).query(point.buffer(reach, quad_segs=1))
    distances = shapely.distance(layer.polygons[near], point)
    if len(near) and distances.min() <= min(reach, (gap - radius) / view.scale):
        return str(layer.keys[near[np.argmin(distances)]]) or None
    return dotted if gap <= (_REACH + 1) * radius else None


@map_cache(maxsize=3)
def _tree(layer: Layer) -> shapely.STRtree:
    return shapely.STRtree(layer.polygons)


@map_cache(maxsize=1)
def _shading(_folder: Path) -> Image.Image:
    """The relief as a pale grey that can be multiplied with any colour."""
    grey = open_relief(_RELIEF_WIDTH).convert("L")
    return grey.point([min(255, round(255 - (186 - level) * 0.62)) for level in range(256)])


@map_cache(maxsize=3)
def _codes(layer: Layer) -> list[str]:
    return list(dict.fromkeys(layer.keys.tolist()))


def paint_countries(view: Viewport, colours: Mapping[str, Colour]) -> Canvas:
    """Sea, land and borders. Countries that `colours` leaves out are drawn as nobody's land."""
    layer = detailed("countries", view)
    groups: dict[Colour, list[str]] = {}
    for code in _codes(layer):
        groups.setdefault(colours.get(code, _NOBODYS_LAND), []).append(code)
    shapes = {colour: in_view(layer, view, codes) for colour, codes in groups.items()}
    line = max(1, view.size[0] / 1100) * min(0.5 + view.scale / 40, 1.1)
    canvas = Canvas(view.size, SEA)
    canvas.stroke(graticule(view, 30 if view.zoom < 3 else 10), IVORY, line * 1.3, 0.45)
    sea = canvas.image
    for colour, shape in shapes.items():
        canvas.fill(shape, colour)
    flat = canvas.image
    is_land = ImageChops.difference(flat, sea).convert("L").point([0] * 4 + [255] * 252)
    shading = relief_in_view(_shading(board_folder()), view, Image.Resampling.BILINEAR)
    canvas.paste(ImageChops.multiply(flat, shading.convert("RGB")), mask=is_land)
    canvas.fill(in_view(detailed("lakes", view), view), SEA)
    for shape in shapes.values():
        canvas.stroke(shape, _BORDER, line, 0.6)
    return canvas


def draw_dot(canvas: Canvas, centre: XY, radius: float, colour: Colour) -> None:
    canvas.disc(centre, radius, mix(_BORDER, INK, 0.4))
    canvas.disc(centre, radius * 0.7, colour)


def render_world_map(view: Viewport, lit: Mapping[str, Colour] | None = None) -> Image.Image:
    countries = load_world().countries
    colours = {code: TINTS[country.tint] for code, country in countries.items() if country.continents}
    colours |= lit or {}
    canvas = paint_countries(view, colours)
    for code, centre in dots(view).items():
        draw_dot(canvas, centre, dot_radius(view), colours.get(code, _NOBODYS_LAND))
    return canvas.image


def render_highlight(view: Viewport, code: str) -> tuple[Image.Image, tuple[int, int]]:
    """An RGBA overlay for one country, no larger than it has to be, and the pixel where its corner goes."""
    shapes = list(in_view(detailed("countries", view), view, [code]).geoms)
    tiny = dots(view)
    if dot := tiny.pop(code, None):
        shapes = [shapely.Point(dot).buffer(dot_radius(view) * 1.5)]
    shape = shapely.GeometryCollection(shapes)
    seen = shape.envelope.buffer(3) & shapely.box(0, 0, *view.size)
    if seen.is_empty:
        return Image.new("RGBA", (1, 1)), (0, 0)
    left, top, right, bottom = map(round, seen.bounds)
    shape = shapely.transform(shape, lambda points: np.subtract(points, (left, top)))
    canvas = Canvas((max(right - left, 1), max(bottom - top, 1)))
    canvas.fill(shape, HIGHLIGHT, 0.8)
    canvas.stroke(shape, INK, min(max(1.4, view.size[0] / 800), 2.6))
    # The overlay must not hide San Marino in Italy.
    countries = load_world().countries
    for other, (x, y) in tiny.items():
        if not dot and left <= x <= right and top <= y <= bottom:
            draw_dot(canvas, (x - left, y - top), dot_radius(view), TINTS[countries[other].tint])
    return canvas.image, (left, top)
