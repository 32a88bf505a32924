"""Where everything lies on Mapmaker's table: the seats, the map, and the row of cards."""

from pygame import FRect

from worldwise_wonders.rules.mapmaker.state import ROW
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.layout import Space, columns, fitted, rows

_SIDE, _GAP, _SEAT = 204, 12, 62


class TableLayout:
    """The `easel` has the card that is being played, or else the score of the last one."""

    def __init__(self, area: FRect, players: int) -> None:
        self.whole = area.inflate(-2 * _GAP, -2 * _GAP)
        space = Space(self.whole)
        side = Space(space.left(_SIDE, _GAP))
        self.buttons, self.round = side.top(38, 4), side.top(26, 4)
        self.seats = rows(side.top(min(players * _SEAT, 340) - 5, 10), players, 5)
        self.easel = side.rest
        self.held = fitted(self.easel.inflate(-6, -6), theme.CARD_ASPECT)
        self.held.bottom = self.easel.bottom
        height = (space.rest.h + 8) / (ROW // 2) - 8
        cards = space.right(2 * min(124, height / theme.CARD_ASPECT - 6) + 8, _GAP)
        self.slots = [
            fitted(cell, theme.CARD_ASPECT) for row in rows(cards, ROW // 2) for cell in columns(row, 2)
        ]
        self.bar = space.bottom(66, _GAP - 2)
        self.map = space.rest.inflate(-4, -4)
