"""The dialog that makes a deck from a map file. It asks for a name and any choices, and shows progress."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from worldwise_wonders.content.decks.import_reports import Choose, Failed, Made, Preview, Subject, Working
from worldwise_wonders.content.user_text import showable
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.importing.deck_maker import DeckMaker
from worldwise_wonders.ui.importing.map_preview import MapPreview, encoding_label
from worldwise_wonders.ui.importing.map_report import MapReport
from worldwise_wonders.ui.shared.deck_wait import waiting_bar, warm_up
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import DIALOG_PADDING, dialog
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import Message, tr, trc

_WIDTH = 784
_OPTIONS_ON_A_PAGE = 6
_SMALL_WORDS = re.compile(r"(?<= )(Of|The|And|In|De)(?= )")
_QUESTIONS = {
    Subject.COLUMN: Message("Which column holds the names?"),
    Subject.LAYER: Message("Which map in the file?"),
    Subject.ENCODING: Message("Which line is spelt right?"),
    Subject.NEAR_MISSES: Message("These places nearly touch. Which are neighbours?"),
}


def _suggested_name(path: Path) -> str:
    """The file's name as a title: isle_of_man.shp gives "Isle of Man"."""
    words = re.sub(r"[\s_.]+", " ", showable(path.stem)).strip()[:60]
    return _SMALL_WORDS.sub(lambda word: word[0].lower(), words.title()) if words.islower() else words


class MapImport(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, path: Path) -> None:
        super().__init__(screen)
        self._file_name = showable(path.name)
        self._dropped = self._path = path
        self.name = Typed(_suggested_name(path))
        self.name.all_selected, self.focus = True, "name"
        self.maker: DeckMaker | None = None
        self._working = Working()
        self._options: dict[str, str | None] = {}
        self._ticked: set[str] = set()
        self._choice: Choose | None = None
        self._preview: MapPreview | None = None
        self._problem = ""
        self._pages = Pages()
        warm_up(self)

    def update(self) -> None:
        if self.maker is None:
            return
        report = self.maker.report
        if isinstance(report, Working):
            self._working = report
            return
        self._stop_waiting()
        if isinstance(report, Made):
            self.nav.replace(MapReport(self.screen, report))
        elif isinstance(report, Choose):
            self._ask(report)
        elif isinstance(report, Preview):
            self._preview, self.focus = MapPreview(self.screen, report), "continue"
        elif isinstance(report, Failed):
            self._problem = report.message.replace(str(self._path.absolute()), self._file_name)
            self._options, self._path = {}, self._dropped

    def back(self) -> None:
        if self._choice and self._preview:
            self._choice, self.focus = None, "encoding"
            return
        if self.maker:
            self.maker.cancel()
            self._stop_waiting()
        elif self._choice or self._preview:
            self._choice, self._preview, self.focus = None, None, "name"
        else:
            super().back()
        self._options, self._path = {}, self._dropped

    def build(self, area: FRect) -> Iterator[Widget]:
        if self.maker:
            return self._progress(area)
        if self._choice:
            return self._choosing(area, self._choice)
        return self._previewing(area, self._preview) if self._preview else self._naming(area)

    def _frame(self, area: FRect, title: str, height: float) -> tuple[list[Widget], Space]:
        return dialog(area, _WIDTH, height + 210, title, self._file_name, theme.HEADING)

    def _naming(self, area: FRect) -> Iterator[Widget]:
        text = self._problem or tr(
            "Each place on the map becomes a WorldWise card, with the places that it touches."
        )
        style = theme.BODY.coloured(theme.WRONG_LIGHT) if self._problem else theme.BODY
        height = min(260, self.screen.painter.text_height(text, style, _WIDTH - 2 * DIALOG_PADDING))
        frame, space = self._frame(area, tr("Make a deck from this map"), height + 104)
        yield from frame
        yield Label(space.top(24, 4), tr("THE DECK’S NAME"), theme.CAPTION)
        yield TextField(space.top(50, 18), self.name, tr("Our region"), self._start, key="name")
        yield Label(space.top(height), text, style, wrap=True)
        cancel, start = columns(space.bottom(theme.BUTTON_HEIGHT), 2, 12)
        yield Button(cancel, tr("Cancel"), key="cancel", on_click=self.back)
        yield Button(
            start,
            tr("Make the deck"),
            theme.PRIMARY,
            key="make",
            shortcut=pygame.K_RETURN,
            disabled=None if self.name.text.strip() else tr("Give the deck a name first."),
            on_click=self._start,
        )

    def _choosing(self, area: FRect, choice: Choose) -> Iterator[Widget]:
        options = list(enumerate(choice.options.items()))
        frame, space = self._frame(
            area, _QUESTIONS[choice.subject](), 68 * min(len(options), _OPTIONS_ON_A_PAGE)
        )
        yield from frame
        ticking = choice.subject is Subject.NEAR_MISSES
        for number, (option, about) in self._pages.of(options, _OPTIONS_ON_A_PAGE):
            rect = space.top(60, 8)
            act = partial(self._tick, {option}) if ticking else partial(self._choose, choice, option)
            yield Button(rect, "", key=f"option:{number}", on_click=act)
            row = Space(rect.inflate(-36, -8))
            if ticking:
                text, style = (
                    (trc("two places", "Neighbours"), theme.APPROVE)
                    if option in self._ticked
                    else (trc("two places", "Apart"), theme.DISABLED)
                )
                yield Button(row.right(140, 14).inflate(0, -14), text, style)
                yield Label(row.rest, about, wrap=True)
            else:
                title = encoding_label(option) if choice.subject is Subject.ENCODING else showable(option)
                yield Label(row.left(250, 14), title, theme.STRONG)
                yield Label(row.rest, about, theme.NOTE, wrap=True)
        foot = Space(space.bottom(theme.BUTTON_HEIGHT))
        yield Button(foot.left(120), tr("←  Back"), key="back", on_click=self.back)
        if ticking:
            every = set(choice.options)
            text = trc("select", "None") if self._ticked == every else trc("select", "All")
            yield Button(foot.left(84), text, key="all", on_click=partial(self._tick, every))
            yield Button(
                foot.right(140),
                tr("Continue"),
                theme.PRIMARY,
                key="continue",
                shortcut=pygame.K_RETURN,
                on_click=self._join,
            )
        yield from self._pages.page_buttons(foot.right(320), len(options), _OPTIONS_ON_A_PAGE)

    def _previewing(self, area: FRect, preview: MapPreview) -> Iterator[Widget]:
        frame, space = self._frame(area, tr("Does this look right?"), 380)
        yield from frame
        foot = Space(space.bottom(theme.BUTTON_HEIGHT, 20))
        yield from preview.build(space, self._ask)
        yield Button(foot.left(120), tr("←  Back"), key="back", on_click=self.back)
        yield Button(
            foot.right(256),
            tr("Yes, make the deck"),
            theme.PRIMARY,
            key="continue",
            shortcut=pygame.K_RETURN,
            on_click=partial(self._accept, preview),
        )

    def _progress(self, area: FRect) -> Iterator[Widget]:
        frame, space = self._frame(area, tr("Making {deck}", deck=self.name.text.strip()), 76)
        yield from frame
        yield Label(space.top(30, 10), f"{self._working.step.text}…")
        yield from waiting_bar(self.screen, space.top(14))
        cancel = centred(space.bottom(theme.BUTTON_HEIGHT).center, 240, theme.BUTTON_HEIGHT)
        yield Button(cancel, tr("Stop"), key="stop", on_click=self.back)

    def _ask(self, choice: Choose) -> None:
        self._choice, self._pages, self._ticked, self.focus = choice, Pages(), set(), "option:0"

    def _choose(self, choice: Choose, option: str) -> None:
        if self._preview:
            self._preview.encoding = option
            self._choice, self.focus = None, "continue"
            return
        if choice.subject is Subject.COLUMN:
            self._options["name-field"] = option
        else:
            self._path = Path(f"{self._dropped}#{option}")
        self._start()

    def _accept(self, preview: MapPreview) -> None:
        self._options |= preview.options
        self._start()

    def _tick(self, options: set[str]) -> None:
        self._ticked = self._ticked - options if options <= self._ticked else self._ticked | options

    def _join(self) -> None:
        self._options["joined"] = ",".join(self._ticked)
        self._start()

    def _start(self) -> None:
        if not self.name.text.strip():
            return
        self._choice, self._preview, self._problem = None, None, ""
        try:
            self.maker = DeckMaker(self._path, self.name.text, self._options)
        except (OSError, ValueError) as error:
            self._problem = tr("The work could not be started: {cause}", cause=error)
            return
        self._working, self.refuses_files, self.focus = Working(), True, ""

    def _stop_waiting(self) -> None:
        self.maker, self.refuses_files, self.focus = None, False, "name"
