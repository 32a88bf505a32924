"""A deck's shapes, held so that any view of them is quick to make. Nothing here changes once it is built."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.decks.outlines import without_cracks, without_polar_seam
from worldwise_wonders.art.decks.projection import (
    EARTH_KM,
    Floats,
    View,
    WorldView,
    lens_for,
    lonlat_of,
    unit_vectors,
    vectors_of,
)
from worldwise_wonders.art.decks.spread import Flags, Shapes, Spread, main_body, spread_of
from worldwise_wonders.art.decks.stretches import Stretches, balls_around
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.shore_fitting import valid
from worldwise_wonders.content.world.surroundings import surroundings_of

Indices = NDArray[np.intp]

BACKDROP, LAKES = "*backdrop", "*lakes"

_GRAIN = 1.4  # Pixels: vertices closer together than this are drawn as one.
_FAR_SIDE = 1.88  # Radii of the Earth from the middle of a map. Its rim is at 2.
_BLEED = 24  # Pixels beyond the picture in which outlines stay exact.


@dataclass(frozen=True, eq=False)
class Drawing:
    """The polygons that one view shows, in pixels: seas, then land, then lakes, each largest first."""

    view: View
    polygons: NDArray[np.object_]
    places: NDArray[np.str_]
    """The id of the place that each polygon belongs to, or `BACKDROP` or `LAKES`."""
    is_sea: NDArray[np.bool_]
    worldwide: bool
    on_globe: bool
    dashed: BaseGeometry | None = None
    """The lines of control that are in sight."""

    def shape(self, *places: str) -> BaseGeometry:
        return self.select(np.isin(self.places, places))

    def whole_within(self, place: str, points: Floats) -> BaseGeometry:
        """Its parts in the box round these points. Islands that lie outside must not be cut by an edge."""
        extent = shapely.box(*points.min(axis=0) - 1, *points.max(axis=0) + 1)
        return self.select((self.places == place) & shapely.covers(extent, shapely.envelope(self.polygons)))

    def select(self, chosen: NDArray[np.bool_]) -> BaseGeometry:
        return shapely.GeometryCollection(list(self.polygons[chosen]))

    @property
    def is_land(self) -> NDArray[np.bool_]:
        return np.asarray(~self.is_sea & (self.places != LAKES))

    def raster(self, cell: float, least_lake: float = math.inf) -> NDArray[np.int32]:
        """For each square of `cell` pixels, by row and column, the index of the polygon on top, or -1.

        A lake counts as the land around it unless it covers `least_lake` square pixels.
        """
        width, height = self.view.size
        picture = Image.new("I", (int(width / cell) + 1, int(height / cell) + 1), -1)
        draw = ImageDraw.Draw(picture)

        def corners(ring: BaseGeometry) -> Any:
            """Pillow reads a buffer of 32-bit floats as it is."""
            return (shapely.get_coordinates(ring) / cell).astype(np.float32).ravel()

        for index in np.flatnonzero(
            shapely.area(self.polygons) > np.where(self.places == LAKES, least_lake, cell * cell / 2)
        ):
            polygon = self.polygons[index]
            if len(polygon.interiors) == 1 and polygon.envelope.area > width * height:
                # It may be inside out, with the whole map in its hole. Other holes are drawn over later.
                inside = Image.new("1", picture.size)
                for ring in (polygon.exterior, *polygon.interiors):
                    ImageDraw.Draw(inside).polygon(corners(ring), ring == polygon.exterior)
                picture.paste(int(index), mask=inside)
            else:
                draw.polygon(corners(polygon.exterior), int(index))
        return np.asarray(picture, dtype=np.int32)


class Atlas:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.stored = shapes = deck.shapes
        self.shapes = shapes.seas | shapes.lands
        around = surroundings_of(deck)
        layers = [
            *((0, place, shape) for place, shape in shapes.seas.items()),
            *((1, place, shape) for place, shape in shapes.lands.items()),
            *((1, BACKDROP, shape) for shape in (*shapes.backdrop, *around.lands)),
            *((2, LAKES, shape) for shape in (*shapes.lakes, *around.lakes)),
        ]
        parts, owners = shapely.get_parts([shape for _, _, shape in layers], return_index=True)
        levels = np.array([level for level, _, _ in layers])[owners]
        order = np.lexsort((-shapely.area(parts), levels))
        self._places = np.array([place for _, place, _ in layers])[owners][order]
        self._is_sea = levels[order] == 0
        self.worldwide = around.known
        """Whether the map has the world's land. If not, what lies beyond it is unknown, and is no sea."""
        self.small_scale = around.small_scale
        """Whether the outlines are those of a world map, which only sketches the smallest places."""
        self._kind = self.worldwide, deck.on_globe or self.worldwide
        self._parts = without_cracks(parts[order])
        self._dashed = shapely.line_merge(shapely.GeometryCollection(shapes.dashed))
        rings, self._ring_parts = shapely.get_rings(self._parts, return_index=True)
        lonlat, point_rings = shapely.get_coordinates(rings, return_index=True)
        vectors = unit_vectors(without_polar_seam(lonlat, point_rings))

        # A ball around each ring tells at a glance whether a view can show it.
        self._ring_sizes = shapely.get_num_coordinates(rings).astype(np.intp)
        self._centres, self._radii = balls_around(vectors, np.cumsum(self._ring_sizes) - self._ring_sizes)
        self._stretches = Stretches(vectors, self._ring_sizes)
        self._is_shell = np.r_[True, np.diff(self._ring_parts) > 0]

    def is_sea(self, place: str) -> bool:
        return place in self.stored.seas

    def border(self, a: str, b: str) -> BaseGeometry:
        return self.stored.borders[frozenset((a, b))]

    def sea_borders(self, view: View) -> BaseGeometry:
        """Where one sea ends and the next begins, in pixels."""
        lines = (line for pair, line in self.stored.borders.items() if all(map(self.is_sea, pair)))
        return shapely.GeometryCollection(list(shapely.get_parts([view.shape(line) for line in lines])))

    def draw(self, view: View, only: Collection[str] | None = None) -> Drawing:
        wanted = np.ones(len(self._parts), dtype=bool) if only is None else np.isin(self._places, list(only))
        if isinstance(view, WorldView):
            polygons, parts = self._on_world(view, wanted)
        else:
            polygons, parts = self._on_globe(view, wanted)
        dashed = self._dashed_in(view)
        return Drawing(view, polygons, self._places[parts], self._is_sea[parts], *self._kind, dashed)

    def _dashed_in(self, view: View) -> BaseGeometry | None:
        if self._dashed.is_empty:
            return None
        seen = shapely.clip_by_rect(view.shape(self._dashed), -_BLEED, -_BLEED, *np.add(view.size, _BLEED))
        return seen if seen.length else None

    def _on_globe(self, view: View, wanted: Flags) -> tuple[Shapes, Indices]:
        middle, *corners = view.unproject(np.array([[0.5, 0.5], [0, 0], [0, 1], [1, 0], [1, 1]]) * view.size)
        reach = np.linalg.norm(corners - middle, axis=1).max() * 1.05
        rings = np.linalg.norm(self._centres - middle, axis=1) <= self._radii + reach
        parts = rings[self._is_shell] & wanted
        rings &= parts[self._ring_parts]
        vectors, sizes = self._stretches.points(rings, middle, reach, _GRAIN / view.scale / EARTH_KM)
        polygons = self._traced(view.project(vectors), rings, sizes, view.size)
        kept = self._mend_far_side(view, middle, polygons, parts)
        return polygons[kept], np.flatnonzero(parts)[kept]

    def _on_world(self, view: WorldView, wanted: Flags) -> tuple[Shapes, Indices]:
        """A part is drawn once for each turn of the world in which the picture shows it."""
        bounds = shapely.bounds(self._parts)
        (left, bottom), (right, top) = view.flat(bounds[:, :2]).T, view.flat(bounds[:, 2:]).T
        wanted = wanted & (bottom > 0) & (top < view.size[1])
        polygons, indices = [], []
        for shift in np.arange(-2, 3) * view.turn:
            parts = wanted & (right + shift > 0) & (left + shift < view.size[0])
            points = view.flat(shapely.get_coordinates(self._parts[parts])) + np.array([shift, 0])
            rings = parts[self._ring_parts]
            polygons.append(self._traced(points, rings, self._ring_sizes[rings], view.size))
            indices.append(np.flatnonzero(parts))
        order = np.argsort(np.concatenate(indices), kind="stable")
        return np.concatenate(polygons)[order], np.concatenate(indices)[order]

    def _traced(self, points: Floats, rings: Flags, sizes: Indices, size: tuple[int, int]) -> Shapes:
        """The polygons of these rings, from their points in pixels, of which each has `sizes`."""
        if not rings.any():
            return np.empty(0, dtype=object)
        kept = _visible_detail(points, size)
        ends = np.cumsum(sizes)
        kept[np.r_[ends - sizes, ends - sizes + sizes // 3, ends - sizes + 2 * sizes // 3, ends - 1]] = True
        outlines = shapely.linearrings(
            points[kept].clip(-1e6, 1e6), indices=np.repeat(np.arange(len(sizes)), sizes)[kept]
        )
        return np.asarray(shapely.polygons(outlines, indices=np.cumsum(self._is_shell[rings]) - 1))

    def _mend_far_side(self, view: View, middle: Floats, polygons: Shapes, parts: Flags) -> Flags:
        """An outline near the opposite point is drawn round the whole map, which it would then hide.

        This turns such polygons inside out, and says which are worth drawing at all.
        """
        distances = np.linalg.norm(self._centres + view.axes[2], axis=1)
        near = (distances <= self._radii + 0.2)[self._is_shell][parts]
        (lon, lat), (x, y) = lonlat_of(middle[None])[0], view.project(middle[None])[0]
        radius, kept = EARTH_KM * view.scale, np.ones(len(polygons), dtype=bool)
        sources = self._parts[parts]
        for index in np.flatnonzero(near):
            shell, drawn = sources[index].exterior, polygons[index].exterior
            holds_middle = shapely.contains_xy(shapely.Polygon(shell), [lon, lon + 360], lat).any()
            if np.hypot(*(shapely.get_coordinates(drawn) - view.origin).T).min() > _FAR_SIDE * radius:
                kept[index] = holds_middle
            elif holds_middle != shapely.contains_xy(shapely.Polygon(drawn), x, y):
                rim = shapely.Point(view.origin).buffer(2.01 * radius).exterior
                polygons[index] = shapely.Polygon(rim, [drawn])
        return kept

    def without_seam(self, place: str, shape: BaseGeometry) -> BaseGeometry:
        """Mends the cut along the 180th meridian in a place's drawn shape, so that its outline has none."""
        west, _, east, _ = self.shapes[place].bounds
        if east - west < 359.9:
            return shape
        parts = valid(shapely.get_parts(shape))
        return shapely.union_all(shapely.buffer(parts, 0.4, quad_segs=1))

    @cached_property
    def spread(self) -> Spread:
        return self.spread_of(self.deck.places)

    def spread_of(self, places: Collection[str]) -> Spread:
        """How these cards lie: most of them together, and perhaps a few far away."""
        cards = [place for place in self.deck.places if place in places]
        lands = {place: self.shapes[place] for place in cards if not self.is_sea(place)}
        seas = [self.shapes[place] for place in cards if self.is_sea(place)]
        if not lands:
            lands, seas = {place: self.shapes[place] for place in cards}, []
        return spread_of(lands, seas, len(cards) == len(self.deck.places) and not self.stored.backdrop)

    @property
    def core(self) -> Floats:
        """Points that frame the deck, without its far places."""
        return self.spread.core

    @cached_property
    def lens(self) -> View:
        """The projection for a map of the whole deck."""
        return lens_for(self.core)

    @cached_property
    def outline(self) -> Floats:
        """Points that frame the main body of every card that is land."""
        lands = [place for place in self.deck.places if not self.is_sea(place)] or self.deck.places
        return np.vstack([vectors_of(main_body(self.shapes[place]).exterior) for place in lands])


@map_cache(maxsize=1)
def atlas_of(deck: Deck) -> Atlas:
    return Atlas(deck)


def _visible_detail(points: Floats, size: tuple[int, int]) -> NDArray[np.bool_]:
    """Drops vertices that share a pixel with the last, and runs that stay off one side of the picture."""
    x, y = points.T
    side = (x < -_BLEED) * 1 + (x > size[0] + _BLEED) * 2 + (y < -_BLEED) * 4 + (y > size[1] + _BLEED) * 8
    kept = np.ones(len(points), dtype=bool)
    kept[1:] = (np.diff(np.floor(x / _GRAIN)) != 0) | (np.diff(np.floor(y / _GRAIN)) != 0)
    outside = side[1:-1] != 0
    turning = (side[1:-1] != side[:-2]) | (side[1:-1] != side[2:])
    kept[1:-1] = np.where(outside, turning, kept[1:-1])
    return kept
