"""The strip along the top of a quiz: how far it has got, and the players with their scores."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.phone_signs import room_button
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shared.verdict_badge import verdict_badge
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.words import tr

_ROOMY_SEAT, _WIDEST_SEAT, _SEATS = 170, 200, 840
_MOST_PIPS = 30


def score_bar(table: GameTable[QuizMatch], rect: FRect, view: QuizView) -> Iterator[Widget]:
    row, match = Space(rect), table.match
    yield table.menu_button(row.left(86, 6).inflate(0, -14))
    yield repeat_button(table.screen, row.left(46, 14).inflate(0, -14))
    if match.is_crowd:
        yield from _invitation(table.screen, row)
    else:
        seats = match.contestants
        strip = row.right(min(_SEATS, len(seats) * _WIDEST_SEAT), 16)
        for seat, cell in zip(seats, columns(strip, len(seats), 6), strict=True):
            yield from _seat(table, cell, seat, view)
    yield Label(row.top(26, 0), match.quiz.title, theme.NAME)
    count = len(match.quiz.questions)
    if view.again:
        where = tr("Once more: {number} of {total}", number=view.round + 1 - count, total=view.rounds - count)
    else:
        where = tr("Question {number} of {total}", number=view.round + 1, total=count)
    yield Label(row.top(22, 3), where, theme.NOTE)
    track = Space(row.top(7)).left(min(row.rest.w, 520))
    yield Drawing(track, partial(_draw_progress, track, view, len(match.seats) == 1))


def _invitation(screen: Screen, row: Space) -> Iterator[Widget]:
    """For latecomers."""
    yield room_button(screen, row.right(150, 16).inflate(0, -14))
    if screen.phones.room:
        yield Label(
            row.right(320, 16),
            screen.phones.link.partition("//")[2],
            theme.LEAD.coloured(theme.MIST),
            "right",
        )


def _draw_progress(track: FRect, view: QuizView, is_alone: bool, painter: Painter, look: Look) -> None:
    if view.rounds > _MOST_PIPS:
        painter.bar(track, theme.PANEL_EDGE)
        painter.bar(FRect(track.topleft, (track.w * len(view.marks) / view.rounds, track.h)), theme.BRASS)
        return
    for index, pip in enumerate(columns(track, view.rounds, 3)):
        colour = theme.IVORY if index == view.round else theme.PANEL_EDGE
        if index < len(view.marks):
            colour = (
                theme.BRASS if not is_alone else theme.RIGHT_LIGHT if view.marks[index] else theme.WRONG_LIGHT
            )
        painter.box(pip, colour, radius=3)


def _seat(table: GameTable[QuizMatch], rect: FRect, index: int, view: QuizView) -> Iterator[Widget]:
    seat = table.match.seats[index]
    is_asked = index in table.match.phones.seats or (index == view.actor and view.is_asked)
    yield SeatFrame(rect, on_turn=is_asked and not view.answered[index])
    row = Space(rect.inflate(-10, -8))
    if rect.w < _ROOMY_SEAT:
        yield Label(row.top(22, 0).inflate(-6, 0), seat.shown_name, theme.STRONG)
        yield table.portrait(centred(row.left(34, 4).center, 32, 32), index)
    else:
        yield table.portrait(centred(row.left(46, 4).center, 50, 50), index)
        yield Label(row.top(24, 0), seat.shown_name, theme.STRONG)
    sign = centred(row.right(26, 2).center, 24, 24)
    yield Label(row.rest, str(view.scores[index]), theme.LEAD.coloured(theme.BRASS_LIGHT))
    if view.solution and not view.replies[index].absent:
        yield from verdict_badge(sign, seat, right=view.replies[index].right)
    elif view.answered[index] and not view.solution:
        yield Label(sign, "•••", theme.NOTE, "centre")
