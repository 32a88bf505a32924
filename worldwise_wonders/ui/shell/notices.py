"""Messages that lie over any screen until they are clicked away."""

import threading
from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr


class Notices:
    """The queue of notices, of which the first is shown. Any thread may use it."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._said: set[str] = set()
        self._problems: dict[Hashable, str] = {}
        self._remedies: dict[str, tuple[str, Callable[[], object]]] = {}
        self._lock = threading.RLock()

    def add(self, text: str) -> None:
        """Queue a notice, unless it has been queued before."""
        with self._lock:
            if text not in self._said:
                self._said.add(text)
                self.waiting.append(text)

    def repeat(self, text: str) -> None:
        """Show a notice now, even if it has been shown before."""
        with self._lock:
            self.dismiss(text)
            self.waiting.insert(0, text)

    def set_problem(self, source: Hashable, text: str | None) -> None:
        """Replace the notice about a lasting problem of `source`. None means that the problem is over."""
        with self._lock:
            if earlier := self._problems.pop(source, None):
                self._said.discard(earlier)
                self.dismiss(earlier)
            if text:
                self._problems[source] = text
                self.add(text)

    def offer(self, text: str, label: str, remedy: Callable[[], object]) -> None:
        """The notice with this text gets a second button."""
        self._remedies[text] = label, remedy

    def dismiss(self, text: str) -> None:
        with self._lock:
            self.waiting = [other for other in self.waiting if other != text]

    def build(self, painter: Painter) -> Iterator[Widget]:
        for text in self.waiting[:1]:
            style = theme.BODY.on_paper()
            rect = FRect(
                painter.area.centerx - 440, 8, 880, min(200, painter.text_height(text, style, 750)) + 30
            )
            yield Panel(rect, theme.IVORY, theme.WRONG, key="notice", focusable=False)
            space = Space(rect.inflate(-36, -20))
            button = centred(space.right(80, 14).center, 80, 36)
            if remedy := self._remedies.get(text):
                rect = centred(space.right(140, 14).center, 140, 36)
                yield Button(rect, remedy[0], theme.PAPER, key="notice:remedy", on_click=remedy[1])
            yield Label(space.rest, text, style, wrap=True)
            yield Button(
                button, tr("OK"), theme.PRIMARY, key="notice:ok", on_click=partial(self.dismiss, text)
            )
