"""The field in which an answer is typed, with its button."""

from collections.abc import Callable, Iterator

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import tr, trc


def answer_row(
    rect: FRect,
    typed: Typed,
    placeholder: str,
    submit: Callable[[], object],
    *,
    button_width: float,
    on_enter: Callable[[], object] | None = None,
) -> Iterator[Widget]:
    """For an ivory card. Enter does what the button does, unless `on_enter` is given."""
    row = Space(rect)
    button = row.right(button_width)
    yield TextField(row.rest, typed, placeholder, on_enter or submit, key="answer")
    yield Button(
        button,
        trc("give an answer", "Answer"),
        theme.PRIMARY,
        key="submit",
        disabled=None if typed.text.strip() else tr("Type an answer first."),
        disabled_style=theme.DISABLED_ON_PAPER,
        on_click=submit,
    )
