"""The strip over a verdict's map that says which choice of ours decided it."""

from collections.abc import Iterator

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Label, Panel, Widget

_STYLE = theme.BODY.on_paper()
_MARGINS = 28, 14


def reason_height(painter: Painter, reason: str, width: float) -> float:
    return min(90, painter.text_height(reason, _STYLE, width - _MARGINS[0] - 2)) + _MARGINS[1]


def reason_strip(rect: FRect, reason: str) -> Iterator[Widget]:
    yield Panel(rect, theme.PARCHMENT, theme.BRASS, 8)
    yield Label(rect.inflate(-_MARGINS[0], -_MARGINS[1]), reason, _STYLE, wrap=True)
