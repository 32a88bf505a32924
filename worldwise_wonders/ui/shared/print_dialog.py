"""Choosing what to print and how, and the wait while the PDF is made."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import exports_folder
from worldwise_wonders.storage.exports import write_new
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import tell
from worldwise_wonders.ui.shared.file_ready import FileReady
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import PrintJob
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import one_of, setting
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.ui.widgets.progress import filled_bar
from worldwise_wonders.words import tr, trc, trn

_Made = tuple[Path, int, list[str]]


class PrintDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, settings: LiveSettings, jobs: Sequence[PrintJob]) -> None:
        super().__init__(screen)
        self._settings, self._jobs, self._job = settings, jobs, jobs[0]

    def build(self, area: FRect) -> Iterator[Widget]:
        ink_row = 56 * any(job.has_colour for job in self._jobs)
        frame, space = dialog(area, 720, 240 + ink_row + 78 * len(self._jobs), tr("Print"))
        yield from frame
        for job in self._jobs:
            rect, chosen = space.top(70), job is self._job
            style = theme.CHOSEN if chosen else theme.PLAIN
            yield Button(rect, "", style, key=f"job:{job.id}", on_click=partial(setattr, self, "_job", job))
            lines = Space(rect.inflate(-36, -12))
            yield Label(lines.top(32, 0), job.title, theme.NAME.coloured(style.text))
            yield Label(lines.rest, job.about, theme.NOTE.on_paper() if chosen else theme.NOTE)
        space.top(6)
        rect = yield from setting(space, tr("Paper"), label_width=130)
        sizes = {"a4": trc("paper size", "A4"), "letter": trc("paper size", "Letter")}
        yield from one_of(
            rect, "paper", sizes, self._settings.current.paper, lambda it: self._settings.change(paper=it)
        )
        if self._job.has_colour:
            rect = yield from setting(space, tr("Ink"), label_width=130)
            inks = {False: tr("Colour"), True: tr("Black lines, to photocopy")}
            chosen_ink = self._settings.current.saves_ink
            yield from one_of(rect, "ink", inks, chosen_ink, lambda it: self._settings.change(saves_ink=it))
        cancel, make = columns(space.bottom(theme.BUTTON_HEIGHT), 2, 12)
        yield Button(cancel, tr("Cancel"), key="cancel", on_click=self.back)
        yield Button(
            make, tr("Make the PDF"), theme.PRIMARY, key="make", shortcut=pygame.K_RETURN, on_click=self._make
        )

    def _make(self) -> None:
        chosen = self._settings.current
        self.nav.replace(Printing(self.screen, self._job, chosen.paper, chosen.saves_ink))


class Printing(Scene):
    is_dialog = True
    refuses_files = True

    def __init__(self, screen: Screen, job: PrintJob, paper: str, saves_ink: bool) -> None:
        super().__init__(screen)
        self._work, self._stopped = partial(self._print, job, paper, saves_ink), threading.Event()
        self._step, self.focus = (tr("Getting ready"), 0.0), "stop"
        screen.pictures.on_drop(self, self._stopped.set)

    def update(self) -> None:
        self.screen.clock.wake_at(self.screen.clock.now + theme.SLOW)
        made = self.screen.pictures.job((self,), None, self._work, "aside")
        if isinstance(made, UserError):
            self.nav.pop()
            tell(self.screen, tr("That did not work"), str(made))
        elif made:
            path, pages, notes = made
            title = trn("{count} page is ready to print", "{count} pages are ready to print", pages)
            self.nav.replace(FileReady(self.screen, path, title, notes))

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = dialog(area, 604, 258, tr("Making the PDF"), style=theme.HEADING)
        yield from frame
        what, share = self._step
        yield Label(space.top(32, 14), what, theme.BODY, "centre")
        yield from filled_bar(space.top(14), share)
        stop = centred(space.bottom(theme.BUTTON_HEIGHT).center, 200, theme.BUTTON_HEIGHT)
        yield Button(stop, tr("Cancel"), key="stop", on_click=self.back)

    def _print(self, job: PrintJob, paper: str, saves_ink: bool) -> _Made | UserError:
        from worldwise_wonders.art.printing.document import Paper

        try:
            printout = job.make(Paper(paper, saves_ink), self._report)
            self._report(tr("Writing the file"), 1, 1)
            path = write_new(exports_folder(), job.file_name, ".pdf", printout.pdf)
        except UserError as error:
            return error
        return path, printout.pages, [*printout.notes, *printout.warnings[:3]]

    def _report(self, what: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise CancelledError
        self._step = what, done / max(total, 1)
