"""The map on the table: coasts alone, until a played place gets its colour, border and name."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageFilter
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, dashes, shape_mask
from worldwise_wonders.art.decks.atlas import LAKES, Drawing, atlas_of
from worldwise_wonders.art.decks.deck_map import DeckMap, name_places, spot_of
from worldwise_wonders.art.decks.labels import NoRoom
from worldwise_wonders.art.decks.map_paint import (
    LAND_TINTS,
    SEA_INK,
    SEA_TINTS,
    UNCHARTED,
    blurred,
    grid,
    paint_dot,
)
from worldwise_wonders.art.decks.overview import overview_of
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.world.facts import countries_in

_BOW = 0.1  # How far a leg curves to its left, so that a return trip does not cover the outward one.

_WATER: Colour = (208, 226, 229)
_PAPER: Colour = (240, 231, 208)
_ABROAD: Colour = (214, 209, 196)
_COAST: Colour = (168, 156, 128)
# However long the game, only so many legs are bold, so many are drawn, and so many names get a tag.
_BOLD_LEGS, _LEGS, _TAGS = 4, 16, 3
_TRAVELLER = 11  # Units kept clear round the last stop.


@dataclass(frozen=True, slots=True)
class Visit:
    """`colour` is that of the leg that leads here, which is dashed for a `jump`."""

    place: str
    colour: Colour
    jump: bool


@dataclass(frozen=True, eq=False)
class InkedMap:
    map: DeckMap
    spots: dict[str, XY]


class JourneyChart:
    """Keeps the blank map, so that each new place costs little. It never looks at what touches what."""

    def __init__(self, deck: Deck, size: tuple[int, int], places: Collection[str] | None = None) -> None:
        """With `places`, a region of the deck, only those are framed."""
        self._deck, self.size = deck, size
        self._unit = max(0.8, min(size[0] / 520, size[1] / 380))
        self._overview = overview_of(atlas_of(deck), size, 14 * self._unit, places)
        self._drawing = self._overview.drawing
        self._spots: dict[str, XY] = {}

    @cached_property
    def _land(self) -> Image.Image:
        return _land_of(self._drawing)

    @cached_property
    def _blank(self) -> Image.Image:
        def paint(drawing: Drawing) -> Canvas:
            land = self._land if drawing is self._drawing else _land_of(drawing)
            canvas = _blank(drawing, land, self._unit)
            if not countries_in(self._deck):
                _set_off(canvas, drawing, land, self._deck)
            _paint_lakes(canvas, drawing, self._unit)
            return canvas

        return self._overview.painted(paint, self._unit).image

    def inked(self, visits: Sequence[Visit]) -> InkedMap:
        drawing, unit, recent = self._drawing, self._unit, visits[-_BOLD_LEGS - 1 :]
        colours = self._colours([visit.place for visit in visits])
        for place in colours.keys() - self._spots.keys():
            self._spots[place] = self._on_sheet(spot_of(drawing, place, unit))
        canvas = Canvas(self.size, style.WHITE)
        canvas.paste(self._blank)
        self._paint_places(canvas, colours)
        self._overview.paint_frames(canvas, unit)
        self._paint_route(canvas, visits)
        painted = canvas.image
        markers: list[BaseGeometry] = [
            shapely.Point(self._spots[visit.place]).buffer((4 if age else _TRAVELLER) * unit, 3)
            for age, visit in enumerate(reversed(recent))
        ]
        markers += self._overview.keep_clear
        tagged = list(dict.fromkeys(visit.place for visit in reversed(recent)))[:_TAGS]
        # A tag in a place's colour would seem to name any place of that colour under it.
        fills = dict.fromkeys(colours, style.WHITE)
        while True:
            try:
                named = name_places(self._deck, canvas, drawing, fills, unit, tagged, markers=markers)
                return InkedMap(named, dict(self._spots))
            except NoRoom as crowded:
                tagged.remove(crowded.place)
                canvas.paste(painted)

    def _on_sheet(self, spot: XY) -> XY:
        margin = _TRAVELLER * self._unit
        x, y = np.clip(spot, margin, np.subtract(self.size, margin))
        return float(x), float(y)

    def _colours(self, places: Sequence[str]) -> dict[str, Colour]:
        """Taken in turn. Colours that were chosen to differ between neighbours would be a hint."""
        atlas, once = atlas_of(self._deck), list(dict.fromkeys(places))
        colours: dict[str, Colour] = {}
        for is_sea, palette in ((True, SEA_TINTS), (False, LAND_TINTS)):
            kind = [place for place in once if atlas.is_sea(place) == is_sea]
            colours |= {place: palette[index % len(palette)] for index, place in enumerate(kind)}
        return colours

    def _paint_places(self, canvas: Canvas, colours: dict[str, Colour]) -> None:
        atlas, unit = atlas_of(self._deck), self._unit
        for place, colour in colours.items():
            if atlas.is_sea(place):
                shape = atlas.without_seam(place, self._drawing.shape(place))
                canvas.fill(shape, colour)
                canvas.stroke(shape, SEA_INK, 0.7 * unit, 0.4)
        canvas.paste(self._blank, mask=self._land)  # A sea's shape may run under its islands.
        for place, colour in colours.items():
            if not atlas.is_sea(place):
                canvas.fill(self._drawing.shape(place), colour)
                canvas.stroke(self._drawing.shape(place), mix(colour, style.INK, 0.6), min(2.5, unit))
        _paint_lakes(canvas, self._drawing, unit)

    def _paint_route(self, canvas: Canvas, visits: Sequence[Visit]) -> None:
        legs, unit = list(pairwise(visits))[-_LEGS:], self._unit
        for index, (start, end) in enumerate(legs):
            ends = self._spots[start.place], self._spots[end.place]
            if ends[0] == ends[1]:
                continue
            curve = _curve(*ends)
            line = dashes(curve, 4 * unit, 5 * unit) if end.jump else curve
            if index < len(legs) - _BOLD_LEGS:
                canvas.stroke(line, style.INK, 1.1 * unit, 0.2 if end.jump else 0.4)
            else:
                width = (1.6 if end.jump else 2.4) * unit
                canvas.stroke(line, style.INK, width + 1.4 * unit, 0.8)
                canvas.stroke(line, end.colour, width)
                paint_dot(canvas, ends[0], start.colour, 2.6 * unit)


def _curve(start: XY, end: XY) -> shapely.LineString:
    shares, way = np.linspace(0, 1, 24)[:, None], np.subtract(end, start)
    return shapely.LineString(
        start + way * shares + np.array([way[1], -way[0]]) * _BOW * 4 * shares * (1 - shares)
    )


def _seamless(size: tuple[int, int], shape: BaseGeometry) -> Image.Image:
    """Neighbours' outlines are simplified apart, and the slivers between them would show their borders."""
    canvas = Canvas(size, (0, 0, 0))
    canvas.fill(shape, style.WHITE)
    canvas.stroke(shape, style.WHITE, 2)
    solid = canvas.image.getchannel("R").point([min(255, 2 * level) for level in range(256)])
    return ImageChops.lighter(solid.filter(ImageFilter.MinFilter(3)), shape_mask(size, shape))


def _land_of(drawing: Drawing) -> Image.Image:
    return _seamless(drawing.view.size, drawing.select(drawing.is_land))


def _blank(drawing: Drawing, land: Image.Image, unit: float) -> Canvas:
    """All land looks alike, or the edge of a deck of countries would show a border."""
    canvas = Canvas(drawing.view.size, _WATER if drawing.worldwide else mix(UNCHARTED, style.WHITE, 0.4))
    if not drawing.worldwide:
        canvas.paint(_seamless(drawing.view.size, drawing.select(drawing.is_sea)), _WATER)
    canvas.stroke(grid(drawing), style.BRASS_DARK, 0.7 * unit, 0.14)
    canvas.paint(blurred(land, 5 * unit), style.WHITE if drawing.worldwide else _COAST, opacity=0.6)
    canvas.paint(land.filter(ImageFilter.MaxFilter(3)), _COAST, opacity=0.8)
    canvas.paint(land, _PAPER)
    return canvas


def _set_off(canvas: Canvas, drawing: Drawing, land: Image.Image, deck: Deck) -> None:
    """Greys the land round a country, which would otherwise be lost in it. Its outline joins no two cards."""
    own = _seamless(canvas.size, drawing.select(drawing.is_land & np.isin(drawing.places, list(deck.places))))
    canvas.paint(ImageChops.subtract(land, own), _ABROAD)


def _paint_lakes(canvas: Canvas, drawing: Drawing, unit: float) -> None:
    large = shapely.area(drawing.polygons) > 14 * unit**2
    canvas.fill(drawing.select((drawing.places == LAKES) & large), _WATER)
