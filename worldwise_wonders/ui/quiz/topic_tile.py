"""The button that chooses a topic at set-up."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import Message

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.art.style import Colour

_ABOUT = {
    Topic.FIND: Message("Click the place that is named"),
    Topic.NAME: Message("Name the place that is lit"),
    Topic.CAPITALS: Message("Name each country’s capital"),
    Topic.FLAGS: Message("Say whose flag it is"),
    Topic.RIVERS: Message("Name the river that is lit"),
    Topic.BORDERS: Message("Do these two touch?"),
    Topic.WONDERS: Message("Say where a wonder is"),
    Topic.OWN: Message("Questions from a file of yours"),
}


def topic_tile(
    screen: Screen,
    rect: FRect,
    topic: Topic,
    chosen: bool,
    disabled: str | None,
    choose: Callable[[], object],
) -> Iterator[Widget]:
    style = theme.DISABLED if disabled else theme.CHOSEN if chosen else theme.PLAIN
    yield Button(
        rect, "", style, key=f"topic:{topic}", hint=_ABOUT[topic](), disabled=disabled, on_click=choose
    )
    row = Space(rect.inflate(-28, -8))
    sign = centred(row.left(38, 10).center, 38, 38)
    colour = theme.PANEL_EDGE if disabled else theme.BRASS_DARK if chosen else theme.BRASS_LIGHT

    def paint(painter: Painter, look: Look) -> None:
        side = painter.px(sign.w)
        painter.picture(
            screen.pictures.picture(
                ("topic", topic, colour), (side, side), partial(_icon, topic, side, colour)
            ),
            sign,
        )

    yield Drawing(sign, paint)
    yield Label(row.rest, topic.text, theme.NAME.coloured(style.text))


def _icon(topic: Topic, side: int, colour: "Colour") -> "Image":
    from worldwise_wonders.art.decor.topic_icons import render_topic_icon

    return render_topic_icon(topic, side, colour)
