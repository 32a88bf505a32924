"""The table of Wonders: turns clicks into actions, and hands the events to the show."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.honours import wonders_honours
from worldwise_wonders.matches.wonders import WondersMatch
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import (
    Action,
    Decline,
    Fly,
    MoveTo,
    Place,
    Refusal,
    Roll,
    Spin,
    TakeCard,
    TryExtra,
)
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, question_space
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_face import order_poster, poster_size
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToReview
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.game_table import GameTable, computer_pause
from worldwise_wonders.ui.table.log import LogDialog, LogPanel
from worldwise_wonders.ui.table.podium import Standing
from worldwise_wonders.ui.table.result import Result
from worldwise_wonders.ui.widgets.base import Button, Drawing, Emblem, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import Prompt, SeatFrame
from worldwise_wonders.ui.wonders.board_view import BoardView
from worldwise_wonders.ui.wonders.playback import Playback
from worldwise_wonders.ui.wonders.question_card import QuestionCard
from worldwise_wonders.ui.wonders.table_layout import SeatLayout, TableLayout
from worldwise_wonders.ui.wonders.token_art import TokenArt

_THINKING_SECONDS = 0.9
_SPACE_NAMES = {"S": "Spinner space", "J": "Joker space", ".": "Plain space"}


class WondersTable(GameTable):
    match: WondersMatch

    def __init__(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: WondersMatch
    ) -> None:
        super().__init__(screen, settings, autosave)
        self.match = match
        self._game, self._state = match.game, match.game.state
        self._art = TokenArt(screen, match.pack)
        self.playback = Playback(screen, settings, match)
        self._board = BoardView(screen, match, self.playback, self._art)
        self._log = LogPanel(match.log)
        self._thinking: Tween | None = None
        self._boarding = False

    def reopened(self) -> "WondersTable":
        return WondersTable(self.screen, self._settings, self._autosave, self.match)

    def shown(self) -> None:
        self._thinking = None

    def act(self, action: Action) -> None:
        self.playback.add(self.match.act(action))
        self._thinking, self._boarding, self.focus = None, False, ""

    def update(self) -> None:
        self.playback.update()
        if self.playback.busy:
            return
        if self._game.outcome:
            self.finish(self._result())
        elif self._state.phase is Phase.ANSWER:
            self._open(QuestionCard(self.screen, self._settings, self.match, self, self.act))
        elif not self.match.awaits_human:
            self._thinking = self._thinking or computer_pause(
                self.screen.clock, self._settings, _THINKING_SECONDS
            )
            if self._thinking.done:
                self.act(self.match.computer_action())
                self.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        layout, board = self._layout(area), self._board
        board.rect = layout.board
        yield Drawing(layout.board, board.draw_board)
        yield from self._targets()
        yield from self._die()
        yield Drawing(layout.board, board.draw_pawns)
        yield from self._spinner()
        yield from self._turn_ending(layout.board)
        yield from self._prompt(layout)
        if layout.log:
            yield from self._log.build(layout.log, self.screen.painter)
        for index, seat in enumerate(layout.seats):
            yield from self._seat(index, seat)
        yield Drawing(area, self._order_next_poster)

    def _layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, len(self.match.seats))

    def _order_next_poster(self, painter: Painter, look: Look) -> None:
        """Last of all, and unseen, so that the next card comes up with its picture."""
        state, event = self._state, self.playback.event
        if isinstance(event, said.Spun):
            picture = self.match.pack.ancient_pictures()[event.wonder]
        elif not self.playback.busy and state.phase not in (Phase.ANSWER, Phase.OFFER, Phase.BONUS):
            picture = self.match.pack.cards[state.piles[state.next_pile][0]].picture
        else:
            return
        order_poster(self.screen, picture, poster_size(painter.area))

    @property
    def _listening(self) -> bool:
        """While the show runs there is nothing to click, so that any click skips it."""
        return self.match.awaits_human and not self.playback.busy

    @property
    def _in_spotlight(self) -> int:
        event = self.playback.event
        return self._game.actor if event is None or isinstance(event, said.Ended) else event.seat

    def _refusal(self, action: Action) -> str | None:
        return self._game.refusal(action) if self.match.awaits_human else "The computer is playing."

    def _targets(self) -> Iterator[Widget]:
        if not self._listening:
            return
        targets: list[tuple[tuple[int, ...], Action]] = [(m.path, MoveTo(m.end)) for m in self._game.moves()]
        if self._state.phase is Phase.PLACE:
            targets = [((question_space(continent),), Place(continent)) for continent in CONTINENTS]
        elif self._boarding:
            targets = [((question_space(continent),), Fly(continent)) for continent in self._game.flights()]
        for path, action in targets:
            end, kind = path[-1], self._state.track.kinds[path[-1]]
            hint = _SPACE_NAMES.get(kind) or CONTINENTS[end]
            if self._state.phase is Phase.BONUS and kind in "SJ":
                hint += ": bonus steps do not set it off"
            yield Drawing(
                self._board.space(end).inflate(14, 14),
                partial(self._board.draw_target, path),
                key=f"space:{end}",
                hint=hint,
                on_click=partial(self.act, action),
            )

    def _die(self) -> Iterator[Widget]:
        board, reason = self._board, self._refusal(Roll())
        if self._listening and not reason and not self._boarding:
            yield Drawing(board.die, lambda painter, _: board.draw_halo(painter, board.die.scale_by(1.55)))
        key, roll = "" if self.playback.busy else "die", partial(self.act, Roll())
        yield Drawing(
            board.die.inflate(20, 20),
            board.draw_die,
            key=key,
            focusable=False,
            disabled=reason,
            on_click=roll,
        )

    def _spinner(self) -> Iterator[Widget]:
        board, spin = self._board, partial(self.act, Spin())
        if isinstance(self.playback.event, said.Spun):
            yield Drawing(board.raised_spinner, board.draw_raised_spinner)
        elif self._state.phase is Phase.SPIN and not self.playback.busy:
            yield Drawing(
                board.raised_spinner,
                board.draw_raised_spinner,
                key="spinner",
                focusable=False,
                disabled=self._refusal(Spin()),
                on_click=spin,
                on_drag=self._turn_needle,
                on_drop=spin,
            )
        elif not self.playback.busy:
            yield Widget(
                board.spinner, key="spinner", focusable=False, disabled="Land on a spinner space first."
            )

    def _turn_needle(self, moved: Vector2) -> None:
        arm = self.screen.controls.pointer - self._board.raised_spinner.center
        self.playback.needle = Vector2(0, -1).angle_to(arm) % 360
        self.playback.spin_direction = -1 if arm.cross(moved) < 0 else 1

    def _turn_ending(self, board: FRect) -> Iterator[Widget]:
        if ended := self.playback.turn_ended:
            seat = self.match.seats[ended.seat]
            text = f"{seat.shown_name}’s turn is over. {ended.why}"
            if len(self.match.seats) == 1:  # The next turn is this one.
                if self._game.flights():  # "Roll now" would be only half the choice.
                    return
                text = ended.why.replace("next turn", "now")
            rect = centred(
                (board.x + board.w * 0.33, board.bottom - 17),
                self.screen.painter.text_width(text, theme.BODY) + 64,
                38,
            )
            yield Panel(rect, theme.PANEL, theme.BRASS_DARK, 19)
            row = Space(rect.inflate(-14, -12))
            yield Emblem(row.left(26), seat.colour)
            yield Label(row.rest, text, theme.BODY)

    def _prompt(self, layout: TableLayout) -> Iterator[Widget]:
        row = Space(layout.prompt.inflate(-16, -14))
        buttons = [self.menu_button(row.right(80, 6)), self.undo_button(row.right(76, 6))]
        if layout.log is None:
            open_log = partial(self.nav.push, LogDialog(self.screen, self._log))
            buttons.append(Button(row.right(62, 6), "Log", key="log", on_click=open_log))
        if len(self.match.humans) < len(self.match.seats):
            buttons.append(self.speed_button(row.right(108, 6)))
        row.right(8, 0)
        if self._listening:
            buttons += self._turn_buttons(row)
        seat = self.match.seats[self._in_spotlight]
        headline, advice = (
            (f"{seat.shown_name}’s turn", "") if self.playback.busy else self.match.narrator.prompt()
        )
        if self._boarding:
            advice = "Click a lit continent to fly there."
        yield Prompt(layout.prompt, seat.colour, headline, advice, layout.prompt.right - row.rest.right - 14)
        yield from reversed(buttons)

    def _turn_buttons(self, row: Space) -> Iterator[Widget]:
        phase = self._state.phase
        if phase in (Phase.OFFER, Phase.ROLL_AGAIN):
            text, decline = (
                "No, thanks" if phase is Phase.OFFER else "Stay here",
                partial(self.act, Decline()),
            )
            yield Button(row.right(116, 6), text, key="decline", shortcut=pygame.K_n, on_click=decline)
        if self._game.flights():
            yield Button(
                row.right(96, 6),
                "Don’t fly" if self._boarding else "Fly",
                theme.CHOSEN if self._boarding else theme.PLAIN,
                key="fly",
                hint="Use your boarding pass, once in a game",
                on_click=self._board_flight,
            )
        for text, action in (
            ("Take a card", TakeCard()),
            ("Try it", TryExtra()),
            ("Roll", Roll()),
            ("Spin", Spin()),
        ):
            if not self._game.refusal(action):
                act = partial(self.act, action)
                yield Button(
                    row.right(136), text, theme.PRIMARY, key="go", shortcut=pygame.K_RETURN, on_click=act
                )

    def _seat(self, index: int, layout: SeatLayout) -> Iterator[Widget]:
        seat, player = self.match.seats[index], self._state.players[index]
        yield SeatFrame(layout.rect, index == self._in_spotlight)
        name = Space(layout.name)
        yield Emblem(centred(name.left(26, 6).center, 26, 26), seat.colour)
        yield Label(name.rest, seat.shown_name, theme.NAME)
        score = f"{len(self.playback.pieces[index])} of {self._state.options.pieces}"
        yield Label(layout.score, f"{score} · {seat.level}" if seat.level else score, theme.NOTE, "centre")
        yield Drawing(layout.puzzle, partial(self._draw_puzzle, index, layout.puzzle))

        def draw_pass(painter: Painter, look: Look) -> None:
            rect = layout.ticket.move(0, -3 * (look.hovered and reason is None))
            painter.picture(self._art.boarding_pass(seat.colour, rect.w, not player.has_pass), rect)
            if reason is None:
                painter.ring(rect.inflate(7, 7), theme.LIT if self._boarding else theme.BRASS_LIGHT, 7, 2)

        reason = self._why_no_flight(index)
        yield Drawing(
            layout.ticket,
            draw_pass,
            key=f"pass:{index}",
            hint="Fly instead of rolling, once in a game",
            disabled=reason,
            focusable=reason is None,
            on_click=self._board_flight,
        )

    def _board_flight(self) -> None:
        self._boarding, self.focus = not self._boarding, ""

    def _why_no_flight(self, index: int) -> str | None:
        if not self._state.players[index].has_pass:
            return Refusal.PASS_USED
        if index != self._game.actor or not self._listening:
            return "A boarding pass is used on its owner’s turn, in place of a roll."
        return None if self._game.flights() else self._game.refusal(Fly(CONTINENTS[0]))

    def _draw_puzzle(self, index: int, rect: FRect, painter: Painter, look: Look) -> None:
        puzzle, playback = self._art.puzzle("seat", self.match.seats[index].colour, rect.w), self.playback
        if puzzle is None:
            return
        painter.blit(puzzle.tray, rect.topleft, "topleft")
        for continent, (piece, offset) in puzzle.pieces.items():
            home = Vector2(offset) / painter.scale + rect.topleft
            if continent in playback.pieces[index]:
                painter.blit(piece, home, "topleft")
            elif playback.event == said.PieceTaken(index, continent):
                share = playback.tween.share
                start = Vector2(self._board.waiting_piece(continent, index).center)
                at = start.smoothstep(home + Vector2(piece.size) / painter.scale / 2, share)
                painter.blit(
                    pygame.transform.rotozoom(
                        piece, 90 * (1 - share), 0.5 + 0.5 * share + 5 * share * (1 - share)
                    ),
                    at,
                )

    def _open(self, dialog: Scene) -> None:
        self.nav.push(dialog)

    def _result(self) -> Scene:
        state = self._state
        assert state.outcome
        standings = [
            Standing(
                seat, len(player.pieces), counted(len(player.pieces), "piece"), index in state.outcome.winners
            )
            for index, (seat, player) in enumerate(zip(self.match.seats, state.players, strict=True))
        ]
        pieces = state.options.pieces
        feat = "The puzzle is complete," if pieces == len(CONTINENTS) else f"{pieces} pieces won"
        why = f"{feat} in {counted(state.round, 'round' if len(standings) > 1 else 'turn')}."
        match = self.match
        honours = wonders_honours(match)
        return Result(self.screen, standings, why, honours, match.rematch, ToReview(match))
