"""A field that searches as it is typed in."""

from collections.abc import Callable

from pygame import FRect

from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.text_field import TextField, Typed

_KEY = "search"


class SearchBox:
    """`search` is called with the text whenever the player has changed it."""

    def __init__(self, search: Callable[[str], object]) -> None:
        self._search, self._typed = search, Typed()
        self.text = ""  # As last searched for.

    def update(self) -> None:
        if (text := self._typed.text.strip()) != self.text:
            self.text = text
            self._search(text)

    def keep_focus(self, scene: Scene) -> None:
        """So that typing works after any click."""
        if not scene.screen.controls.by_keyboard:
            scene.focus = _KEY

    def clear(self) -> None:
        self._typed, self.text = Typed(), ""

    def field(self, rect: FRect, placeholder: str, on_enter: Callable[[], object]) -> Widget:
        def enter() -> None:
            self.update()  # The last letters may have come in the same frame.
            on_enter()

        return TextField(rect, self._typed, placeholder, enter, key=_KEY)
