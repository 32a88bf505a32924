"""A scene is a page of the window, or a dialog over one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.shell.controls import Controls
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.phones import Phones
from worldwise_wonders.ui.shell.routes import Route
from worldwise_wonders.ui.shell.sounds import Sounds
from worldwise_wonders.ui.shell.voice import Voice
from worldwise_wonders.ui.widgets.base import Widget


class Navigator(Protocol):
    """Moves between scenes. They form a stack, with the title screen at the bottom."""

    @property
    def top(self) -> "Scene": ...

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def replace(self, scene: "Scene") -> None: ...

    def reset_to(self, scene: "Scene") -> None:
        """Leave everything but the title screen, and show `scene` over that."""

    def go(self, route: Route) -> None:
        """Go to another area of the window."""


@dataclass
class Screen(Graphics):
    """What every scene needs for drawing and input.

    A scene that also needs the settings, the profiles or the autosave takes them as arguments.
    """

    clock: Clock
    controls: Controls
    sounds: Sounds
    notices: Notices
    nav: Navigator
    voice: Voice
    phones: Phones


class Overlay(Protocol):
    """Lies over a scene that knows nothing of it, as a lesson's owl does."""

    words: str  # Read aloud after the scene's own.

    def annotate(self, top: "Scene", widgets: list[Widget]) -> list[Widget]: ...


class Scene:
    is_dialog = False
    refuses_files = False  # True if opening a dropped file would interrupt a game or other work.

    def __init__(self, screen: Screen) -> None:
        self.screen, self.nav = screen, screen.nav
        self.focus = ""  # The key of the widget that has the keyboard focus.
        self.overlay: Overlay | None = None

    def build(self, area: FRect) -> Iterable[Widget]:
        """Describe the screen, back to front. Changes no game state."""
        raise NotImplementedError

    def seen(self, area: FRect) -> list[Widget]:
        """What is on the screen while this scene is on top."""
        widgets = list(self.build(area))
        return self.overlay.annotate(self, widgets) if self.overlay else widgets

    def heard(self) -> str:
        return f"{self.speech()}\n{self.overlay.words}".strip() if self.overlay else self.speech()

    def first_focus(self) -> str:
        """The key of the widget that the first arrow or Tab focuses. Empty for the first widget."""
        return ""

    def reads_aloud(self) -> bool:
        """Whether the voice speaks unasked, here and in the dialogs over this scene."""
        return False

    def speech(self) -> str:
        """What the voice reads, whenever this changes. It must tell no more than the screen shows."""
        return ""

    def welcomes_phones(self) -> bool:
        """Whether phones may move, and see the game as it stands. Not while anything is held back."""
        return False

    def follow_phones(self) -> None:
        """Called when a phone has made a move."""

    def follow_language(self) -> None:
        """Called when the language has changed. A scene that keeps words must make them again."""

    def shown(self) -> None:
        """Called when this scene is on top again."""

    def update(self) -> None:
        """Called before each frame, while this scene is on top."""

    def back(self) -> None:
        """What Escape does."""
        self.nav.pop()
