"""Small dialogs that ask for confirmation or show a message."""

from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import columns
from worldwise_wonders.words import tr


class Confirm(Scene):
    """A message with a `yes` button, which calls `then`, and a `no` button."""

    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        title: str,
        text: str,
        yes: str,
        then: Callable[[], object],
        no: str | None = None,
        *,
        loses: bool = False,
    ) -> None:
        """`no` is "Cancel" by default, and an empty one leaves its button out.

        `loses` says that `then` destroys something. Enter then presses `no`, to be safe.
        """
        super().__init__(screen)
        self._loses = loses
        self.title, self.text, self._yes, self._then = title, text, yes, then
        self._no = tr("Cancel") if no is None else no

    def build(self, area: FRect) -> Iterator[Widget]:
        height = min(400, self.screen.painter.text_height(self.text, theme.BODY, 556))
        frame, space = dialog(area, 620, height + 194, self.title, style=theme.HEADING)
        yield from frame
        buttons = columns(space.bottom(theme.BUTTON_HEIGHT, 18), 2 if self._no else 1, 12)
        yield Label(space.rest, self.text, theme.BODY, "centre", wrap=True)
        no = Button(buttons[0], self._no, key="no", on_click=self.back)
        yes = Button(buttons[-1], self._yes, theme.ALARM, key="yes", on_click=self._agree)
        default = no if self._loses else yes
        default.style, default.shortcut = theme.PRIMARY, pygame.K_RETURN
        yield from (no, yes) if self._no else (yes,)

    def _agree(self) -> None:
        self.nav.pop()
        self._then()


def tell(screen: Screen, title: str, text: str) -> None:
    screen.nav.push(Confirm(screen, title, text, tr("OK"), lambda: None, no=""))


def attempt(screen: Screen, action: Callable[[], object]) -> None:
    """Run `action`, and show any `UserError` in a dialog."""
    try:
        action()
    except UserError as error:
        tell(screen, tr("That did not work"), str(error))
