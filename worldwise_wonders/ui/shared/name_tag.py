"""The name of a place, over the point of a map that it belongs to."""

from pygame import FRect, Vector2

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.layout import centred

_CLEAR = 15  # Of the point, for the marker that stands on it.


def draw_name_tag(painter: Painter, text: str, point: Vector2, within: FRect) -> None:
    """Above the point, or below it at the top of the map."""
    room = within.inflate(-8, -8)
    tag = centred(point - (0, 36), min(room.w, painter.text_width(text, theme.STRONG) + 22), 30).clamp(room)
    if tag.bottom > point.y - _CLEAR:
        tag.top = point.y + _CLEAR + 6
    painter.box(tag, theme.PANEL, theme.BRASS, radius=8)
    painter.text(text, theme.STRONG, tag, "centre")
