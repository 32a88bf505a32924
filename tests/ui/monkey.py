"""Seeded random input for every screen. For a long run: python -m tests.ui.monkey EVENTS [SEED]"""

import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest import mock

import pygame
import shapely

from tests.headless import headless
from tests.matches.tables import engine, force_at_random
from tests.ui.driver import Driver
from tests.ui.learner import steps
from worldwise_wonders.ui.menus.title import Title
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable

KEYS = [
    getattr(pygame, f"K_{name}") for name in ("TAB", "RETURN", "SPACE", "LEFT", "RIGHT", "UP", "DOWN")
] * 3
KEYS += [pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END, *map(ord, "123456adlnprstuw")]
TEXTS = [
    "a",
    "Spain",
    "Łucja",
    "8,849 m",
    " ",
    "../..",
    "=1+1",
    "\u200d",
    "日本",
    "مصر",
    "🌍",
    "W" * 70,
    "\0\n",
    "-1e999",
]
SIZES = [(1024, 640), (1024, 640), (1280, 720), (1100, 900), (1500, 640)]
# These lead out of a game, so they are chosen less often: games should get to their ends.
WAYS_OUT = ("back", "menu", "leave", "quit", "undo", "rules", "settings", "remove", "pause", "hand", "end")
ESCAPE_KEYS = ("notice:ok", "leave", "yes")


class Monkey:
    def __init__(self, ui, seed, files=()):
        """With `files` to drop on the window, it also skips ahead to screens that chance seldom reaches."""
        self.ui, self.chance, self.files = ui, random.Random(seed), files
        random.seed(seed)  # The games deal from this.
        self.events = 0
        self.screens = Counter()

    def run(self, events):
        goal = self.events + events
        while self.events < goal:
            for _ in range(self.chance.randint(1, 8)):
                self._act()
            self.ui.frame(self.chance.choice((0.016, 0.016, 0.1, 0.3, 2.5)))
            self.screens[type(self.ui.scene).__name__] += 1
            if self.chance.random() < 0.006:
                self._check_that_the_game_can_go_on()
            if self.chance.random() < (0.004 if self.ui.app.autosave.match else 0.012):
                if self.files and self.chance.random() < 0.3:
                    self._skip_ahead()
                else:
                    self.walk_to_the_title()

    def _skip_ahead(self):
        ui = self.ui
        if match := ui.app.autosave.match:
            table = next(scene for scene in ui.app.scenes if isinstance(scene, GameTable))
            while not engine(match).outcome:
                force_at_random(match, self.chance)
            ui.show(table.reopened())
            return
        self.walk_to_the_title()
        if self.chance.random() < 0.7:
            self.drop(self.chance.choice(self.files), and_wait=self.chance.random() < 0.6)
        else:
            ui.app.notices.waiting.clear()
            ui.click(self.chance.choice(("teach:worldwise", "teach:wonders")))
            for _, key in steps(ui):
                ui.click(key)

    def drop(self, file, and_wait):
        ui = self.ui
        self._post(pygame.DROPFILE, file=str(file))
        self._post(pygame.DROPCOMPLETE)
        ui.frame()
        if hasattr(ui.scene, "maker") and and_wait:
            ui.press(pygame.K_RETURN)
            if maker := getattr(ui.scene, "maker", None):
                maker.wait()
                ui.frame()

    def walk_to_the_title(self):
        """No screen is a trap: Escape and the menu's way out always lead back."""
        ui = self.ui
        for _ in range(40):
            if isinstance(ui.scene, Title):
                return
            if way_out := next((key for key in ESCAPE_KEYS if key in ui.controls()), None):
                ui.click(way_out)
            else:
                ui.press(pygame.K_ESCAPE)
            ui.app.pictures.finish()
            ui.frame(1)
        raise AssertionError(f"Stuck on {type(ui.scene).__name__}")

    def _check_that_the_game_can_go_on(self):
        ui = self.ui
        for _ in range(300):
            ui.app.pictures.finish()
            phones_were_ready = ui.app.phones.are_ready
            ui.frame()
            if not (phones_were_ready and ui.app.phones.are_ready):
                time.sleep(0.05)  # Their map is drawn on a thread of its own.
            # A finished picture wakes the window, and may call for another.
            elif not ui.app.pictures.finish() and not pygame.event.peek():
                break
        else:
            raise AssertionError("The pictures are never finished")
        if isinstance(ui.scene, GameTable) and not ui.app.moving:
            moves = (
                "card:",
                "play",
                "hint",
                "deck",
                "pass",
                "stand",
                "keep",
                "space:",
                "go",
                "coach",
                "study",
                "question:",
                "give up",
                "continue",
                "reveal",
                "finish",
                "close",
            )
            assert [w for w in ui.app.widgets() if w.key.startswith(moves) and not w.disabled], (
                "Nobody can move"
            )

    def _post(self, kind, **fields):
        self.events += 1
        self.ui.post(kind, **fields)

    def _anywhere(self):
        width, height = self.ui.app.painter.size
        return self.chance.randint(-5, width + 5), self.chance.randint(-5, height + 5)

    def _on_a_control(self):
        controls = [widget for widget in self.ui.app.widgets() if widget.key]
        if not controls:
            return self._anywhere()
        weights = [
            0.05 if w.key.startswith(WAYS_OUT) or w.disabled else 4 if w.shortcut else 1 for w in controls
        ]
        rect = self.chance.choices(controls, weights)[0].rect
        return self.ui.app.painter.px_point(
            (rect.x + rect.w * self.chance.random(), rect.y + rect.h * self.chance.random())
        )

    def _act(self):
        chance = self.chance
        roll = chance.random()
        if roll < 0.6:
            start = self._on_a_control() if roll < 0.5 else self._anywhere()
            end = start if chance.random() < 0.85 else self._anywhere()
            button = chance.choice((1,) * 12 + (2, 3))
            self._post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
            if end != start:
                for share in (0.3, 0.7, 1):
                    self._post(pygame.MOUSEMOTION, pos=tuple(pygame.Vector2(start).lerp(end, share)))
            if chance.random() < 0.97:
                self._post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        elif roll < 0.7:
            self._post(pygame.MOUSEMOTION, pos=self._anywhere())
        elif roll < 0.91:
            key = pygame.K_ESCAPE if roll < 0.705 else chance.choice(KEYS)
            self._post(
                pygame.KEYDOWN, key=key, mod=chance.choice((0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
            )
        elif roll < 0.96:
            self._post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
        elif roll < 0.999:
            self._post(pygame.MOUSEWHEEL, y=chance.choice((-3, -1, 1, 1, 20)))
        else:
            self.events += 1
            self.ui.app.window.size = chance.choice(SIZES)


def files_to_drop(folder):
    wards = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": shapely.box(x, 0, x + 1, 1).__geo_interface__,
        }
        for x, name in enumerate("ABCDEF")
    ]
    (folder / "wards.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": wards}))
    (folder / "junk.zip").write_bytes(b"PK no zip")
    (folder / "faulty.csv").write_text("Wonder,Country\nA bridge,Atlantis\n")
    (folder / "quiz.csv").write_text("Question,Answer,Wrong\nPorto?,Portugal\nA bend?,Meander,Tor\n2+2?,4")
    packs = sorted((Path(__file__).parents[1] / "content" / "samples").glob("*.csv"))
    return [*sorted(folder.iterdir()), *packs, folder]


def scenes_under(kind):
    return {name for sub in kind.__subclasses__() for name in scenes_under(sub) or [sub.__name__]}


def main(events, seed=1):
    import psutil

    with headless(), tempfile.TemporaryDirectory() as downloads:
        monkey, started = Monkey(Driver(), seed, files_to_drop(Path(downloads))), time.monotonic()
        monkey.drop(Path(downloads, "wards.geojson"), and_wait=True)  # Chance seldom gets to a map's report.
        with mock.patch("worldwise_wonders.ui.shell.file_manager.start_system_program"):
            for _ in range(20):
                monkey.run(events // 20)
                memory, seconds = psutil.Process().memory_info().rss / 1e6, time.monotonic() - started
                print(f"{monkey.events:>9,} events  {memory:.0f} MB  {seconds:.0f} s", flush=True)
        monkey.ui.app.close()
    print("Frames on each screen:", dict(monkey.screens.most_common()))
    print("Loaded but never shown:", sorted(scenes_under(Scene) - set(monkey.screens)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
