"""The frames that pages and dialogs share."""

from collections.abc import Callable

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr

DIALOG_PADDING = 32  # On the left and the right.


def page(
    area: FRect, title: str, back: Callable[[], object], beside: float = 140
) -> tuple[list[Widget], Space]:
    """A title and a Back button, and the space under them. The title leaves `beside` free on each side."""
    space = Space(_page_rect(area))
    top = space.top(56, 12)
    leave = FRect(top.x, top.y + 5, 120, theme.BUTTON_HEIGHT)
    return [
        Button(leave, tr("←  Back"), key="back", on_click=back),
        Label(top.inflate(-2 * beside, 0), title, theme.TITLE, "centre"),
    ], space


def corner(area: FRect) -> FRect:
    """The place for a button opposite a page's Back."""
    rect = _page_rect(area)
    return FRect(rect.right - 120, rect.y + 5, 120, theme.BUTTON_HEIGHT)


def beside_back(area: FRect, width: float) -> FRect:
    rect = _page_rect(area)
    return FRect(rect.x + 128, rect.y + 5, width, theme.BUTTON_HEIGHT)


def _page_rect(area: FRect) -> FRect:
    return centred(area.center, min(area.w - 64, 1240), min(area.h - 40, 760))


def dialog(
    area: FRect,
    width: float,
    height: float,
    title: str = "",
    note: str = "",
    style: theme.TextStyle = theme.TITLE,
) -> tuple[list[Widget], Space]:
    """A panel in the middle of the window, and the space under its title and note."""
    rect = centred(area.center, width, height)
    space = Space(rect.inflate(-2 * DIALOG_PADDING, -48))
    frame: list[Widget] = [Panel(rect, edge=theme.BRASS_DARK)]
    if title:
        frame.append(Label(space.top(52, 0 if note else 12), title, style, "centre"))
    if note:
        frame.append(Label(space.top(28, 14), note, theme.NOTE, "centre"))
    return frame, space


def done_button(rect: FRect, close: Callable[[], object], shortcut: int | None = None) -> Widget:
    return Button(rect, tr("Done"), theme.PRIMARY, key="done", shortcut=shortcut, on_click=close)


def sheet(area: FRect) -> tuple[Widget, Space]:
    """A dialog that nearly fills the window, and the space inside it."""
    rect = centred(area.center, min(area.w - 48, 1280), min(area.h - 32, 780))
    return Panel(rect, edge=theme.BRASS_DARK, radius=18), Space(rect.inflate(-48, -36))


def section(rect: FRect, caption: str) -> tuple[list[Widget], Space]:
    """A panel with a caption in capitals, and the space under that."""
    space = Space(rect.inflate(-44, -28))
    return [Panel(rect), Label(space.top(28, 8), caption.upper(), theme.CAPTION)], space
