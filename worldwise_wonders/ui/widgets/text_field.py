"""One line of typed text."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from worldwise_wonders.content.user_text import showable
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Look, Widget

_STYLE = theme.BODY.on_paper()
_LONGEST_PASTE = 10_000  # Far more than a field holds. A clipboard may hold a whole book.


class Typed:
    """The text and caret of a field. The scene keeps this, since widgets are rebuilt in every frame."""

    def __init__(self, text: str = "", limit: int = 60) -> None:
        self.text = text
        self.limit = limit
        self.caret = len(text)
        self.all_selected = False
        self.composition = ""  # What an input method is still putting together, at the caret.
        self._caret_in_composition = 0

    @property
    def shown(self) -> str:
        return self.text[: self.caret] + self.composition + self.text[self.caret :]

    @property
    def shown_caret(self) -> int:
        return self.caret + min(self._caret_in_composition, len(self.composition))

    def insert(self, typed: str) -> None:
        """Insert as much as there is room for, in place of the selection and the composition."""
        if self.all_selected:
            self.text, self.caret, self.all_selected = "", 0, False
        head, tail = self.text[: self.caret], self.text[self.caret :]
        room = max(self.limit, len(self.text)) - len(tail)
        head = unicodedata.normalize("NFC", head + showable(typed))[:room]
        self.text, self.caret, self.composition = head + tail, len(head), ""

    def paste(self, text: str) -> None:
        """Lines, and the cells of a spreadsheet, are joined by spaces."""
        pieces = text[:_LONGEST_PASTE].replace("\t", "\n").splitlines()
        if line := " ".join(piece for piece in pieces if piece.strip()):
            self.insert(line)

    def compose(self, composition: str, caret: int) -> None:
        if composition and self.all_selected:
            self.insert("")
        self.composition, self._caret_in_composition = showable(composition), max(0, caret)

    def press(self, key: int) -> None:
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.all_selected:
                self.insert("")
            elif (at := self.caret - (key == pygame.K_BACKSPACE)) >= 0:
                self.text, self.caret = self.text[:at] + self.text[at + 1 :], at
        moves = {
            pygame.K_LEFT: self.caret - 1,
            pygame.K_RIGHT: self.caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.all_selected = max(0, min(len(self.text), moves[key])), False


@dataclass
class TextField(Widget):
    typed: Typed
    placeholder: str = ""
    on_enter: Callable[[], object] | None = None

    def draw(self, painter: Painter, look: Look) -> None:
        edge = theme.BRASS if look.focused or look.hovered else theme.PAPER.edge
        fill = theme.WHITE if look.focused or look.hovered else theme.IVORY
        painter.box(self.rect, fill, edge, radius=theme.RADIUS - 2, edge_width=2.5 if look.focused else 1)
        typed = self.typed
        if not typed.shown:
            painter.text(self.placeholder, _STYLE.coloured(theme.INK_SOFT), self._inside.move(3, 0))
        line = self._line(painter) if look.focused else self._inside
        width = painter.text_width(typed.shown, _STYLE)
        painter.clip(self.rect.inflate(-16, 0))
        if look.focused and typed.all_selected and typed.text:
            painter.bar(FRect(line.topleft, (width, line.h)), theme.BRASS_LIGHT)
        elif look.focused:
            painter.bar(
                FRect(line.x + self._x_of(painter, typed.shown_caret), line.y, 1.5, line.h), theme.INK
            )
        if typed.composition:
            composed = self.composition_rect(painter)
            painter.bar(FRect(composed.x, line.bottom - 2, composed.w, 1.5), theme.INK_SOFT)
        painter.text(typed.shown, _STYLE, FRect(line.topleft, (width + 8, line.h)))
        painter.clip(None)

    def composition_rect(self, painter: Painter) -> FRect:
        """Where the input method's unfinished text is, or would begin. It is as tall as the field."""
        start = self.typed.caret
        left, right = sorted(self._x_of(painter, at) for at in (start, start + len(self.typed.composition)))
        return FRect(self._line(painter).x + left, self.rect.y, max(1, right - left), self.rect.h)

    @property
    def _inside(self) -> FRect:
        return self.rect.inflate(-24, -16)

    def _line(self, painter: Painter) -> FRect:
        """Where the text begins, once it has slid far enough left for the caret to show."""
        inside = self._inside
        return inside.move(-max(0, self._x_of(painter, self.typed.shown_caret) - inside.w), 0)

    def _x_of(self, painter: Painter, index: int) -> float:
        """How far from the text's left edge a caret stands, with `index` letters before it."""
        return painter.caret(self.typed.shown, _STYLE, index)
