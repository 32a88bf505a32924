"""The map of a quiz. It starts blank, and each place takes its colour and its name once it has been asked."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, Font, shape_mask, text_size
from worldwise_wonders.art.decks.atlas import Drawing, atlas_of
from worldwise_wonders.art.decks.atlas_features import paint_star
from worldwise_wonders.art.decks.chart import ChartView, chart_of
from worldwise_wonders.art.decks.deck_map import DeckMap, name_places, spot_of
from worldwise_wonders.art.decks.labels import NoRoom
from worldwise_wonders.art.decks.line_art import paint_pattern
from worldwise_wonders.art.decks.map_paint import LAND_TINTS, MUTED, SEA, SEA_INK, paint_map, tints
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.river_lines import river_lines

GOLD: Colour = (255, 198, 52)
_BLANK_LAND: Colour = (253, 249, 236)
_BLANK_SEA: Colour = (203, 226, 236)
_MISSED: Colour = (250, 226, 218)
_RIGHT: Colour = (38, 138, 88)
_WRONG: Colour = (200, 72, 58)
_RIVER: Colour = (64, 144, 206)
_SMALL = 46  # Units. A place that is picked out and is smaller than this gets a ring.
# Without the pinks, which would pass for a miss.
_KNOWN_LAND = tuple(tint for tint in LAND_TINTS if tint[1] > 190)


@dataclass(frozen=True, slots=True)
class Marks:
    """`filled` and `rivers` say of each whether it was known. `lit` and `river` are what is being asked.

    `right` and `wrong` are places to name, and `spots` are named points in longitude and latitude.
    With `parts_seas`, a line shows where one sea ends and the next begins.
    """

    filled: tuple[tuple[str, bool], ...] = ()
    rivers: tuple[tuple[str, bool], ...] = ()
    lit: str = ""
    river: str = ""
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    spots: tuple[tuple[str, float, float], ...] = ()
    names_filled: bool = True
    parts_seas: bool = False


@map_cache(maxsize=1)
def _tints(deck: Deck) -> dict[str, Colour]:
    return tints(atlas_of(deck), deck.places, _KNOWN_LAND)


def render_quiz_map(deck: Deck, view: ChartView, marks: Marks, fineness: float = 1) -> DeckMap:
    """A picture that will be zoomed into can have more `fineness`: thinner lines and smaller dots."""
    atlas, chart = atlas_of(deck), chart_of(deck, view)
    unit = max(0.8, min(view.size[0] / 640, view.size[1] / 540) / fineness)
    colours = {place: _BLANK_SEA if atlas.is_sea(place) else _BLANK_LAND for place in deck.places}
    colours |= {place: _tints(deck)[place] if known else _MISSED for place, known in marks.filled}
    picked = {marks.lit: SEA if atlas.is_sea(marks.lit) else GOLD} if marks.lit else {}
    picked |= dict.fromkeys(marks.wrong, _WRONG) | dict.fromkeys(marks.right, _RIGHT)
    canvas = chart.painted(partial(_paint, deck, marks, colours | picked, list(picked), unit), unit)
    drawing = chart.drawing
    in_sight = [it for it in picked if shapely.intersects(drawing.shape(it), shapely.box(0, 0, *view.size))]
    taken = [ring for place in in_sight if (ring := _ring(canvas, drawing, place, picked[place], unit))]
    taken += _paint_spots(canvas, drawing, marks.spots, unit)
    unnamed = (
        deck.places.keys()
        - {it for it, _ in marks.filled if marks.names_filled}
        - {*marks.right, *marks.wrong}
    )
    name = partial(
        name_places,
        deck,
        canvas,
        drawing,
        colours | picked,
        unit,
        own_inks=dict.fromkeys(picked, style.WHITE),
        markers=[*chart.keep_clear, *taken],
        unnamed=unnamed | {marks.lit},
        large=True,
    )
    with suppress(NoRoom):
        return name([place for place in in_sight if place != marks.lit])
    return name()


def _paint(
    deck: Deck, marks: Marks, colours: dict[str, Colour], picked: list[str], unit: float, drawing: Drawing
) -> Canvas:
    atlas, size = atlas_of(deck), drawing.view.size
    water = mix(_BLANK_SEA, style.WHITE, 0.45) if any(map(atlas.is_sea, deck.places)) else _BLANK_SEA
    canvas = paint_map(drawing, colours, replace(MUTED, water=water, lake=_BLANK_SEA), 0.95 * unit, picked)
    if marks.parts_seas:
        canvas.stroke(atlas.sea_borders(drawing.view), SEA_INK, 1.1 * unit, 0.45)
    if missed := [place for place, known in marks.filled if not known and place not in picked]:
        paint_pattern(
            canvas,
            shape_mask(size, drawing.shape(*missed)),
            "hatch",
            0.8 * unit,
            mix(_WRONG, style.WHITE, 0.55),
        )
    for river, known in marks.rivers:
        canvas.stroke(_course(drawing, river), _RIVER if known else mix(_WRONG, style.WHITE, 0.3), 1.9 * unit)
    if marks.river:
        for colour, width in ((GOLD, 8), (SEA_INK, 3)):
            canvas.stroke(_course(drawing, marks.river), colour, width * unit)
    return canvas


def _course(drawing: Drawing, river: str) -> BaseGeometry:
    line = drawing.view.shape(river_lines().get(river, shapely.MultiLineString()))
    return shapely.clip_by_rect(line, -20, -20, drawing.view.size[0] + 20, drawing.view.size[1] + 20)


def _ring(canvas: Canvas, drawing: Drawing, place: str, colour: Colour, unit: float) -> BaseGeometry | None:
    if drawing.shape(place).area > (_SMALL * unit) ** 2 / 6:
        return None
    ring = shapely.Point(spot_of(drawing, place, unit)).buffer(_SMALL * unit / 2).exterior
    canvas.stroke(ring, style.WHITE, 6 * unit, 0.9)
    canvas.stroke(ring, mix(colour, style.INK, 0.2), 3 * unit)
    return ring


def _paint_spots(
    canvas: Canvas, drawing: Drawing, spots: tuple[tuple[str, float, float], ...], unit: float
) -> list[BaseGeometry]:
    """Returns what the places' names must keep clear of. A name with no room beside its star is left out."""
    points = [drawing.view.shape(shapely.Point(lon, lat)).centroid for _, lon, lat in spots]
    taken: list[BaseGeometry] = [point.buffer(9 * unit, quad_segs=2) for point in points]
    font, page = Font(style.SANS_BOLD, 15 * unit), shapely.box(0, 0, *canvas.size)
    for (name, _, _), point in zip(spots, points, strict=True):
        paint_star(canvas, (point.x, point.y), 9 * unit)
        width, height = text_size(name, font)
        for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            x, y = point.x + east * (width / 2 + 13 * unit), point.y + south * (height / 2 + 12 * unit)
            box = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if page.contains(box) and not any(map(box.intersects, taken)):
                canvas.text((x, y), name, font, style.INK, halo=style.WHITE, halo_width=2.2 * unit)
                taken.append(box)
                break
    return taken
