"""A quiz in play."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.deck_folders import WORLD_DECK, on_demand_id_of
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Option
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.matches.reactions import reaction_to
from worldwise_wonders.rules.quiz.moves import Answered, Asked, GoOn, Missed, Overruled, Shown
from worldwise_wonders.storage.results import store_result
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.quiz.card import QuizCard, verdict_on
from worldwise_wonders.ui.quiz.crowd import CROWD_WIDTH, CrowdColumn
from worldwise_wonders.ui.quiz.result_page import QuizResultPage, just_finished
from worldwise_wonders.ui.quiz.score_bar import score_bar
from worldwise_wonders.ui.quiz.stage import Stage
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.click_guard import DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr

_CARD_WIDTH = 400
_SECONDS_FOUND = 1.1  # A lone player who has found a place goes on by themselves.


class QuizTable(GameTable[QuizMatch]):
    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: QuizMatch) -> None:
        super().__init__(screen, settings, autosave, match)
        self.stage, self._crowd = Stage(self), CrowdColumn(screen, match)
        self._found: Tween | None = None
        self._guard = ClickGuard(screen.clock, DOUBLE_CLICK_SECONDS)
        self._new_turn()

    @property
    def view(self) -> QuizView:
        return self.match.view(SCREEN)

    def reopened(self) -> "QuizTable":
        return QuizTable(self.screen, self._settings, self._autosave, self.match)

    def update(self) -> None:
        if self.view.is_over:
            self.finish()
        elif self._found and self._found.done:
            self.send(SCREEN, GoOn())
            self.update()
        elif self.view.solution or (self.stage.is_ready(self.view) and self.screen.phones.are_ready):
            self.tick()
        else:
            self.hold()

    def take(self, option: Option) -> list[object]:
        """The referee is told the time first, and the time may be up. A place tried before is let go."""
        asked = self.view
        if self.stage.is_ready(asked) and not asked.solution:
            self.tick()
        if self.view is not asked or self.match.refusal(option.seat, option.action):
            return []
        return super().take(option)

    def show(self, events: Sequence[object]) -> None:
        view, sounds = self.view, self.screen.sounds
        for event in events:
            match event:
                case Missed(seat):
                    sounds.play(reaction_to(self.match.seats[seat], right=False).sound)
                    self.card.typed.all_selected = True
                case Answered(seat) if seat in self.match.phones.seats | self.match.phones.removed:
                    if event is events[0]:
                        sounds.play("hop")
                case Answered() if not view.solution:
                    sounds.play("card")
                    self._new_turn()
                    self.screen.controls.forget_pointer()
                case Shown():
                    self._show_answer(view)
                case Overruled(seat, right):
                    self.react_to_answer(seat, right=right)
                case Asked():
                    self._new_turn()

    def own_speech(self) -> str:
        view, seats = self.view, self.match.seats
        if view.solution:
            verdict = verdict_on(view, is_child=seats[0].is_child)
            return "\n".join([verdict, view.solution.answer])
        if view.misses:
            return self.prompt.advice
        asked, turn = view.posed, [self.prompt.headline] if len(seats) > 1 else []
        choices = [f"{number}: {choice}" for number, choice in enumerate(asked.choices, 1)]
        return "\n".join(filter(None, [*turn, asked.title, asked.text, *choices, asked.clue]))

    def widgets(self, area: FRect) -> Iterator[Widget]:
        space = Space(area.inflate(-2 * theme.MARGIN, -24))
        bar = list(score_bar(self, space.top(60, 12), self.view))
        if self.match.is_crowd:
            bar += self._crowd.build(space.left(CROWD_WIDTH, 12), self.view)
        for widget in self._question(space):
            widget.arriving = self._guard.is_active
            yield widget
        yield from bar

    def first_focus(self) -> str:
        return "continue" if self.view.solution else self._first_control

    def finish(self) -> None:
        """The save goes only once the result is safe."""
        result, is_kept = self.match.record(), True
        if result.questions:
            try:
                store_result(result)
            except UserError as error:
                is_kept = False
                text = tr(
                    "The results could not be kept, so the quiz stays among the saved games. {why}", why=error
                )
                self.screen.notices.repeat(text)
        if self._autosave.match is self.match:
            self._autosave.put_away(finished=is_kept)
        finished = just_finished(self.screen, self.match, self._autosave.profiles.profile_set)
        self.nav.reset_to(QuizResultPage(self.screen, result, finished))

    def _question(self, space: Space) -> Iterator[Widget]:
        view, prompt = self.view, self.prompt
        deck, blank = self.match.quiz.decks.get(view.deck), prompt.blanks.get("map")
        pick = (lambda place: self.take(blank.filled(place))) if blank else None
        if deck is None or (view.topic in (Topic.OWN, Topic.CARD) and not view.on_map):
            chart = partial(self.stage.build, view=view, deck=deck, pick=None) if deck else None
            yield from self.card.alone(space.rest, view, prompt, chart)
            return
        if view.topic is Topic.FIND and on_demand_id_of(deck.id) == WORLD_DECK and not self.match.is_crowd:
            card = self.card.over(space.top(84, 12), view, prompt)
        else:
            card = self.card.beside(space.right(_CARD_WIDTH, 14), view, prompt)
        yield from self.stage.build(space.rest.inflate(-4, -4), view, deck, pick)
        yield from card

    @property
    def _first_control(self) -> str:
        view = self.view
        return "answer" if view.typed else "map" if view.on_map else "choice:0"

    def _new_turn(self) -> None:
        self.card, self._found = QuizCard(self), None
        self._guard.restart()
        # A choice that had the focus would tell the next player what the last one chose.
        self.focus = (
            "continue" if self.view.solution else "" if self.view.posed.choices else self._first_control
        )

    def _show_answer(self, view: QuizView) -> None:
        asked = [(seat, reply) for seat, reply in enumerate(view.replies) if not reply.absent]
        sounds = {self.react_to_answer(seat, right=reply.right).sound for seat, reply in asked}
        self.screen.sounds.play(next((it for it in ("right", "wrong") if it in sounds), "card"))
        self.focus = "continue"
        self._guard.restart()
        if view.topic is Topic.FIND and len(view.replies) == 1 and view.replies[0].right:
            self._found = self.screen.clock.pause(_SECONDS_FOUND)
