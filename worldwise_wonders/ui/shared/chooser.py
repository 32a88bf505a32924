"""Picking one of a list that may be long."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.storage.profiles import Profile
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import alphabetical, tr

_ROWS = 6


@dataclass(frozen=True)
class ListItem:
    id: str  # Part of its button's key. In a list of profiles, the option that is no profile has an empty id.
    text: str
    pick: Callable[[], object]
    colour: str | None = None
    disabled: str | None = None
    chosen: bool = False


def _row(rect: FRect, option: ListItem) -> Iterator[Widget]:
    style = theme.CHOSEN if option.chosen else theme.PLAIN
    yield Button(rect, "", style, key=f"pick:{option.id}", disabled=option.disabled, on_click=option.pick)
    row = Space(rect.inflate(-24, -16))
    if option.colour:
        yield Emblem(row.left(row.rest.h, 10), option.colour)
    ink = theme.DISABLED.text if option.disabled else style.text
    yield Label(row.rest, option.text, theme.STRONG.coloured(ink), "left" if option.colour else "centre")


class Chooser(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, title: str, options: Sequence[ListItem]) -> None:
        super().__init__(screen)
        self._title, self._options, self._pages = title, options, Pages()

    def build(self, area: FRect) -> Iterator[Widget]:
        count = len(self._options)
        across = 1 if count <= _ROWS else 2
        each = across * _ROWS
        height = 182 + 58 * min(_ROWS, -(-count // across)) + 52 * (count > each)
        frame, space = dialog(area, 160 + 300 * across, height, self._title, style=theme.HEADING)
        yield from frame
        cancel = space.bottom(theme.BUTTON_HEIGHT, 12)
        shown = self._pages.of(self._options, each)
        for first in range(0, len(shown), across):
            for cell, option in zip(columns(space.top(50), across), shown[first:], strict=False):
                yield from _row(cell, replace(option, pick=partial(self._pick, option)))
        yield from self._pages.page_buttons(space.bottom(40), count, each)
        yield Button(cancel, tr("Cancel"), theme.QUIET, key="cancel", on_click=self.back)

    def _pick(self, option: ListItem) -> None:
        self.nav.pop()
        option.pick()


def by_name(profiles: Sequence[Profile]) -> list[Profile]:
    return sorted(profiles, key=lambda profile: alphabetical(profile.name))


def profile_options(profiles: Sequence[Profile], pick: Callable[[Profile], object]) -> list[ListItem]:
    return [
        ListItem(profile.name, shown_name(profile.name), partial(pick, profile), profile.colour)
        for profile in by_name(profiles)
    ]
