"""The settings, each in force and remembered as soon as it is changed."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.keys import FULL_SCREEN_KEY
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import OFF_ON, one_of, setting, stepper
from worldwise_wonders.ui.widgets.layout import Space, centred

COMPUTER_SPEEDS = {1.0: "Calm", 2.0: "Brisk", 4.0: "Fast"}

ROWS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("larger_text", "Text", {False: "Normal", True: "Larger"}),
    ("reduced_motion", "Reduced motion", OFF_ON),
    ("animation_speed", "Animation speed", {0.6: "Slow", 1.0: "Normal", 1.8: "Quick"}),
    ("computer_speed", "Computer players", COMPUTER_SPEEDS),
    ("full_screen", f"Full screen ({FULL_SCREEN_KEY})", OFF_ON),
)


class SettingsDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, settings: LiveSettings) -> None:
        super().__init__(screen)
        self._settings = settings

    def build(self, area: FRect) -> Iterator[Widget]:
        panel = centred(area.center, 720, 510)
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -48))
        yield Label(space.top(52, 16), "Settings", theme.TITLE, "centre")
        for name, title, labels in ROWS:
            words, rect = setting(space, title, label_width=260)
            yield from words
            yield from one_of(
                rect, name, labels, getattr(self._settings.current, name), partial(self._set, name)
            )
        words, rect = setting(space, "Volume", label_width=260)
        yield from words
        volume = round(self._settings.current.volume, -1)
        yield from stepper(rect, "volume", volume, range(0, 101, 10), self._set_volume, "%")
        yield Button(space.bottom(theme.BUTTON_HEIGHT), "Done", theme.PRIMARY, key="done", on_click=self.back)

    def _set(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.screen.sounds.play("right")
