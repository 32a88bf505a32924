"""The table of Wonders, with the owl beside it. A missed question is asked again, so the script holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from worldwise_wonders.matches.wonders import WondersMatch
from worldwise_wonders.rules.wonders.actions import Action, Fly, Roll, Spin
from worldwise_wonders.rules.wonders.cards import SECTORS, Kind
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import DIE_FACES, question_space
from worldwise_wonders.ui.shared.card_face import poster_size
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToSetUp
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.coach import Tip
from worldwise_wonders.ui.table.lesson import NOT_YET, Guided, Lesson
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.wonders import guided_script as script
from worldwise_wonders.ui.wonders.question_card import QuestionCard
from worldwise_wonders.ui.wonders.table import WondersTable
from worldwise_wonders.ui.wonders.table_layout import TableLayout

_CARD_HEAD_AND_TITLE = 114


class GuidedWonders(Guided, WondersTable):
    harmless = ("menu", "log")

    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> None:
        pack, board = script.lesson_pack(), script.bundled_board()
        start = script.stacked_start(pack, board.track)
        super().__init__(screen, settings, autosave, WondersMatch(pack, board, [script.SEAT], start, seed=0))
        beats, self._rolls = script.script(board.track)
        self.lesson = Lesson(screen, settings, beats)
        self._second_try = False

    def act(self, action: Action) -> None:
        if not self.lesson.accepts(action):
            if self._state.phase is Phase.ANSWER:
                self.match.reply, self._second_try = None, True
            return
        if isinstance(action, Roll):
            self._state.chance = script.loaded(self._rolls.pop(0) - 1, DIE_FACES)
        elif isinstance(action, Spin):
            self._state.chance = script.loaded(script.PYRAMID_SECTOR, SECTORS)
        elif isinstance(action, Fly):  # The last card is asked as in a real game, without choices.
            learner = self._state.players[0]
            learner.aids = replace(learner.aids, four_countries=False)
        self._second_try = False
        super().act(action)

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        if isinstance(top, QuestionCard):
            return self._card_tip(top)
        if top is not self or self.playback.busy or self._state.phase is Phase.ANSWER:
            return None
        flight = self.lesson.beat.action
        if isinstance(flight, Fly) and self._boarding:
            return Tip(f"Click {flight.continent} to fly there!", f"space:{question_space(flight.continent)}")
        return self.lesson.tip()

    def owls_home(self, top: Scene, area: FRect) -> FRect:
        if top is self:
            return self._layout(area).coach
        room, (width, height) = sheet(area)[1], poster_size(area)
        room.top(height + _CARD_HEAD_AND_TITLE)
        return room.left(width)

    def _layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, 1, coach=True)

    def _card_tip(self, card: QuestionCard) -> Tip:
        reply, posed = self.match.reply, card.posed
        if reply is None:
            first = (
                Tip(self.lesson.beat.text, "choice:")
                if posed.choices
                else Tip(self.lesson.beat.text, "answer", takes_focus=False)
            )
            if not self._second_try:
                return first
            if posed.choices:
                return Tip("Now you know! Click the right one.", f"choice:{posed.right_choice}")
            return replace(
                first, text=f"Now you know! Type “{posed.answer}”, or say it and click “Said aloud”."
            )
        if reply.right is None:
            return Tip(f"Did you say “{posed.answer}”? Then click Right.", "mark:True")
        if reply.right:
            return Tip("That’s right! Well done.", "continue")
        then = "you get a second card next turn" if card.question.kind is Kind.COUNTRY else "your turn ends"
        return Tip(f"Good try! In a real game {then}. Here, have one more go.", "continue")

    def _refusal(self, action: Action) -> str | None:
        return super()._refusal(action) or (None if action == self.lesson.beat.action else NOT_YET)

    def _targets(self) -> Iterator[Widget]:
        """Only the space that the owl points at is lit."""
        tip = self.tip(self, ())
        return (widget for widget in super()._targets() if tip and tip.aims_at(widget.key))

    def _result(self) -> Scene:
        return LessonEnd(self.screen, script.SEAT, script.LEARNT, ToSetUp(self.match.name, opponent=""))
