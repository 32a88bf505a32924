"""The column beside a large quiz: who has answered, and then who leads."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.storage.table import PlayerColour, Seat, team_name
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, grid
from worldwise_wonders.words import language, tr

CROWD_WIDTH = 250
_ROW = 54
_CHIPS = {  # By whether the player has answered, or else is away: the fill, and the ink.
    (True, False): (theme.BRASS_LIGHT, theme.INK),
    (False, False): (theme.PANEL_LIT, theme.IVORY),
    (False, True): (theme.PANEL, theme.DISABLED.text),
}
_Chip = tuple[str, bool, bool]


class CrowdColumn:
    def __init__(self, screen: Screen, match: QuizMatch) -> None:
        self._screen, self._match = screen, match
        self._arrival: Tween | None = None
        self._made_from: tuple[object, ...] = ()
        self._widgets: list[Widget] = []

    def build(self, rect: FRect, view: QuizView) -> list[Widget]:
        """The leaders come in one by one."""
        if view.solution is None:
            self._arrival = None
        elif self._arrival is None:
            self._arrival = self._screen.clock.tween(theme.SLOW)
        share = self._arrival.share if self._arrival else 0
        if self._made_from != (made_from := (view, self._match.phones, rect, share, language())):
            seats, space = self._match.contestants, Space(rect.inflate(-20, -20))
            parts = (
                self._leaders(space, view, seats, share)
                if view.solution
                else self._roster(space, view, seats)
            )
            self._made_from, self._widgets = made_from, [Panel(rect), *parts]
        return self._widgets

    def _roster(self, space: Space, view: QuizView, seats: list[int]) -> Iterator[Widget]:
        match, count = self._match, sum(view.answered[it] for it in seats)
        done = tr("{count} of {total} have answered", count=count, total=len(seats))
        yield Label(space.top(30, 8), done, theme.STRONG.coloured(theme.BRASS_LIGHT), "centre")
        placed = zip(seats, grid(space.rest, len(seats), (150, 34), 2), strict=True)
        for _, group in groupby(placed, lambda it: it[1].y):
            line, cells = zip(*group, strict=True)
            chips = tuple((match.seats[it].name, view.answered[it], it in match.phones.away) for it in line)
            rect = cells[0].union(cells[-1])
            yield Drawing(rect, partial(_draw_line, rect, cells, chips))

    def _leaders(self, space: Space, view: QuizView, seats: list[int], share: float) -> Iterator[Widget]:
        if view.team_scores:
            yield Label(space.top(24, 4), tr("TEAMS"), theme.CAPTION, "centre")
            yield from team_rows(self._screen, space, view.team_scores)
        yield Label(space.top(24, 4), tr("LEADERS"), theme.CAPTION, "centre")
        # Nobody is shown up for being last.
        most = min(int(space.rest.h // (_ROW + 4)), max(3, len(seats) // 2))
        best = sorted((it for it in seats if view.scores[it]), key=lambda it: -view.scores[it])
        ahead = leaders({it: view.scores[it] for it in seats})
        for index in best[: int(most * share)]:
            seat, score = self._match.seats[index], view.scores[index]
            yield from _row(self._screen, space, seat, str(score), index in ahead, view.replies[index].points)


def _draw_line(
    rect: FRect, cells: Sequence[FRect], chips: tuple[_Chip, ...], painter: Painter, look: Look
) -> None:
    def draw() -> None:
        for cell, (name, has_answered, is_away) in zip(cells, chips, strict=True):
            fill, ink = _CHIPS[has_answered, is_away and not has_answered]
            style = theme.STRONG if cell.h > 30 else theme.CAPTION
            painter.box(cell, fill, radius=6)
            painter.text(shown_name(name), style.coloured(ink), cell.inflate(-8, 2), "centre")

    painter.still(chips, rect, theme.PANEL, draw)


def team_rows(screen: Screen, space: Space, scores: Sequence[tuple[PlayerColour, int]]) -> Iterator[Widget]:
    ahead = leaders(dict(scores))
    for colour, score in scores:
        yield from _row(screen, space, Seat(team_name(colour), colour), str(score), colour in ahead)


def _row(
    screen: Screen, space: Space, seat: Seat, score: str, leads: bool, gain: int = 0
) -> Iterator[Widget]:
    rect = space.top(_ROW, 4)
    yield Panel(rect, theme.PANEL_LIT, theme.BRASS if leads else None, 10)
    row = Space(rect.inflate(-12, -8))
    yield portrait(screen, row.left(row.rest.h, 8), seat)
    yield Label(row.right(16 * len(score), 4), score, theme.LEAD.coloured(theme.BRASS_LIGHT), "right")
    if gain:
        yield Label(row.right(24, 2), f"+{gain}", theme.CAPTION.coloured(theme.RIGHT_LIGHT), "right")
    yield Label(row.rest, seat.shown_name, theme.STRONG)
