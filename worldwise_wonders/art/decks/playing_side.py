"""The playing side of a place card: the place alone, with nothing that hints at its neighbours (W1)."""

from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageChops
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, rounded_box, shape_mask, stroked
from worldwise_wonders.art.coverage import mask_of
from worldwise_wonders.art.decks.atlas import LAKES, Atlas
from worldwise_wonders.art.decks.card_stock import BAND, HEIGHT, WIDTH, CardStock, fitting_size
from worldwise_wonders.art.decks.framing import arrange, island_groups
from worldwise_wonders.art.decks.map_paint import SEA_INK, blurred, card_colour, grid, paint_raised
from worldwise_wonders.art.decks.projection import Floats, View, extent_km
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.words import tr

_CORNER = BAND + 22, 206
_SIZE = WIDTH - BAND - 44, HEIGHT - 206 - 88
_SEA_PAPER: Colour = (226, 238, 240)
_FEWEST_CORNERS, _TINY_KM = 25, 20
_PEAKS = shapely.Polygon([(-42, 26), (-12, -30), (6, 2), (18, -14), (42, 26)]).buffer(-2).buffer(3)


def draw_playing_side(atlas: Atlas, place: str, width: int) -> Image.Image:
    sea, colour = atlas.is_sea(place), card_colour(atlas, place)
    paper = _SEA_PAPER if sea else style.IVORY
    card = CardStock(width, paper)
    main, *far = island_groups(atlas, place)
    # The source gives the smallest states a handful of corners. At full size that would pass for their shape.
    sketchy = atlas.small_scale and len(main.vectors) < _FEWEST_CORNERS and extent_km(main.vectors) < _TINY_KM
    view, insets = arrange(main.vectors, far, _SIZE, 160 if sketchy else 26, (190, 170))

    picture = Canvas(view.zoomed(card.zoom).size, paper)
    picture.stroke(
        grid(atlas.draw(view.zoomed(card.zoom), ())),
        colour if sea else style.BRASS_DARK,
        1.3 * card.zoom,
        0.3,
    )
    picture.paint(_vignette(picture.size, card.zoom), paper)
    _paint_place(picture, atlas, place, view.zoomed(card.zoom), card.zoom, main.vectors)
    card.canvas.paste(picture, card.at(*_CORNER))
    if sketchy:
        _magnifying_glass(card, (_CORNER[0] + _SIZE[0] / 2, _CORNER[1] + _SIZE[1] / 2))
    for inset, group in zip(insets, far, strict=True):
        left, top, right, bottom = np.add(inset.rect, _CORNER * 2)
        picture = Canvas(inset.view.zoomed(card.zoom).size, paper)
        _paint_place(picture, atlas, place, inset.view.zoomed(card.zoom), card.zoom * 0.7, group.vectors)
        card.canvas.paste(picture.image, card.at(left, top))
        card.stroke(rounded_box(left, top, right, bottom, 10), style.BRASS, 2)
        size = fitting_size(inset.caption, style.SERIF_ITALIC, 26, right - left - 16)
        card.text(((left + right) / 2, bottom - 22), inset.caption, style.SERIF_ITALIC, size, style.INK_SOFT)

    title = atlas.deck.name_of(place)
    card.band(title, colour, waves(-40, 40, (-22, 0, 22), 40, 5).buffer(4) if sea else _PEAKS)
    face = style.SERIF_ITALIC if sea else style.SERIF_BOLD
    card.heading(title, face, SEA_INK if sea else style.INK, atlas.deck.shown_title)
    return card.canvas.image


def waves(left: float, right: float, rows: tuple[float, ...], length: float, height: float) -> BaseGeometry:
    xs = np.arange(left, right + 1e-6, length / 12)
    return shapely.MultiLineString([np.c_[xs, y + height * np.sin(xs / length * 2 * np.pi)] for y in rows])


def _paint_place(canvas: Canvas, atlas: Atlas, place: str, view: View, unit: float, group: Floats) -> None:
    drawing = atlas.draw(view, (place, LAKES))
    shape = drawing.whole_within(place, view.project(group))
    colour = card_colour(atlas, place)
    if not atlas.is_sea(place):
        paint_raised(canvas, shape, mix(colour, style.BRASS_LIGHT, 0.1), 1.5 * unit, drawing.dashed)
        lakes = drawing.select((drawing.places == LAKES) & (shapely.area(drawing.polygons) > 30 * unit**2))
        if not lakes.is_empty:
            within = ImageChops.multiply(shape_mask(canvas.size, lakes), shape_mask(canvas.size, shape))
            canvas.paint(within, (206, 226, 230))
        return
    mask = shape_mask(canvas.size, shape)
    shape = atlas.without_seam(place, shape)
    canvas.paint(blurred(mask, 7 * unit), style.WHITE)
    canvas.paint(mask, (104, 184, 216))
    depth = blurred(mask, 20 * unit).point([max(0, min(255, 2 * level - 230)) for level in range(256)])
    canvas.paint(ImageChops.multiply(depth, mask), colour)
    canvas.paint(ImageChops.multiply(_ripples(canvas.size, unit), mask), style.WHITE, opacity=0.22)
    canvas.stroke(shape, SEA_INK, 1.5 * unit)


def _magnifying_glass(card: CardStock, centre: XY) -> None:
    x, y = centre
    lens = shapely.Point(centre).buffer(196, quad_segs=48)
    rim = lens.buffer(18).difference(lens)
    neck = shapely.LineString([(x + 112, y + 178), (x + 140, y + 222)]).buffer(13, cap_style="flat")
    handle = shapely.LineString([(x + 144, y + 229), (x + 214, y + 340)]).buffer(22)
    card.fill(translate(shapely.union_all([rim, neck, handle]), 4, 9), style.INK, 0.16)
    card.fill(lens, (190, 224, 236), 0.16)
    glint = lens.buffer(-14).difference(translate(lens.buffer(-10), 14, 16))
    card.fill(glint, style.WHITE, 0.85)
    for part, colour in ((neck, style.BRASS), (handle, (92, 58, 38)), (rim, style.BRASS)):
        card.fill(part, colour)
        card.stroke(part, mix(colour, style.INK, 0.5), 2.2)
    card.stroke(lens.buffer(7), style.BRASS_LIGHT, 2.5)
    note = tr("Tiny! The outline is simplified.")
    size = fitting_size(note, style.SERIF_ITALIC, 32, _SIZE[0] - 20)
    card.text((x, y - 262), note, style.SERIF_ITALIC, size, style.INK_SOFT)


@lru_cache(maxsize=1)
def _ripples(size: tuple[int, int], unit: float) -> Image.Image:
    lines = waves(0, size[0], tuple(np.arange(0, size[1], 20 * unit)), 44 * unit, 3 * unit)
    return mask_of(stroked(lines, size, 1.6 * unit), size)


@lru_cache(maxsize=1)
def _vignette(size: tuple[int, int], unit: float) -> Image.Image:
    inner = rounded_box(50 * unit, 50 * unit, size[0] - 50 * unit, size[1] - 50 * unit, 120 * unit)
    return ImageChops.invert(blurred(shape_mask(size, inner), 20 * unit))
