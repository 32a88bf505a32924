"""A script, and what both guided tables do to keep a game on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import pygame
from pygame import FRect

from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.coach import Coach, Tip
from worldwise_wonders.ui.table.game_table import GameMenu, GameTable, computer_pause
from worldwise_wonders.ui.widgets.base import Widget

LEARNER = "Explorer"
NOT_YET = "In this lesson, do what the owl says."
NO_UNDO = "There is nothing to undo in a lesson."

_SECONDS_A_LETTER = 0.06


@dataclass(frozen=True)
class Beat:
    """What the owl says until `action` is done. Without one, it waits for Next.

    `also` is the key of a second control that does the same as `target`. `meanwhile` is said first,
    while the last play may still be questioned.
    """

    text: str
    target: str = ""
    action: object = None
    also: str = ""
    meanwhile: str = ""


class Lesson:
    def __init__(self, screen: Screen, settings: LiveSettings, beats: Sequence[Beat]) -> None:
        self._screen, self._settings, self._beats, self._done = screen, settings, beats, 0
        self._reading = screen.clock.pause(0)
        self.coach = Coach(screen, self._ask_to_stop)

    @property
    def beat(self) -> Beat:
        """After the last, one that says nothing."""
        return self._beats[self._done] if self._done < len(self._beats) else Beat("")

    @property
    def progress(self) -> float:
        return self._done / len(self._beats)

    @property
    def waits_for_next(self) -> bool:
        return bool(self.beat.text) and self.beat.action is None

    @property
    def being_read(self) -> bool:
        return self.waits_for_next or not self._reading.done

    def tip(self) -> Tip | None:
        beat = self.beat
        return Tip(beat.text, beat.target, self.go_on if self.waits_for_next else None) if beat.text else None

    def go_on(self) -> None:
        self._done += 1
        # Words that go with someone else's move must stay up long enough for a child to read them.
        unprompted = self.beat.action and not self.beat.target
        self._reading = computer_pause(
            self._screen.clock, self._settings, _SECONDS_A_LETTER * len(self.beat.text) if unprompted else 0
        )

    @property
    def move(self) -> Beat:
        """The beat whose action is due. The learner need not click Next before the move that follows it."""
        following = self._beats[self._done + 1 : self._done + 2] if self.waits_for_next else ()
        return next((beat for beat in following if beat.action and beat.target), self.beat)

    def accepts(self, action: object) -> bool:
        """Goes on to the next beat if this is the action that the script waits for."""
        if action != self.move.action:
            return False
        if self.waits_for_next:
            self.go_on()
        self.go_on()
        return True

    def _ask_to_stop(self) -> None:
        screen, text = self._screen, "You can start it again with “Teach me”."
        screen.nav.push(
            Confirm(screen, "Stop the lesson?", text, "Stop", lambda: screen.nav.go(ToTitle()), "Keep going")
        )


class Guided(GameTable):
    """Puts the coach over a table and its dialogs, and disables what would leave the script."""

    refuses_files = True
    lesson: Lesson
    harmless: ClassVar[tuple[str, ...]]
    """How the keys start of the table's controls that make no move."""

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        """What the owl says while `top` is the scene in front."""
        raise NotImplementedError

    def owls_home(self, top: Scene, area: FRect) -> FRect:
        """One place on each screen, where the bubble hides nothing that the lesson needs."""
        raise NotImplementedError

    def as_seen(self, widget: Widget) -> Widget:
        """The widget, with the rectangle that the owl's ring should go round."""
        return widget

    def first_stop(self) -> str:
        return ""  # The owl puts the focus where it points.

    def back(self) -> None:
        self._open(GameMenu(self.screen, self._settings, self._autosave, self))

    def build(self, area: FRect) -> Iterator[Widget]:
        widgets = list(super().build(area))
        # Behind a dialog the table is only a backdrop, and the owl is with the dialog.
        return iter(self.annotate(self, widgets) if self.nav.top is self else widgets)

    def _open(self, dialog: Scene) -> None:
        self.nav.push(Coached(self, dialog))

    def annotate(self, top: Scene, widgets: list[Widget]) -> list[Widget]:
        tip = self.tip(top, widgets)
        widgets = [replace(w, disabled=why) if (why := self._why_not(top, w, tip)) else w for w in widgets]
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
        home = self.owls_home(top, self.screen.painter.area)
        return [*widgets, *self.lesson.coach.build(tip, self.lesson.progress, home, aimed)]

    def _why_not(self, top: Scene, widget: Widget, tip: Tip | None) -> str | None:
        key = widget.key
        if isinstance(top, GameMenu):
            return "This lesson is yours to play." if key == "players" else None
        if top is not self or not key or key.startswith(self.harmless):
            return None
        if key == "undo":
            return NO_UNDO
        move = self.lesson.move
        if tip and tip.then:
            wanted = move.action is not None and key in (move.target, move.also)
        else:
            wanted = tip is not None and (tip.aims_at(key) or key == move.also)
        return None if wanted else widget.disabled or NOT_YET


class Coached(Scene):
    """One of the table's dialogs, unchanged, with the owl over it."""

    is_dialog = True

    def __init__(self, table: Guided, dialog: Scene) -> None:
        self.screen, self.nav, self._table, self.dialog = table.screen, table.nav, table, dialog

    @property
    def focus(self) -> str:
        return self.dialog.focus

    @focus.setter
    def focus(self, key: str) -> None:
        self.dialog.focus = key

    def build(self, area: FRect) -> list[Widget]:
        return self._table.annotate(self.dialog, list(self.dialog.build(area)))

    def shown(self) -> None:
        self.dialog.shown()

    def update(self) -> None:
        self.dialog.update()

    def back(self) -> None:
        self.dialog.back()
