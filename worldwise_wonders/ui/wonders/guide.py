"""What the owl says and points at in the guided game of Wonders."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.rules.wonders.actions import Fly
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.track import question_space
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.shared.card_face import poster_size
from worldwise_wonders.ui.shell.routes import ToSetUp
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.coach import Tip
from worldwise_wonders.ui.table.guide import Guide
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.wonders.question_card import QuestionCard
from worldwise_wonders.ui.wonders.table import WondersTable
from worldwise_wonders.words import tr

_CARD_HEAD_AND_TITLE = 114


class WondersGuide(Guide):
    def __init__(self, table: WondersTable) -> None:
        super().__init__(table)
        self._table = table

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        table = self._table
        if isinstance(top, QuestionCard):
            return self._card_tip(top.answering) if top.answering else self.step_tip()
        if top is not table or table.playback.busy or table.view.card:
            return None
        flight = self.script.step.action
        if isinstance(flight, Fly) and table.boarding:
            text = tr("Click {continent:the} to fly there!", continent=flight.continent.in_sentence)
            return Tip(text, f"space:{question_space(flight.continent)}")
        return self.step_tip()

    def annotate(self, top: Scene, widgets: list[Widget]) -> list[Widget]:
        if self.script.waits_for_next:  # No space is lit until the owl points at it.
            widgets = [widget for widget in widgets if not widget.key.startswith("space:")]
        return super().annotate(top, widgets)

    def bubble_room(self, top: Scene, area: FRect) -> FRect:
        if top is self._table:
            return self._table.layout(area).coach
        room, (width, height) = sheet(area)[1], poster_size(area)
        room.top(height + _CARD_HEAD_AND_TITLE)
        return room.left(width)

    def ending(self) -> Scene:
        match = self._table.match
        setup = ToSetUp(match.name, opponent=Seat("", "red", "novice"))
        return LessonEnd(self.screen, match.seats[0], self.script.learnt, setup)

    def _card_tip(self, answering: Answering) -> Tip:
        reply, posed = answering.reply, answering.posed
        if reply is None:
            text = self.script.step.text
            first = Tip(text, "choice:") if posed.choices else Tip(text, "answer", takes_focus=False)
            if answering.answer_hidden:
                return first
            if posed.choices:
                return Tip(tr("Now you know! Click the right one."), f"choice:{posed.right_choice}")
            text = tr(
                "Now you know! Type “{answer}”, or say it and click “I have said it”.", answer=posed.answer
            )
            return replace(first, text=text)
        if reply.right is None:
            return Tip(tr("Did you say “{answer}”? Then click Right.", answer=posed.answer), "mark:True")
        if reply.right:
            return Tip(tr("That’s right! Well done."), "continue")
        if answering.question.kind is Kind.COUNTRY:
            text = tr("Good try! In a real game you get a second card next turn. Here, have one more go.")
        else:
            text = tr("Good try! In a real game your turn ends. Here, have one more go.")
        return Tip(text, "continue")
