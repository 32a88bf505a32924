"""The table of Wonders: draws the referee's view, and turns clicks into actions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Form, Prompt
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import turn_ending
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import (
    Action,
    Fly,
    MoveTo,
    Place,
    Refusal,
    Roll,
    Spin,
)
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, question_space
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_face import load_poster, poster_size
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.table.log import LogDialog
from worldwise_wonders.ui.widgets.base import Button, Drawing, Emblem, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import PromptBar
from worldwise_wonders.ui.wonders.board_view import BoardView
from worldwise_wonders.ui.wonders.plates import Plates
from worldwise_wonders.ui.wonders.playback import Playback
from worldwise_wonders.ui.wonders.puzzle_view import Trophy
from worldwise_wonders.ui.wonders.question_card import QuestionCard
from worldwise_wonders.ui.wonders.table_layout import TableLayout
from worldwise_wonders.ui.wonders.token_art import TokenArt
from worldwise_wonders.words import tr, trn


class WondersTable(GameTable[WondersMatch]):
    def __init__(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: WondersMatch
    ) -> None:
        super().__init__(screen, settings, autosave, match)
        self.view = match.view(SCREEN)
        self._art = TokenArt(screen, match.pack)
        self.playback = Playback(screen, settings, match, self.tell)
        self._board = BoardView(screen, match, self.playback, self._art)
        self._plates = Plates(self, self._board)
        self._trophy: Trophy | None = None
        self._words = ""  # They stay while a move plays, so that a computer's turn is announced only once.
        self.boarding = False  # The player has asked to see where they can fly.

    def layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, len(self.match.seats), coach=self.guide is not None)

    def reopened(self) -> "WondersTable":
        return WondersTable(self.screen, self._settings, self._autosave, self.match)

    def show(self, events: Sequence[object]) -> None:
        if moves := [event for event in events if isinstance(event, said.Event)]:
            self.playback.add(moves)
            self.boarding, self.focus = False, ""
        for event in events:
            if isinstance(event, said.PieceTaken):
                self.react(event.seat, "cheer")

    def welcomes_phones(self) -> bool:
        return not self.playback.busy

    def own_speech(self) -> str:
        return self._words

    def trophy(self, rect: FRect) -> Iterable[Widget]:
        if self._trophy is None:
            self._trophy = Trophy(self.screen.clock, self._art, self.match.view(SCREEN), self.match.seats)
        return self._trophy.build(rect)

    def update(self) -> None:
        self.playback.update()
        self.view = self.match.view(SCREEN)
        if self.playback.busy:
            self.hold()
        elif self.view.outcome:
            self.finish()
        elif self.view.card:
            self.hold()
            self._words = ""
            self.open(QuestionCard(self, self._board))
        elif self.tick():
            self.update()
        else:
            prompt = self.prompt_with(self.view)
            lines = [prompt.headline, self._advice(prompt)] if self.view.awaits_human else [prompt.headline]
            if not self.match.history:
                lines.insert(0, self._how_to_win())
            self._words = "\n".join(lines)

    def widgets(self, area: FRect) -> Iterator[Widget]:
        self.view = self.match.view(SCREEN)
        prompt = self.prompt_with(self.view)
        layout, board = self.layout(area), self._board
        board.rect = layout.board
        yield Drawing(layout.board, board.draw_board)
        if not self.playback.busy and self.view.phase is not Phase.SPIN:
            # Before the spaces, some of which lie within its square.
            reason = tr("Land on a spinner space first.")
            yield Widget(board.spinner, key="spinner", focusable=False, disabled=reason)
        yield from self._goal(layout.board)
        yield from self._targets(prompt)
        yield from self._die()
        yield Drawing(layout.board, partial(board.draw_pawns, self.view.actor))
        yield from self._spinner()
        yield from self._turn_ending(layout.board)
        yield from self._prompt_bar(layout, prompt)
        if layout.log:
            yield from self._log_panel.build(layout.log, self.screen.painter)
        for index, seat in enumerate(layout.seats):
            yield from self._plates.build(index, seat, self.view, on_turn=index == self._in_spotlight)
            yield self._boarding_pass(index, seat.ticket)
        yield Drawing(area, self._order_next_poster)

    def _how_to_win(self) -> str:
        return trn(
            "The first with {count} piece of the puzzle wins.",
            "The first with {count} pieces of the puzzle wins.",
            self.view.options.pieces,
        )

    def _goal(self, board: FRect) -> Iterator[Widget]:
        """It lies on the board's top edge, where it covers no route."""
        text, style = self._how_to_win(), theme.STRONG.coloured(theme.BRASS_LIGHT)
        tag = centred((board.centerx, board.top + 12), self.screen.painter.text_width(text, style) + 36, 30)
        yield Panel(tag, theme.PANEL, theme.BRASS_DARK, 15)
        yield Label(tag, text, style, "centre")

    def _order_next_poster(self, painter: Painter, look: Look) -> None:
        """Has the next card's picture drawn ahead, after all that is on screen. It shows nothing."""
        event = self.playback.event
        if isinstance(event, said.Spun):
            picture = self.match.pack.ancient_pictures()[event.wonder]
        elif not self.playback.busy and not self.view.card:
            picture = self.match.next_picture()
        else:
            return
        load_poster(self.screen, picture, poster_size(painter.area))

    @property
    def _listening(self) -> bool:
        """During the playback there is nothing to click, so that any click skips it."""
        return self.view.awaits_human and not self.playback.busy

    @property
    def _in_spotlight(self) -> int:
        event = self.playback.event
        return self.view.actor if event is None or isinstance(event, said.Ended) else event.seat

    def _why_not(self, action: Action) -> str | None:
        return words_of(self.match.refusal(self.view.actor, action))

    def _targets(self, prompt: Prompt) -> Iterator[Widget]:
        moves, board = {move.end: move for move in self.view.moves}, self._board
        blown = {MoveTo(end) for end, move in moves.items() if move.tailwind}
        options = prompt.of_form(Form.SPACE) if self._listening and not self.view.card else []
        # The die's own spaces are drawn last, so that their glow lies over a tailwind's ring.
        for option in sorted(options, key=lambda it: it.action not in blown):
            action = option.action
            if option.refusal:
                continue
            if isinstance(action, Fly) and not self.boarding:
                # A child who hears "fly to Europe" clicks Europe.
                airport = board.space(question_space(action.continent))
                yield Widget(
                    airport, key=f"fly:{action.continent.name}", focusable=False, on_click=self._board_flight
                )
                continue
            if isinstance(action, MoveTo):
                path = moves[action.space].path
            else:
                assert isinstance(action, Place | Fly)
                path = (question_space(action.continent),)
            yield Drawing(
                self._board.space(path[-1]).inflate(14, 14),
                partial(board.draw_tailwind_target if action in blown else board.draw_target, path),
                key=option.id,
                hint=option.label,
                on_click=partial(self.take, option),
            )

    def _die(self) -> Iterator[Widget]:
        board, reason = self._board, self._why_not(Roll())
        if self._listening and not reason and not self.boarding:
            yield Drawing(board.die, lambda painter, _: board.draw_halo(painter, board.die.scale_by(1.55)))
        key, roll = "" if self.playback.busy else "die", partial(self.send, self.view.actor, Roll())
        yield Drawing(
            board.die.inflate(20, 20),
            board.draw_die,
            key=key,
            focusable=False,
            disabled=reason,
            on_click=roll,
        )

    def _spinner(self) -> Iterator[Widget]:
        board, spin = self._board, partial(self.send, self.view.actor, Spin())
        if isinstance(self.playback.event, said.Spun):
            yield Drawing(board.raised_spinner, board.draw_raised_spinner)
        elif self.view.phase is Phase.SPIN and not self.playback.busy:
            reason = self._why_not(Spin())
            yield Drawing(
                board.spinner,
                board.draw_spinner_ring,
                key="small spinner",
                focusable=False,
                disabled=reason,
                on_click=spin,
            )
            yield Drawing(
                board.raised_spinner,
                board.draw_raised_spinner,
                key="spinner",
                focusable=False,
                disabled=reason,
                on_click=spin,
                on_drag=self._turn_needle,
                on_drop=spin,
            )

    def _turn_needle(self, moved: Vector2) -> None:
        arm = self.screen.controls.pointer - self._board.raised_spinner.center
        self.playback.needle = Vector2(0, -1).angle_to(arm) % 360
        self.playback.spin_direction = -1 if arm.cross(moved) < 0 else 1

    def _turn_ending(self, board: FRect) -> Iterator[Widget]:
        if ended := self.playback.turn_ended:
            seat = self.match.seats[ended.seat]
            text = turn_ending(ended, self.match.seats)
            if len(self.match.seats) == 1 and self.view.flights:
                return  # "Roll now" would mislead, as the player may also fly.
            rect = centred(
                (board.x + board.w * 0.33, board.bottom - 17),
                self.screen.painter.text_width(text, theme.BODY) + 64,
                38,
            )
            yield Panel(rect, theme.PANEL, theme.BRASS_DARK, 19)
            row = Space(rect.inflate(-14, -12))
            yield Emblem(row.left(26), seat.colour)
            yield Label(row.rest, text, theme.BODY)

    def _prompt_bar(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        row = Space(layout.prompt.inflate(-16, -14))
        buttons = [self.menu_button(row.right(80, 6))]
        if not self.match.script:
            buttons.append(self.undo_button(row.right(76, 6), prompt.options["undo"]))
        buttons.append(repeat_button(self.screen, row.right(row.rest.h, 6)))
        if layout.log is None and not self.match.script:
            open_log = partial(self.nav.push, LogDialog(self.screen, self._log_panel))
            buttons.append(Button(row.right(62, 6), tr("Log"), key="log", on_click=open_log))
        if len(self.match.humans) < len(self.match.seats):
            buttons.append(self.speed_button(row.right(108, 6)))
        row.right(8, 0)
        if self._listening:
            buttons += self._turn_buttons(row, prompt)
        seat, headline, advice = self.match.seats[self._in_spotlight], prompt.headline, self._advice(prompt)
        if self.playback.busy:
            headline, advice = tr("{name}’s turn", name=seat.shown_name), ""
        yield PromptBar(
            layout.prompt, seat.colour, headline, advice, layout.prompt.right - row.rest.right - 14
        )
        yield from reversed(buttons)

    def _advice(self, prompt: Prompt) -> str:
        return tr("Click a lit continent to fly there.") if self.boarding else prompt.advice

    def _turn_buttons(self, row: Space, prompt: Prompt) -> Iterator[Widget]:
        """From the right, where the main button keeps its place."""
        if go := prompt.options.get("go"):
            yield self.button(row.right(136, 6), go, theme.PRIMARY, shortcut=pygame.K_RETURN)
        if decline := prompt.options.get("decline"):
            yield self.button(row.right(116, 6), decline, shortcut=pygame.K_n)
        if self.view.flights:
            yield Button(
                row.right(96, 6),
                tr("Don’t fly") if self.boarding else tr("Fly"),
                theme.CHOSEN if self.boarding else theme.PLAIN,
                key="fly",
                hint=tr("Use your boarding pass, once in a game"),
                disabled=self._why_no_flight(self.view.actor),
                on_click=self._board_flight,
            )

    def _boarding_pass(self, index: int, ticket: FRect) -> Widget:
        seat, used = self.match.seats[index], not self.view.passes[index]

        def draw_pass(painter: Painter, look: Look) -> None:
            rect = ticket.move(0, -3 * (look.hovered and reason is None))
            painter.picture(self._art.boarding_pass(seat.colour, rect.w, used), rect)
            if reason is None:
                painter.ring(rect.inflate(7, 7), theme.LIT if self.boarding else theme.BRASS_LIGHT, 7, 2)

        reason = self._why_no_flight(index)
        return Drawing(
            ticket,
            draw_pass,
            key=f"pass:{index}",
            hint=tr("Fly instead of rolling, once in a game"),
            disabled=reason,
            focusable=reason is None,
            on_click=self._board_flight,
        )

    def _board_flight(self) -> None:
        self.boarding, self.focus = not self.boarding, ""

    def _why_no_flight(self, index: int) -> str | None:
        if not self.view.passes[index]:
            return Refusal.PASS_USED.text
        if index != self.view.actor or not self._listening:
            return tr("A boarding pass is used on its owner’s turn, in place of a roll.")
        reasons = [self._why_not(Fly(end)) for end in self.view.flights or CONTINENTS[:1]]
        return reasons[0] if all(reasons) else None
