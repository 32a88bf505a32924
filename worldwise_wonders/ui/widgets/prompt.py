"""The bar that says whose turn it is and what they can do, and the frame round a player's panel."""

from dataclasses import dataclass

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.widgets.base import Look, Widget
from worldwise_wonders.ui.widgets.layout import Space


@dataclass
class SeatFrame(Widget):
    on_turn: bool

    def draw(self, painter: Painter, look: Look) -> None:
        if self.on_turn:
            painter.shadow(self.rect, 10, (*theme.BRASS, 170), drop=0)
        fill = theme.PANEL_LIT if look.hovered else theme.PANEL
        edge = theme.BRASS_LIGHT if self.on_turn else theme.PANEL_EDGE
        painter.box(self.rect, fill, edge, edge_width=2 if self.on_turn else 1)


@dataclass
class PromptBar(Widget):
    colour: str
    headline: str
    advice: str
    button_room: float = 0
    time_left: float = 0  # A share of the bar's width.

    def draw(self, painter: Painter, look: Look) -> None:
        painter.box(self.rect, theme.PANEL, theme.PLAYER_COLOURS[self.colour], edge_width=1.5)
        row = Space(self.rect.inflate(-28, -8))
        row.right(self.button_room)
        painter.emblem(self.colour, row.left(36, 12).center, 36)
        width = min(painter.text_width(self.headline, theme.HEADING) + 2, row.rest.w * 0.45)
        painter.text(self.headline, theme.HEADING.coloured(theme.BRASS_LIGHT), row.left(width, 18))
        painter.text(self.advice, theme.BODY, row.rest, wrap=True)
        if self.time_left > 0:
            width = (self.rect.w - 24) * self.time_left
            painter.bar(FRect(self.rect.x + 12, self.rect.bottom - 7, width, 4), theme.BRASS_LIGHT)
