"""The dialog that makes Wonders of the World easier for one player (rule B23)."""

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
from worldwise_wonders.ui.widgets.choices import off_on, one_of, setting
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr, trc


def _rows() -> tuple[tuple[str, str, Mapping[Any, str]], ...]:
    """Each is a field of `Aids`, its title, and the label of each value."""
    return (
        ("continent_is_enough", tr("The right continent is enough"), off_on()),
        ("four_countries", tr("Four countries to choose from"), off_on()),
        ("attempts", tr("Attempts on a question space"), {count: str(count) for count in range(1, 5)}),
        ("joker_attempts", tr("Attempts at a joker"), {count: str(count) for count in JOKER_ATTEMPTS}),
        ("joker_clues", tr("Clues with jokers"), off_on()),
        (
            "nearness",
            tr("How near a number must be"),
            {
                Nearness.EXACT: trc("nearness", "Exact"),
                Nearness.CARD: trc("nearness", "Close"),
                Nearness.GENEROUS: trc("nearness", "Generous"),
            },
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
        yield Label(
            space.top(52, 0), tr("Easier for {name}", name=self._seat.shown_name), theme.TITLE, "centre"
        )
        yield Label(space.top(28, 16), tr("So that a child can play an adult."), theme.NOTE, "centre")
        for name, title, labels in _rows():
            words, rect = setting(space, title, label_width=320)
            yield from words
            yield from one_of(rect, name, labels, getattr(self._seat.aids, name), partial(self._set, name))
        yield Button(
            space.bottom(theme.BUTTON_HEIGHT), tr("Done"), theme.PRIMARY, key="done", on_click=self.back
        )

    def _set(self, name: str, value: Any) -> None:
        self._seat = replace(self._seat, aids=replace(self._seat.aids, **{name: value}))
        self._change(self._seat)
