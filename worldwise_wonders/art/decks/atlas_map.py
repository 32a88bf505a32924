"""Any part of a deck's map at any scale: one place among its neighbours, or borders picked out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from PIL import Image

from worldwise_wonders.art.canvas import Canvas
from worldwise_wonders.art.decks.atlas import Drawing, atlas_of
from worldwise_wonders.art.decks.atlas_features import PAPER, paint_features
from worldwise_wonders.art.decks.deck_map import DeckMap, name_places
from worldwise_wonders.art.decks.framing import island_groups
from worldwise_wonders.art.decks.labels import NoRoom
from worldwise_wonders.art.decks.line_styles import LineStyle, draw_line
from worldwise_wonders.art.decks.map_paint import MUTED, NATURAL, SEA, Ground, paint_map, short_contact, tints
from worldwise_wonders.art.decks.overview import Overview
from worldwise_wonders.art.decks.projection import (
    Floats,
    Rect,
    View,
    WorldView,
    distance_km,
    lens_for,
    vectors_of,
)
from worldwise_wonders.art.style import INK, IVORY, WHITE, Colour, mix
from worldwise_wonders.art.world.viewport import PlaneView, Viewport
from worldwise_wonders.art.world.world_map import paint_countries
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.facts import Capital, River

_GROUND = replace(MUTED, water=(224, 233, 237))
_GOLD = LineStyle((255, 206, 64))
_RING = LineStyle((168, 62, 44))
# As shares of the whole map: the closest view, and the closest that choosing a place leads to.
_CLOSEST, _CLOSEST_VISIT = 1 / 120, 1 / 14
_LARGEST_WHOLE = 6000  # Km. The world is zoomed into as closely as a continent of this size.
# In km: how far from a sheet's centre shapes look true, and how far a sheet laid out for one place reaches.
_TRUE_WITHIN, _REACH = 1800, 6000


@dataclass(frozen=True, eq=False)
class Sheet:
    """A deck laid flat, in km. `home` frames most of it, and `limits` all of it."""

    deck: Deck
    lens: View
    home: Rect
    limits: Rect

    @property
    def is_cylindrical(self) -> bool:
        return isinstance(self.lens, WorldView)


@dataclass(frozen=True, eq=False)
class Visit:
    """The sheet on which a place is best seen, and where its main body lies on that."""

    sheet: Sheet
    body: Rect


def _box(points: Floats) -> Rect:
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    return float(left), float(top), float(right), float(bottom)


def sheet_of(deck: Deck) -> Sheet:
    atlas = atlas_of(deck)
    flat = atlas.lens
    everything = np.vstack([_box(flat.project(vectors_of(atlas.shapes[place]))) for place in deck.places])
    return Sheet(deck, flat, _box(flat.project(atlas.core)), _box(everything.reshape(-1, 2)))


def visit_to(sheet: Sheet, place: str) -> Visit:
    """A place far from the sheet's centre would be bent or lie on its side, so it gets a sheet of its own."""
    body = island_groups(atlas_of(sheet.deck), place)[0].vectors
    own = lens_for(body)
    if sheet.is_cylindrical or distance_km(own.axes[2], sheet.lens.axes[2]) > _TRUE_WITHIN:
        if isinstance(own, WorldView):
            limits = sheet.limits if sheet.is_cylindrical else _box(own.project(body))
        else:
            limits = -_REACH, -_REACH, _REACH, _REACH
        sheet = replace(sheet, lens=own, limits=limits)
    return Visit(sheet, _box(sheet.lens.project(body)))


def _scale_for(box: Rect, size: tuple[int, int]) -> float:
    return min(size[0] / max(box[2] - box[0], 1e-3), size[1] / max(box[3] - box[1], 1e-3))


def _middle(box: Rect) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


@dataclass(frozen=True, slots=True)
class SheetView(PlaneView):
    sheet: Sheet

    @classmethod
    def whole(cls, sheet: Sheet, size: tuple[int, int]) -> "SheetView":
        return cls(size, _middle(sheet.home), _scale_for(sheet.home, size) * 0.95, sheet).clamped()

    def visiting(self, visit: Visit) -> Self:
        """The place in the middle, with room for its neighbours."""
        near, whole = _scale_for(visit.body, self.size), _scale_for(self.sheet.home, self.size)
        scale = min(max(near * 0.58, min(near * 0.85, whole)), self._usual_scale / _CLOSEST_VISIT)
        return replace(self, sheet=visit.sheet, centre=_middle(visit.body), scale=scale).clamped()

    @property
    def _usual_scale(self) -> float:
        return max(_scale_for(self.sheet.home, self.size), max(self.size) / _LARGEST_WHOLE)

    def resized(self, size: tuple[int, int]) -> Self:
        change = _scale_for(self.sheet.home, size) / _scale_for(self.sheet.home, self.size)
        return replace(self, size=size, scale=self.scale * change).clamped()

    def clamped(self) -> Self:
        left, top, right, bottom = limits = self.sheet.limits
        widest, closest = 0.9 * _scale_for(limits, self.size), self._usual_scale / _CLOSEST
        scale = min(max(self.scale, widest), closest)
        centre = min(max(self.centre[0], left), right), min(max(self.centre[1], top), bottom)
        return replace(self, centre=centre, scale=scale)

    def drawing(self) -> Drawing:
        return atlas_of(self.sheet.deck).draw(
            replace(self.sheet.lens, scale=self.scale, origin=self.to_pixel((0, 0)), size=self.size)
        )


def _unit(view: SheetView) -> float:
    return max(0.8, min(view.size[0] / 560, view.size[1] / 440))


def render_atlas(
    view: SheetView, chosen: str | None = None, capitals: Sequence[Capital] = (), rivers: Sequence[River] = ()
) -> DeckMap:
    """With a place chosen, only it and what it touches have any colour. The capitals and rivers are its."""
    deck, drawing, unit = view.sheet.deck, view.drawing(), _unit(view)
    atlas = atlas_of(deck)
    if chosen is None:
        colours = tints(atlas, deck.places)
        return name_places(deck, _painted(drawing, colours, _GROUND, 0.7 * unit), drawing, colours, unit)
    touching = deck.graph[chosen]
    lit = tints(atlas, touching) | {chosen: SEA if atlas.is_sea(chosen) else PAPER}
    colours = _plain_colours(deck, mix(_GROUND.land, WHITE, 0.45), _GROUND.water) | lit
    canvas = _painted(drawing, colours, _GROUND, 0.7 * unit, raised=[chosen])
    alike = sorted(other for other in touching if atlas.is_sea(other) == atlas.is_sea(chosen))
    if atlas.is_sea(chosen):
        _trace(canvas, drawing, deck, {(chosen, other): _GOLD for other in alike}, 1.5 * unit)
    else:
        # A line along every border would hide the dashed ones, so only those too short to see are ringed.
        lines = {other: drawing.view.shape(atlas.border(chosen, other)) for other in alike}
        short = [other for other, line in lines.items() if short_contact(line, 4.5 * unit)]
        _trace(canvas, drawing, deck, {(chosen, other): _RING for other in short}, 1.5 * unit)
    marks = paint_features(canvas, drawing, chosen, capitals, rivers, unit)
    inks = {chosen: WHITE if atlas.is_sea(chosen) else INK}
    tagged = _in_full_view(drawing, sorted(lit), 12 * unit)
    # A crowded view has no room for every tag. The list beside the map still names them all.
    for wanted in (tagged, [place for place in tagged if place == chosen]):
        try:
            return name_places(deck, canvas, drawing, colours, unit, wanted, inks, marks)
        except NoRoom:
            continue
    return name_places(deck, canvas, drawing, colours, unit, (), inks, marks)


def render_borders(
    view: SheetView, borders: Mapping[tuple[str, str], LineStyle], chosen: str | None
) -> DeckMap:
    """A quiet map on which these borders stand out, the later over the earlier."""
    deck, drawing, unit = view.sheet.deck, view.drawing(), _unit(view)
    colours = _plain_colours(deck, IVORY, NATURAL.water)
    if chosen:
        colours[chosen] = mix(colours[chosen], INK, 0.2)
    canvas = _painted(drawing, colours, replace(NATURAL, land=MUTED.land), 0.6 * unit)
    _trace(canvas, drawing, deck, borders, 2.4 * unit)
    return name_places(deck, canvas, drawing, colours, unit)


def render_plain_world(view: Viewport) -> Image.Image:
    """A quiet ground for pins."""
    return paint_countries(view, dict.fromkeys(load_world().countries, IVORY)).image


def _painted(
    drawing: Drawing, colours: Mapping[str, Colour], ground: Ground, unit: float, raised: Sequence[str] = ()
) -> Canvas:
    """A map of the world ends at the poles."""
    canvas = paint_map(drawing, colours, ground, unit, raised)
    Overview(drawing, []).paint_frames(canvas, unit)
    return canvas


def _plain_colours(deck: Deck, land: Colour, water: Colour) -> dict[str, Colour]:
    return {place.id: water if place.kind == "sea" else land for place in deck.places.values()}


def _in_full_view(drawing: Drawing, places: Iterable[str], margin: float) -> list[str]:
    width, height = drawing.view.size
    inner = shapely.box(margin, margin, width - margin, height - margin)
    return [
        place
        for place in places
        if shapely.intersects(drawing.polygons[drawing.places == place], inner).any()
    ]


def _trace(
    canvas: Canvas, drawing: Drawing, deck: Deck, borders: Mapping[tuple[str, str], LineStyle], width: float
) -> None:
    atlas, (right, bottom) = atlas_of(deck), drawing.view.size
    for (a, b), style in borders.items():
        line = drawing.view.shape(atlas.border(a, b))
        if spot := short_contact(line, 3 * width):
            line = shapely.Point(spot).buffer(3 * width).exterior
        line = shapely.clip_by_rect(shapely.simplify(line, 0.5), -20, -20, right + 20, bottom + 20)
        if not line.is_empty:
            draw_line(canvas, line, style, width)
