"""Joins the text field that has the focus to the system's clipboard and input method."""

from contextlib import suppress

import pygame
from pygame import Event, Rect

from worldwise_wonders.ui.shell.keys import Keystroke
from worldwise_wonders.ui.widgets.text_field import Typed


def clipboard_text() -> str:
    """Empty if another program is holding the clipboard, or has left bytes there that are no text."""
    with suppress(pygame.error, UnicodeDecodeError):
        return pygame.scrap.get_text()
    return ""


def edit(typed: Typed, stroke: Keystroke) -> None:
    cut = stroke.is_control(pygame.K_x) or stroke.is_shift(pygame.K_DELETE)
    copy = stroke.is_control(pygame.K_c) or stroke.is_control(pygame.K_INSERT)
    with suppress(pygame.error):  # Another program may be holding the clipboard.
        if stroke.is_control(pygame.K_v) or stroke.is_shift(pygame.K_INSERT):
            typed.paste(clipboard_text())
        elif stroke.is_control(pygame.K_a):
            typed.all_selected = True
        elif (cut or copy) and typed.all_selected and typed.text:
            pygame.scrap.put_text(typed.text)
            if cut:
                typed.insert("")
        else:
            typed.press(stroke.key)


class InputMethod:
    """The system's input method (IME). It is on only in a text field, as it would swallow shortcuts."""

    def __init__(self) -> None:
        self._typed: Typed | None = None
        self._place: Rect | None = None
        pygame.key.stop_text_input()

    @property
    def composing(self) -> bool:
        return bool(self._typed and self._typed.composition)

    def attach(self, typed: Typed, place: Rect) -> None:
        """Its list of candidates opens beside `place`, which is in the window's points."""
        if typed is not self._typed:
            self.detach()
            self._typed = typed
            pygame.key.start_text_input()
        if place != self._place:
            self._place = place
            pygame.key.set_text_input_rect(place)

    def detach(self) -> None:
        """Turn it off. Unfinished text is kept, since in Korean the last syllable is always unfinished."""
        if self._typed:
            if self.composing:
                self._typed.insert(self._typed.composition)
            self._typed = self._place = None
            pygame.key.stop_text_input()

    def compose(self, event: Event) -> None:
        if typed := self._typed:
            # On Linux a long composition comes in pieces, each marked with its own start and length.
            earlier = typed.composition[: event.start] if 0 < len(event.text) == event.length else ""
            typed.compose(earlier + event.text, event.start + max(0, event.length))

    def cancel(self) -> None:
        if self._typed:
            self._typed.compose("", 0)
