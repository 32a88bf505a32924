"""Breaks text into lines, and lines into glyphs. Lengths are in ems, so one layout serves every size."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from worldwise_wonders.art import style
from worldwise_wonders.art.text.direction import bidi_levels, visual_order
from worldwise_wonders.art.text.fonts import fonts_for, open_font

_SPACES = re.compile(r"[^\S\xa0]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_IDEOGRAPH = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff]"
# Chinese and Japanese have no spaces, and break between any two characters that are not punctuation.
_BREAK = re.compile(
    rf" +|(?<=\w\w[-–])(?=[^\W\d])|(?:(?<={_IDEOGRAPH})|(?<=\w)(?={_IDEOGRAPH}))"
    r"(?<![（「『《【])(?=[\w（「『《【])(?![ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々])"
)
_SLACK = 1e-6  # Text must fit a box that was made to its own measure.


class Span(NamedTuple):
    """Words in one style, `gap` spaces after the last span. A `whole` span would rather start a new line."""

    text: str
    face: Path = style.SANS
    colour: style.Colour = style.INK
    gap: int = 1
    whole: bool = False


class Glyph(NamedTuple):
    """`cluster` is its character's index in the paragraph. `x` counts from the run's left, `y` upwards."""

    id: int
    cluster: int
    x: float
    y: float
    advance: float


class Run(NamedTuple):
    """Characters of one span, font and direction, `x` from the left of their line."""

    x: float
    start: int
    text: str
    file: Path
    backwards: bool
    colour: style.Colour
    glyphs: list[Glyph]


class Paragraph:
    """`tracking` is extra room between letters."""

    def __init__(self, spans: tuple[Span, ...], tracking: float = 0) -> None:
        self.text, self.tracking = "", tracking
        self._whole: dict[int, int] = {}
        styles: list[tuple[Path, style.Colour]] = []
        for span in spans:
            gap = " " * span.gap if self.text else ""
            text = _CONTROLS.sub("\N{WORD JOINER}", _SPACES.sub(" ", gap + span.text))
            if span.whole:
                self._whole[len(self.text + gap)] = len(self.text + text)
            self.text += text
            styles += [(file, span.colour) for file in fonts_for(text, span.face)]
        self.backwards, levels = bidi_levels(self.text)
        self._pieces: list[tuple[int, int, int, Path, style.Colour]] = []
        advances, start = [0.0] * len(self.text), 0
        for (level, (file, colour)), members in groupby(zip(levels, styles, strict=True)):
            end = start + len(list(members))
            self._pieces.append((start, end, level, file, colour))
            for glyph in self._shaped(start, end, level, file):
                advances[glyph.cluster] += glyph.advance
            start = end
        self._edges = [0.0, *accumulate(advances)]

    def width(self, start: int, end: int) -> float:
        return self._edges[end] - self._edges[start]

    def lines(self, width: float = math.inf) -> list["Line"]:
        """At least one. A word that is longer than a line comes in parts."""
        if self._edges[-1] <= width + _SLACK:
            return [Line(self, 0, len(self.text))]
        lines, start, end = [], 0, 0
        for first, last in self._words():
            if end > start and self.width(start, max(last, self._whole.get(first, 0))) > width + _SLACK:
                lines.append(Line(self, start, end))
                start = first
            while (cut := self._cut(start, width)) < last:
                lines.append(Line(self, start, cut))
                start = cut
            end = last
        return [*lines, Line(self, start, end)]

    def runs(self, start: int, end: int) -> list[Run]:
        """From left to right."""
        pieces = [piece for piece in self._pieces if piece[0] < end and piece[1] > start]
        runs, x = [], 0.0
        for index in visual_order([piece[2] for piece in pieces]):
            first, last, level, file, colour = pieces[index]
            first, last = max(first, start), min(last, end)
            glyphs = self._shaped(first, last, level, file)
            runs.append(Run(x, first, self.text[first:last], file, level % 2 == 1, colour, glyphs))
            x += sum(glyph.advance for glyph in glyphs)
        return runs

    def _words(self) -> Iterator[tuple[int, int]]:
        first = 0
        for gap in _BREAK.finditer(self.text):
            if gap.start() > first:
                yield first, gap.start()
            first = gap.end()
        if first < len(self.text):
            yield first, len(self.text)

    def _cut(self, start: int, width: float) -> int:
        """Where a full line ends. An accent has no width, so it stays with its letter."""
        fitting = bisect_right(self._edges, self._edges[start] + width + _SLACK) - 1
        one_letter = min(bisect_right(self._edges, self._edges[start]), len(self.text))
        return max(fitting, bisect_right(self._edges, self._edges[one_letter]) - 1)

    def _shaped(self, start: int, end: int, level: int, file: Path) -> list[Glyph]:
        font, buffer = open_font(file), hb.Buffer()
        buffer.add_codepoints(list(map(ord, self.text[start:end])))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        # Inter's alternates would turn a user's -> into an arrow, and the x of 3x9 into a times sign.
        features = {"calt": not file.name.startswith("Inter-"), "liga": not self.tracking}
        hb.shape(font, buffer, features | {"lnum": True})  # Vollkorn's own 1 and 0 look like I and o.
        glyphs, x, em = [], 0.0, font.face.upem
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            advance = at.x_advance / em + (self.tracking if at.x_advance else 0)
            glyphs.append(
                Glyph(info.codepoint, start + info.cluster, x + at.x_offset / em, at.y_offset / em, advance)
            )
            x += advance
        return glyphs


@dataclass(frozen=True)
class Line:
    paragraph: Paragraph
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end]

    @property
    def width(self) -> float:
        return max(0.0, self.paragraph.width(self.start, self.end) - self.paragraph.tracking)

    def runs(self) -> list[Run]:
        return self.paragraph.runs(self.start, self.end)

    def indent(self, width: float, share: float = 0) -> float:
        """Where it starts in a block of `width`, with `share` of the slack on the side that is read first."""
        return (width - self.width) * (1 - share if self.paragraph.backwards else share)

    def caret(self, index: int) -> float:
        """How far from the left the caret stands after `index` characters."""
        for run in self.runs():
            end = run.start + len(run.text)
            if run.start < index <= end or index == run.start == self.start:
                return run.x + self.paragraph.width(*((index, end) if run.backwards else (run.start, index)))
        return 0


paragraph = lru_cache(maxsize=1024)(Paragraph)


def lay_out(text: str, face: Path, width: float = math.inf, tracking: float = 0) -> list[Line]:
    """Text in one style. A line end starts a new paragraph."""
    parts = text.split("\n")
    return [line for part in parts for line in paragraph((Span(part, face),), tracking).lines(width)]


@lru_cache(maxsize=1024)
def width_of(text: str, face: Path, tracking: float = 0) -> float:
    return max(line.width for line in lay_out(text, face, tracking=tracking))
