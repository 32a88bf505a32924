"""The colours, text styles and sizes of the screens. Sizes are in layout units."""

from dataclasses import dataclass
from pathlib import Path

from worldwise_wonders.art import style
from worldwise_wonders.art.style import Colour, mix

Paint = Colour | tuple[int, int, int, int]

# Every layout has at least this many units. The window's size decides how many pixels make a unit.
LAYOUT_SIZE = (1280, 720)
SMALLEST_WINDOW = (720, 450)  # In pixels. Small enough for an 800x600 projector.

MARGIN = 16
RADIUS = 12
BUTTON_HEIGHT = 46
CARD_ASPECT = 7 / 5

QUICK, EASY, SLOW = 0.15, 0.28, 0.4  # Lengths of animations, in seconds.

TABLE = style.TABLE
WHITE = style.WHITE
IVORY = style.IVORY
PARCHMENT = style.PARCHMENT
INK = style.INK
INK_SOFT = style.INK_SOFT
BRASS = style.BRASS
BRASS_LIGHT = style.BRASS_LIGHT
BRASS_DARK = style.BRASS_DARK
RIGHT = style.RIGHT
WRONG = style.WRONG
PLAYER_COLOURS = style.PLAYER_COLOURS

MIST: Colour = (182, 208, 204)
PANEL: Colour = (11, 45, 52)
PANEL_LIT: Colour = (24, 78, 84)
PANEL_EDGE: Colour = (52, 104, 108)
GLASS: Paint = (*style.TABLE_DEEP, 150)
CLEAR: Paint = (*PANEL, 0)
DIMMED: Colour = (70, 84, 92)
RIGHT_LIGHT: Colour = (138, 226, 172)
WRONG_LIGHT: Colour = (255, 164, 148)
RIGHT_TINT: Colour = (218, 238, 216)
WRONG_TINT: Colour = (250, 222, 212)
SEA: Colour = (176, 212, 226)
LIT: Colour = (255, 246, 120)
FOCUS: Colour = (128, 222, 255)


@dataclass(frozen=True, slots=True)
class TextStyle:
    font: Path
    size: float
    colour: Colour

    def coloured(self, colour: Colour) -> "TextStyle":
        return TextStyle(self.font, self.size, colour)

    def __hash__(self) -> int:
        # Every label hashes its style in every frame, and hashing the font's path is slow.
        return hash((self.size, self.colour))

    def on_paper(self) -> "TextStyle":
        """The same style in a dark colour, for a light background."""
        return self.coloured(INK_SOFT if self.colour == MIST else INK)


LARGER_TEXT = 1.2

LOGO = TextStyle(style.SERIF_BOLD, 78, BRASS_LIGHT)
TITLE = TextStyle(style.SERIF_BOLD, 40, IVORY)
HEADING = TextStyle(style.SERIF, 27, IVORY)
QUESTION = TextStyle(style.SERIF, 31, INK)
NAME = TextStyle(style.SERIF, 22, IVORY)
MOTTO = TextStyle(style.SERIF_ITALIC, 23, MIST)
LEAD = TextStyle(style.SANS_BOLD, 22, IVORY)
CHOICE = TextStyle(style.SANS, 21, IVORY)
BODY = TextStyle(style.SANS, 19, IVORY)
STRONG = TextStyle(style.SANS_BOLD, 18, IVORY)
NOTE = TextStyle(style.SANS, 16, MIST)
CAPTION = TextStyle(style.SANS_BOLD, 14, BRASS)
FIGURE = TextStyle(style.SANS_BOLD, 28, IVORY)


@dataclass(frozen=True, slots=True)
class ButtonStyle:
    fill: Paint
    lit: Paint
    edge: Paint
    text: Colour


PRIMARY = ButtonStyle(BRASS, BRASS_LIGHT, BRASS_LIGHT, INK)
PLAIN = ButtonStyle(PANEL_LIT, mix(PANEL_LIT, WHITE, 0.12), PANEL_EDGE, IVORY)
QUIET = ButtonStyle(CLEAR, PANEL_LIT, CLEAR, IVORY)
CHOSEN = ButtonStyle(IVORY, WHITE, WHITE, INK)
PAPER = ButtonStyle(PARCHMENT, BRASS_LIGHT, mix(PARCHMENT, BRASS_DARK, 0.4), INK)
ALARM = ButtonStyle(WRONG, mix(WRONG, WHITE, 0.08), mix(WRONG, WHITE, 0.35), WHITE)
APPROVE = ButtonStyle(RIGHT, mix(RIGHT, WHITE, 0.06), mix(RIGHT, WHITE, 0.35), WHITE)
DISABLED = ButtonStyle((16, 54, 61), (16, 54, 61), (34, 80, 86), (140, 170, 170))
DISABLED_ON_PAPER = ButtonStyle(IVORY, IVORY, PAPER.edge, INK_SOFT)
