"""Finished quizzes as CSV: one with its answers, or all as a mark book."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.content.names import fold
from worldwise_wonders.content.user_text import as_cell, folded
from worldwise_wonders.storage.results import Given, QuizResult
from worldwise_wonders.storage.table import team_name
from worldwise_wonders.storage.times import day_of
from worldwise_wonders.words import tr

# A spreadsheet would turn any other figures into a date, a time or another number.
_PLAIN_NUMBER = re.compile(r"(0|[1-9]\d{0,10})(\.\d*[1-9])?")
# Not a message: the months that a spreadsheet reads.
_FIGURES = re.compile(
    r"(?=.*\d)([\d\W]|e|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)+", re.IGNORECASE
)


def result_csv(result: QuizResult) -> bytes:
    """A row for each player and pupil, and two columns for each question."""
    return _as_csv(_rows(result))


def mark_book_csv(results: Sequence[QuizResult]) -> bytes:
    """A row for each person, and two columns for each quiz. A pupil who had no turn has empty cells."""
    marks: dict[str, dict[int, list[bool]]] = {}
    spellings: dict[str, str] = {}

    def marks_of(name: str) -> dict[int, list[bool]]:
        """The row goes by the name's latest spelling."""
        spellings[folded(name)] = name
        return marks.setdefault(folded(name), {})

    top: list[str | int] = [tr("Player"), tr("Right answers"), tr("Out of"), tr("Per cent")]
    for number, result in enumerate(results):
        top += [
            first_free(f"{result.title} {day_of(result.when)}".strip(), top.__contains__, " #"),
            tr("Out of"),
        ]
        for name in (name for team in result.teams for name in team):
            marks_of(name)
        for marked in result.questions:
            for seat, given in zip(result.seats, marked.given, strict=True):
                if not (seat.restored().level or given.absent):
                    marks_of(given.by or seat.name).setdefault(number, []).append(given.right)
    rows = [top]
    for key, name in sorted(spellings.items(), key=lambda it: fold(it[1])):
        every = [right for answers in marks[key].values() for right in answers]
        rows.append([name, sum(every), len(every), round(100 * sum(every) / len(every)) if every else ""])
        for answers in map(marks[key].get, range(len(results))):
            rows[-1] += [sum(answers), len(answers)] if answers else ["", ""]
    return _as_csv(rows)


def _as_csv(rows: Iterable[list[str | int]]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(it) if isinstance(it, str) else it for it in row] for row in rows)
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
        team = team_name(player.colour) if result.options.in_teams else ""
        yield _row(player.name, team, [None if it.absent else it for it in given])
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
