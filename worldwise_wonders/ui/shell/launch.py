"""Opens the window and runs the game in it. An error never takes a game with it."""

from collections.abc import Callable

import pygame

from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.ui.menus.title import Title
from worldwise_wonders.ui.shell.app import App, open_window

FRAMES_A_SECOND = 60


def launch(begin: Callable[[App], object] | None = None) -> None:
    """`begin` can go straight to a table."""
    app = App(open_window())
    try:
        app.push(Title(app))
        if begin:
            begin(app)
        run(app)
    finally:
        app.close()


def run(app: App) -> None:
    pace = pygame.Clock()
    guarded_frame(app, [])
    while app.running:
        events = pygame.event.get()
        if events or app.moving:
            guarded_frame(app, events)
        pace.tick(FRAMES_A_SECOND)


def guarded_frame(app: App, events: list[pygame.Event]) -> None:
    try:
        app.frame(events)
    except Exception as error:
        message = explain(error)
        if app.autosave.match:
            safe = app.autosave.put_away()
            message += " Your game is saved." if safe else " Your latest moves could not be saved."
        app.go_to(None)
        app.notices.repeat(message)
        try:
            app.frame([])
        except Exception:  # Not even the title screen can be shown.
            raise UserError(message) from error
