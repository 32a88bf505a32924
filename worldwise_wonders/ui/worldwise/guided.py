"""The WorldWise table, with the owl beside it and a scripted Fox across it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from pygame import FRect

from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.matches.worldwise import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import Action, Play, Question, Shed
from worldwise_wonders.storage.table import HouseRules
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToReview, ToSetUp
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.coach import Tip
from worldwise_wonders.ui.table.lesson import NO_UNDO, NOT_YET, Guided, Lesson
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.text_field import TextField
from worldwise_wonders.ui.worldwise import guided_script as script
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.place_picker import HAND_HEIGHT, LIST_WIDTH, PlacePicker
from worldwise_wonders.ui.worldwise.table import Table
from worldwise_wonders.ui.worldwise.table_layout import TableLayout
from worldwise_wonders.ui.worldwise.table_panels import HandCard


class _ScriptedMatch(WorldWiseMatch):
    def __init__(self, screen: Screen, settings: LiveSettings) -> None:
        deck = bundled_deck()  # The script is true of this deck, whatever the user has built.
        start = script.stacked_deal(deck)
        self.lesson = Lesson(screen, settings, script.script(start.faces))
        super().__init__(deck, list(script.SEATS), HouseRules(options=start.options), start, seed=0)

    def why_no_undo(self) -> str:
        return NO_UNDO

    def computer_question(self) -> Question | None:
        question = Question(script.FOX)
        return question if self.lesson.beat.action == question else None

    def computer_action(self) -> Action:
        return cast(Action, self.lesson.beat.action)


class GuidedWorldWise(Guided, Table):
    harmless = ("menu", "speed", "pile", "seat:", "study")

    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> None:
        match = _ScriptedMatch(screen, settings)
        super().__init__(screen, settings, autosave, match)
        self.lesson = match.lesson
        self._studying = False

    def act(self, action: Action) -> None:
        if self.lesson.accepts(action):
            super().act(action)

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        if top is self:
            meanwhile = self.lesson.beat.meanwhile
            return Tip(meanwhile) if meanwhile and self.waiting else self.lesson.tip()
        if isinstance(top, CardViewer):
            return self._viewer_tip(top)
        if isinstance(top, PlacePicker):
            return _naming_tip(top, widgets)
        if isinstance(top, Challenge) and top.decided:
            if top.event.was_bluff:
                return Tip("Got you, Fox! If you bluff and get caught, you draw two cards.", "continue")
            return Tip(
                "It fits! Ask wrongly and you draw two cards. The other player gets rid of one.",
                "continue",
            )
        return None

    def owls_home(self, top: Scene, area: FRect) -> FRect:
        if top is self:
            return TableLayout(area, len(script.SEATS)).log
        room = sheet(area)[1]
        if isinstance(top, CardViewer):
            room.bottom(52, 76)
            return room.right(640)
        if isinstance(top, PlacePicker):
            room.right(LIST_WIDTH, 22)
            room.left(190)  # The learner's last card.
            return room.bottom(HAND_HEIGHT)
        return room.left(480)

    def as_seen(self, widget: Widget) -> Widget:
        """A card of the hand may be lifted or dragged, and the next card covers its edge."""
        if not isinstance(widget, HandCard):
            return widget
        layout, hand = TableLayout(self.screen.painter.area, len(script.SEATS)), self._hand()
        card = int(widget.key.removeprefix("card:"))
        sprite = self._cards.sprites.get(card)
        rect = layout.card_rect(sprite.pose) if sprite else widget.rect.copy()
        in_front = card == hand[-1] or self.screen.controls.attended(self) == widget.key
        rect.w *= 1 if in_front else 0.9
        return replace(widget, rect=rect)

    def annotate(self, top: Scene, widgets: list[Widget]) -> list[Widget]:
        if top is self:
            # The owl stands on the log.
            widgets = [widget for widget in widgets if not widget.key.startswith("log")]
        elif isinstance(top, PlacePicker) and top.chosen != script.NAMED:
            widgets = list(map(_without_naming, widgets))
        elif isinstance(top, CardViewer) and self.lesson.move.action not in (Play(top.card), Shed(top.card)):
            widgets = [replace(w, disabled=NOT_YET) if w.key == "play" else w for w in widgets]
        return super().annotate(top, widgets)

    def _viewer_tip(self, viewer: CardViewer) -> Tip:
        if not self._studying or self._state.faces[viewer.card] != script.STUDIED:
            return Tip("Look as long as you like. Then go back to the table.", "close")
        if viewer.reference_up:
            return Tip(
                "The back shows all that Italy touches. Find France, then go back to the table.", "close"
            )
        return Tip("Turn Italy over to see its map.", "turn")

    def _move_on(self) -> None:
        if not self.lesson.being_read:
            super()._move_on()

    def _view(self, title: str, cards: list[int], card: int, turn_over: bool = False) -> None:
        self._studying = turn_over and self.lesson.accepts(script.TURN_OVER)
        super()._view(
            title, cards, self._state.faces.index(script.STUDIED) if self._studying else card, turn_over
        )

    def _result(self) -> Scene:
        return LessonEnd(
            self.screen,
            script.SEATS[script.YOU],
            script.LEARNT,
            ToSetUp(self.match.name, opponent=script.SEATS[script.FOX].name),
            ToReview(self.match),
        )


def _naming_tip(picker: PlacePicker, widgets: Sequence[Widget]) -> Tip:
    # The search box keeps the keyboard while a name is being typed.
    typing = any(isinstance(widget, TextField) and widget.typed.text for widget in widgets)
    if picker.chosen == script.NAMED:
        return Tip(
            "There it is on the map! Now click the gold button to name it.", "name", takes_focus=not typing
        )
    if any(widget.key == f"place:{script.NAMED}" for widget in widgets):
        text = "Your last card is Estonia. It touches the Baltic Sea, so pick that!"
        return Tip(text, f"place:{script.NAMED}", takes_focus=not typing)
    return Tip(
        "Type Baltic in the search box, or click the Baltic Sea on the map.", "search", takes_focus=False
    )


def _without_naming(widget: Widget) -> Widget:
    if isinstance(widget, TextField):
        return replace(widget, on_enter=None)
    return replace(widget, disabled=NOT_YET) if widget.key == "name" else widget
