"""The menu of a game in progress."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN, HandOver
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.storage.table import ComputerLevel
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shared.settings_dialog import SettingsDialog
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.seats import level_names
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr


class GameMenu(Scene):
    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        autosave: Autosave,
        match: AnyMatch,
        hand_over: Callable[[HandOver], object],
    ) -> None:
        super().__init__(screen)
        self._settings, self._autosave, self._match, self._hand_over = settings, autosave, match, hand_over

    def build(self, area: FRect) -> Iterator[Widget]:
        screen, match = self.screen, self._match
        refusal = match.refusal(SCREEN, HandOver(tuple(seat.level for seat in match.seats)))
        entries: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("resume", tr("Back to the game"), self.back),
            ("rules", tr("Rules"), lambda: screen.nav.push(Rulebook(screen, match.name))),
            ("settings", tr("Settings"), lambda: screen.nav.replace(SettingsDialog(screen, self._settings))),
            (
                "players",
                tr("Hand a seat to the computer"),
                lambda: screen.nav.replace(SeatsDialog(screen, match, self._hand_over)),
            ),
            ("leave", tr("Save and leave") if match.slot else tr("Leave"), self._ask_to_leave),
        )
        panel = centred(area.center, 420, 104 + 58 * len(entries))
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 12), tr("Menu"), theme.TITLE, "centre")
        for key, text, action in entries:
            style = theme.PRIMARY if key == "resume" else theme.PLAIN
            reason = refusal.text if refusal and key == "players" else None
            yield Button(
                space.top(theme.BUTTON_HEIGHT, 12), text, style, key=key, disabled=reason, on_click=action
            )

    def _ask_to_leave(self) -> None:
        if trouble := self._autosave.check():
            self.nav.replace(
                Confirm(
                    self.screen,
                    tr("Leave without saving?"),
                    trouble,
                    tr("Leave"),
                    self._leave,
                    tr("Stay"),
                    loses=True,
                )
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self._autosave.put_away()
        self.nav.go(ToTitle())


class SeatsDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, match: AnyMatch, hand_over: Callable[[HandOver], object]) -> None:
        super().__init__(screen)
        self._seats, self._hand_over = match.seats, hand_over
        self._levels = [seat.level for seat in match.seats]

    def build(self, area: FRect) -> Iterator[Widget]:
        seats = self._seats
        panel = centred(area.center, 820, 220 + 54 * len(seats))
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 0), tr("Who plays each seat?"), theme.TITLE, "centre")
        yield Label(
            space.top(30, 16), tr("A player who leaves can take their seat back later."), theme.NOTE, "centre"
        )
        for index, seat in enumerate(seats):
            row = Space(space.top(42, 12))
            yield Emblem(row.left(42, 12), seat.colour)
            yield Label(row.left(230), seat.shown_name, theme.NAME)
            # Not a message: the keys of the choices.
            yield from one_of(
                row.rest, f"seat {index}", level_names(), self._levels[index], partial(self._set, index)
            )
        yield Button(
            space.bottom(theme.BUTTON_HEIGHT), tr("Done"), theme.PRIMARY, key="done", on_click=self._apply
        )

    def _set(self, index: int, level: ComputerLevel | None) -> None:
        self._levels[index] = level

    def _apply(self) -> None:
        self._hand_over(HandOver(tuple(self._levels)))
