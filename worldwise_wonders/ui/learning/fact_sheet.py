"""The part of an atlas page that gives a place's flag, capital, rivers and wonders."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from worldwise_wonders.learning.library import Wonder
from worldwise_wonders.learning.place_facts import PlaceFacts
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.learning.gallery import open_wonder, poster_button
from worldwise_wonders.ui.shared.flag import flag
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import listed, tr, trn

_POSTERS = 3
_LINE = 28


def headline(screen: Screen, rect: FRect, name: str, facts: PlaceFacts) -> Iterator[Widget]:
    row = Space(rect)
    if facts.country:
        yield flag(screen, facts.country, row.left(84, 14))
    yield Label(row.rest, name, theme.HEADING, wrap=True)


def fact_rows(screen: Screen, space: Space, facts: PlaceFacts) -> Iterator[Widget]:
    """Takes from the top of `space` what it needs."""
    if capitals := [city.with_role for city in facts.capitals]:
        yield from _row(screen, space, trn("Capital", "Capitals", len(capitals)), capitals)
    if rivers := [river.shown_name for river in facts.rivers]:
        yield from _row(screen, space, trn("River", "Rivers", len(rivers)), rivers)
    if facts.wonders:
        yield from _wonders(screen, space, facts.wonders)
    space.top(0, 6)


def _row(screen: Screen, space: Space, caption: str, names: Sequence[str]) -> Iterator[Widget]:
    text, indent = listed(names), max(98, screen.painter.text_width(caption.upper(), theme.CAPTION) + 17)
    lines = 1 if screen.painter.text_width(text, theme.BODY) <= 1.1 * (space.rest.w - indent) else 2
    row = Space(space.top(_LINE + 22 * (lines - 1), 2))
    yield Label(Space(row.left(indent - 8)).top(_LINE), caption.upper(), theme.CAPTION)
    yield Label(row.rest, text, theme.BODY, wrap=lines > 1)


def _wonders(screen: Screen, space: Space, wonders: Sequence[Wonder]) -> Iterator[Widget]:
    head = Space(space.top(_LINE, 4))
    if more := len(wonders[_POSTERS:]):
        yield Button(
            head.right(140),
            trn("{count} more  →", "{count} more  →", more),
            theme.QUIET,
            theme.NOTE,
            "right",
            key="more wonders",
            hint=tr("See them in the gallery"),
            on_click=partial(open_wonder, screen, wonders, _POSTERS),
        )
    yield Label(head.rest, trn("Wonder", "Wonders", len(wonders)).upper(), theme.CAPTION)
    for index, cell in enumerate(columns(space.top(126, 4), _POSTERS)[: len(wonders)]):
        yield from poster_button(screen, cell, wonders, index)
