"""Ollie the owl, who coaches the guided games."""

import shapely
from PIL import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas
from worldwise_wonders.art.characters.parts import BEAK, oval, pair, rounded
from worldwise_wonders.art.style import Colour, mix

_FEATHERS: Colour = (170, 108, 58)
_WINGS: Colour = (122, 72, 42)


def render_owl(side: int) -> Image.Image:
    """Designed on a square of 100."""
    canvas = Canvas((side, side))

    def fill(shape: BaseGeometry, colour: Colour, opacity: float = 1) -> None:
        canvas.fill(affinity.scale(shape, side / 100, side / 100, origin=(0, 0)), colour, opacity)

    body = shapely.union_all(
        [oval(50, 62, 31, 32), oval(50, 36, 33, 26), pair(rounded((19, 6), (40, 14), (21, 28)))]
    )
    fill(oval(50, 95, 28, 3.5), style.INK, 0.2)
    fill(oval(19, 68, 9, 20, 12), _WINGS)
    for x, y, turn in ((85.0, 54, 28), (87, 59, 48), (85, 64, 66)):
        fill(oval(x, y, 5.5, 14, turn), _WINGS)
    fill(body, _FEATHERS)
    fill(body.difference(affinity.translate(body, -5, -3)), _WINGS, 0.45)
    fill(oval(50, 74, 20, 18), style.PARCHMENT)
    for x, y in ((41, 74), (50, 74), (59, 74), (45.5, 82), (54.5, 82)):
        fill(oval(x, y, 3.4, 3.2).difference(oval(x, y - 1.6, 3.6, 3.2)), _FEATHERS)
    collar = oval(50, 45, 36, 20).difference(oval(50, 36, 35, 22.5)).intersection(body.buffer(1))
    fill(rounded((62, 61), (72, 75), (62, 76), (58, 63)), mix(style.WRONG, style.INK, 0.2))
    fill(collar, style.PLAYER_COLOURS["red"])
    fill(pair(oval(36.5, 36, 16, 16.5)), style.IVORY)
    fill(pair(oval(36.5, 36, 12, 12)), style.BRASS_DARK)
    fill(pair(oval(36.5, 36, 10.3, 10.3)), style.WHITE)
    fill(pair(oval(38, 36.5, 6.6, 6.8)), style.TABLE_DEEP)
    for x in (40, 64):
        fill(oval(x, 33.8, 2.2, 2.2), style.WHITE)
    fill(rounded((46.5, 44), (53.5, 44), (50, 51.5)), BEAK)
    for x in (37, 41, 45):
        fill(pair(oval(x, 93, 2.4, 3.6)), BEAK)
    return canvas.image
