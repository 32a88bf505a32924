"""A finished quiz as CSV: a row for each player and pupil, and two columns for each question."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from worldwise_wonders.content.user_text import as_cell
from worldwise_wonders.storage.results import Given, QuizResult
from worldwise_wonders.words import tr

# A spreadsheet would turn any other figures into a date, a time or another number.
_PLAIN_NUMBER = re.compile(r"(0|[1-9]\d{0,10})(\.\d*[1-9])?")
# Not a message: the months that a spreadsheet reads.
_FIGURES = re.compile(
    r"(?=.*\d)([\d\W]|e|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)+", re.IGNORECASE
)


def result_csv(result: QuizResult) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(it) if isinstance(it, str) else it for it in row] for row in _rows(result)
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FIGURES.fullmatch(cell) and not _PLAIN_NUMBER.fullmatch(cell) else as_cell(cell)


def _rows(result: QuizResult) -> Iterator[list[str | int]]:
    headings: list[str | int] = [
        tr("Player"),
        tr("Team"),
        tr("Right answers"),
        tr("Out of"),
        tr("Points"),
        tr("Seconds"),
    ]
    key: list[str | int] = [tr("(answer key)"), *[""] * (len(headings) - 1)]
    for number, marked in enumerate(result.questions, 1):
        headings += [f"{number}. {marked.heading}", tr("{number}. Right?", number=number)]
        key += [marked.answer, ""]
    yield headings
    for seat, player in enumerate(result.seats):
        given = [marked.given[seat] for marked in result.questions]
        yield _row(player.name, "", given)
        for pupil in result.teams[seat] if result.teams else ():
            yield _row(pupil, player.name, [it if it.by == pupil else None for it in given])
    yield key


def _row(name: str, team: str, answers: Sequence[Given | None]) -> list[str | int]:
    own = [it for it in answers if it]
    row: list[str | int] = [name, team, sum(it.right for it in own), len(own), sum(it.points for it in own)]
    row.append(round(sum(it.seconds for it in own)))
    for answer in answers:
        row += [answer.said, int(answer.right)] if answer else ["", ""]
    return row
