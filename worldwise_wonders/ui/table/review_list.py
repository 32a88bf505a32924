"""What the games' reviews share: a list to pick from, and the page for when there is nothing in it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import pager
from worldwise_wonders.ui.widgets.layout import Space, centred

LIST_WIDTH = 330
_ROW, _GAP = 62, 6


@dataclass(frozen=True)
class Entry:
    seat: Seat
    title: str
    detail: str


class EntryList:
    """The page shown is the one that holds the chosen entry."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self.chosen = 0

    def build(self, rect: FRect) -> Iterator[Widget]:
        space, count = Space(rect), len(self._entries)
        fit = int((rect.h + _GAP) // (_ROW + _GAP))
        foot = space.bottom(theme.BUTTON_HEIGHT) if count > fit else None
        fit = int((space.rest.h + _GAP) // (_ROW + _GAP))
        page = self.chosen // fit
        for index in range(page * fit, min(count, (page + 1) * fit)):
            entry, cell, chosen = self._entries[index], space.top(_ROW, _GAP), index == self.chosen
            style = theme.CHOSEN if chosen else theme.PLAIN
            yield Button(cell, "", style, key=f"entry:{index}", on_click=partial(self._choose, index))
            row = Space(cell.inflate(-24, -10))
            yield Emblem(centred(row.left(32, 12).center, 32, 32), entry.seat.colour)
            yield Label(row.top(29, 0), entry.title, theme.NAME.coloured(style.text))
            yield Label(row.rest, entry.detail, theme.NOTE.on_paper() if chosen else theme.NOTE)
        if foot:
            yield from pager(foot, page, math.ceil(count / fit), lambda other: self._choose(other * fit))

    def _choose(self, index: int) -> None:
        self.chosen = index


def nothing_to_show(rect: FRect, headline: str, text: str) -> Iterator[Widget]:
    yield Panel(rect, theme.GLASS, None)
    space = Space(centred(rect.center, 760, 250))
    badge = centred(space.top(104, 18).center, 104, 104)
    yield Panel(badge, theme.RIGHT, theme.BRASS_LIGHT, 52)
    yield Label(badge, "✓", replace(theme.FIGURE, size=theme.TITLE.size), "centre")
    yield Label(space.top(56, 4), headline, theme.TITLE, "centre")
    yield Label(space.rest, text, theme.MOTTO, "centre", wrap=True)
