"""What the pages of a user's packs and quizzes share: the chosen file's problems, notes and buttons."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import FRect

from worldwise_wonders.art.style import Colour
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.encoding_dialog import encoding_button
from worldwise_wonders.ui.shared.file_choice import FileChoice
from worldwise_wonders.ui.shared.problem_list import problem_list
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr, trn


class FileReport:
    """`pages` are of whichever is shown: the problems, the notes, or what the file holds."""

    def __init__(self, screen: Screen, choice: FileChoice[Any]) -> None:
        self._screen, self._choice = screen, choice
        self.pages, self.shows_remarks = Pages(), False

    def problems(self, status: FRect, space: Space) -> Iterator[Widget]:
        problems = self._choice.problems
        words = trn(
            "{count} problem. Mend the file and save it.",
            "{count} problems. Mend the file and save it.",
            len(problems),
        )
        yield Label(status, words, theme.STRONG.coloured(theme.WRONG_LIGHT))
        yield from self._lines(space, problems, theme.WRONG_LIGHT)

    def remarks_button(self, rect: FRect, count: int, way_back: str) -> Widget:
        text = way_back if self.shows_remarks else trn("See {count} note", "See {count} notes", count)
        return Button(rect, text, key="remarks", on_click=self.toggle_remarks)

    def remarks(self, space: Space, remarks: Sequence[str]) -> Iterator[Widget]:
        return self._lines(space, remarks, theme.BRASS_LIGHT)

    def actions(
        self, row: Space, check_again: Callable[[], object], forget: Callable[[], object] | None
    ) -> Iterator[Widget]:
        choice = self._choice
        yield Button(row.left(150), tr("Check again"), key="again", on_click=check_again)
        if forget:
            hint = tr("Takes it off this list. The file stays")
            yield Button(row.left(100), tr("Forget"), key="forget", hint=hint, on_click=forget)
        if choice.guessed:
            yield encoding_button(
                self._screen, row.left(170), choice.guessed, choice.encoding, choice.read_as
            )

    def toggle_remarks(self) -> None:
        self.pages, self.shows_remarks = Pages(), not self.shows_remarks

    def _lines(self, space: Space, lines: Sequence[str], colour: Colour) -> Iterator[Widget]:
        assert self._choice.path
        return problem_list(self._screen.painter, space, self.pages, self._choice.path, lines, colour)
