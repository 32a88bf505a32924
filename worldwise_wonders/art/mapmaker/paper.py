"""The bare sheet and its ornaments. Nothing here shows where a place lies."""

import numpy as np
import shapely
from PIL import Image
from shapely.affinity import rotate, translate

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, shrunk_to_fit
from worldwise_wonders.art.decks.labels import name_face
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.words import trc

PAPER: Colour = (246, 235, 206)
SEPIA: Colour = (72, 48, 30)
RED_INK: Colour = (160, 58, 40)
_STAIN: Colour = (196, 158, 98)
MARGIN = 13  # Units from the sheet's edge to the map.
ROSE, CARTOUCHE = (104, 112), (176, 66)  # In units.


def parchment(size: tuple[int, int], unit: float) -> Canvas:
    chance, canvas = np.random.default_rng(1570), Canvas(size, PAPER)
    down, across = (np.abs(np.linspace(-1, 1, count)) ** 7 for count in (72, 96))
    worn = 0.34 * np.hypot(down[:, None], across)
    blotches = [
        chance.random((count, count * 4 // 3)) ** 2 * share for count, share in ((7, 0.15), (30, 0.07))
    ]
    grain = chance.random((round(size[1] / unit / 1.5), round(size[0] / unit / 1.5))) * 0.07
    for layer in (worn, *blotches, grain):
        mask = Image.fromarray((layer * 255).astype(np.uint8))
        canvas.paint(mask.resize(size, Image.Resampling.BICUBIC), _STAIN)
    return canvas


def paint_rhumb_lines(canvas: Canvas, centre: XY, unit: float) -> None:
    ways = np.exp(1j * np.linspace(0, 2 * np.pi, 16, endpoint=False))[:, None].view(np.float64)
    lines = shapely.linestrings(np.stack([ways * 36 * unit, ways * sum(canvas.size)], axis=1) + centre)
    for some, colour in ((slice(0, None, 2), SEPIA), (slice(1, None, 2), RED_INK)):
        seen = shapely.clip_by_rect(
            shapely.MultiLineString(list(np.asarray(lines)[some])), 0, 0, *canvas.size
        )
        canvas.stroke(seen, colour, 0.6 * unit, 0.13)


def paint_rose(canvas: Canvas, centre: XY, unit: float) -> None:
    canvas.disc(centre, 33 * unit, PAPER, 0.75)
    for radius, width in ((33, 1.1), (30, 0.5), (17, 0.5)):
        canvas.stroke(shapely.Point(centre).buffer(radius * unit, quad_segs=24), SEPIA, width * unit, 0.8)
    for turns, length, waist in (
        (np.arange(22.5, 360, 45), 24, 2.6),
        (range(45, 360, 90), 31, 4),
        (range(0, 360, 90), 42, 5.4),
    ):
        for turn in turns:
            dark = RED_INK if turn == 0 else SEPIA if length > 24 else style.BRASS_DARK
            for side, colour in ((-1, PAPER), (1, dark)):
                half = shapely.Polygon(np.array([(0, 0), (side * waist, -waist * 1.25), (0, -length)]) * unit)
                half = translate(rotate(half, turn, origin=(0, 0)), *centre)
                canvas.fill(half, colour)
                canvas.stroke(half, SEPIA, 0.55 * unit)
    canvas.disc(centre, 2.4 * unit, style.BRASS)
    north = trc("north on a compass", "N")
    canvas.text((centre[0], centre[1] - 49 * unit), north, Font(style.SERIF_BOLD, 12 * unit), RED_INK)


def paint_cartouche(canvas: Canvas, centre: XY, unit: float, title: str, line: str) -> None:
    (x, y), (width, height) = centre, np.multiply(CARTOUCHE, unit / 2)
    box = shapely.box(x - width, y - height, x + width, y + height)
    plate = box.difference(shapely.multipoints(box.exterior.coords).buffer(10 * unit))
    canvas.fill(translate(plate, 1.5 * unit, 2 * unit), SEPIA, 0.2)
    canvas.fill(plate, mix(PAPER, style.IVORY, 0.6))
    canvas.stroke(plate, SEPIA, 1.3 * unit)
    canvas.stroke(plate.buffer(-3.5 * unit, join_style="mitre"), RED_INK, 0.6 * unit)
    room, title = 2 * width - 30 * unit, title.upper()
    font = shrunk_to_fit(Font(name_face(title, style.SERIF_BOLD), 20 * unit), title, room, 1.6 * unit)
    canvas.text((x, y - 10 * unit), title, font, SEPIA, tracking=1.6 * unit)
    font = shrunk_to_fit(Font(style.SERIF_ITALIC, 13 * unit), line, room)
    canvas.text((x, y + 13 * unit), line, font, RED_INK)


def paint_neatline(canvas: Canvas, unit: float) -> None:
    """The margin, and the chequered rule round the map."""
    sheet = shapely.box(0, 0, *canvas.size)
    outer, middle, inner = (sheet.buffer(-depth * unit, join_style="mitre") for depth in (5, 9, MARGIN))
    canvas.fill(sheet.difference(inner), mix(PAPER, _STAIN, 0.36))
    band = middle.difference(inner)
    canvas.fill(band, PAPER)
    width, height = canvas.size
    xs, ys = (
        np.linspace(MARGIN * unit, side - MARGIN * unit, 2 * round(side / unit / 60) + 2)
        for side in canvas.size
    )
    for bars in (shapely.box(xs[::2], [0], xs[1::2], [height]), shapely.box([0], ys[::2], [width], ys[1::2])):
        canvas.fill(shapely.MultiPolygon(list(bars)).intersection(band), SEPIA, 0.85)
    canvas.stroke(outer, SEPIA, 1.5 * unit)
    canvas.stroke(band, SEPIA, 0.7 * unit)
