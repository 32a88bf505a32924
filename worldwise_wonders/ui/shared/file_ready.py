"""Says that the window has made a file, and offers to open it."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shell.file_manager import show_path
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import columns
from worldwise_wonders.words import tr


class FileReady(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, path: Path, title: str, notes: Sequence[str] = ()) -> None:
        super().__init__(screen)
        self.path, self._title, self._text = path, title, "\n".join(notes)

    def build(self, area: FRect) -> Iterator[Widget]:
        height = min(340, self.screen.painter.text_height(self._text, theme.BODY, 696))
        frame, space = dialog(area, 760, height + 250, self._title, style=theme.HEADING)
        yield from frame
        done, folder, opened = columns(space.bottom(theme.BUTTON_HEIGHT, 14), 3, 12)
        yield Label(space.bottom(52), str(self.path), theme.NOTE, "centre", wrap=True)
        yield Label(space.rest, self._text, theme.BODY, "centre", wrap=True)
        yield Button(done, tr("Done"), key="done", on_click=self.back)
        yield Button(folder, tr("Open folder"), key="folder", on_click=partial(self._show, self.path.parent))
        yield Button(
            opened,
            tr("Open it"),
            theme.PRIMARY,
            key="open",
            shortcut=pygame.K_RETURN,
            on_click=partial(self._show, self.path),
        )

    def _show(self, path: Path) -> None:
        attempt(self.screen, partial(show_path, path))
