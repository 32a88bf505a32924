"""The whole deck on one map, from which a player picks the place that a super wild stands for."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas
from worldwise_wonders.art.decks.atlas import Drawing, atlas_of
from worldwise_wonders.art.decks.label_placing import place_labels
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request
from worldwise_wonders.art.decks.map_paint import (
    LAND_COLOURS,
    MUTED,
    SEA,
    SEA_INK,
    paint_dot,
    paint_labels,
    paint_map,
    tints,
    tiny_spot,
)
from worldwise_wonders.art.decks.overview import overview_of
from worldwise_wonders.art.style import Colour
from worldwise_wonders.content.decks.deck import Deck

_GROUND = replace(MUTED, water=(212, 228, 236), lake=(212, 228, 236))
_DOT_BELOW = 9  # Units across.
_MOST_NUDGED, _MOST_TAGS = 200, 26
_WORLD_SCALE = 0.03  # Units to a km.


@dataclass(frozen=True, eq=False)
class DeckMap:
    image: Image.Image
    _drawing: Drawing
    _owners: NDArray[np.int32]
    _cards: dict[str, Colour]
    _labels: dict[str, Label]
    _dots: dict[str, XY]
    _unit: float
    _dot_radius: float
    _mend: Callable[[str, BaseGeometry], BaseGeometry]

    @property
    def named(self) -> set[str]:
        return set(self._labels)

    def place_at(self, x: float, y: float) -> str | None:
        """The card under this pixel. A dot reaches a little further than it is drawn."""
        if not (0 <= x < self.image.width and 0 <= y < self.image.height):
            return None
        for place, label in self._labels.items():
            if label.anchor and shapely.contains_xy(label.box, x, y):
                return place
        distance, place = min(
            ((math.dist((x, y), spot), place) for place, spot in self._dots.items()), default=(math.inf, "")
        )
        index = self._owners[int(y), int(x)]
        under = str(self._drawing.places[index])
        if index < 0 or under not in self._cards:
            return place if distance <= 6 * self._unit else None
        # It takes nothing more from a place that is little larger than itself.
        is_small = self._drawing.polygons[index].area < (2 * _DOT_BELOW * self._unit) ** 2
        return place if distance <= self._dot_radius * (1.25 if is_small else 2.15) else under

    def spot(self, place: str) -> XY:
        """Where to mark the place: deep inside its largest part in view, and always on the map."""
        return self._dots.get(place) or spot_of(self._drawing, place, self._unit)

    def highlight(self, place: str, pale: Colour | None = None) -> tuple[Image.Image, tuple[int, int]]:
        """An RGBA overlay that lights the place up, and where its top left corner goes on the map.

        It is dark, unless a `pale` colour is given.
        """
        dot = self._dots.get(place)
        shape = self._mend(place, self._drawing.shape(place))
        if dot:
            shape = shapely.Point(dot).buffer(8 * self._unit)
        bounds = np.add(shape.bounds, (-3, -3, 3, 3)).clip(0, self.image.size * 2)
        left, top, right, bottom = (round(edge) for edge in bounds)
        size = max(1, right - left), max(1, bottom - top)
        shape = translate(shape, -left, -top)
        overlay = Canvas(size)
        colour = pale or self._cards[place]
        overlay.fill(shape, colour)
        overlay.stroke(shape, style.WHITE, min(2, self._unit))
        for other, (x, y) in self._dots.items():
            if other != place and shapely.dwithin(shape, shapely.Point(x - left, y - top), 4 * self._unit):
                paint_dot(overlay, (x - left, y - top), style.IVORY, self._dot_radius)
        if (label := self._labels.get(place)) and not label.anchor:
            moved = replace(label, centre=(label.centre[0] - left, label.centre[1] - top))
            paint_labels(overlay, [moved], {place: colour}, {place: style.INK if pale else style.WHITE})
        return overlay.image, (left, top)


def spot_of(drawing: Drawing, place: str, unit: float) -> XY:
    """As `DeckMap.spot`, for a map that is not finished."""
    if dot := tiny_spot(drawing.shape(place), _DOT_BELOW * unit):
        return dot
    sheet = shapely.box(0, 0, *drawing.view.size).buffer(-10 * unit)
    shape = shapely.make_valid(drawing.shape(place))
    parts = [part for part in shapely.get_parts(shape & sheet) if part.area]
    if parts:
        way = shapely.maximum_inscribed_circle(max(parts, key=lambda part: part.area), unit)
    else:
        way = shapely.shortest_line(sheet, sheet.centroid if shape.is_empty else shape)
    x, y = way.coords[0]
    return x, y


def render_deck_map(deck: Deck, size: tuple[int, int], places: Collection[str] | None = None) -> DeckMap:
    """With `places`, a region of the deck, only those are framed, tinted and named."""
    atlas = atlas_of(deck)
    unit = max(0.8, min(size[0] / 640, size[1] / 520))
    overview = overview_of(atlas, size, 18 * unit, places, captioned=True)
    colours = tints(atlas, places or deck.places)
    canvas = overview.painted(lambda drawing: paint_map(drawing, colours, _GROUND, 0.85 * unit), unit)
    name = partial(name_places, markers=overview.keep_clear, unnamed=overview.captioned)
    bare = canvas.image
    named = name(deck, canvas, overview.drawing, colours, unit)
    lands = [it for it in deck.by_name(colours) if not atlas.is_sea(it) and it not in overview.captioned]
    if 2 * len(named.named.intersection(lands)) < len(lands) <= _MOST_TAGS:
        # A thin country, or one of atolls, has room for its names only beside it.
        canvas.paste(bare)
        with suppress(NoRoom):
            return name(deck, canvas, overview.drawing, colours, unit, lands)
    return named


def name_places(
    deck: Deck,
    canvas: Canvas,
    drawing: Drawing,
    colours: Mapping[str, Colour],
    unit: float,
    tagged: Collection[str] = (),
    own_inks: Mapping[str, Colour] | None = None,
    markers: Sequence[BaseGeometry] = (),
    unnamed: Collection[str] = (),
    large: bool = False,
) -> DeckMap:
    """Finishes a painted map, on which only the places in `colours` are named or can be pointed at.

    Names go where they fit, clear of `markers`. Those in `tagged` get a tag otherwise, or raise `NoRoom`.
    With `large`, dots suit a finger, and tags can be read across a room.
    """
    atlas, places = atlas_of(deck), [place for place in deck.places if place in colours]
    # On a map of the world, dots of the usual size would hide whole countries.
    small = (1.45 if large else 1) * unit * (0.62 if drawing.view.scale < _WORLD_SCALE * unit else 1)
    dots = {place: spot for place in places if (spot := tiny_spot(drawing.shape(place), _DOT_BELOW * small))}
    if large and dots:
        dots |= _under_dots(drawing, [it for it in places if it not in dots], dots, small)
    dots, radius = dots_apart(dots, 6 * small), 2.8 * small
    for place, spot in dots.items():
        paint_dot(canvas, spot, colours[place], radius)

    sizes = tuple(dict.fromkeys(max(10, round(size * unit)) for size in (15, 12, 10, 8.5, 7)))
    tag_sizes = tuple(round(size * unit) for size in (22, 18, 15)) if large else sizes[:-1] or sizes

    def is_too_small(place: str) -> bool:
        """Trying every spot and slant for a name is slow."""
        room = shapely.area(drawing.polygons[drawing.places == place]).sum()
        return bool(room < 0.5 * len(deck.name_of(place)) * sizes[-1] ** 2)

    requests = [
        Request(
            place,
            deck.name_of(place),
            style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF,
            tag_sizes if place in tagged else sizes,
            required=place in tagged,
            slants=True,
        )
        for place in places
        if place in tagged or not (place in dots or place in unnamed or is_too_small(place))
    ]
    keep_clear = [shapely.Point(spot).buffer(4 * unit, quad_segs=2) for spot in dots.values()]
    inks = {place: SEA_INK if atlas.is_sea(place) else style.INK for place in places}
    inks.update(own_inks or {})
    labels = {
        label.request.place: label for label in place_labels(drawing, requests, [*keep_clear, *markers])
    }
    paint_labels(canvas, list(labels.values()), colours, inks)
    lit = {place: SEA if atlas.is_sea(place) else LAND_COLOURS[0] for place in places}
    return DeckMap(
        canvas.image, drawing, drawing.raster(1), lit, labels, dots, unit, radius, atlas.without_seam
    )


def _under_dots(drawing: Drawing, places: list[str], dots: dict[str, XY], unit: float) -> dict[str, XY]:
    """A dot for each small place whose middle a neighbour's dot would take, as Palestine's takes Israel's."""
    others = shapely.multipoints(list(dots.values()))
    spots = {it: spot_of(drawing, it, unit) for it in places if 0 < drawing.shape(it).area < (40 * unit) ** 2}
    return {it: spot for it, spot in spots.items() if shapely.dwithin(others, shapely.Point(spot), 8 * unit)}


def dots_apart(dots: dict[str, XY], gap: float) -> dict[str, XY]:
    """Dots that would hide each other, as in the Antilles, are nudged until each can be pointed at."""
    if not 1 < len(dots) <= _MOST_NUDGED:
        return dots
    turns = np.arange(len(dots))
    home = np.array(list(dots.values()))
    spots = home + np.c_[np.cos(turns), np.sin(turns)] / 1000
    for _ in range(30):
        ways = spots[:, None] - spots
        lengths = np.linalg.norm(ways, axis=2, keepdims=True).clip(1e-6)
        spots += (ways / lengths * (gap - lengths).clip(0)).sum(axis=1) * 0.4
        spots = home + (spots - home).clip(-2 * gap, 2 * gap)
    return {place: (x, y) for place, (x, y) in zip(dots, spots.tolist(), strict=True)}
