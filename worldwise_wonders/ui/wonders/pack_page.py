"""Choosing a question pack, seeing its cards or its problems, and starting a new one."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.pack_shelf import pack_name, packs_folder, packs_in_folder, start_pack
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.dialogs import Confirm, tell
from worldwise_wonders.ui.shared.file_report import FileReport
from worldwise_wonders.ui.shared.print_jobs import print_button, wonders_jobs
from worldwise_wonders.ui.shell.file_manager import show_path
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages, one_of
from worldwise_wonders.ui.widgets.frames import corner, done_button, page, section
from worldwise_wonders.ui.widgets.layout import Space, columns, rows
from worldwise_wonders.ui.wonders.pack_choice import PackChoice
from worldwise_wonders.words import alphabetical, tr, trc, trn

_LISTED = 5
_LONGEST_PATH = 80
_CARDS_ACROSS, _CARDS_DOWN = 4, 2
# Not a message: these are product names.
_TEMPLATES = {".xlsx": "Excel", ".ods": "LibreOffice", ".csv": "CSV"}


class PackPage(Scene):
    def __init__(self, screen: Screen, choice: PackChoice) -> None:
        super().__init__(screen)
        self._choice = choice
        self._list_packs()

    def update(self) -> None:
        self._choice.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Question cards"), self.back)
        yield from frame
        own = self._choice.own
        yield print_button(
            self.screen, corner(area), lambda: wonders_jobs(own)[::-1] if own else [], self._choice.obstacle
        )
        side = Space(space.left(400, 18))
        frame, new = section(side.bottom(196, 14), tr("Write your own"))
        frame_above, packs = section(side.rest, tr("Packs"))
        yield from frame_above
        yield from self._pack_list(packs)
        yield from frame
        yield from self._templates(new)
        yield Panel(space.rest)
        yield from self._details(Space(space.rest.inflate(-44, -32)))

    def _pack_list(self, space: Space) -> Iterator[Widget]:
        yield from self._list_pages.page_buttons(
            Space(space.rest).bottom(40), len(self._paths), _LISTED, key="packs"
        )
        names = [pack_name(path) for path in self._paths]
        for index, path in self._list_pages.of(list(enumerate(self._paths)), _LISTED):
            shared = path and names.count(names[index]) > 1
            yield Button(
                space.top(theme.BUTTON_HEIGHT),
                f"{path.parent.name}{os.sep}{path.name}" if path and shared else names[index],
                theme.CHOSEN if path == self._choice.path else theme.PLAIN,
                align="left",
                key=f"pack:{index}",
                on_click=partial(self._choose, path),
            )

    def _templates(self, space: Space) -> Iterator[Widget]:
        buttons = columns(space.bottom(theme.BUTTON_HEIGHT, 10), len(_TEMPLATES), 6)
        advice = tr(
            "Drop a finished pack on this window, or start from a spreadsheet with a row for each card:"
        )
        yield Label(space.rest, advice, theme.NOTE, wrap=True)
        for rect, (suffix, name) in zip(buttons, _TEMPLATES.items(), strict=True):
            yield Button(rect, name, key=f"new:{suffix}", on_click=partial(self._start_pack, suffix))

    def _details(self, space: Space) -> Iterator[Widget]:
        choice, path = self._choice, self._choice.path
        yield from self._actions(Space(space.bottom(theme.BUTTON_HEIGHT, 12)))
        head = Space(space.top(40, 0))
        if path and choice.own:
            ways = {False: trc("question pack", "Alone"), True: trc("question pack", "Mixed in")}
            yield from one_of(head.right(260, 12), "mix", ways, choice.shelf.mixed, choice.mix)
        yield Label(head.rest, pack_name(path), theme.HEADING)
        yield Label(
            space.top(26, 4), _shortened(path) if path else tr("They come with the game."), theme.NOTE
        )
        status = Space(space.top(36, 10))
        if choice.problems:
            yield from self._report.problems(status.rest, space)
        elif choice.own is None:
            yield Label(space.rest, tr("Checking the cards and their pictures…"), theme.MOTTO, "centre")
        else:
            if remarks := choice.own.remarks:
                yield self._report.remarks_button(status.right(160), len(remarks), tr("Show cards"))
            if path:
                words = choice.summary
            else:
                words = trn(
                    "{count} card, from every continent.",
                    "{count} cards, from every continent.",
                    len(choice.own.cards),
                )
            yield Label(status.rest, words, theme.STRONG.coloured(theme.RIGHT_LIGHT))
            if remarks and self._report.shows_remarks:
                yield from self._report.remarks(space, remarks)
            else:
                yield from self._cards(space, [*map(in_language, choice.own.cards.values())])

    def _actions(self, row: Space) -> Iterator[Widget]:
        path, done = self._choice.path, row.right(130)
        folder = path if path and os.path.isdir(path) else path and path.parent  # noqa: PTH112 (it never raises)
        text = tr("Open folder") if path else tr("Open packs folder")
        yield Button(row.left(150 if path else 210), text, key="folder", on_click=partial(self._show, folder))
        if path:
            forget = None if path in self._in_folder else partial(self._forget, path)
            yield from self._report.actions(row, self._check_again, forget)
        yield done_button(done, self.back, pygame.K_RETURN)

    def _cards(self, space: Space, cards: list[Card]) -> Iterator[Widget]:
        """Show only pictures and names, so that players who are watching see no answers."""
        foot, each = space.bottom(36, 6), _CARDS_ACROSS * _CARDS_DOWN
        cells = [cell for row in rows(space.rest, _CARDS_DOWN, 6) for cell in columns(row, _CARDS_ACROSS, 16)]
        waiting = False
        for card, rect in zip(self._report.pages.of(cards, each), cells, strict=False):
            cell = Space(rect)
            frame = cell.top(rect.w * 0.75, 4)
            # Ask for one poster at a time. A long queue of them would hold up the board's picture.
            waiting = waiting or card_face.load_poster(self.screen, card.picture, frame.size) is None
            yield (
                Panel(frame, theme.GLASS, None)
                if waiting
                else card_face.poster(self.screen, card.picture, frame)
            )
            yield Label(
                cell.top(min(42, cell.rest.h)), card.name, theme.NOTE.coloured(theme.IVORY), "centre", True
            )
        yield from self._report.pages.page_buttons(foot, len(cards), each)

    def _list_packs(self) -> None:
        self._in_folder = packs_in_folder()
        # A pack on a stick that is not plugged in stays remembered, but is not offered.
        used = {path for path in map(Path, self._choice.shelf.used) if os.path.exists(path)}  # noqa: PTH110
        own = used | {*self._in_folder} | {path for path in [self._choice.path] if path}
        self._paths: list[Path | None] = [
            None,
            *sorted(own, key=lambda path: (alphabetical(path.name), path)),
        ]
        self._list_pages = Pages(self._paths.index(self._choice.path) // _LISTED)
        self._report = FileReport(self.screen, self._choice)

    def _choose(self, path: Path | None) -> None:
        self._choice.choose(path)
        self._list_packs()

    def _forget(self, path: Path) -> None:
        self._choice.forget(path)
        self._list_packs()

    def _check_again(self) -> None:
        self._choice.check_again()
        self._list_packs()

    def _start_pack(self, suffix: str) -> None:
        try:
            folder = start_pack(suffix)
        except UserError as error:
            tell(self.screen, tr("That did not work"), str(error))
            return
        self._choose(folder)
        advice = tr(
            "Open {file}, write over its two examples, and put your photos beside it. "
            "The game checks it again once you have saved it.",
            file=f"questions{suffix}",
        )
        title, text = tr("“{pack}” is ready", pack=folder.name), f"{advice}\n\n{folder}"
        show = partial(self._show, folder)
        self.nav.push(Confirm(self.screen, title, text, tr("Open folder"), show, tr("Later")))

    def _show(self, folder: Path | None) -> None:
        try:
            if folder is None:
                packs_folder().mkdir(parents=True, exist_ok=True)
            show_path(folder or packs_folder())
        except (UserError, OSError) as error:
            tell(self.screen, tr("The folder cannot be opened"), str(error))


def _shortened(path: Path) -> str:
    text = str(path)
    return text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
