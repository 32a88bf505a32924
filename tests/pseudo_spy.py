"""Watches all text that is drawn under the pseudo-language, in the window and into pictures."""

import math
import re
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from typing import NamedTuple
from unittest import mock

from pygame import Rect

from tests.pseudo_language import plain_words, to_english
from worldwise_wonders.art.canvas import Canvas, text_size
from worldwise_wonders.art.text.layout import Line
from worldwise_wonders.ui.drawing.painter import Painter

READABLE_PIXELS = 10


class Flaw(StrEnum):
    UNMARKED = "unmarked"
    CUT = "cut off"
    OVERFLOWS = "overflows its box"
    OFF_THE_WINDOW = "leaves the window"
    OFF_THE_PICTURE = "leaves its picture"
    TOO_SMALL = "too small"
    BROKEN = "broken inside a word"


class Finding(NamedTuple):
    screen: str
    flaw: Flaw
    text: str
    detail: str = ""

    def __str__(self):
        text = to_english(self.text) if "[" in self.text else self.text
        return f"{self.screen}: {self.flaw}: {text[:140]!r} {self.detail}".rstrip()


class Spy:
    def __init__(self, is_pseudo=True):
        self._is_pseudo = is_pseudo
        self.screen = lambda: ""  # Names what is on show.
        self.drawn = {}  # Each text, and the screen on which it was first drawn.
        self._clipped = {}
        self._measured = set()
        self._in_a_frame = False  # A map or a text field may hold more than it shows.

    @contextmanager
    def watching(self):
        def before(owner, name, look):
            real = getattr(owner, name)

            def spying(*arguments, **options):
                look(*arguments, **options)
                return real(*arguments, **options)

            return mock.patch.object(owner, name, spying)

        with ExitStack() as patches:
            # Whatever draws letters asks their line for its runs.
            patches.enter_context(before(Line, "runs", lambda line: self._note(line.paragraph.text)))
            patches.enter_context(before(Painter, "text", self._in_window))
            patches.enter_context(before(Painter, "clip", self._clip))
            patches.enter_context(before(Canvas, "text", self._in_picture))
            yield self

    def findings(self, data=()):
        """`data` are the phrases that are no messages: names, typed answers, the text of cards."""
        phrases = sorted({" ".join(phrase.split()) for phrase in data} - {""}, key=len, reverse=True)
        known = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, phrases))})(?![^\W_])", re.I)
        found = list(self._clipped.values())
        for text, screen in self.drawn.items() if self._is_pseudo else ():
            if plain_words(text) and (words := plain_words(known.sub(" ", " ".join(text.split())))):
                found.append(Finding(screen, Flaw.UNMARKED, text, f"({' '.join(words[:8])})"))
        return found

    def _note(self, text):
        self.drawn.setdefault(text, self.screen())

    def _flag(self, flaw, text, detail=""):
        self._clipped.setdefault((flaw, text), Finding(self.screen(), flaw, text, detail))

    def _clip(self, painter, rect):
        self._in_a_frame = rect is not None

    def _in_window(self, painter, text, style, rect, align="left", *, wrap=False):
        case = text, style.font, style.size, tuple(rect), align, wrap, painter.text_scale, painter.size
        if not text or case in self._measured:
            return
        self._measured.add(case)
        box = painter.px_size(rect.size)
        block, english = (painter._fit(it, style, box, wrap) for it in (text, to_english(text)))
        room = f"(in {rect.w:.0f} x {rect.h:.0f} units)"
        if block.cut:
            self._flag(Flaw.CUT, text, room)
        elif block.width > box[0] + 1 or (len(block.lines) > 1 and _tall(block) > box[1] + 1):
            self._flag(Flaw.OVERFLOWS, text, room)
        elif block.pixels < min(READABLE_PIXELS, english.pixels if self._is_pseudo else READABLE_PIXELS):
            self._flag(Flaw.TOO_SMALL, text, f"{room}: {block.pixels} px, English {english.pixels} px")
        ends = (line.text.rstrip() for line in block.lines[:-1])
        if not block.cut and any(
            re.search(rf"{re.escape(it)}(?<=[A-Za-zÀ-ž])[a-zà-ž]", text) for it in ends if it
        ):
            self._flag(Flaw.BROKEN, text, room)
        anchor = {"left": "midleft", "centre": "center", "right": "midright"}[align]
        ink = Rect(0, 0, block.width, _tall(block))
        setattr(ink, anchor, [units * painter.scale for units in getattr(rect, anchor)])
        if not (self._in_a_frame or Rect((0, 0), painter.size).inflate(2, 2).contains(ink)):
            self._flag(Flaw.OFF_THE_WINDOW, text)

    def _in_picture(self, canvas, centre, text, font, colour, *, tracking=0, angle=0, **halo):
        def fits(words):
            width, height = text_size(words, font, tracking)
            cos, sin = (abs(turn(math.radians(angle))) for turn in (math.cos, math.sin))
            sides = width * cos + height * sin, width * sin + height * cos
            return all(
                side / 2 - 1 <= at <= room - side / 2 + 1
                for side, at, room in zip(sides, centre, canvas.size, strict=True)
            )

        # A map's own edge may cut a label in any language.
        if not fits(text) and fits(to_english(text)):
            self._flag(Flaw.OFF_THE_PICTURE, text)


def _tall(block):
    """Without the blank room above the first line and under the last."""
    return block.height - round(block.pixels * (block.leading - 1))
