"""What the tables of both games share: the menu, undo, and the pace of computer players."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from worldwise_wonders.learning.record import profiles_at
from worldwise_wonders.matches.match import Match
from worldwise_wonders.storage.profiles import shared_display
from worldwise_wonders.storage.table import ComputerLevel
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.menus.rulebook import Rulebook
from worldwise_wonders.ui.menus.settings_scene import COMPUTER_SPEEDS, SettingsDialog
from worldwise_wonders.ui.shell.app import App
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.seats import WHO_PLAYS
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.dialogs import Confirm
from worldwise_wonders.ui.widgets.layout import Space, centred


class GameTable(Scene):
    match: Match[Any, Any, Any]

    def reopened(self) -> "GameTable":
        """A table that shows the match as it stands now."""
        raise NotImplementedError

    def back(self) -> None:
        self.app.push(GameMenu(self.app, self))

    def finish(self, ending: Scene) -> None:
        """The game is over, so its save goes."""
        if self.app.autosave.match is self.match:
            self.app.autosave.put_away(finished=True)
        self.app.go_to(ending)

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
        speed = self.app.settings.computer_speed
        faster = next((other for other in COMPUTER_SPEEDS if other > speed), min(COMPUTER_SPEEDS))
        change = partial(self.app.change_settings, computer_speed=faster)
        return Button(rect, f"Speed {speed:g}×", key="speed", hint="How fast computers play", on_click=change)

    def _undo(self) -> None:
        self.match.undo()
        self.app.go_to(self.reopened())


def computer_pause(app: App, seconds: float) -> Tween:
    return app.clock.pause(seconds / app.settings.computer_speed)


def open_table(app: App, table: GameTable, path: Path | None = None) -> None:
    """Go on with the game that was saved in `path`, or start a new one in a save of its own."""
    app.autosave.keep(table.match, path)
    app.go_to(table)
    players = profiles_at(table.match, app.autosave.profiles.profile_set)
    app.borrow_settings(**shared_display(profile.display for profile in players))


class GameMenu(Scene):
    is_dialog = True

    def __init__(self, app: App, table: GameTable) -> None:
        super().__init__(app)
        self._table = table

    def build(self, area: FRect) -> Iterator[Widget]:
        app, match = self.app, self._table.match
        entries: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("resume", "Back to the game", self.back),
            ("rules", "Rules", lambda: app.push(Rulebook(app, match.name))),
            ("settings", "Settings", lambda: app.replace(SettingsDialog(app))),
            ("players", "Hand a seat to the computer", lambda: app.replace(SeatsDialog(app, self._table))),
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
        if trouble := self.app.autosave.check():
            self.app.replace(
                Confirm(self.app, "Leave without saving?", trouble, "Leave", self._leave, "Stay", loses=True)
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self.app.autosave.put_away()
        self.app.go_to(None)


class SeatsDialog(Scene):
    is_dialog = True

    def __init__(self, app: App, table: GameTable) -> None:
        super().__init__(app)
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
                row.rest, f"seat {index}", WHO_PLAYS, self._levels[index], partial(self._set, index)
            )
        yield Button(
            space.bottom(theme.BUTTON_HEIGHT), "Done", theme.PRIMARY, key="done", on_click=self._apply
        )

    def _set(self, index: int, level: ComputerLevel | None) -> None:
        self._levels[index] = level

    def _apply(self) -> None:
        self._table.match.hand_over(self._levels)
        self.app.go_to(self._table.reopened())
