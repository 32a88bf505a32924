"""Writes laid-out lines into the PDF as text that can be searched and copied, with their fonts embedded."""

import logging
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import cast

from fpdf import FPDF
from fpdf.fonts import TTFFont

from worldwise_wonders.art import style
from worldwise_wonders.art.text.fonts import is_invisible
from worldwise_wonders.art.text.layout import Line, Run

MM_PER_POINT = 25.4 / 72
_MISSING_LETTER = "?"

# fontTools warns of every table of a system font that it leaves out.
logging.getLogger("fontTools.subset").setLevel(logging.ERROR)


class _Face:
    """An embedded font. `page` is the last page that was told of it."""

    def __init__(self, family: str, font: TTFFont) -> None:
        self.family, self.font, self.page = family, font, 0
        self.missing: set[str] = set()
        self.glyph = cache(self._glyph)

    def _glyph(self, number: int, cluster: str) -> tuple[str, int]:
        """Its code in the PDF, where it stands for the letters of `cluster`, and its width."""
        font = self.font
        letters = "".join(char for char in cluster if not is_invisible(char))
        if not number:
            self.missing.update(letters)
            number, letters = font.glyph_ids[ord(_MISSING_LETTER)], _MISSING_LETTER
        name = font.ttfont.getGlyphName(number)
        width = round(font.scale * font.ttfont["hmtx"][name][0])
        codes = tuple(map(ord, unicodedata.normalize("NFC", letters)))
        return f"<{font.subset.pick_glyph(font.subset.get_glyph(number, codes, name, width)):04X}>", width


class Typefaces:
    def __init__(self, pdf: FPDF, *, in_black: bool = False) -> None:
        self._pdf, self._in_black = pdf, in_black
        self._faces: dict[Path, _Face | None] = {}
        pdf.render_color_fonts = False

    @property
    def missing(self) -> set[str]:
        """The letters that could not be printed."""
        return {letter for face in self._faces.values() if face for letter in face.missing}

    def write(self, start: tuple[float, float], line: Line, size: float) -> None:
        """fpdf2 has no call that takes glyphs, and its own layout would differ, so we write the operators."""
        pdf = self._pdf
        for run in line.runs():
            if not (face := self._face(run.file)):
                face = self._face(style.SANS)
                run = run._replace(glyphs=[glyph._replace(id=0) for glyph in run.glyphs])
            assert face
            if face.page != pdf.page:
                face.page = pdf.page
                pdf.set_font(face.family)
                pdf.text(*start, "")  # Puts the font on the page.
            shown = "".join(_operators(run, face, size))
            colour = " ".join(
                f"{level / 255:.3f}" for level in (style.BLACK if self._in_black else run.colour)
            )
            x, y = start[0] * pdf.k + run.x * size, (pdf.h - start[1]) * pdf.k
            # Not a message: operators of PDF.
            pdf._out(f"q {colour} rg BT /F{face.font.i} {size:.2f} Tf {x:.2f} {y:.2f} Td [{shown}] TJ ET Q")

    def _face(self, file: Path) -> _Face | None:
        """None for a font that cannot be embedded."""
        if file not in self._faces:
            family = f"face{len(self._faces)}"
            try:
                self._pdf.add_font(family, fname=file)
            except Exception:  # fontTools and fpdf2 raise whatever an odd system font leads them to.
                self._faces[file] = None
            else:
                self._faces[file] = _Face(family, cast("TTFFont", self._pdf.fonts[family]))
        return self._faces[file]


def _operators(run: Run, face: _Face, size: float) -> Iterator[str]:
    """Each glyph's code, and the moves between them in thousandths of an em."""
    bounds = sorted({glyph.cluster - run.start for glyph in run.glyphs} | {len(run.text)})
    clusters = {run.start + first: run.text[first:last] for first, last in pairwise(bounds)}
    pen, rise = 0, 0.0
    for number, cluster, x, y, _ in run.glyphs:
        code, width = face.glyph(number, clusters.pop(cluster, ""))
        if y != rise:
            rise = y
            # Not a message: operators of PDF.
            yield f"] TJ {rise * size:.2f} Ts ["
        if move := pen - round(1000 * x):
            yield str(move)
        yield code
        pen += width - move
