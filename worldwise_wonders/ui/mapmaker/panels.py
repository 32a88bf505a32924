"""A player's panel with their score, and the list of what a card scored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Vector2

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.mapmaker.narration import figure, finding_told
from worldwise_wonders.rules.mapmaker.moves import Finding, Landed
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.mapmaker.markers import draw_badge
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.words import tr

_ROW, _TIGHT_ROW = 46, 27


@dataclass
class SeatPanel(SeatFrame):
    seat: Seat
    score: int
    note: str
    offer: str = field(default="", kw_only=True)  # What a click on the panel does.

    @property
    def portrait(self) -> FRect:
        side = self.rect.h - 8
        return centred((self.rect.x + 5 + side / 2, self.rect.centery), side, side)

    def draw(self, painter: Painter, look: Look) -> None:
        super().draw(painter, look)
        space = Space(self.rect.inflate(-16, -8))
        space.left(self.portrait.w - 4)
        painter.text(figure(self.score), theme.FIGURE, space.right(40, 2), "right")
        if self.offer:
            pill = space.bottom(21, 0)
            painter.box(pill, theme.BRASS_LIGHT, radius=pill.h / 2)
            painter.text(self.offer, theme.CAPTION.coloured(theme.INK), pill.inflate(-8, 0), "centre")
        elif self.note:
            painter.text(self.note, theme.CAPTION, space.bottom(17, 0))
        painter.text(self.seat.shown_name, theme.NAME, space.rest)


def tally(rect: FRect, landed: Landed, told: int, seats: Sequence[Seat], deck: Deck) -> Iterator[Widget]:
    """The first `told` findings, or as many of them as there is room for."""
    count, room = len(landed.findings), rect.h - 52
    height = _ROW if count * _ROW <= room else _TIGHT_ROW
    fits = int(room // height)
    rect = FRect(rect.topleft, (rect.w, 52 + height * min(fits, max(count, 1))))
    yield Panel(rect, theme.GLASS, None)
    space = Space(rect.inflate(-20, -14))
    yield Label(space.top(32, 4), deck.name_of(landed.card), theme.NAME.coloured(theme.BRASS_LIGHT))
    if not count:
        yield Label(space.rest, tr("Nothing on the map touches it yet."), theme.NOTE, wrap=True)
    for finding in landed.findings[: min(told, fits - (count > fits))]:
        row = Space(space.top(height - 5, 5))
        badge = row.left(26, 8)
        yield Drawing(badge, partial(_draw_badge, finding, badge))
        if height == _ROW:
            yield Label(
                row.bottom(19, 0), finding_told(finding, landed, seats), theme.CAPTION.coloured(theme.MIST)
            )
        yield Label(row.rest, deck.name_of(finding.place), theme.STRONG)
    if count > fits and told >= fits:
        yield Label(space.rest, tr("and {count} more", count=told - fits + 1), theme.NOTE)


def _draw_badge(finding: Finding, rect: FRect, painter: Painter, look: Look) -> None:
    draw_badge(painter, finding, Vector2(rect.center), 24)
