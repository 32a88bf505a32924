"""The colours and typefaces that cards, board and screens share. Imports nothing heavy."""

from worldwise_wonders.paths import ASSETS

Colour = tuple[int, int, int]

TABLE: Colour = (17, 66, 72)
TABLE_DEEP: Colour = (7, 34, 41)
IVORY: Colour = (250, 244, 229)
PARCHMENT: Colour = (236, 225, 200)
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (32, 42, 48)
INK_SOFT: Colour = (88, 96, 98)
BRASS: Colour = (214, 172, 90)
BRASS_LIGHT: Colour = (242, 212, 142)
BRASS_DARK: Colour = (140, 102, 38)
RIGHT: Colour = (30, 118, 78)
WRONG: Colour = (178, 52, 44)

PLAYER_COLOURS: dict[str, Colour] = {
    "red": (222, 84, 68),
    "blue": (74, 144, 226),
    "yellow": (240, 196, 60),
    "green": (92, 182, 104),
    "violet": (164, 116, 216),
    "pink": (240, 146, 184),
}

_FONTS = ASSETS / "fonts"
SERIF = _FONTS / "Vollkorn-SemiBold.ttf"
SERIF_BOLD = _FONTS / "Vollkorn-Bold.ttf"
SERIF_ITALIC = _FONTS / "Vollkorn-MediumItalic.ttf"
SANS = _FONTS / "Inter-Regular.ttf"
SANS_BOLD = _FONTS / "Inter-SemiBold.ttf"
SANS_ITALIC = _FONTS / "Inter-Italic.ttf"


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
