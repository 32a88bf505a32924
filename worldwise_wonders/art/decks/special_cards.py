"""The wild, the super wild, and the back of the draw deck."""

import numpy as np
import shapely
from PIL import Image, ImageChops
from shapely.affinity import rotate, translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, rounded_box, shape_mask, star
from worldwise_wonders.art.decks.atlas import Atlas
from worldwise_wonders.art.decks.card_stock import (
    BAND,
    CORNER,
    HEIGHT,
    MIDDLE,
    WIDTH,
    CardStock,
    fitting_size,
)
from worldwise_wonders.art.decks.labels import name_face
from worldwise_wonders.art.decks.map_paint import LAND_COLOURS, SEA, blurred, grid
from worldwise_wonders.art.decks.projection import EARTH_KM, View, frame, in_disc
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.words import tr, trc

_NIGHT: Colour = (38, 34, 78)
_TEAL: Colour = (14, 110, 108)


def draw_wild(atlas: Atlas, width: int) -> Image.Image:
    card = CardStock(width)
    centre = MIDDLE, 500
    _rays(card, centre, style.BRASS, 0.13)
    hub = shapely.Point(centre)
    card.fill(hub.buffer(212, quad_segs=48), style.IVORY)
    colours = (*LAND_COLOURS, SEA, _TEAL, style.BRASS)
    band = hub.buffer(212, quad_segs=48).difference(hub.buffer(176, quad_segs=48))
    for index, colour in enumerate(colours):
        card.fill(band.intersection(_wedge(centre, index * 45, 45)), colour)
    _dial(card, centre, 168, style.BRASS_DARK)
    card.stroke(band, style.INK, 2)
    _rose(card, centre, 256, _TEAL, style.IVORY, style.INK)
    title = trc("card title", "Wild")
    card.band(title, _TEAL, star((0, 0), 46, 13, 4))
    card.heading(title, style.SERIF_BOLD, _TEAL, atlas.deck.shown_title)
    _rule(card, tr("Fits on any card.\nAny card may follow."), style.INK)
    return card.canvas.image


def draw_super_wild(atlas: Atlas, width: int) -> Image.Image:
    card = CardStock(width, _NIGHT)
    centre = MIDDLE, 500
    _rays(card, centre, style.BRASS_LIGHT, 0.07)
    card.fill(rotate(star(centre, 252, 176, 16), 11.25, centre), style.BRASS_DARK)
    card.fill(star(centre, 276, 170, 16), style.BRASS)
    card.fill(shapely.Point(centre).buffer(204, quad_segs=48), style.BRASS_LIGHT)
    _globe(card, atlas, centre, 196)
    for x, y, size in ((214, 250, 18), (676, 236, 24), (690, 742, 15), (206, 760, 22), (262, 208, 9)):
        card.fill(star((x, y), size, size / 4, 4), style.BRASS_LIGHT)
    title = trc("card title", "Super Wild")
    card.band(title, style.BRASS_LIGHT, star((0, 0), 46, 20, 8), _NIGHT)
    card.heading(title, style.SERIF_BOLD, style.BRASS_LIGHT, atlas.deck.shown_title, style.BRASS)
    _rule(card, tr("Fits on any card.\nName the place it is."), style.IVORY)
    return card.canvas.image


def draw_back(atlas: Atlas, width: int) -> Image.Image:
    card = CardStock(width, style.IVORY)
    centre = WIDTH / 2, HEIGHT / 2
    view = frame(atlas.core, card.canvas.size, -120 * card.zoom)
    drawing = atlas.draw(view)
    chart = Canvas(view.size, mix(style.TABLE, style.TABLE_DEEP, 0.35))
    chart.fill(drawing.select(drawing.is_land), mix(style.TABLE, _TEAL, 0.5))
    chart.stroke(grid(drawing), style.BRASS, 1.2 * card.zoom, 0.22)
    field = rounded_box(*card.at(22, 22), *card.at(WIDTH - 22, HEIGHT - 22), (CORNER - 18) * card.zoom)
    card.canvas.paste(chart.image, mask=shape_mask(view.size, field))
    card.stroke(rounded_box(44, 44, WIDTH - 44, HEIGHT - 44, 14), style.BRASS, 4)
    card.stroke(rounded_box(56, 56, WIDTH - 56, HEIGHT - 56, 8), style.BRASS, 1.5)
    for x in (92, WIDTH - 92):
        for y in (92, HEIGHT - 92):
            card.fill(star((x, y), 22, 6, 4), style.BRASS)
    hub = shapely.Point(centre)
    card.fill(hub.buffer(200, quad_segs=48), style.TABLE_DEEP, 0.75)
    card.stroke(hub.buffer(200, quad_segs=48), style.BRASS, 5)
    _dial(card, centre, 186, style.BRASS)
    _rose(card, centre, 262, style.BRASS_DARK, style.BRASS_LIGHT, style.TABLE_DEEP)
    card.text((WIDTH / 2, 172), "WorldWise", style.SERIF_BOLD, 98, style.BRASS_LIGHT)
    title = atlas.deck.shown_title.upper()
    face = name_face(title, style.SERIF)
    size = fitting_size(title, face, 52, 400)
    card.text((WIDTH / 2, HEIGHT - 168), title, face, size, style.BRASS_LIGHT, size / 5)
    return card.canvas.image


def _rule(card: CardStock, text: str, ink: Colour) -> None:
    size = fitting_size(text, style.SERIF_ITALIC, 46, WIDTH - BAND - 80)
    card.text((MIDDLE, 860), text, style.SERIF_ITALIC, size, ink)


def _wedge(centre: XY, start: float, degrees: float) -> BaseGeometry:
    turns = np.radians([start, start + degrees])
    return shapely.Polygon([centre, *(centre + 2000 * np.c_[np.sin(turns), -np.cos(turns)])])


def _rays(card: CardStock, centre: XY, colour: Colour, opacity: float) -> None:
    rays = shapely.GeometryCollection(
        [_wedge(card.at(*centre), turn - 3.75, 7.5) for turn in range(0, 360, 15)]
    )
    size = card.canvas.size
    glow = blurred(shape_mask(size, shapely.Point(card.at(*centre)).buffer(350 * card.zoom)), 50 * card.zoom)
    card.canvas.paint(ImageChops.multiply(shape_mask(size, rays), glow), colour, opacity=2 * opacity)


def _dial(card: CardStock, centre: XY, radius: float, colour: Colour) -> None:
    ticks = [
        rotate(shapely.LineString([(0, radius), (0, radius - (22 if turn % 15 == 0 else 11))]), turn, (0, 0))
        for turn in range(0, 360, 5)
    ]
    card.stroke(translate(shapely.MultiLineString(ticks), *centre), colour, 2)
    card.stroke(shapely.Point(centre).buffer(radius * 0.62, quad_segs=32), colour, 1.5)


def _rose(card: CardStock, centre: XY, radius: float, dark: Colour, light: Colour, line: Colour) -> None:
    for first, step, length, waist in ((22.5, 45, 0.48, 0.07), (45, 90, 0.68, 0.11), (0, 90, 1, 0.14)):
        for turn in np.arange(first, 360, step):
            for side, colour in ((-1, light), (1, dark)):
                half = shapely.Polygon(np.array([(0, 0), (0, -length), (side * waist, -waist)]) * radius)
                half = translate(rotate(half, turn, (0, 0)), *centre)
                card.fill(half, colour)
                card.stroke(half, line, 1.6)
    card.fill(shapely.Point(centre).buffer(17), line)
    card.fill(shapely.Point(centre).buffer(13), style.BRASS)


def _globe(card: CardStock, atlas: Atlas, centre: XY, radius: float) -> None:
    """The half of the world that has the deck in its middle, or else the deck's map alone."""
    side = round(2 * radius * card.zoom)
    view = View(
        View.around(atlas.core).axes, side / 2 / (EARTH_KM * 1.05), (side / 2, side / 2), (side, side)
    )
    if not atlas.worldwide:
        view = in_disc(atlas.outline, side)
    drawing = atlas.draw(view)
    globe = Canvas(view.size, SEA if atlas.worldwide else _TEAL)
    globe.stroke(grid(drawing), style.IVORY, card.zoom, 0.3)
    globe.fill(drawing.select(drawing.is_land), (150, 184, 140))
    globe.fill(
        drawing.select(drawing.is_land & np.isin(drawing.places, list(atlas.deck.places))), style.IVORY
    )
    lit = shape_mask(view.size, shapely.Point(side * 0.43, side * 0.41).buffer(side * 0.5))
    globe.paint(ImageChops.invert(blurred(lit, side / 12)), _NIGHT, opacity=0.7)
    disc = shape_mask(view.size, shapely.Point(side / 2, side / 2).buffer(side / 2, quad_segs=48))
    card.canvas.paste(globe.image, card.at(centre[0] - radius, centre[1] - radius), disc)
