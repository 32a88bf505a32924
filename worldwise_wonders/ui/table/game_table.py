"""What the tables of both games share: the menu, undo, and the pace of computer players."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.storage.table import ComputerLevel
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock, Tween
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shared.settings_dialog import COMPUTER_SPEEDS, SettingsDialog
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import AnyMatch, ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.seats import level_names
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.layout import Space, centred


class GameTable(Scene):
    match: AnyMatch

    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> None:
        super().__init__(screen)
        self._settings, self._autosave = settings, autosave

    def reopened(self) -> "GameTable":
        """A table that shows the match as it stands now."""
        raise NotImplementedError

    def back(self) -> None:
        self.nav.push(GameMenu(self.screen, self._settings, self._autosave, self))

    def finish(self, ending: Scene) -> None:
        """The game is over, so its save goes."""
        if self._autosave.match is self.match:
            self._autosave.put_away(finished=True)
        self.nav.reset_to(ending)

    def menu_button(self, rect: FRect) -> Widget:
        return Button(
            rect, "Menu", key="menu", hint="Rules, settings, players, leave (Esc)", on_click=self.back
        )

    def undo_button(self, rect: FRect) -> Widget:
        reason = self.match.why_no_undo()
        return Button(
            rect,
            "Undo",
            key="undo",
            shortcut=pygame.K_u,
            disabled=reason,
            on_click=self._undo,
            hint="Take back your move (U)",
        )

    def speed_button(self, rect: FRect) -> Widget:
        speed = self._settings.current.computer_speed
        faster = next((other for other in COMPUTER_SPEEDS if other > speed), min(COMPUTER_SPEEDS))
        change = partial(self._settings.change, computer_speed=faster)
        return Button(rect, f"Speed {speed:g}×", key="speed", hint="How fast computers play", on_click=change)

    def _undo(self) -> None:
        self.match.undo()
        self.nav.reset_to(self.reopened())


def computer_pause(clock: Clock, settings: LiveSettings, seconds: float) -> Tween:
    return clock.pause(seconds / settings.current.computer_speed)


class GameMenu(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave, table: GameTable) -> None:
        super().__init__(screen)
        self._settings, self._autosave, self._table = settings, autosave, table

    def build(self, area: FRect) -> Iterator[Widget]:
        screen, match = self.screen, self._table.match
        entries: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("resume", "Back to the game", self.back),
            ("rules", "Rules", lambda: screen.nav.push(Rulebook(screen, match.name))),
            ("settings", "Settings", lambda: screen.nav.replace(SettingsDialog(screen, self._settings))),
            (
                "players",
                "Hand a seat to the computer",
                lambda: screen.nav.replace(SeatsDialog(screen, self._table)),
            ),
            ("leave", "Save and leave" if match.slot else "Leave", self._ask_to_leave),
        )
        panel = centred(area.center, 420, 104 + 58 * len(entries))
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 12), "Menu", theme.TITLE, "centre")
        for key, text, action in entries:
            style = theme.PRIMARY if key == "resume" else theme.PLAIN
            yield Button(space.top(theme.BUTTON_HEIGHT, 12), text, style, key=key, on_click=action)

    def _ask_to_leave(self) -> None:
        if trouble := self._autosave.check():
            self.nav.replace(
                Confirm(
                    self.screen, "Leave without saving?", trouble, "Leave", self._leave, "Stay", loses=True
                )
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self._autosave.put_away()
        self.nav.go(ToTitle())


class SeatsDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, table: GameTable) -> None:
        super().__init__(screen)
        self._table = table
        self._levels = [seat.level for seat in table.match.seats]

    def build(self, area: FRect) -> Iterator[Widget]:
        seats = self._table.match.seats
        panel = centred(area.center, 820, 220 + 54 * len(seats))
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 0), "Who plays each seat?", theme.TITLE, "centre")
        yield Label(
            space.top(30, 16), "A player who leaves can take their seat back later.", theme.NOTE, "centre"
        )
        for index, seat in enumerate(seats):
            row = Space(space.top(42, 12))
            yield Emblem(row.left(42, 12), seat.colour)
            yield Label(row.left(230), seat.shown_name, theme.NAME)
            yield from one_of(
                row.rest, f"seat {index}", level_names(), self._levels[index], partial(self._set, index)
            )
        yield Button(
            space.bottom(theme.BUTTON_HEIGHT), "Done", theme.PRIMARY, key="done", on_click=self._apply
        )

    def _set(self, index: int, level: ComputerLevel | None) -> None:
        self._levels[index] = level

    def _apply(self) -> None:
        self._table.match.hand_over(self._levels)
        self.nav.reset_to(self._table.reopened())
