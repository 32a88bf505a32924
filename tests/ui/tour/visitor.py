"""A player who knows the app only by what it shows, and the fixed world in which they play."""

import importlib
import random
import re
import time
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from unittest import mock

import numpy as np
import pygame
import pytest
from PIL import Image

import worldwise_wonders
from tests.real_folder import VARIABLE
from tests.ui.driver import Driver
from worldwise_wonders.content.code_pages import ENCODINGS

_BEGINS = datetime(2026, 3, 14, 15, 30)  # Local time, so it reads the same in every time zone.
_STEP = 0.5  # Seconds. Long enough that no click is taken for half of a double click.
_PATIENCE = 120  # Seconds.
_FOREIGN_WORD = re.compile(r'[^ \n",.]*[^\0-\x7f][^ \n",.]*')


class Visitor:
    """No time passes while a picture is being drawn, so every run sees the same frames."""

    def __init__(self, ui, folder):
        self.ui, self.folder = ui, folder
        self.seed = 0  # Of whatever the app does by chance next, such as a deal.
        self.own_words = set()  # What the visitor has typed, or put into files.
        self.on_frame = self.on_rest = lambda: None  # For whoever watches the tour.

    def usable(self, prefix=""):
        """The keys of the controls that can be used now."""
        widgets = self.ui.app.widgets()
        return [it.key for it in widgets if it.key and it.key.startswith(prefix) and not it.disabled]

    def sees(self, key):
        return key in self.ui.controls()

    def texts(self):
        return [widget.text for widget in self.ui.app.widgets() if getattr(widget, "text", "")]

    def frame(self, seconds=0.0):
        random.seed(self.seed)
        self.ui.frame(seconds)
        self.on_frame()

    def finish_drawing(self):
        app = self.ui.app
        for _ in range(100):
            app.pictures.finish()
            self.frame()
            if not (app.pictures.finish() or app.painter.put_off_work or pygame.event.peek()):
                return
        raise AssertionError("The screen is never fully drawn.")

    def wait(self, seconds=_STEP):
        for _ in range(round(seconds / _STEP)):
            self.frame(_STEP)
            self.finish_drawing()
            self.on_rest()

    def wait_for(self, *prefixes):
        """Gives the first key that begins with one of these, once there is one."""
        for _ in range(round(_PATIENCE / _STEP)):
            if found := self.usable(prefixes):
                return found[0]
            self.wait()
        raise AssertionError(f"None of {prefixes} came. The screen has {self.usable()}: {self.ui.texts()}")

    def wait_for_work(self):
        """Until the child process that makes a deck has ended."""
        deadline = time.monotonic() + _PATIENCE
        while self.sees("stop"):
            assert time.monotonic() < deadline, "The work never ends."
            time.sleep(0.02)
            self.frame()
        self._take_in()

    def click(self, *keys, button=1):
        for key in keys:
            self.click_in_haste(key, button)
            self._take_in()

    def click_in_haste(self, key, button=1):
        """Without a look at what comes of it."""
        self.wait_for(key)
        self.ui.wait_for(key)
        random.seed(self.seed)
        self.ui.click(key, button)
        self.ui.post(pygame.WINDOWLEAVE)
        self.on_frame()

    def choose(self, prefix, index):
        """Click one of a row of choices by its position, which is the same in any language."""
        self.click([key for key in self.ui.controls() if key.startswith(prefix)][index])

    def point_at(self, key):
        """For long enough that its hint shows."""
        self.ui.hover(key)
        self._take_in()

    def press(self, key):
        random.seed(self.seed)
        self.ui.press(key)
        self._take_in()

    def escape(self):
        self.press(pygame.K_ESCAPE)

    def type(self, text, *, enter=False):
        """In place of what the focused field holds."""
        self.own_words.add(text)
        self.ui.press(pygame.K_END)
        for _ in range(80):
            self.ui.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        self.ui.type(text)
        self._take_in()
        if enter:
            self.press(pygame.K_RETURN)

    def drop(self, name, text, encoding="utf-8"):
        """Write a file, and drop it on the window."""
        (path := self.folder / name).write_text(text, encoding, newline="\n")
        self.own_words |= {name, path.stem}
        if encoding != "utf-8":  # The app shows how some of its words read in each encoding.
            readings = (path.read_bytes().decode(other, "replace") for other in ENCODINGS)
            self.own_words |= {it for reading in readings for it in _FOREIGN_WORD.findall(reading)}
        self.ui.post(pygame.DROPFILE, file=str(path))
        self.ui.post(pygame.DROPCOMPLETE)
        self.frame()
        self._take_in()

    def seat(self, *names):
        """On a set-up page that has two seats. None stands for a computer."""
        if len(names) == 1:
            self.click("remove:1")
        for index, name in enumerate(names):
            if index > 1:
                self.click("add" if name else "add computer")
            elif not name:
                self.click("add computer", f"remove:{index}")
            if name:
                self.click(f"name:{index}")
                self.type(name)

    def come_back_in(self, days):
        self.ui.time += days * 24 * 3600

    def _take_in(self):
        self.finish_drawing()
        self.wait()


@contextmanager
def visiting(folder, size):
    """A visitor at the title screen, with an empty data folder inside `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as patches:
        patches.enter_context(pytest.MonkeyPatch.context()).setenv(VARIABLE, str(folder / "home"))
        _fix_chance(patches)
        # A cached face differs a little from a fresh one, and what a child process has cached is a race.
        patches.enter_context(mock.patch("worldwise_wonders.art.decks.face_worker.FaceWorker"))
        ui = Driver(size)
        _fix_date(patches, lambda: _BEGINS.timestamp() + ui.time)
        patches.callback(ui.app.close)
        visitor = Visitor(ui, folder)
        visitor.wait(1)
        yield visitor


def _fix_date(patches, now):
    class Fixed(datetime):
        @staticmethod
        def now(tz=None):
            return datetime.fromtimestamp(now(), tz)

    patches.enter_context(mock.patch("time.time", now))
    package = Path(worldwise_wonders.__file__).parent
    for file in package.rglob("*.py"):
        if "datetime.now(" in file.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
            patches.enter_context(mock.patch.object(module, "datetime", Fixed))


def _fix_chance(patches):
    """A generator that is given no seed would take one from the system."""
    seed = random.Random.seed
    patches.enter_context(
        mock.patch.object(random.Random, "seed", lambda self, a=None: seed(self, 0 if a is None else a))
    )
    patches.enter_context(mock.patch.object(Image, "effect_noise", _noise))
    patches.callback(random.setstate, random.getstate())


def _noise(size, sigma):
    """Pillow's own comes from the C library, and depends on how much has been made before."""
    levels = np.random.default_rng(0).normal(128, sigma, size[::-1])
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))
