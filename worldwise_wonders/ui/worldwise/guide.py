"""What the owl says and points at in the guided game of WorldWise."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from worldwise_wonders.matches.worldwise.actions import TurnOver
from worldwise_wonders.matches.worldwise.lesson import FOX, NAMED, STUDIED, YOU
from worldwise_wonders.rules.worldwise.actions import Play
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.ui.shell.routes import ToReview, ToSetUp
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.coach import Tip
from worldwise_wonders.ui.table.guide import Guide
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.text_field import TextField
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.place_picker import HAND_HEIGHT, LIST_WIDTH, PlacePicker
from worldwise_wonders.ui.worldwise.table import WorldWiseTable
from worldwise_wonders.ui.worldwise.table_panels import HandCard
from worldwise_wonders.words import tr, trn


class WorldWiseGuide(Guide):
    def __init__(self, table: WorldWiseTable) -> None:
        super().__init__(table)
        self._table = table

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        if top is self._table:
            meanwhile, lifted = self.script.step.meanwhile, self._table.lifted
            if lifted is not None:
                is_reward = self._table.view.phase is Phase.REWARD
                text = (
                    tr("Click it again to get rid of it.") if is_reward else tr("Click it again to play it.")
                )
                return Tip(text, f"card:{lifted}")
            return Tip(meanwhile) if meanwhile and self._table.view.waiting else self.step_tip()
        if isinstance(top, CardViewer):
            return self._viewer_tip(top)
        if isinstance(top, PlacePicker):
            return _naming_tip(top, widgets)
        if isinstance(top, Challenge) and top.decided:
            penalty = self._table.view.aids[YOU].penalty
            if top.event.was_bluff:
                text = trn(
                    "Got you, Fox! If you bluff and get caught, you draw {count} card.",
                    "Got you, Fox! If you bluff and get caught, you draw {count} cards.",
                    penalty,
                )
            else:
                text = trn(
                    "It fits! Ask wrongly and you draw {count} card. The other player gets rid of one.",
                    "It fits! Ask wrongly and you draw {count} cards. The other player gets rid of one.",
                    penalty,
                )
            return Tip(text, "continue")
        return None

    def bubble_room(self, top: Scene, area: FRect) -> FRect:
        if top is self._table:
            return self._table.layout(area).under_buttons
        room = sheet(area)[1]
        if isinstance(top, CardViewer):
            room.bottom(52, 76)
            return room.right(640)
        if isinstance(top, PlacePicker):
            room.right(LIST_WIDTH, 22)
            return room.bottom(HAND_HEIGHT)
        return room.left(480)

    def as_seen(self, widget: Widget) -> Widget:
        return replace(widget, rect=widget.seen) if isinstance(widget, HandCard) else widget

    def lie_over(self, dialog: Scene) -> None:
        """Whichever card of the hand is clicked, the one to be studied comes up."""
        look = self.script.step.action
        if isinstance(dialog, CardViewer) and isinstance(look, TurnOver) and look.card in dialog.cards:
            dialog.card = look.card
        super().lie_over(dialog)

    def ending(self) -> Scene:
        match = self._table.match
        setup = ToSetUp(match.name, opponent=match.seats[FOX])
        note = tr("In a Family game the backs stay hidden. Click “Hint” when you are stuck.")
        return LessonEnd(self.screen, match.seats[YOU], self.script.learnt, setup, ToReview(match), note)

    def _viewer_tip(self, viewer: CardViewer) -> Tip:
        is_due = self.script.step.action in (TurnOver(viewer.card), Play(viewer.card))
        if not is_due or self._table.view.faces[viewer.card] != STUDIED:
            return Tip(tr("Look as long as you like. Then go back to the table."), "close")
        if viewer.reference_up:
            text = tr("The back shows all that Italy touches. Find France, then go back to the table.")
            return Tip(text, "close")
        return Tip(tr("Turn Italy over to see its map."), "turn")


def _naming_tip(picker: PlacePicker, widgets: Sequence[Widget]) -> Tip:
    # The search box keeps the keyboard while a name is being typed.
    typing = any(isinstance(widget, TextField) and widget.typed.text for widget in widgets)
    if picker.chosen == NAMED:
        text = tr("Good! Now click the gold button to name it.")
        return Tip(text, "name", takes_focus=not typing)
    if any(widget.key == f"place:{NAMED}" for widget in widgets):
        text = tr("Your last card is Estonia. It touches the Baltic Sea, so pick that sea in the list!")
        return Tip(text, f"place:{NAMED}", takes_focus=not typing)
    text = tr("Type Baltic in the search box.")
    return Tip(text, "search", takes_focus=False)
