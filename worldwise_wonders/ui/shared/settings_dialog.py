"""The settings dialog. A change takes effect, and is stored, at once."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.language_dialog import LanguageDialog, language_button
from worldwise_wonders.ui.shell.keys import FULL_SCREEN_KEY
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.choices import off_on, one_of, setting, stepper
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.progress import percentage
from worldwise_wonders.words import tr, trc

COMPUTER_SPEEDS = (1.0, 2.0, 4.0)


def setting_rows() -> tuple[tuple[str, str, Mapping[Any, str]], ...]:
    """Each is a field of `Settings`, its title, and the label of each value."""
    text_sizes = {False: trc("text size", "Normal"), True: trc("text size", "Larger")}
    animation_speeds = {0.6: trc("speed", "Slow"), 1.0: trc("speed", "Normal"), 1.8: trc("speed", "Quick")}
    computer_speeds = trc("speed", "Calm"), trc("speed", "Brisk"), trc("speed", "Fast")
    return (
        ("larger_text", trc("setting", "Text"), text_sizes),
        ("reduced_motion", tr("Reduced motion"), off_on()),
        ("animation_speed", tr("Animation speed"), animation_speeds),
        ("computer_speed", tr("Computer players"), dict(zip(COMPUTER_SPEEDS, computer_speeds, strict=True))),
        ("full_screen", tr("Full screen ({shortcut})", shortcut=FULL_SCREEN_KEY), off_on()),
    )


class SettingsDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, settings: LiveSettings) -> None:
        super().__init__(screen)
        self._settings = settings

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = dialog(area, 720, 563, tr("Settings"))
        yield from frame
        rect = yield from setting(space, tr("Language"), label_width=260)
        yield from language_button(rect, lambda: self.nav.push(LanguageDialog(self.screen, self._settings)))
        for name, title, labels in setting_rows():
            rect = yield from setting(space, title, label_width=260)
            yield from one_of(
                rect, name, labels, getattr(self._settings.current, name), partial(self._set, name)
            )
        rect = yield from setting(space, tr("Volume"), label_width=260)
        volume = round(self._settings.current.volume, -1)
        yield from stepper(
            rect, "volume", volume, range(0, 101, 10), self._set_volume, percentage(volume / 100)
        )
        yield done_button(space.bottom(theme.BUTTON_HEIGHT), self.back)

    def _set(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.screen.sounds.play("right")
