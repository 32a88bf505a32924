"""Writes laid-out lines into the PDF as text that can be searched and copied, with their fonts embedded."""

import logging
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import TTFFont

from worldwise_wonders.art import style
from worldwise_wonders.art.text.fonts import is_invisible
from worldwise_wonders.art.text.layout import Line, Run

MM_PER_POINT = 25.4 / 72
_MISSING_LETTER = "?"

# fontTools warns of every table of a system font that it leaves out.
logging.getLogger("fontTools.subset").setLevel(logging.ERROR)


class Typefaces:
    """`missing` holds the letters that could not be printed."""

    def __init__(self, pdf: FPDF) -> None:
        self.missing: set[str] = set()
        self._pdf = pdf
        self._families: dict[Path, str | None] = {}
        pdf.render_color_fonts = False

    def write(self, start: tuple[float, float], line: Line, size: float) -> None:
        """fpdf2 has no call that takes glyphs, and its own layout would differ, so we write the operators."""
        pdf = self._pdf
        for run in line.runs():
            if not (family := self._family(run.file)):
                family = self._family(style.SANS)
                run = run._replace(glyphs=[glyph._replace(id=0) for glyph in run.glyphs])
            pdf.set_font(family, size=size)
            pdf.text(*start, "")  # Puts the font on the page.
            assert isinstance(pdf.current_font, TTFFont)
            shown = " ".join(self._operators(run, pdf.current_font, size))
            colour = " ".join(f"{level / 255:.3f}" for level in run.colour)
            x, y = start[0] * pdf.k + run.x * size, (pdf.h - start[1]) * pdf.k
            # Not a message: operators of PDF.
            pdf._out(f"q {colour} rg BT {x:.2f} {y:.2f} Td [{shown}] TJ ET Q")

    def _operators(self, run: Run, font: TTFFont, size: float) -> Iterator[str]:
        """Each glyph's code, and the moves between them in thousandths of an em."""
        bounds = sorted({glyph.cluster - run.start for glyph in run.glyphs} | {len(run.text)})
        clusters = {run.start + first: run.text[first:last] for first, last in pairwise(bounds)}
        pen, rise = 0, 0.0
        for glyph in run.glyphs:
            letters = "".join(char for char in clusters.pop(glyph.cluster, "") if not is_invisible(char))
            if not glyph.id:
                self.missing.update(letters)
                letters = _MISSING_LETTER
            number = glyph.id or font.glyph_ids[ord(_MISSING_LETTER)]
            name = font.ttfont.getGlyphName(number)
            width = round(font.scale * font.ttfont["hmtx"][name][0])
            codes = tuple(map(ord, unicodedata.normalize("NFC", letters)))
            if glyph.y != rise:
                rise = glyph.y
                # Not a message: operators of PDF.
                yield f"] TJ {rise * size:.2f} Ts ["
            if move := pen - round(1000 * glyph.x):
                yield str(move)
            yield f"<{font.subset.pick_glyph(font.subset.get_glyph(number, codes, name, width)):04X}>"
            pen += width - move

    def _family(self, file: Path) -> str | None:
        """None for a font that cannot be embedded."""
        if file not in self._families:
            family = self._families[file] = f"face{len(self._families)}"
            try:
                self._pdf.add_font(family, fname=file)
            except Exception:  # fontTools and fpdf2 raise whatever an odd system font leads them to.
                self._families[file] = None
        return self._families[file]
