"""The problems or remarks of a user's file, each under the row that it is about."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from worldwise_wonders.art.style import Colour
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space

_WHERE, _MARGINS, _GAP = 26, (28, 16), 6


def problem_list(
    painter: Painter, space: Space, pages: Pages, path: Path, lines: Sequence[str], colour: Colour
) -> Iterator[Widget]:
    """`lines` were made by `located`. A row is as tall as the longest needs, so the type keeps its size."""
    foot = space.bottom(36, _GAP)
    longest = max((_split(path, line)[1] for line in lines), key=len)
    text = painter.text_height(longest, theme.BODY, space.rest.w - _MARGINS[0] - 20)
    height = min(space.rest.h, _WHERE + text + _MARGINS[1])
    each = int((space.rest.h + _GAP) // (height + _GAP))
    for line in pages.of(lines, each):
        rect = space.top(height, _GAP)
        yield Panel(rect, theme.GLASS, None, 8)
        inside = Space(rect.inflate(-_MARGINS[0], -_MARGINS[1]))
        where, what = _split(path, line)
        yield Label(inside.top(_WHERE, 0), where, theme.STRONG.coloured(colour))
        yield Label(inside.rest, what[:1].upper() + what[1:], theme.BODY, wrap=True)
    yield from pages.page_buttons(foot, len(lines), each)


def _split(path: Path, line: str) -> tuple[str, str]:
    """Into where it is and what is wrong. The file's folder is left out."""
    where, _, what = (
        line.removeprefix(f"{path}{os.sep}").removeprefix(f"{path.parent}{os.sep}").partition(": ")
    )
    return where, what
