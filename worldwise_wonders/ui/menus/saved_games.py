"""The list of unfinished games, and going on with one."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.saves import (
    Listed,
    SavedGame,
    SavedWorldWise,
    keep_original,
    list_saves,
    read_save,
)
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.app import App
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable, open_table
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.dialogs import Confirm, tell
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import listed_briefly

_ROWS = 6


def game_title(saved: Listed) -> str:
    return "WorldWise" if saved.is_worldwise else "Wonders of the World"


def _date(seconds: float | None) -> str:
    if seconds is None:
        return "date unknown"
    return time.strftime("%d %B %Y, %H:%M", time.localtime(seconds)).lstrip("0")


def resume(app: App, path: Path) -> None:
    try:
        # Read afresh: another window may have played on since the list was made.
        saved = read_save(path)
        if saved is None:
            raise UserError("It has been finished or deleted in another window.")
        table = _table_for(app, saved)
        if not table.match.replayed:
            aside = keep_original(path)
            app.notices.add(
                "This game goes on where it stood, but its log and review begin here. "
                f"The save as it was has been set aside as {aside}"
            )
    except UserError as error:
        tell(app, "That game cannot be opened", str(error))
        return
    open_table(app, table, path)


def _table_for(app: App, saved: SavedGame) -> GameTable:
    if isinstance(saved, SavedWorldWise):
        from worldwise_wonders.matches.worldwise import WorldWiseMatch
        from worldwise_wonders.ui.worldwise.table import Table

        return Table(app, WorldWiseMatch.restored(saved), resumed=True)
    from worldwise_wonders.matches.wonders import WondersMatch
    from worldwise_wonders.ui.wonders.table import WondersTable

    return WondersTable(app, WondersMatch.restored(saved))


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages()
        self.shown()

    def shown(self) -> None:
        self.saves = list(list_saves(self.app.notices.add).items())

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, "Saved games", self.back)
        yield from frame
        shown = self._pages.of(self.saves, _ROWS)
        yield from self._pages.turner(Space(space.rest).bottom(40), len(self.saves), _ROWS)
        if not self.saves:
            yield Label(space.rest, "No game is waiting to be finished.", theme.MOTTO, "centre")
        for index, (path, saved) in enumerate(shown):
            rect = space.top(84, 10)
            yield Panel(rect)
            row = Space(rect.inflate(-36, -16))
            go, delete = (
                centred(row.right(width).center, width, theme.BUTTON_HEIGHT) for width in (160, 110)
            )
            yield Button(delete, "Delete", key=f"delete:{index}", on_click=partial(self._ask_to_delete, path))
            yield Button(
                go,
                "Continue",
                theme.PRIMARY,
                key=f"continue:{index}",
                on_click=partial(resume, self.app, path),
            )
            emblems = row.right(200)
            for place, seat in enumerate(reversed(saved.seats)):
                yield Emblem(centred((emblems.right - 26 - 31 * place, emblems.centery), 28, 28), seat.colour)
            names = listed_briefly([seat.shown_name for seat in saved.seats])
            yield Label(row.top(38, 0), f"{game_title(saved)}: {names}", theme.HEADING)
            yield Label(row.rest, f"{saved.summary} · {_date(saved.saved_at)}", theme.NOTE)

    def _ask_to_delete(self, path: Path) -> None:
        delete = partial(self._delete, path)
        self.app.push(
            Confirm(
                self.app,
                "Delete this game?",
                "It cannot be brought back.",
                "Delete",
                delete,
                "Keep it",
                loses=True,
            )
        )

    def _delete(self, path: Path) -> None:
        try:
            self.app.autosave.delete(path)
        except UserError as error:
            tell(self.app, "That game cannot be deleted", str(error))
        self.shown()
