"""The column beside a large quiz: who has answered, and then who leads."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.storage.table import PlayerColour, Seat, team_name
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, grid
from worldwise_wonders.words import tr

CROWD_WIDTH = 250
_ROW = 54
_AWAY = theme.DISABLED.text


def crowd_column(table: GameTable[QuizMatch], rect: FRect, view: QuizView) -> Iterator[Widget]:
    """Those whom the host has removed are not named."""
    yield Panel(rect)
    match, space = table.match, Space(rect.inflate(-20, -20))
    seats = [seat for seat in range(len(match.seats)) if seat not in match.phones.removed]
    if view.solution is None:
        done = tr(
            "{count} of {total} have answered", count=sum(view.answered[it] for it in seats), total=len(seats)
        )
        yield Label(space.top(30, 8), done, theme.STRONG.coloured(theme.BRASS_LIGHT), "centre")
        yield Drawing(space.rest, partial(_draw_roster, match, view, seats, space.rest))
        return
    if view.team_scores:
        yield Label(space.top(24, 4), tr("TEAMS"), theme.CAPTION, "centre")
        yield from team_rows(table.screen, space, view.team_scores)
    yield Label(space.top(24, 4), tr("LEADERS"), theme.CAPTION, "centre")
    # Nobody is shown up for being last.
    most = min(int(space.rest.h // (_ROW + 4)), max(3, len(seats) // 2))
    for seat in sorted((it for it in seats if view.scores[it]), key=lambda it: -view.scores[it])[:most]:
        gain = view.replies[seat].points
        face = partial(portrait, table.screen, seat=match.seats[seat])
        yield from _row(
            space, face, match.seats[seat].shown_name, str(view.scores[seat]), view.place_of(seat) == 1, gain
        )


def team_rows(screen: Screen, space: Space, scores: Sequence[tuple[PlayerColour, float]]) -> Iterator[Widget]:
    for colour, score in scores:
        face = partial(portrait, screen, seat=Seat("", colour))
        yield from _row(space, face, team_name(colour), f"{score:.1f}", score == scores[0][1] > 0)


def _row(
    space: Space, face: Callable[[FRect], Widget], name: str, score: str, leads: bool, gain: int = 0
) -> Iterator[Widget]:
    rect = space.top(_ROW, 4)
    yield Panel(rect, theme.PANEL_LIT, theme.BRASS if leads else None, 10)
    row = Space(rect.inflate(-12, -8))
    yield face(row.left(row.rest.h, 8))
    yield Label(row.right(16 * len(score), 4), score, theme.LEAD.coloured(theme.BRASS_LIGHT), "right")
    if gain:
        yield Label(row.right(24, 2), f"+{gain}", theme.CAPTION.coloured(theme.RIGHT_LIGHT), "right")
    yield Label(row.rest, name, theme.STRONG)


def _draw_roster(
    match: QuizMatch, view: QuizView, seats: list[int], rect: FRect, painter: Painter, look: Look
) -> None:
    for seat, cell in zip(seats, grid(rect, len(seats), (150, 34), 2), strict=True):
        is_in = view.answered[seat]
        ink = theme.INK if is_in else _AWAY if seat in match.phones.away else theme.IVORY
        fill = theme.BRASS_LIGHT if is_in else theme.PANEL if seat in match.phones.away else theme.PANEL_LIT
        painter.box(cell, fill, radius=6)
        style = theme.STRONG if cell.h > 30 else theme.CAPTION
        painter.text(match.seats[seat].shown_name, style.coloured(ink), cell.inflate(-8, 2), "centre")
