"""The large question card: asks, takes an answer, shows the verdict, and lets the table overrule it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.matches.wonders import WondersMatch
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.rules.wonders.actions import Action
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import BONUS_STEPS
from worldwise_wonders.rules.wonders.options import Answers
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.answer_form import AnswerForm, ask_the_table, close_call, marking
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.game_table import GameTable, computer_pause
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space, centred

# A computer waits about as long as it takes the table to read.
_SECONDS_A_LETTER, _LEAST_SECONDS = 0.03, 2.0

ANYWHERE = "This wonder may be anywhere in the world."


class QuestionCard(Scene):
    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        match: WondersMatch,
        table: GameTable,
        act: Callable[[Action], None],
    ) -> None:
        super().__init__(screen)
        self._settings, self._act = settings, act
        self._match, self._table, self._state = match, table, match.game.state
        assert self._state.question
        self.question, self.posed = self._state.question, match.posed
        self._seat = match.seats[self._state.turn]
        self._spoken = self._state.options.answers is Answers.SPOKEN and match.awaits_human
        self.form = AnswerForm(self, self.question, self.posed, self._seat.aids, self._give)
        self._reading: Tween | None = None
        screen.sounds.play("card")

    def back(self) -> None:
        self._table.back()

    def shown(self) -> None:
        self._reading = None

    def update(self) -> None:
        if self._match.awaits_human:
            return
        posed, reply = self.posed, self._match.reply
        if self._reading is None:
            letters = len(posed.note) if reply else len(posed.text + "".join(posed.choices))
            self._reading = computer_pause(
                self.screen.clock, self._settings, _LEAST_SECONDS + _SECONDS_A_LETTER * letters
            )
        if self._reading.done:
            self._computer_goes_on()
            self.screen.painter.put_off_work = True

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield Panel(panel.rect, theme.IVORY, theme.BRASS, 18)
        posed, reply = self.posed, self._match.reply
        still_open = self._match.stays_open
        yield from self._header(Space(space.top(46, 12)))
        needs_map = self.question.kind is Kind.COUNTRY
        left = Space(space.left(card_face.poster_size(area)[0], 28))
        yield card_face.poster(self.screen, posed.picture, left.top(card_face.poster_size(area)[1], 8))
        yield Label(left.top(56, 6), posed.title, theme.TITLE.on_paper(), "centre")
        if posed.card and posed.card.photo and not still_open:
            yield from card_face.photograph(self.screen, posed.card.photo, left.rest)
        else:
            if needs_map and reply is None:
                yield Label(left.top(32, 0), ANYWHERE, theme.LEAD.on_paper(), "centre")
            yield Label(left.top(34), self._stake(), theme.MOTTO.on_paper(), "centre", wrap=True)
        foot = Space(space.bottom(52, 14))
        if not needs_map:
            space.top(120 if self.question.kind is Kind.JOKER and reply is None else 6, 0)
        style = theme.QUESTION
        height = min(
            128 if posed.choices else 170, self.screen.painter.text_height(posed.text, style, space.rest.w)
        )
        yield Label(space.top(height, 10), posed.text, style, wrap=True)
        if reply is None:
            yield from self.form.build(space, spoken=self._spoken, watching=not self._match.awaits_human)
            yield from self._before_answer(foot)
            return
        if detail := self._detail(reply):
            yield from card_face.remark(self.screen, detail, space)
        yield from close_call(self.screen.painter, space, reply)
        if still_open:
            tries = self._state.tries_left - 1
            words = f"Guesses left: {tries}." if reply.right is None else f"Not that. Guesses left: {tries}."
            yield Label(space.top(80), words, theme.LEAD.on_paper())
        elif self.question.kind is Kind.COUNTRY:
            yield from card_face.revealed_country(self.screen, posed, reply, space, self._seat.shown_name)
        elif posed.choices:
            yield from card_face.revealed_choices(self.screen, posed, reply, space)
        else:
            yield Label(space.top(64, 8), posed.answer, theme.TITLE.coloured(theme.RIGHT))
            if posed.card:
                yield card_face.answer_map(self.screen, posed.card, None, space.rest.inflate(-4, -4))
        yield from (self._marking if reply.right is None else self._verdict)(foot, reply, still_open)

    def _header(self, row: Space) -> Iterator[Widget]:
        question, seats = self.question, self._match.seats
        yield self._table.menu_button(row.right(90).inflate(0, -6))
        if not self._match.awaits_human:
            yield self._table.speed_button(row.right(112).inflate(0, -6))
        kind = (
            f"Ancient wonder {question.number}"
            if question.kind is Kind.ANCIENT
            else question.kind.capitalize()
        )
        tag = row.left(self.screen.painter.text_width(kind, theme.LEAD) + 40, 18)
        yield Panel(tag, theme.WRONG if question.kind is Kind.JOKER else theme.TABLE, None, 23)
        yield Label(tag, kind, theme.LEAD, "centre")
        yield Emblem(centred(row.left(36, 10).center, 36, 36), self._seat.colour)
        text = f"For {self._seat.shown_name}"
        if question.reader not in (None, self._state.turn):
            text += f", read by {seats[question.reader or 0].shown_name}"
        yield Label(row.rest, text, theme.HEADING.on_paper())

    def _stake(self) -> str:
        """It names no continent, which would be read as a clue."""
        if self.question.kind is Kind.COUNTRY:
            return "Prize: a piece of the puzzle"
        if self.question.kind in (Kind.SECOND, Kind.THIRD):
            return f"Prize: {counted(BONUS_STEPS[self.question.number], 'bonus step')}"
        return "Prize: a shortcut to the next large space"

    def _before_answer(self, foot: Space) -> Iterator[Widget]:
        if not self._match.awaits_human:
            yield self._primary(foot, "Go on", self._computer_goes_on)
            yield Label(foot.rest, f"{self._seat.shown_name} is thinking…", theme.MOTTO.on_paper())
        elif self._spoken:
            yield self._primary(foot, "Reveal", partial(self._give, Reply(None)))
            if self._state.tries_left > 1:
                yield Label(
                    foot.rest, f"Say up to {self._state.tries_left} guesses first.", theme.BODY.on_paper()
                )
        else:
            # Without a keyboard, or for an answer that is hard to spell, speaking is always open.
            aloud, give_up = foot.right(230), foot.right(170)
            yield Button(
                give_up,
                "I don’t know",
                theme.PAPER,
                key="give up",
                on_click=partial(self._give, Reply(False)),
            )
            yield Button(
                aloud,
                "Said aloud: reveal",
                theme.PAPER,
                key="aloud",
                on_click=partial(self._give, Reply(None)),
            )

    def _marking(self, foot: Space, reply: Reply, still_open: bool) -> Iterator[Widget]:
        if still_open:
            yield self._primary(foot, "Try again", self._commit)
            yield ask_the_table(foot.right(190), partial(self._give, replace(reply, answer_seen=True)))
            return
        reader = self._match.seats[self._state.turn if self.question.reader is None else self.question.reader]
        yield from marking(foot, f"{reader.shown_name}, was that right?", partial(self._mark, reply))

    def _verdict(self, foot: Space, reply: Reply, still_open: bool) -> Iterator[Widget]:
        go_on = self._primary(foot, "Try again" if still_open else "Continue", self._commit)
        if self._match.awaits_human:
            overrule = partial(self._give, self._match.overruled())
            text = "Count as wrong" if reply.right else "Count as right"
            yield Button(
                foot.right(164),
                text,
                theme.PAPER,
                key="overrule",
                hint="Overrule the judge",
                on_click=overrule,
            )
        yield go_on
        colour = theme.RIGHT if reply.right else theme.WRONG
        badge = centred(foot.left(48, 10).center, 48, 48)
        yield Panel(badge, colour, None, 24)
        yield Label(badge, "✓" if reply.right else "✗", theme.FIGURE, "centre")
        yield Label(foot.rest, "Right!" if reply.right else "Not this time", theme.LEAD.coloured(colour))

    def _detail(self, reply: Reply) -> str:
        if reply.right is None:
            return ""
        typed = reply.said and reply.choice is None
        return reply.remark or (f"{self._seat.shown_name} said: {isolated(reply.said)}" if typed else "")

    def _primary(self, foot: Space, text: str, action: Callable[[], object]) -> Widget:
        return Button(
            foot.right(150), text, theme.PRIMARY, key="continue", shortcut=pygame.K_RETURN, on_click=action
        )

    def _give(self, reply: Reply) -> None:
        self._match.give(reply)
        self._reading, self.focus = None, "" if reply.right is None else "continue"
        if reply.right is not None:
            self.screen.sounds.play("right" if reply.right else "wrong")

    def _mark(self, reply: Reply, right: bool) -> None:
        self._give(replace(reply, right=right, answer_seen=True))
        self._commit()

    def _computer_goes_on(self) -> None:
        if self._match.reply is None or self._match.reply.right is None:
            self._give(self._match.computer_reply())
        else:
            self._commit()

    def _commit(self) -> None:
        self.nav.pop()
        self._act(self._match.settling_action())
