"""The button that leads to the phones' room, and the sign of a seat that has a phone."""

from functools import partial

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shell.routes import ToPhones
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.words import tr


def room_label(screen: Screen) -> str:
    room = screen.phones.room
    return tr("Phones: {count}", count=len(room.players)) if room else tr("Join by phone")


def room_button(screen: Screen, rect: FRect) -> Widget:
    style = theme.CHOSEN if screen.phones.room else theme.PLAIN
    return Button(rect, room_label(screen), style, key="phones", on_click=partial(screen.nav.go, ToPhones()))


def draw_phone(painter: Painter, portrait: FRect, *, is_away: bool) -> None:
    """At the portrait's foot. One that is away is red, with a dark screen."""
    height = min(34, max(16, portrait.h * 0.36))
    body = centred((portrait.right - height * 0.3, portrait.bottom - height * 0.5), height * 0.62, height)
    painter.box(body, theme.WRONG if is_away else theme.IVORY, theme.INK, radius=height / 7)
    glass = FRect(body.x + body.w * 0.18, body.y + height * 0.12, body.w * 0.64, height * 0.6)
    painter.bar(glass, theme.INK if is_away else theme.SEA)
    painter.bar(centred((body.centerx, body.bottom - height * 0.15), height / 8, height / 10), theme.INK)
