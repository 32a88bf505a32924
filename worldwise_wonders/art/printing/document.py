"""The PDF that is being printed: its paper, typefaces, pictures and marks."""

import io
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF, ViewerPreferences
from PIL import Image

from worldwise_wonders.art import style
from worldwise_wonders.art.line_drawing import line_drawing
from worldwise_wonders.art.printing.typefaces import MM_PER_POINT, Typefaces
from worldwise_wonders.art.style import Colour
from worldwise_wonders.art.text.fonts import no_font_warning
from worldwise_wonders.art.text.layout import Line, Span, paragraph
from worldwise_wonders.words import tr, trc

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DPI = 300
MM_PER_INCH = 25.4
# Home printers cannot reach the outer quarter of an inch.
UNPRINTABLE = MM_PER_INCH / 4
_JPEG_QUALITY = 85
_BLACK_AND_WHITE = [min(255, max(0, (level - 95) // 16 * 36)) for level in range(256)]

Progress = Callable[[str, int, int], None]
"""Is told what is being done, how many steps are finished, and how many there are."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


class Paper(NamedTuple):
    """`size` is a key of `PAPERS`. With `saves_ink`, everything is black lines on white."""

    size: str = "a4"
    saves_ink: bool = False


class Printout(NamedTuple):
    """`notes` tell the user which pages to print how, and `warnings` what came out badly."""

    pdf: bytes
    pages: int
    notes: list[str]
    warnings: list[str]


def pixels(millimetres: float) -> int:
    return round(millimetres / MM_PER_INCH * DPI)


def as_jpeg(picture: Image.Image) -> bytes:
    """Transparent parts become paper. The PDF holds these bytes as they are."""
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, style.WHITE), picture)
    data = io.BytesIO()
    picture.convert("RGB").save(data, "JPEG", quality=_JPEG_QUALITY, subsampling=0, optimize=True)
    return data.getvalue()


def as_png(picture: Image.Image) -> bytes:
    """For black lines on white, round which a JPEG leaves specks."""
    data = io.BytesIO()
    # What is nearly white becomes white, and what is dark becomes black.
    picture.convert("L").point(_BLACK_AND_WHITE).save(data, "PNG", compress_level=3)
    return data.getvalue()


class Document:
    def __init__(self, title: str, paper: Paper) -> None:
        self.title, self.saves_ink = title, paper.saves_ink
        self.paper = Box(0, 0, *PAPERS[paper.size])
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.pdf = FPDF(unit="mm", format=PAPERS[paper.size])
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # Otherwise "{nb}" in a user's text would become a number.
        self.pdf.set_title(title)
        self.pdf.set_creator("WorldWise Wonders")
        # Translators: not a word, but the code of your language, such as "de". Screen readers use it.
        self.pdf.set_lang(trc("language code", "en"))
        # Not a message: a keyword of PDF.
        self.pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        self._typefaces = Typefaces(self.pdf, in_black=paper.saves_ink)

    def new_page(self, bookmark: str = "", landscape: bool = False) -> Box:
        self.pdf.add_page("L" if landscape else "P")
        if bookmark:
            self.pdf.start_section(bookmark)
        return Box(0, 0, self.pdf.w, self.pdf.h)

    def start_two_sided(self) -> None:
        """Makes the next page a front, even if the whole file is printed on both sides."""
        if self.pdf.page % 2:
            page = self.new_page()
            blank = tr("This page is left blank, so that every card gets its own back.")
            self.centred(page.middle, blank, style.SANS_ITALIC, 8, style.INK_SOFT)

    def width_of(self, text: str, face: Path, size: float) -> float:
        return paragraph((Span(text, face),)).lines()[0].width * size * MM_PER_POINT

    def fitting_size(self, text: str, face: Path, largest: float, width: float) -> float:
        return min(largest, width / max(self.width_of(text, face, 1), 0.01))

    def text(self, start: tuple[float, float], text: str, face: Path, size: float, colour: Colour) -> None:
        """One line. `start` is the left end of its baseline."""
        self.write(start, paragraph((Span(text, face, colour),)).lines()[0], size)

    def write(self, start: tuple[float, float], line: Line, size: float) -> None:
        self._typefaces.write(start, line, size)

    def centred(
        self, middle: tuple[float, float], text: str, face: Path, size: float, colour: Colour
    ) -> None:
        x, y = middle[0] - self.width_of(text, face, size) / 2, middle[1] + size * MM_PER_POINT * 0.35
        self.text((x, y), text, face, size, colour)

    def picture(self, picture: Image.Image | bytes, box: Box) -> None:
        """The same picture is stored only once, however often it is placed."""
        self.pdf.image(io.BytesIO(picture if isinstance(picture, bytes) else self.encoded(picture)), *box)

    def encoded(self, picture: Image.Image) -> bytes:
        """For `picture`. Any thread may call this."""
        return as_png(line_drawing(picture)) if self.saves_ink else as_jpeg(picture)

    def fill(self, box: Box, colour: Colour) -> None:
        self.pdf.rect(*box, style=self._filling(colour))

    def disc(self, middle: tuple[float, float], radius: float, colour: Colour) -> None:
        self.pdf.circle(*middle, radius, self._filling(colour))

    def polygon(self, corners: Iterable[tuple[float, float]], colour: Colour) -> None:
        self.pdf.polygon(list(corners), style=self._filling(colour))

    def _filling(self, colour: Colour) -> str:
        """Where ink is saved, a coloured shape is an outline."""
        is_outline = self.saves_ink and colour != style.WHITE
        self.pdf.set_fill_color(style.WHITE if is_outline else colour)
        if is_outline:
            self._set_pen(style.BLACK, 0.15)
        return "DF" if is_outline else "F"

    def _set_pen(self, colour: Colour, width: float, dash: float = 0) -> None:
        self.pdf.set_draw_color(style.BLACK if self.saves_ink else colour)
        self.pdf.set_line_width(width)
        self.pdf.set_dash_pattern(dash, dash * 1.5)

    def line(
        self,
        points: Iterable[tuple[float, float]],
        colour: Colour = style.INK,
        width: float = 0.15,
        dash: float = 0,
    ) -> None:
        self._set_pen(colour, width, dash)
        self.pdf.polyline(list(points))

    def frame(self, box: Box, colour: Colour = style.INK, width: float = 0.15) -> None:
        self._set_pen(colour, width)
        self.pdf.rect(*box)

    def finish(self) -> Printout:
        if self._typefaces.missing:
            warning = no_font_warning("".join(sorted(self._typefaces.missing)))
            self.warnings.append(warning + " " + tr("Until then, each is printed as ?"))
        return Printout(bytes(self.pdf.output()), self.pdf.pages_count, self.notes, self.warnings)
