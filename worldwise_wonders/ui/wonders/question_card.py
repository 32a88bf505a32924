"""The large question card. It stays open from a card's first question to its last, with the pins between."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Form, Option
from worldwise_wonders.matches.stream import Rewound
from worldwise_wonders.matches.wonders.actions import Replied
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import kind_name
from worldwise_wonders.rules.wonders.actions import DropPin
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.answer_form import AnswerForm
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.confetti import Confetti
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.wonders.board_view import BoardView
from worldwise_wonders.ui.wonders.bonus_board import bonus_board
from worldwise_wonders.ui.wonders.card_foot import CardFoot, detail
from worldwise_wonders.ui.wonders.card_speech import sentences
from worldwise_wonders.ui.wonders.pin_map import PinMap, whole_world
from worldwise_wonders.ui.wonders.pin_page import PinLayout, PinPage
from worldwise_wonders.ui.wonders.pin_reveal import PinReveal
from worldwise_wonders.ui.wonders.question_page import QuestionPage
from worldwise_wonders.words import isolated, tr


class QuestionCard(Scene):
    is_dialog = True

    def __init__(self, table: GameTable[WondersMatch], board: BoardView) -> None:
        super().__init__(table.screen)
        self._table, self._match, self._board = table, table.match, board
        self._view = view = table.match.view(SCREEN)
        self._began_on = view.spaces[view.actor] or 0
        self._foot = CardFoot(table, self._take)
        self._page, self._pin_page = QuestionPage(table, board.art), PinPage(table, board.art, self._foot)
        self.form = self._new_form()
        self.pin_map: PinMap | None = None
        self.reveal: PinReveal | None = None
        self._confetti: Confetti | None = None
        self._pinner: int | None = None
        self._measuring = False  # Until the pins have been measured, the verdict is kept back.
        self._told = view.answering.reply if view.answering else None
        table.screen.sounds.play("card")
        self._follow_pins()

    @property
    def answering(self) -> Answering | None:
        """None between two questions."""
        return self._view.answering

    def back(self) -> None:
        self._table.back()

    def shown(self) -> None:
        self._table.hold()

    def welcomes_phones(self) -> bool:
        return not (self._measuring or self._board.playback.busy)

    def follow_phones(self) -> None:
        self._follow(self._table.follow())

    def first_focus(self) -> str:
        return next((way.id for way in self._table.prompt.of_form(Form.SPACE) if not way.refusal), "")

    def speech(self) -> str:
        if self._measuring:
            return ""
        return "\n".join(sentences(self.answering, self._table.prompt_with(self._view), self._match.seats))

    def update(self) -> None:
        # The click that skips an animation must not hurry a computer on as well.
        waiting = self._measuring or self._board.playback.busy
        if is_open := self._match.view(SCREEN).card is not None:
            self._board.playback.update()
        if waiting or not is_open:
            self._table.hold()
            self._follow(())
        else:
            self._follow(self._table.tick())

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        answering, prompt = self.answering, self._table.prompt_with(self._view)
        for_the_win = bool(answering and answering.for_the_win)
        if for_the_win:
            yield Panel(panel.rect.inflate(12, 12), theme.BRASS, theme.BRASS_LIGHT, 24)
        yield Panel(panel.rect, theme.IVORY, theme.BRASS, 18)
        yield from self._header(Space(space.top(46, 12)))
        pins = PinLayout(space.rest)
        if answering and self.pin_map:
            yield from self._pin_page.pinning(pins, answering, prompt, self.pin_map)
        elif answering and answering.pinners:
            yield from self._pin_page.awaiting_phones(pins, answering, prompt)
        elif answering and answering.reply and self.reveal:
            yield from self._pin_page.measuring(pins, answering, self.reveal)
            if not self._measuring:
                note = detail(answering.reply, self._match.seats[answering.seat].shown_name)
                yield from self._foot.after_answer(Space(pins.foot), answering, prompt, note)
        else:
            yield from self._two_halves(space, card_face.poster_size(area))
            if answering and answering.pins_follow:
                yield Drawing(
                    area, lambda painter, _: whole_world(self.screen, painter.px_size(pins.map.size))
                )
        if self._confetti:
            yield self._confetti.widget(area)

    def _two_halves(self, space: Space, poster: tuple[float, float]) -> Iterator[Widget]:
        view, answering, prompt = self._view, self.answering, self._table.prompt_with(self._view)
        left = Space(space.left(poster[0], 28))
        frame, foot = left.top(poster[1], 8), Space(space.bottom(52, 14))
        if prompt.of_form(Form.SPACE) or view.phase is Phase.BONUS or view.offers_last_question:
            yield from bonus_board(self._board, self._began_on, frame, left, view, prompt, self._foot)
            if view.card and not prompt.of_form(Form.SPACE):
                yield self._page.title(left, isolated(in_language(self._match.pack.cards[view.card]).name))
        else:
            yield from self._page.wonder(frame, left, view)
        if answering is None:
            yield from self._page.offer(space, view, prompt)
            yield from self._foot.ways_on(foot, prompt)
            return
        if answering.reply and "decline" in prompt.options:
            # Three buttons leave the verdict no room in the row.
            yield from self._foot.verdict(Space(space.bottom(60, 4)), answering)
        yield from self._page.question(space, answering, prompt, self.form)
        if answering.reply is None:
            yield from self._foot.before_answer(foot, answering, prompt)
        else:
            yield from self._foot.after_answer(
                foot, answering, prompt, with_verdict="decline" not in prompt.options
            )

    def _header(self, row: Space) -> Iterator[Widget]:
        answering, seats, actor = self.answering, self._match.seats, self._view.actor
        yield self._table.menu_button(row.right(90).inflate(0, -6))
        yield repeat_button(self.screen, row.right(40).inflate(0, -6))
        if seats[actor].level:
            yield self._table.speed_button(row.right(112).inflate(0, -6))
        text, fill = self._tag()
        tag = row.left(self.screen.painter.text_width(text, theme.LEAD) + 40, 14)
        yield Panel(tag, fill, None, 23)
        yield Label(tag, text, theme.LEAD, "centre")
        yield self._table.portrait(centred(row.left(50, 8).center, 54, 54), actor)
        name = seats[actor].shown_name
        if answering and (answering.pinners or self._measuring):
            text = tr("{name} has answered", name=name)
        elif answering and answering.marker != actor:
            text = tr("For {name}, read by {reader}", name=name, reader=seats[answering.marker].shown_name)
        else:
            text = tr("For {name}", name=name)
        yield Label(row.rest, text, theme.HEADING.on_paper())

    def _tag(self) -> tuple[str, theme.Paint]:
        if (answering := self.answering) is None:
            return tr("Bonus steps"), theme.TABLE
        question = answering.question
        if answering.for_the_win:
            return tr("For the win!"), theme.BRASS_DARK
        if answering.pinners:
            return tr("Everyone pins"), theme.TABLE
        if question.kind is Kind.ANCIENT:
            return tr("Ancient wonder {number}", number=question.number), theme.TABLE
        return kind_name(
            question.kind, question.number
        ), theme.WRONG if question.kind is Kind.JOKER else theme.TABLE

    def _new_form(self) -> AnswerForm:
        seat = self._view.actor
        return AnswerForm(self, self._match.aids_of(seat), partial(self._send, seat))

    def _take(self, option: Option) -> None:
        self._send(option.seat, option.action)

    def _send(self, seat: int | None, action: object) -> None:
        self._follow(self._table.send(seat, action))

    def _follow(self, events: Sequence[object]) -> None:
        """It goes by the view and not by the events, since the menu can change the game too."""
        if events and isinstance(events[0], Rewound):
            return  # The table has been opened afresh, without this card.
        before, view = self.answering, self._match.view(SCREEN)
        if before and before.awaits_mark and events and isinstance(marked := events[0], Replied):
            self._tell_verdict(replace(before, reply=marked.reply))  # A reader's mark is settled at once.
        if view.card is None:
            self.nav.pop()
            return
        self._view, now = view, view.answering
        if now and now.reply is None and not now.pinners and (before is None or before.reply):
            self.form, self._told = self._new_form(), None
            self.screen.sounds.play("card")
        elif now is None and before:
            self.focus = "go"
        self._follow_pins()
        if now and now.reply != self._told and not self._measuring:
            self._tell_verdict(now)

    def _follow_pins(self) -> None:
        answering = self.answering
        is_due = answering and answering.pinners and not answering.only_phones_pin
        pinner = answering.pinners[0] if answering and is_due else None
        if pinner != self._pinner:
            if self._pinner is not None:
                self.screen.sounds.play("hop")
            self._pinner, self.pin_map = pinner, None
            if pinner is not None:
                key, seat = (self, "pin_map", pinner), self._match.seats[pinner]
                self.pin_map = PinMap(
                    self.screen, key, seat, lambda spot: self._send(pinner, DropPin(pinner, spot))
                )
                self.focus = "map"
        if not (answering and answering.pins and answering.pins.pins and answering.posed.card):
            self.reveal, self._measuring = None, False
        elif self.reveal is None:
            self.reveal, self._measuring = PinReveal(self._table, answering.posed.card, answering.pins), True
            self.focus = ""
            self.screen.sounds.play("flight")
        elif self._measuring and self.reveal.done:
            self._measuring = False
            for pin in answering.pins.winners:
                self._table.react(pin.seat, "cheer")

    def _tell_verdict(self, answering: Answering) -> None:
        self._told = reply = answering.reply
        self._confetti, seat = None, self._match.seats[answering.seat]
        self.focus = "" if reply is None or reply.right is None else "continue"
        if reply is None or reply.right is None:
            return
        reaction = self._table.react_to_answer(answering.seat, right=reply.right)
        has_won = reply.right and answering.for_the_win
        self.screen.sounds.play("win" if has_won else reaction.sound)
        if has_won:
            self._confetti = Confetti(self.screen.clock, [seat.colour])
