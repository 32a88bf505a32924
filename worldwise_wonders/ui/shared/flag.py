"""A country's flag on the screen."""

from functools import partial

from pygame import FRect

from worldwise_wonders.art.world.flags import FLAG_SHAPE, render_flag
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import fitted


def flag(graphics: Graphics, country: str, room: FRect, *, nameless: bool = False) -> Widget:
    """As large as it goes in the middle of `room`."""
    rect = fitted(room, 1 / FLAG_SHAPE)

    def paint(painter: Painter, look: Look) -> None:
        size = painter.px_size(rect.size)
        picture = graphics.pictures.picture(
            ("flag", country, size, nameless), size, partial(render_flag, country, size, nameless=nameless)
        )
        painter.bar(rect.inflate(2, 2), theme.PANEL_EDGE)
        painter.picture(picture, rect)

    return Drawing(rect, paint)
