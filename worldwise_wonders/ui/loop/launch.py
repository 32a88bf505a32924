"""Opens the window and runs the game in it. An error never takes a game with it."""

import pygame

from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.ui.loop.app import App
from worldwise_wonders.ui.loop.window import open_window
from worldwise_wonders.ui.shell.phones import Listening
from worldwise_wonders.ui.shell.routes import Route, ToTitle
from worldwise_wonders.ui.shell.window_entry import Games
from worldwise_wonders.words import tr

FRAMES_A_SECOND = 60


def launch(games: Games, *routes: Route, listening: Listening | None = None) -> None:
    """Opens on the title screen, or where `routes` lead."""
    app = App(open_window(), games)
    try:
        app.phones.listening = listening or Listening()
        for route in (ToTitle(), *routes):
            app.go(route)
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
            message += " " + (
                tr("Your game is saved.") if safe else tr("Your latest moves could not be saved.")
            )
        app.go(ToTitle())
        app.notices.repeat(message)
        try:
            app.frame([])
        except Exception:  # Not even the title screen can be shown.
            raise UserError(message) from error
