"""One player's own house rules (B23)."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.rules.wonders.options import JOKER_ATTEMPTS, Nearness
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import OFF_ON, one_of, setting
from worldwise_wonders.ui.widgets.layout import Space, centred

_ROWS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("continent_is_enough", "The right continent is enough", OFF_ON),
    ("four_countries", "Four countries to choose from", OFF_ON),
    ("attempts", "Attempts on a question space", {count: str(count) for count in range(1, 5)}),
    ("joker_attempts", "Attempts at a joker", {count: str(count) for count in JOKER_ATTEMPTS}),
    ("joker_clues", "Clues with jokers", OFF_ON),
    (
        "nearness",
        "How near a number must be",
        {Nearness.EXACT: "Exact", Nearness.CARD: "Close", Nearness.GENEROUS: "Generous"},
    ),
)


class AidsDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, seat: Seat, change: Callable[[Seat], object]) -> None:
        super().__init__(screen)
        self._seat, self._change = seat, change

    def build(self, area: FRect) -> Iterator[Widget]:
        panel = centred(area.center, 780, 540)
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 0), f"Easier for {self._seat.shown_name}", theme.TITLE, "centre")
        yield Label(space.top(28, 16), "So that a child can play an adult.", theme.NOTE, "centre")
        for name, title, labels in _ROWS:
            words, rect = setting(space, title, label_width=320)
            yield from words
            yield from one_of(rect, name, labels, getattr(self._seat.aids, name), partial(self._set, name))
        yield Button(space.bottom(theme.BUTTON_HEIGHT), "Done", theme.PRIMARY, key="done", on_click=self.back)

    def _set(self, name: str, value: Any) -> None:
        self._seat = replace(self._seat, aids=replace(self._seat.aids, **{name: value}))
        self._change(self._seat)
