"""What all cards share: their size, the band with the name, and the title."""

from functools import lru_cache
from pathlib import Path

import shapely
from PIL import Image
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, filled, rounded_box, stroked, text_size
from worldwise_wonders.art.coverage import Runs
from worldwise_wonders.art.decks.labels import name_face, wrappings
from worldwise_wonders.art.style import Colour, mix

WIDTH, HEIGHT = 750, 1050
CORNER = 44
BAND = 142
"""The strip on the left that stays in sight when cards overlap in a hand."""
MIDDLE = (BAND + WIDTH) / 2


class CardStock:
    """A face that is laid out on 750 by 1050 and drawn at any width."""

    def __init__(self, width: int, colour: Colour = style.IVORY) -> None:
        self.zoom = width / WIDTH
        self.canvas = Canvas((width, round(HEIGHT * self.zoom)), colour)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.zoom), round(y * self.zoom)

    def fill(self, shape: BaseGeometry, colour: Colour, opacity: float = 1) -> None:
        self.canvas.cover(_runs(shape, self.canvas.size, None, opacity), colour)

    def stroke(self, shape: BaseGeometry, colour: Colour, width: float, opacity: float = 1) -> None:
        self.canvas.cover(_runs(shape, self.canvas.size, width, opacity), colour)

    def text(
        self,
        centre: XY,
        text: str,
        face: Path,
        size: float,
        colour: Colour,
        tracking: float = 0,
        angle: float = 0,
    ) -> None:
        typeface = Font(face, size * self.zoom)
        self.canvas.text(self.at(*centre), text, typeface, colour, tracking=tracking * self.zoom, angle=angle)

    def text_from(self, start: XY, text: str, face: Path, size: float, colour: Colour) -> float:
        """One line that starts at `start`. Returns where it ends."""
        width = text_size(text, Font(face, size))[0]
        self.text((start[0] + width / 2, start[1]), text, face, size, colour)
        return start[0] + width

    def band(self, name: str, colour: Colour, emblem: BaseGeometry, ink: Colour = style.IVORY) -> None:
        """`emblem` is drawn around the origin, about 80 across."""
        self.canvas.paste(_shaded(self.at(BAND, HEIGHT), colour))
        self.fill(shapely.box(BAND - 5, 0, BAND, HEIGHT), style.BRASS)
        self.fill(shapely.affinity.translate(emblem, BAND / 2 - 1, HEIGHT - 78), ink, 0.9)
        self.name_on_band(name, ink)

    def name_on_band(self, name: str, ink: Colour) -> None:
        face = name_face(name, style.SERIF_BOLD)
        size = fitting_size(name, face, 104, HEIGHT - 200)
        length = text_size(name, Font(face, size))[0]
        self.text((BAND / 2 - 7, 50 + length / 2), name, face, size, ink, angle=90)

    def heading(
        self,
        name: str,
        face: Path,
        colour: Colour,
        footer: str,
        small: Colour = style.BRASS_DARK,
        keyline: Colour = style.BRASS,
    ) -> None:
        """The title, the keyline and the footer of a playing side."""
        self.stroke(rounded_box(BAND + 20, 20, WIDTH - 20, HEIGHT - 20, CORNER - 18), keyline, 2, 0.8)
        face = name_face(name, face)
        text, size = fitting_title(name, face, 104, WIDTH - BAND - 96, 76)
        self.text((MIDDLE, 122), text, face, size, colour)
        size = fitting_size(footer.upper(), style.SANS_BOLD, 24, 330)
        self.text((MIDDLE, HEIGHT - 60), footer.upper(), style.SANS_BOLD, size, small, size / 4)


@lru_cache(maxsize=24)
def _runs(shape: BaseGeometry, size: tuple[int, int], line: float | None, opacity: float) -> Runs:
    """Most of what is drawn on the stock is the same on every card."""
    zoom = size[0] / WIDTH
    shape = scale(shape, zoom, zoom, origin=(0, 0))
    return filled(shape, size, opacity) if line is None else stroked(shape, size, line * zoom, opacity)


@lru_cache(maxsize=6)
def _shaded(size: tuple[int, int], colour: Colour) -> Canvas:
    band = Canvas(size, colour)
    band.paint(Image.linear_gradient("L").resize(size), mix(colour, style.TABLE_DEEP, 0.6), opacity=0.45)
    return band


def fitting_size(text: str, face: Path, largest: float, width: float) -> float:
    return min(largest, int(100 * width / max(1, text_size(text, Font(face, 100))[0])))


def fitting_title(
    text: str, face: Path, largest: float, width: float, two_line_size: float
) -> tuple[str, float]:
    """The text on one line or in the height of two, whichever allows the larger size."""
    options = []
    for wrapped in wrappings(text):
        lines = wrapped.count("\n") + 1
        tallest = largest if lines == 1 else two_line_size * 2 / lines
        options.append((wrapped, fitting_size(wrapped, face, tallest, width)))
    return max(options, key=lambda option: option[1] * (0.9 if "\n" in option[0] else 1))
