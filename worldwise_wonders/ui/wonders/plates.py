"""A player's plate: their character, name, score, tailwinds and puzzle."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.ui.wonders.board_view import BoardView
from worldwise_wonders.ui.wonders.puzzle_view import draw_puzzle
from worldwise_wonders.ui.wonders.table_layout import SeatLayout
from worldwise_wonders.words import Message, tr, trn

_MOST_SQUEEZE = 1.3
_COUNTER, _COUNTER_STEP = 24, 15
_LEVELS = {"novice": Message("novice"), "regular": Message("regular"), "expert": Message("expert")}


class Plates:
    def __init__(self, table: GameTable[WondersMatch], board: BoardView) -> None:
        self._table, self._board = table, board

    def build(self, index: int, layout: SeatLayout, view: WondersView, *, on_turn: bool) -> Iterator[Widget]:
        seat, name = self._table.match.seats[index], Space(layout.name)
        yield SeatFrame(layout.rect, on_turn)
        yield self._table.portrait(layout.portrait, index)
        if count := view.tailwinds[index]:
            counters = name.right(_COUNTER + _COUNTER_STEP * (count - 1), 4)
            hint = trn(
                "{count} tailwind: move one space more or less after a roll",
                "{count} tailwinds: each moves you one space more or less after a roll",
                count,
            )
            draw = partial(self._draw_tailwinds, count, counters)
            yield Drawing(counters, draw, key=f"tailwinds:{index}", hint=hint, focusable=False)
        yield Label(name.rest, seat.shown_name, theme.NAME)
        pieces, goal = len(self._board.playback.pieces[index]), view.options.pieces
        score = tr("{pieces} of {goal}", pieces=pieces, goal=goal)
        if seat.level:
            longer = f"{score} · {_LEVELS[seat.level]()}"
        else:
            longer = tr("{count} of {total} pieces", count=pieces, total=goal)
        # The longer form is left out where it would shrink too far to read.
        if self._table.screen.painter.text_width(longer, theme.NOTE) < _MOST_SQUEEZE * layout.score.w:
            score = longer
        yield Label(layout.score, score, theme.NOTE, "centre")
        yield Drawing(layout.puzzle, partial(self._draw_puzzle, index, layout.puzzle))

    def _draw_tailwinds(self, count: int, rect: FRect, painter: Painter, look: Look) -> None:
        if counter := self._board.art.tailwind(_COUNTER):
            for index in range(count):
                painter.blit(counter, (rect.x + _COUNTER_STEP * index, rect.centery), "midleft")

    def _draw_puzzle(self, index: int, rect: FRect, painter: Painter, look: Look) -> None:
        board, playback = self._board, self._board.playback
        if (puzzle := board.art.puzzle("seat", self._table.match.seats[index].colour, rect.w)) is None:
            return
        draw_puzzle(painter, puzzle, rect, playback.pieces[index])
        if isinstance(event := playback.event, said.PieceTaken) and event.seat == index:
            (piece, offset), share = puzzle.pieces[event.continent], playback.tween.share
            home = (Vector2(offset) + Vector2(piece.size) / 2) / painter.scale + rect.topleft
            start = Vector2(board.waiting_piece(event.continent, index).center)
            size = 0.5 + 0.5 * share + 5 * share * (1 - share)
            painter.blit(
                pygame.transform.rotozoom(piece, 90 * (1 - share), size), start.smoothstep(home, share)
            )
