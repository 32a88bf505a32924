"""Choosing the language, and that of the places' names."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.art.text.fonts import undrawable
from worldwise_wonders.content.languages import (
    id_for,
    load_language,
    name_for,
    names_codes,
    own_name,
    translated_codes,
)
from worldwise_wonders.content.names import fold
from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.dialogs import tell
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import alphabetical, current, isolated, tr

_ACROSS, _ROWS = 3, 5


def language_button(rect: FRect, open_dialog: Callable[[], object]) -> Iterator[Widget]:
    """With a globe, so that it can be found by someone who cannot read the screen."""
    yield Button(rect, "", key="language", hint=tr("Language"), on_click=open_dialog)
    row = Space(rect.inflate(-24, 0))
    globe = centred(row.left(22, 8).center, 22, 22)
    yield Drawing(globe, partial(_draw_globe, globe))
    yield Label(row.rest, own_name(current().code), theme.STRONG, "centre")


def _draw_globe(rect: FRect, painter: Painter, _: Look) -> None:
    painter.circle(rect, theme.BRASS_LIGHT, 1.6)
    painter.ring(centred(rect.center, 10, rect.h), theme.BRASS_LIGHT, 5, 1.4)
    for drop in (-4, 4):
        painter.bar(centred((rect.centerx, rect.centery + drop), rect.w - 3, 1.4), theme.BRASS_LIGHT)


class LanguageDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, settings: LiveSettings) -> None:
        super().__init__(screen)
        self._settings, self._codes = settings, translated_codes()

    def build(self, area: FRect) -> Iterator[Widget]:
        spoken, across = current(), 2 if len(self._codes) <= 8 else 4
        lines = [self._codes[first:][:across] for first in range(0, len(self._codes), across)]
        frame, space = dialog(area, 320 + 130 * across, 304 + 62 * len(lines), tr("Language"))
        yield from frame
        for line in lines:
            for cell, code in zip(columns(space.top(54), across), line, strict=False):
                style, choose = (
                    theme.CHOSEN if code == spoken.code else theme.PLAIN,
                    partial(self._choose, code),
                )
                yield Button(cell, own_name(code), style, theme.LEAD, key=f"language:{code}", on_click=choose)
        space.top(0, 10)
        names = tr("Names of places: {language}  →", language=name_for(spoken.names_code, spoken))
        yield Button(space.top(theme.BUTTON_HEIGHT, 8), names, key="names", on_click=self._ask_for_names)
        note = tr("The translations were written by an AI model. No person has checked them.")
        yield Label(space.top(48, 0), note, theme.NOTE, "centre", wrap=True)
        yield done_button(space.bottom(theme.BUTTON_HEIGHT), self.back)

    def _ask_for_names(self) -> None:
        self.nav.push(NamesDialog(self.screen, lambda code: self._choose(f"{current().code}+{code}")))

    def _choose(self, wanted: str) -> None:
        chosen = id_for(wanted) or ""
        try:
            load_language(chosen)
        except UserError as error:
            tell(self.screen, tr("That language cannot be used"), str(error))
        else:
            self._settings.change(language=chosen)


class NamesDialog(Scene):
    """Far more languages have names for places than have been translated."""

    is_dialog = True

    def __init__(self, screen: Screen, choose: Callable[[str], object]) -> None:
        super().__init__(screen)
        self._choose, self._typed, self._pages = choose, Typed(), Pages()
        self._names = {code: name_for(code, current()) for code in names_codes()}
        self._codes = sorted(self._names, key=lambda code: alphabetical(self._names[code]))
        self._searched = {code: fold(self._names[code] + own_name(code)) for code in self._codes}
        self.focus = "search"

    def _found(self) -> list[str]:
        typed = fold(self._typed.text)
        found = [code for code in self._codes if typed in self._searched[code]]
        return sorted(found, key=lambda code: not self._searched[code].startswith(typed))

    def build(self, area: FRect) -> Iterator[Widget]:
        note = tr("Only the names on cards and maps change. Some languages have only the countries’ names.")
        frame, space = dialog(area, 900, 658, tr("Names of places"), note)
        yield from frame
        found = self._found()
        take_first = partial(self._pick, found[0]) if found else None
        yield TextField(space.top(44, 12), self._typed, tr("Type a language"), take_first, key="search")
        yield Button(
            space.bottom(theme.BUTTON_HEIGHT, 10), tr("Cancel"), theme.QUIET, key="cancel", on_click=self.back
        )
        yield from self._pages.page_buttons(space.bottom(40), len(found), _ACROSS * _ROWS)
        if not found:
            yield Label(space.top(60), tr("No language has that name."), theme.BODY, "centre")
        on_page = self._pages.of(found, _ACROSS * _ROWS)
        for first in range(0, len(on_page), _ACROSS):
            for cell, code in zip(columns(space.top(62), _ACROSS), on_page[first:], strict=False):
                yield from self._choice(cell, code)

    def _choice(self, rect: FRect, code: str) -> Iterator[Widget]:
        style = theme.CHOSEN if code == current().names_code else theme.PLAIN
        yield Button(rect, "", style, key=f"names:{code}", on_click=partial(self._pick, code))
        inside = Space(rect.inflate(-20, -12))
        if own_name(code) != self._names[code] and not undrawable(own_name(code)):
            yield Label(
                inside.bottom(24, 0), isolated(own_name(code)), theme.NOTE.coloured(style.text), "centre"
            )
        yield Label(inside.rest, self._names[code], theme.STRONG.coloured(style.text), "centre")

    def _pick(self, code: str) -> None:
        self.nav.pop()
        self._choose(code)
