"""A player's puzzle: six interlocking pieces that make a chart of the world in their colour."""

import math
from dataclasses import dataclass
from functools import cache

import shapely
from PIL import Image, ImageChops, ImageOps
from shapely import LineString, Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import Canvas, polygons, rounded_box, shape_mask
from worldwise_wonders.art.sprites import NIGHT
from worldwise_wonders.art.style import BRASS, BRASS_LIGHT, IVORY, TABLE_DEEP, WHITE, Colour, mix
from worldwise_wonders.content.world.board import BUNDLED
from worldwise_wonders.content.world.world_plane import y_of
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.rules.wonders.track import Continent

# Each continent's column and row, as on a map. A piece's square has the side 1.
CELLS = {
    Continent.NORTH_AMERICA: (0, 0),
    Continent.EUROPE: (1, 0),
    Continent.ASIA: (2, 0),
    Continent.SOUTH_AMERICA: (0, 1),
    Continent.AFRICA: (1, 1),
    Continent.OCEANIA: (2, 1),
}
# Each knob: the cell that has it, and the cell whose socket it fills.
_KNOBS = (
    ((1, 0), (0, 0)),
    ((2, 0), (1, 0)),
    ((0, 1), (1, 1)),
    ((1, 1), (2, 1)),
    ((0, 0), (0, 1)),
    ((1, 1), (1, 0)),
    ((2, 0), (2, 1)),
)


@dataclass(frozen=True, slots=True)
class Piece:
    """`offset` is where the corner of `image` goes on the tray."""

    image: Image.Image
    offset: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Puzzle:
    tray: Image.Image
    pieces: dict[Continent, Piece]


@cache
def piece_outlines() -> dict[Continent, BaseGeometry]:
    whole = rounded_box(0, 0, 3, 2, 0.12)
    shapes = {(x, y): shapely.box(x, y, x + 1, y + 1) & whole for x, y in CELLS.values()}
    for (x, y), (to_x, to_y) in _KNOBS:
        right, down = to_x - x, to_y - y
        head = Point(x + 0.5 + right * 0.615, y + 0.5 + down * 0.615).buffer(0.115)
        home = shapely.box(x, y, x + 1, y + 1)
        # Growing and shrinking rounds the knob's neck.
        knob = (home | head).buffer(0.06).buffer(-0.06) & head.buffer(0.1)
        shapes[x, y] |= knob
        shapes[to_x, to_y] -= knob
    return {
        continent: max(polygons(shapes[cell]), key=lambda part: part.area)
        for continent, cell in CELLS.items()
    }


@cache
def _silhouettes() -> dict[Continent, BaseGeometry]:
    """Each continent without its far islands, fitted into its own piece."""
    layer = load_layer("continents", BUNDLED)
    fitted = {}
    for continent, (column, row) in CELLS.items():
        parts = sorted(layer.of(continent).geoms, key=lambda part: -part.area)
        near = parts[0].envelope.buffer(26 if continent is Continent.OCEANIA else 19)
        far_north = y_of(72 if continent is Continent.EUROPE else 79)
        kept = [p for p in parts if p.area > 2 and near.contains(p.centroid) and p.centroid.y > far_north]
        shape = shapely.MultiPolygon(kept).simplify(0.2, preserve_topology=False)
        west, north, east, south = shape.bounds
        scale = min(0.8 / (east - west), 0.7 / (south - north))
        x, y = column + 0.5 - (west + east) / 2 * scale, row + 0.5 - (north + south) / 2 * scale
        fitted[continent] = affinity.affine_transform(shape, [scale, 0, 0, scale, x, y])
    return fitted


def render_puzzle(colour: Colour, width: int) -> Puzzle:
    """The tray is `width` wide and two thirds as high."""
    size = width, max(2, round(width * 2 / 3))
    rim = max(1, width * 0.018)
    across, down = (size[0] - 2 * rim) / 3, (size[1] - 2 * rim) / 2

    def placed(shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, [across, 0, 0, down, rim, rim])

    outlines = {continent: placed(shape) for continent, shape in piece_outlines().items()}
    lands = shapely.GeometryCollection([placed(shape) for shape in _silhouettes().values()])
    line = max(0.8, across * 0.014)
    tray = Canvas(size)
    tray.fill(rounded_box(0, 0, *size, across * 0.12 + rim), mix(colour, NIGHT, 0.35))
    tray.fill(placed(rounded_box(0, 0, 3, 2, 0.12)), mix(TABLE_DEEP, colour, 0.1))
    for land in lands.geoms:
        tray.fill(land, colour, 0.2)
    tray.stroke(shapely.GeometryCollection(list(outlines.values())), mix(TABLE_DEEP, colour, 0.42), line)

    picture = Canvas(size, colour)
    light = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, (24, 40, 232, 216))
    picture.paste(ImageOps.colorize(light, mix(colour, WHITE, 0.12), mix(colour, NIGHT, 0.42), blackpoint=30))
    picture.stroke(placed(_globe_lines()), IVORY, line * 0.8, 0.3)
    picture.stroke(placed(rounded_box(0.06, 0.06, 2.94, 1.94, 0.08)), BRASS_LIGHT, line * 1.2, 0.9)
    for land in lands.geoms:
        picture.fill(affinity.translate(land, line, line * 1.5), mix(colour, NIGHT, 0.7), 0.7)
        picture.fill(land, mix(IVORY, BRASS, 0.08))
    chart = picture.image
    return Puzzle(tray.image, {name: _cut(chart, outline, line) for name, outline in outlines.items()})


def _globe_lines() -> BaseGeometry:
    """The meridians and parallels of one oval globe, which runs across all six pieces."""
    circle = Point(1.5, 1).buffer(1, quad_segs=32)
    ovals: list[Polygon] = [affinity.scale(circle, 1.4 * share, 0.9) for share in (0.2, 0.6, 1)]
    heights = [1 + 0.9 * math.sin(math.radians(lat)) for lat in (-50, -22, 22, 50)]
    parallels = [LineString([(0, y), (3, y)]) & ovals[-1] for y in heights]
    return shapely.GeometryCollection([*ovals, *parallels])


def _cut(chart: Image.Image, outline: BaseGeometry, line: float) -> Piece:
    """One piece, with a bevel that is lit from the top left."""
    left, top, right, bottom = outline.bounds
    box = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
    image = chart.crop(box)
    shape = affinity.translate(outline, -box[0], -box[1])
    mask = shape_mask(image.size, shape)
    for shift, colour, strength in ((line * 1.2, WHITE, 0.45), (-line * 1.4, NIGHT, 0.6)):
        edge = ImageChops.subtract(mask, shape_mask(image.size, affinity.translate(shape, shift, shift)))
        image.paste(colour, mask=edge.point([round(level * strength) for level in range(256)]))
    image.putalpha(mask)
    return Piece(image, box[:2])
