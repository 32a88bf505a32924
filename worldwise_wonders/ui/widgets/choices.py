"""Rows of buttons that set a value."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns_by, rows
from worldwise_wonders.words import tr, trc

T = TypeVar("T")

_LETTER_WIDTH, _PADDING_LETTERS = 9, 2.5


def off_on() -> dict[bool, str]:
    return {False: trc("setting", "Off"), True: trc("setting", "On")}


def one_of(
    rect: FRect,
    key: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    *,
    upright: bool = False,
) -> Iterator[Widget]:
    """A button for each value. Its key is `key:value`, so it is the same in every language."""
    # Buttons are alike in width, unless a label needs more than its share.
    least = 0.8 * rect.w / len(labels) / _LETTER_WIDTH - _PADDING_LETTERS
    weights = [max(len(label), least) + _PADDING_LETTERS for label in labels.values()]
    cells = rows(rect, len(labels), 4) if upright else columns_by(rect, weights, 4)
    for cell, (value, label) in zip(cells, labels.items(), strict=True):
        style = theme.CHOSEN if value == chosen else theme.PLAIN
        yield Button(cell, label, style, key=f"{key}:{value}", on_click=partial(choose, value))


def stepper(
    rect: FRect, key: str, value: int, allowed: range, choose: Callable[[int], object], text: str = ""
) -> Iterator[Widget]:
    """A number between minus and plus buttons. `text` is the number with its unit, if it has one."""
    space = Space(rect)
    less, more = space.left(64), space.right(64)
    for cell, sign, name, new, at_limit in (
        (less, "−", "less", value - allowed.step, tr("This is the lowest it goes.")),
        (more, "+", "more", value + allowed.step, tr("This is the highest it goes.")),
    ):
        reason = None if new in allowed else at_limit
        yield Button(
            cell,
            sign,
            lettering=theme.LEAD,
            key=f"{key}:{name}",
            disabled=reason,
            on_click=partial(choose, new),
        )
    yield Label(space.rest, text or str(value), theme.LEAD, "centre")


def pager(
    rect: FRect,
    page: int,
    pages: int,
    turn_to: Callable[[int], object],
    *,
    key: str = "page",
    on_paper: bool = False,
) -> Iterator[Widget]:
    """Two pagers on one screen need different keys."""
    space = Space(centred(rect.center, min(320, rect.w), rect.h))
    for cell, arrow, other in ((space.left(80), "←", page - 1), (space.right(80), "→", page + 1)):
        yield Button(
            cell,
            arrow,
            theme.PAPER if on_paper else theme.PLAIN,
            key=f"{key}:{arrow}",
            disabled=None if 0 <= other < pages else tr("There are no more pages this way."),
            disabled_style=theme.DISABLED_ON_PAPER if on_paper else theme.DISABLED,
            on_click=partial(turn_to, other),
        )
    style = theme.STRONG.on_paper() if on_paper else theme.STRONG
    yield Label(space.rest, tr("{page} of {pages}", page=page + 1, pages=pages), style, "centre")


class Pages:
    """Which page of a long list is open. `each` is the number of items on a page."""

    def __init__(self, at: int = 0) -> None:
        self.at = at

    def of(self, items: Sequence[T], each: int) -> Sequence[T]:
        """The items on the open page."""
        self.at = min(self.at, max(0, len(items) - 1) // each)
        return items[self.at * each :][:each]

    def page_buttons(
        self, rect: FRect, count: int, each: int, *, key: str = "page", on_paper: bool = False
    ) -> Iterator[Widget]:
        """The buttons that turn the page, if `count` items need several pages."""
        if count > each:
            turn_to = partial(setattr, self, "at")
            yield from pager(rect, self.at, -(-count // each), turn_to, key=key, on_paper=on_paper)


def setting(
    space: Space, title: str, note: str = "", label_width: float = 190
) -> Generator[Widget, None, FRect]:
    """Take a row from `space`. Yields the row's labels, and returns the rectangle for its control."""
    row = Space(space.top(40, 3))
    yield Label(row.left(label_width), title, theme.STRONG)
    if note:
        yield Label(space.top(22, 0), note, theme.NOTE)
    space.top(0, 14)
    return row.rest
