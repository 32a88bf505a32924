"""Puts the owl over an ordinary table and its dialogs. The referee keeps the game to the script."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN, Next
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shell.routes import ToTitle
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.coach import Coach, Tip
from worldwise_wonders.ui.table.game_table import GameTable, MatchT
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.words import tr


class Guide(ABC):
    def __init__(self, table: GameTable[MatchT]) -> None:
        assert table.match.script
        self.screen, self.script = table.screen, table.match.script
        self._go_on = partial(table.send, SCREEN, Next())
        self._coach = Coach(table.screen, self._ask_to_stop, self._read_aloud)
        self.reads_aloud = table.last_players_read_aloud
        self.words = ""  # The owl's, as last drawn.

    @abstractmethod
    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        """What the owl says while `top` is the scene in front."""

    @abstractmethod
    def bubble_room(self, top: Scene, area: FRect) -> FRect:
        """One place on each screen, where the bubble hides nothing that the lesson needs."""

    @abstractmethod
    def ending(self) -> Scene: ...

    def as_seen(self, widget: Widget) -> Widget:
        """The widget, with the rectangle that the owl's ring should go round."""
        return widget

    def step_tip(self) -> Tip | None:
        script, step = self.script, self.script.step
        return (
            Tip(step.text, step.target, self._go_on if script.waits_for_next else None) if step.text else None
        )

    def lie_over(self, dialog: Scene) -> None:
        dialog.overlay = self

    def annotate(self, top: Scene, widgets: list[Widget]) -> list[Widget]:
        tip = self.tip(top, widgets)
        self.words = tip.text if tip else ""
        if tip is None:
            return widgets
        aimed = [
            self.as_seen(widget)
            for widget in widgets
            if tip.aims_at(widget.key) and (tip.then or not widget.disabled)
        ]
        if tip.then or len(aimed) == 1:
            # Enter belongs to the owl, whichever button it would press in a real game.
            widgets = [replace(w, shortcut=None) if w.shortcut == pygame.K_RETURN else w for w in widgets]
        room = self.bubble_room(top, self.screen.painter.area)
        return [*widgets, *self._coach.build(tip, self.script.progress, room, aimed)]

    def _read_aloud(self) -> None:
        """Whoever asks once is read to for the rest of the lesson."""
        self.reads_aloud = True
        self.screen.voice.repeat()

    def _ask_to_stop(self) -> None:
        nav, text = self.screen.nav, tr("You can start it again with “Teach me”.")
        nav.push(
            Confirm(
                self.screen,
                tr("Stop the lesson?"),
                text,
                tr("Stop"),
                lambda: nav.go(ToTitle()),
                tr("Keep going"),
            )
        )
