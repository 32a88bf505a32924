"""The list of finished quizzes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from worldwise_wonders.storage.result_sheet import mark_book_csv
from worldwise_wonders.storage.results import QuizResult, delete_result, list_results
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.quiz.result_page import QuizResultPage, export
from worldwise_wonders.ui.shared.dates import date_of
from worldwise_wonders.ui.shared.dialogs import Confirm, attempt
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import corner, page
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.progress import percentage
from worldwise_wonders.words import listed_briefly, tr

_ROWS = 7


class ResultList(Scene):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._pages, self._results = Pages(), list(list_results(screen.notices.add).items())

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Results"), self.back)
        yield from frame
        yield Button(
            corner(area).inflate(30, 0).move(-15, 0),
            tr("Mark book"),
            key="export",
            hint=tr("Export everyone’s marks in all of these quizzes as CSV"),
            disabled=None if self._results else tr("No quiz has been finished yet."),
            on_click=partial(attempt, self.screen, self._export),
        )
        yield from self._pages.page_buttons(space.bottom(40), len(self._results), _ROWS)
        if not self._results:
            yield Label(space.rest, tr("No quiz has been finished yet."), theme.MOTTO, "centre")
        for index, (path, result) in enumerate(self._pages.of(self._results, _ROWS)):
            rect = space.top(72, 8)
            yield Panel(rect)
            row = Space(rect.inflate(-36, -12))
            opened, delete = (row.right(width).inflate(0, -14) for width in (130, 110))
            yield Button(
                delete, tr("Delete"), key=f"delete:{index}", on_click=partial(self._ask_to_delete, path)
            )
            yield Button(
                opened,
                tr("Open it"),
                theme.PRIMARY,
                key=f"open:{index}",
                on_click=partial(self._open, result),
            )
            given = [it.right for marked in result.questions for it in marked.given if not it.absent]
            share = tr("{percent} right", percent=percentage(sum(given) / max(1, len(given))))
            marks = Space(row.right(230, 16))
            if len(result.questions) < result.planned:
                ended = tr("Ended after {done} of {total}", done=len(result.questions), total=result.planned)
                yield Label(marks.bottom(24, 0), ended, theme.NOTE, "centre")
            yield Label(marks.rest, share, theme.LEAD.coloured(theme.BRASS_LIGHT), "centre")
            names = listed_briefly([seat.restored().shown_name for seat in result.seats], 48)
            yield Label(row.top(36, 0), result.title, theme.HEADING)
            yield Label(row.rest, f"{date_of(result.when)} · {names}", theme.NOTE)

    def _export(self) -> None:
        sheet = mark_book_csv([result for _, result in reversed(self._results)])
        export(self.screen, tr("Mark book"), sheet)

    def _open(self, result: QuizResult) -> None:
        self.nav.push(QuizResultPage(self.screen, result))

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            delete_result(path)
            self._results = [item for item in self._results if item[0] != path]

        text = tr("They cannot be brought back. The players’ profiles keep what was learnt.")
        self.nav.push(
            Confirm(
                self.screen,
                tr("Delete these results?"),
                text,
                tr("Delete"),
                partial(attempt, self.screen, delete),
                tr("Keep them"),
                loses=True,
            )
        )
