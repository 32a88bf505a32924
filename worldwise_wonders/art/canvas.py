"""An anti-aliased drawing surface for shapely geometry and text. Coordinates are pixels, y downwards."""

import math
import sys
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageChops
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.coverage import (
    Runs,
    coverage,
    covered_runs,
    mask_of,
    sides_of_lines,
    sides_of_polygons,
)
from worldwise_wonders.art.style import Colour
from worldwise_wonders.art.text.fonts import PLAIN
from worldwise_wonders.art.text.layout import Line, lay_out
from worldwise_wonders.art.text.raster import inked

XY = tuple[float, float]

# Angular joins are quick to draw, but a coastline that is wider than this needs round ones.
_WIDEST_ANGULAR_LINE = 2.6

_LEADING = 1.08
_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 64, endpoint=False))[:, None].view(np.float64)
_EVEN, _HALVES = np.uint32(0x00FF00FF), np.uint32(0x00800080)


class Font(NamedTuple):
    face: Path
    size: float


def _single_parts(shape: BaseGeometry) -> NDArray[np.object_]:
    """Taking a shape apart copies it, so that is done again only if need be."""
    parts = shapely.get_parts(shape)
    return shapely.get_parts(parts) if (shapely.get_type_id(parts) > 3).any() else parts


def polygons(shape: BaseGeometry) -> list[Polygon]:
    """The polygons in any geometry."""
    parts = _single_parts(shape)
    return list(parts[(shapely.get_type_id(parts) == 3) & ~shapely.is_empty(parts)])


@lru_cache(maxsize=16)  # Every card has the same frames.
def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Polygon:
    return shapely.box(left + radius, top + radius, right - radius, bottom - radius).buffer(radius)


def star(centre: XY, outer: float, inner: float, points: int) -> Polygon:
    """Its first point is at the top."""
    turns = np.arange(2 * points) * np.pi / points
    radii = np.resize([outer, inner], 2 * points)
    return Polygon(np.c_[centre[0] + radii * np.sin(turns), centre[1] - radii * np.cos(turns)])


def dashes(line: LineString, dash: float, gap: float) -> BaseGeometry:
    """`line` cut into straight dashes, stretched a little so that it starts and ends with one."""
    count = max(1, round((line.length + gap) / (dash + gap)))
    unit = 1 / (count * (dash + gap) - gap)
    starts = np.arange(count) * (dash + gap) * unit
    ends = shapely.line_interpolate_point(line, np.c_[starts, starts + dash * unit].ravel(), normalized=True)
    return shapely.MultiLineString(list(shapely.get_coordinates(ends).reshape(-1, 2, 2)))


def shrunk_to_fit(font: Font, text: str, width: float, tracking: float = 0) -> Font:
    """`font`, or a smaller size of it if `text` would be wider than `width`."""
    while font.size > 1 and text_size(text, font, tracking)[0] > width:
        font = font._replace(size=font.size * 0.95)
    return font


@lru_cache(maxsize=24)  # Cards repeat their small print.
def text_mask(text: str, font: Font, tracking: float = 0, halo: float = 0, angle: float = 0) -> Image.Image:
    """Centred lines of text as a mask whose middle is the middle of the capitals."""
    width, height = text_size(text, font, tracking)
    margin = halo + font.size * 0.5
    size = 2 * round(width / 2 + margin + 1), 2 * round(height / 2 + margin + 1)
    lines = _lines(text, font, tracking)
    top = size[1] / 2 + font.size * (0.33 - _LEADING * (len(lines) - 1) / 2)
    placed = [
        ((size[0] - line.width * font.size) / 2, round(top + row * _LEADING * font.size), line)
        for row, line in enumerate(lines)
    ]
    mask = Image.frombytes("L", size, inked(placed, max(font.size, 1), size, halo))
    return mask.rotate(angle, Image.Resampling.BICUBIC, expand=True) if angle else mask


def text_size(text: str, font: Font, tracking: float = 0) -> XY:
    """The width and height that `Canvas.text` fills, before any turning."""
    lines = _lines(text, font, tracking)
    return max(line.width for line in lines) * font.size, _LEADING * font.size * len(lines)


def _lines(text: str, font: Font, tracking: float) -> list[Line]:
    """Other scripts get no letter-spacing, which would break their joins."""
    spaced = tracking and PLAIN.fullmatch(text.replace("\n", ""))
    return lay_out(text, font.face, tracking=tracking / max(font.size, 1) if spaced else 0)


class Canvas:
    """Opaque when given a background colour, otherwise transparent."""

    def __init__(self, size: tuple[int, int], background: Colour | None = None) -> None:
        self.size = size
        self._opaque = background is not None
        # With alpha kept as a plain fourth channel, pasting lays colour over colour, premultiplied.
        self._flat = np.full(size[0] * size[1], _packed(background) if background else 0, np.uint32)
        # Pillow and NumPy work on the same memory, each where it is the quicker.
        self._pixels = Image.frombuffer("RGBX", size, self._flat, "raw", "RGBX", 0, 1)
        self._pixels.readonly = 0

    @property
    def image(self) -> Image.Image:
        """The picture so far: RGB if opaque, RGBA if transparent."""
        if self._opaque:
            return self._pixels.convert("RGB")
        return Image.frombytes("RGBa", self.size, self._flat.data).convert("RGBA")

    def fill(self, shape: BaseGeometry, colour: Colour, opacity: float = 1) -> None:
        self.cover(filled(shape, self.size, opacity), colour)

    def stroke(self, shape: BaseGeometry, colour: Colour, width: float, opacity: float = 1) -> None:
        """Draws lines, and the outlines of polygons."""
        self.cover(stroked(shape, self.size, width, opacity), colour)

    def disc(self, centre: XY, radius: float, colour: Colour, opacity: float = 1) -> None:
        rim = _CIRCLE * radius + centre
        self.cover(covered_runs(np.hstack([rim, np.roll(rim, 1, axis=0)]), self.size, opacity), colour)

    def text(
        self,
        centre: XY,
        text: str,
        font: Font,
        colour: Colour,
        *,
        halo: Colour | None = None,
        halo_width: float = 2,
        halo_opacity: float = 1,
        tracking: float = 0,
        angle: float = 0,
    ) -> None:
        """Centred text of one or more lines, turned `angle` degrees anticlockwise."""
        layers = [(halo, halo_width, halo_opacity)] if halo else []
        for ink, width, opacity in [*layers, (colour, 0, 1)]:
            mask = text_mask(text, font, tracking, width, angle)
            corner = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
            self.paint(mask, ink, corner, opacity)

    def paint(
        self, mask: Image.Image, colour: Colour, corner: tuple[int, int] = (0, 0), opacity: float = 1
    ) -> None:
        """Lays `colour` on through a greyscale mask."""
        if not (box := mask.getbbox()):
            return
        mask, corner = mask.crop(box), (corner[0] + box[0], corner[1] + box[1])
        if opacity < 1:
            mask = mask.point(_faded(opacity))
        # Pillow pastes a plain picture twice as fast as it does a colour.
        self._pixels.paste(Image.new("RGBX", mask.size, (*colour, 255)), corner, mask)

    def paste(
        self,
        picture: "Image.Image | Canvas",
        corner: tuple[int, int] = (0, 0),
        mask: Image.Image | None = None,
    ) -> None:
        """Lays a picture on, through `mask` or else its own transparency."""
        if isinstance(picture, Canvas):
            if picture._opaque:
                self._pixels.paste(picture._pixels, corner, mask)
                return
            picture = picture.image
        if mask is None and picture.mode == "RGBA":
            mask = picture.getchannel("A")
        self._pixels.paste(picture if picture.mode == "RGB" else picture.convert("RGB"), corner, mask)

    def paste_rounded(self, picture: "Canvas", corner: tuple[int, int], radius: float) -> None:
        """Lays an opaque picture on with round corners. Only the rows that have those need a mask."""
        (width, height), (left, top), rows = picture.size, corner, math.ceil(radius)
        mask = _rounded_mask(picture.size, radius)
        ends = [(0, 0, width, rows), (0, height - rows, width, height)] if 2 * rows < height else []
        if not ends:
            self.paste(picture, corner, mask)
            return
        under = [self._pixels.crop((left, top + end[1], left + width, top + end[3])) for end in ends]
        self.paste(picture, corner)
        for end, ground in zip(ends, under, strict=True):
            self._pixels.paste(ground, (left, top + end[1]), ImageChops.invert(mask.crop(end)))

    def cover(self, runs: Runs, colour: Colour) -> None:
        """An outline has few pixels and a large box, so only the pixels that it covers are visited."""
        solid = runs.levels == 255
        soft = np.flatnonzero((runs.levels > 0) & ~solid)
        if runs.lengths[soft].sum() > len(self._flat) / 8:
            self.paint(mask_of(runs, self.size), colour)
            return
        if len(found := np.flatnonzero(solid)):
            some = slice(found[0], found[-1] + 1)
            inside, start = np.repeat(solid[some], runs.lengths[some]), runs.starts[found[0]]
            np.copyto(self._flat[start : start + len(inside)], _packed(colour), where=inside)
        self._blend(Runs(runs.starts[soft], runs.lengths[soft], runs.levels[soft]), colour)

    def _blend(self, runs: Runs, colour: Colour) -> None:
        starts, lengths, levels = runs
        cells = np.repeat(starts - np.cumsum(lengths) + lengths, lengths)
        cells += np.arange(len(cells))
        cover = np.repeat(levels, lengths).astype(np.uint32)
        cover += cover >> 7  # Now out of 256.
        under, over, rest = self._flat[cells], _packed(colour), 256 - cover
        # Every other byte of a pixel is mixed at once, with the bytes between as room for the products.
        even = (under & _EVEN) * rest + (over & _EVEN) * cover + _HALVES
        odd = (under >> 8 & _EVEN) * rest + (over >> np.uint32(8) & _EVEN) * cover + _HALVES
        self._flat[cells] = even >> 8 & _EVEN | odd & ~_EVEN


def filled(shape: BaseGeometry, size: tuple[int, int], opacity: float = 1) -> Runs:
    """For `Canvas.cover`, where one shape serves several times."""
    return covered_runs(sides_of_polygons(polygons(shape)), size, opacity)


def stroked(shape: BaseGeometry, size: tuple[int, int], width: float, opacity: float = 1) -> Runs:
    parts = _single_parts(shape)
    kinds = shapely.get_type_id(parts)
    lines = [*shapely.get_rings(parts), *parts[(kinds == 1) | (kinds == 2)]]
    if lines and width <= _WIDEST_ANGULAR_LINE:
        return covered_runs(sides_of_lines(lines, width), size, opacity)
    ribbons = shapely.buffer(shapely.simplify(lines, width / 16), width / 2, quad_segs=4)
    return filled(shapely.GeometryCollection(list(ribbons)), size, opacity)


def _packed(colour: Colour) -> np.uint32:
    return np.uint32(int.from_bytes(bytes((*colour, 255)), sys.byteorder))


@lru_cache(maxsize=32)
def _faded(opacity: float) -> list[int]:
    return [round(level * opacity) for level in range(256)]


@lru_cache(maxsize=4)
def _rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    return shape_mask(size, rounded_box(0, 0, *size, radius))


def shape_mask(size: tuple[int, int], shape: BaseGeometry) -> Image.Image:
    """A greyscale mask that is white inside `shape`."""
    mask = Image.new("L", size)
    if covered := coverage(sides_of_polygons(polygons(shape)), size):
        mask.paste(*covered)
    return mask


def round_corners(picture: Image.Image, radius: float) -> Image.Image:
    """Makes the picture's own corners transparent, and gives it back."""
    picture.putalpha(shape_mask(picture.size, rounded_box(0, 0, *picture.size, radius)))
    return picture
