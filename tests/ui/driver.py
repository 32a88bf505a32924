"""Plays the real app through pygame's event queue, on a clock that the caller moves."""

import pygame

from worldwise_wonders.games import GAMES
from worldwise_wonders.ui.loop.app import App
from worldwise_wonders.ui.loop.window import open_window
from worldwise_wonders.ui.shell.phones import Listening
from worldwise_wonders.ui.shell.routes import ToTitle


class Driver:
    def __init__(self, size=(1024, 640), games=GAMES):
        self.time = 0.0
        self.app = App(open_window(size), games, lambda: self.time)
        self.app.phones.listening = Listening("127.0.0.1", 0)
        self.said = []
        self.app.voice.say = self.said.append  # A real voice would keep computers waiting in real time.
        self.app.go(ToTitle())
        pygame.event.clear()
        self.frame()

    @property
    def scene(self):
        return self.app.scene

    def frame(self, seconds=0.0):
        self.time += seconds
        self.app.frame(pygame.event.get())

    def settle(self):
        """Let every movement, wait and picture finish."""
        for _ in range(300):
            self.app.pictures.finish()
            self.frame(1)
            if not self.app.pictures.finish() and not self.app.moving and not pygame.event.peek():
                return
        raise AssertionError("The screen never came to rest.")

    def show(self, scene):
        self.app.stack.reset_to(scene) if scene else self.app.go(ToTitle())
        self.frame()
        return scene

    def table(self, match):
        """The table scene of a match, not yet shown."""
        return self.app.router.table(match)

    def open_table(self, table):
        """Show a table, and save its match from now on."""
        self.app.router.open_table(table.match, table)

    def controls(self):
        return [widget.key for widget in self.app.widgets() if widget.key]

    def widget(self, key):
        found = [widget for widget in self.app.widgets() if widget.key == key]
        assert len(found) == 1, f"{key!r} is not once among {self.controls()}"
        return found[0]

    def texts(self):
        fields = ("text", "headline", "advice")
        return " | ".join(getattr(w, name) for w in self.app.widgets() for name in fields if hasattr(w, name))

    def point_on(self, key):
        """A pixel at which nothing covers the widget."""
        rect = self.widget(key).rect
        widgets = [widget for widget in reversed(self.app.widgets()) if widget.key]
        for share in (0.5, 0.3, 0.2, 0.12, 0.06, 0.9):
            point = pygame.Vector2(rect.x + rect.w * share, rect.y + rect.h * 0.4)
            if next((widget.key for widget in widgets if widget.contains(point)), None) == key:
                assert self.app.painter.area.collidepoint(point), f"{key!r} is off the screen"
                return self.app.painter.px_point(point)
        raise AssertionError(f"{key!r} is covered")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def hover(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.point_on(key))
        self.frame()

    def wait_for(self, key):
        """A person sees a card arrive before they aim at it."""
        if self.app.controls.is_too_new(self.widget(key), self.scene):
            self.frame(0.5)

    def click(self, key, button=1):
        self.wait_for(key)
        self.click_at(self.point_on(key), button)

    def click_at(self, pixel, button=1):
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frame()

    def drag(self, key, to):
        self.wait_for(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point_on(key), button=1)
        self.post(pygame.MOUSEMOTION, pos=to)
        self.frame()
        self.post(pygame.MOUSEBUTTONUP, pos=to, button=1)
        self.frame()

    def press(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.frame()

    def type(self, text):
        for char in text:
            self.post(pygame.KEYDOWN, key=ord(char.lower()[0]), mod=0)
            self.post(pygame.TEXTINPUT, text=char)
        self.frame()

    def resize(self, size):
        self.app.window.size = size
        self.frame()

    def save_picture(self, path):
        pygame.image.save(self.app.painter.compositor.screen, path)
