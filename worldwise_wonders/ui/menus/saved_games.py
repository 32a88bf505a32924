"""The list of unfinished games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.saves import (
    list_saves,
)
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dates import date_of
from worldwise_wonders.ui.shared.dialogs import Confirm, tell
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.routes import ToSave
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import Games
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import labelled, listed_briefly, tr, trc

_ROWS = 6


class SavedGames(Scene):
    def __init__(self, screen: Screen, autosave: Autosave, games: Games) -> None:
        super().__init__(screen)
        self._autosave, self._games = autosave, games
        self._pages = Pages()
        self.shown()

    def shown(self) -> None:
        self.saves = list(list_saves(self.screen.notices.add).items())

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Saved games"), self.back)
        yield from frame
        shown = self._pages.of(self.saves, _ROWS)
        yield from self._pages.page_buttons(Space(space.rest).bottom(40), len(self.saves), _ROWS)
        if not self.saves:
            yield Label(space.rest, tr("No game is waiting to be finished."), theme.MOTTO, "centre")
        for index, (path, saved) in enumerate(shown):
            rect = space.top(84, 10)
            yield Panel(rect)
            row = Space(rect.inflate(-36, -16))
            go, delete = (
                centred(row.right(width).center, width, theme.BUTTON_HEIGHT) for width in (160, 110)
            )
            yield Button(
                delete, tr("Delete"), key=f"delete:{index}", on_click=partial(self._ask_to_delete, path)
            )
            yield Button(
                go,
                trc("go on with a saved game", "Continue"),
                theme.PRIMARY,
                key=f"continue:{index}",
                on_click=partial(self.nav.go, ToSave(path)),
            )
            emblems = row.right(200)
            for place, seat in enumerate(reversed(saved.seats)):
                yield Emblem(centred((emblems.right - 26 - 31 * place, emblems.centery), 28, 28), seat.colour)
            names = listed_briefly([seat.shown_name for seat in saved.seats])
            title = self._games[saved.game].title()
            yield Label(row.top(38, 0), labelled(title, names), theme.HEADING)
            yield Label(row.rest, f"{saved.summary} · {date_of(saved.saved_at)}", theme.NOTE)

    def _ask_to_delete(self, path: Path) -> None:
        delete = partial(self._delete, path)
        self.nav.push(
            Confirm(
                self.screen,
                tr("Delete this game?"),
                tr("It cannot be brought back."),
                tr("Delete"),
                delete,
                tr("Keep it"),
                loses=True,
            )
        )

    def _delete(self, path: Path) -> None:
        try:
            self._autosave.delete(path)
        except UserError as error:
            tell(self.screen, tr("That game cannot be deleted"), str(error))
        self.shown()
