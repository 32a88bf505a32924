"""Choosing a quiz of one's own, seeing its questions or its problems, and starting a new one."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from worldwise_wonders.content.quiz.question import Quiz
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS, user_home
from worldwise_wonders.storage.exports import write_new
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.quiz.own_choice import OwnChoice
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shared.file_ready import FileReady
from worldwise_wonders.ui.shared.file_report import FileReport
from worldwise_wonders.ui.shared.print_jobs import print_button, quiz_job
from worldwise_wonders.ui.shell.file_manager import show_path
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.text_input import clipboard_text
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import corner, done_button, page, section
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import alphabetical, either, isolated, tr, trn

TEMPLATE = ASSETS / "templates" / "quiz.csv"
_LISTED, _ROW = 5, 50


class OwnQuizPage(Scene):
    def __init__(self, screen: Screen, choice: OwnChoice, deal: Callable[[], Quiz]) -> None:
        """`deal` gives all of the chosen quiz as it would be asked."""
        super().__init__(screen)
        self._choice, self._deal = choice, deal
        self._dealt: tuple[object, Quiz] | None = None
        self._list_pages, self._shows_answers = Pages(), False
        self._list()

    def update(self) -> None:
        self._choice.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Your own quiz"), self.back)
        yield from frame
        yield print_button(self.screen, corner(area), lambda: [quiz_job(self._deal())], self._choice.obstacle)
        side = Space(space.left(380, 18))
        frame, new = section(side.bottom(224, 14), tr("Add one"))
        frame_above, listed = section(side.rest, tr("Quizzes"))
        yield from frame_above
        yield from self._files(listed)
        yield from frame
        paste, start = columns(new.bottom(theme.BUTTON_HEIGHT, 8), 2, 6)
        advice = tr(
            "A sheet needs a column of questions and one of answers. "
            "Those of Kahoot, Blooket and Gimkit work too. Or copy a Quizlet export, and paste it."
        )
        yield Label(new.rest, advice, theme.NOTE.coloured(theme.IVORY), wrap=True)
        yield Button(paste, tr("Paste"), key="paste", on_click=partial(attempt, self.screen, self._paste))
        yield Button(start, tr("New sheet"), key="new", on_click=partial(attempt, self.screen, self._start))
        yield Panel(space.rest)
        yield from self._details(Space(space.rest.inflate(-44, -32)))

    def _files(self, space: Space) -> Iterator[Widget]:
        foot = space.bottom(36, 4)
        for index, path in self._list_pages.of(list(enumerate(self._paths)), _LISTED):
            style = theme.CHOSEN if path == self._choice.path else theme.PLAIN
            yield Button(
                space.top(44, 6),
                isolated(path.name),
                style,
                align="left",
                key=f"file:{index}",
                hint=str(path)[-90:],
                on_click=partial(self._choose, path),
            )
        yield from self._list_pages.page_buttons(foot, len(self._paths), _LISTED, key="files")

    def _details(self, space: Space) -> Iterator[Widget]:
        path, content, report = self._choice.path, self._choice.content, self._report
        yield from self._actions(Space(space.bottom(theme.BUTTON_HEIGHT, 10)), path)
        if path is None or not (content or self._choice.problems):
            text = tr("The quiz is being checked.") if path else tr("Drop your spreadsheet here.")
            yield Label(space.rest, text, theme.MOTTO, "centre")
            return
        yield Label(space.top(40, 0), isolated(path.name), theme.HEADING)
        status = Space(space.top(36, 10))
        if content is None:
            yield from report.problems(status.rest, space)
            return
        text = tr("Hide answers") if self._shows_answers else tr("Show answers")
        yield Button(status.right(170), text, key="answers", on_click=self._toggle_answers)
        if remarks := content.listed.remarks:
            yield report.remarks_button(status.right(180), len(remarks), tr("Show questions"))
        count = trn(
            "{count} question, with no problems.",
            "{count} questions, with no problems.",
            len(content.listed.rows),
        )
        yield Label(status.rest, count, theme.STRONG.coloured(theme.RIGHT_LIGHT))
        if remarks and report.shows_remarks:
            yield from report.remarks(space, remarks)
            return
        if self._dealt is None or self._dealt[0] is not content:
            self._dealt = content, self._deal()
        yield from self._questions(space, self._dealt[1])

    def _questions(self, space: Space, quiz: Quiz) -> Iterator[Widget]:
        """Answers are hidden at first, as the class may be watching."""
        foot = space.bottom(36, 4)
        each = int((space.rest.h + 5) // (_ROW + 5))
        for question in self._report.pages.of(quiz.questions, each):
            rect = space.top(_ROW, 5)
            yield Panel(rect, theme.GLASS, None, 8)
            row = Space(rect.inflate(-24, -4))
            if self._shows_answers:
                yield Label(
                    row.right(270, 12),
                    isolated(either(question.answers)),
                    theme.NOTE.coloured(theme.RIGHT_LIGHT),
                    "right",
                    wrap=True,
                )
            else:
                choices = trn("{count} choice", "{count} choices", len(question.choices))
                how = choices if question.choices else tr("on the map") if question.is_on_map else tr("typed")
                yield Label(row.right(120, 12), how, theme.NOTE, "right")
            yield Label(row.rest, isolated(question.text), theme.BODY, wrap=True)
        yield from self._report.pages.page_buttons(foot, len(quiz.questions), each)

    def _actions(self, row: Space, path: Path | None) -> Iterator[Widget]:
        done = row.right(130)
        if path:
            yield Button(
                row.left(130),
                tr("Open it"),
                key="open",
                hint=tr("Edit it. It is checked again once you have saved it"),
                on_click=partial(attempt, self.screen, partial(show_path, path)),
            )
            yield from self._report.actions(row, self._choice.check_again, self._forget)
        yield done_button(done, self.back, pygame.K_RETURN)

    def _list(self) -> None:
        """A file on a stick that is not plugged in stays remembered, but is not offered."""
        paths = {*filter(os.path.exists, self._choice.paths), *self._choice.paths[:1]}
        self._paths = sorted(paths, key=lambda path: (alphabetical(path.name), path))
        self._list_pages.at = self._paths.index(self._choice.path) // _LISTED if self._choice.path else 0
        self._report = FileReport(self.screen, self._choice)

    def _toggle_answers(self) -> None:
        self._shows_answers = not self._shows_answers
        if self._report.shows_remarks:
            self._report.toggle_remarks()

    def _choose(self, path: Path) -> None:
        self._choice.choose(path)
        self._list()

    def _forget(self) -> None:
        self._choice.forget()
        self._list()

    def _paste(self) -> None:
        if not (text := clipboard_text()).strip():
            raise UserError(
                tr(
                    "Nothing has been copied. In Quizlet, choose Export and then Copy text. "
                    "In a spreadsheet, select the rows and copy them."
                )
            )
        self._choose(
            write_new(user_home() / "quizzes", tr("Pasted quiz"), ".txt", text.encode(errors="replace"))
        )

    def _start(self) -> None:
        path = write_new(user_home() / "quizzes", tr("My quiz"), ".csv", TEMPLATE.read_bytes())
        self._choose(path)
        advice = tr(
            "Write over its examples, and put any pictures beside it. "
            "The game checks it again once you have saved it."
        )
        self.nav.push(FileReady(self.screen, path, tr("A new quiz is ready to fill in"), [advice]))
