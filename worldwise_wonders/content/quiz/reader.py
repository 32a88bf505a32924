"""Reads a user's quiz: a spreadsheet or text file of questions, with or without headings."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from worldwise_wonders.content.questions.packs import OTHER_DOCUMENTS, PackError
from worldwise_wonders.content.questions.sheets import checks
from worldwise_wonders.content.questions.sheets.columns import column_headed
from worldwise_wonders.content.questions.sheets.delimited import Rows, read_delimited
from worldwise_wonders.content.questions.sheets.grid import WORKBOOK_SUFFIXES, Cell, Sheet, at_column, at_row
from worldwise_wonders.content.questions.sheets.reader import read_sheets, where_is
from worldwise_wonders.content.quiz.headings import Role, asks_for_positions, role_of, roles_in
from worldwise_wonders.content.quiz.question import Question
from worldwise_wonders.content.quiz.rows import Row, Way, question_in, way_of
from worldwise_wonders.content.user_file import located
from worldwise_wonders.content.user_text import showable
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import numeral, tr

QUIZ_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)
MOST_QUESTIONS = 1000
_ROWS_SAMPLED, _LETTERS_SAMPLED = 50, 20_000
_COMMA = re.compile(r",(?! )")  # One with a space after it belongs to a sentence.


@dataclass(frozen=True)
class OwnList:
    """`remarks` tell its author what was left out or guessed."""

    title: str
    rows: tuple[Question, ...]
    remarks: tuple[str, ...]


def read_quiz(path: Path, encoding: str | None = None) -> OwnList:
    """Raises `PackError` with every problem in it."""
    problems: list[str] = []
    remarks: list[str] = []
    questions: list[Question] = []
    title = showable(path.stem)
    try:
        if path.suffix.lower() in (*OTHER_DOCUMENTS, ".toml", ".json", ".rtf"):
            raise UserError(
                located(path, tr("is of a kind that cannot be read. Export it as xlsx, ods or CSV."))
            )
        sheets = read_sheets(path, encoding, remarks, _read_text)
        if _holds_a_pack(sheets):
            raise UserError(
                located(path, tr("is a pack of Wonders cards, not a quiz. Play it in Wonders of the World."))
            )
        for rows, way in _tables(path, sheets, problems, remarks):
            if len(questions) + len(rows) > MOST_QUESTIONS:
                problem = tr(
                    "has more than {most} questions, the most that a quiz holds.",
                    most=numeral(MOST_QUESTIONS),
                )
                raise UserError(located(path, problem))
            for row in rows:
                try:
                    questions.append(question_in(row, title, path.parent.resolve(), way, remarks))
                except UserError as error:
                    problems.append(str(error))
    except UserError as error:
        problems = [str(error)]
    if not (questions or problems):
        problems.append(
            located(path, tr("holds no questions. Each is a row: the question, and then its answer."))
        )
    if problems:
        raise PackError(path, sorted(problems, key=_row_number))
    return OwnList(title, tuple(_each_its_own(questions)), tuple(remarks))


def _each_its_own(questions: list[Question]) -> Iterator[Question]:
    """Rows may share their words, as with "Which is the odd one out?", and profiles must tell them apart."""
    seen = Counter[str]()
    for it in questions:
        yield replace(it, subject=f"{it.subject}-{seen[it.subject]}") if seen[it.subject] else it
        seen[it.subject] += 1


def is_quiz_file(path: Path) -> bool:
    """Tells a quiz, even one with mistakes, from a pack of Wonders cards and from any other file."""
    is_text = path.suffix.lower() == ".txt" and os.path.isfile(path)  # noqa: PTH113 (it never raises)
    if path.suffix.lower() in QUIZ_SUFFIXES:
        with suppress(UserError):
            sheets = read_sheets(path, None, [], _read_text)
            if _holds_a_pack(sheets):
                return False
            rows = _first_rows(sheets)
            return is_text or any(map(roles_in, rows)) or 2 * sum(1 < len(it) < 8 for it in rows) > len(rows)
    return is_text


def _first_rows(sheets: list[Sheet]) -> list[dict[int, Cell]]:
    return [cells for sheet in sheets for cells in islice(sheet.rows.values(), _ROWS_SAMPLED)]


def _holds_a_pack(sheets: list[Sheet]) -> bool:
    return any(map(_is_of_a_pack, _first_rows(sheets)))


def _is_of_a_pack(cells: dict[int, Cell]) -> bool:
    columns = {column.key for cell in cells.values() if (column := column_headed(cell.text))}
    # Not a message: a heading that is read.
    is_of_wonders = any(cell.text.casefold() == "wonder" for cell in cells.values())
    return (is_of_wonders and len(columns) > 1) or (len(columns) > 2 and not roles_in(cells))


def _row_number(problem: str) -> tuple[str, int]:
    found = re.match(r"(.*?, \D+ )(\d+)[,:]", problem)
    return (found[1], int(found[2])) if found else ("", 0)


def _read_text(text: str) -> Sheet:
    """Quizlet quotes nothing, and may part its terms with a dash or a comma, or its cards with semicolons."""
    lines = [line for line in text.splitlines() if line.strip()]
    is_csv = all(re.search(r"[,;]\S", line) for line in lines[1:])  # As with "5 - 3,2".
    if len(lines) == 1 and text.count("\t") > 1 and ";" in text:
        text = re.sub(r";(?=[^;\t]*\t|\s*$)", "\n", text)
    elif "\t" not in text and not is_csv and 2 * sum(" - " in line for line in lines) > len(lines) + 1:
        text = "\n".join(line.replace(" - ", "\t", 1) for line in text.splitlines())
    elif (
        ", " in text
        and not re.search(r'\t|"|;\S', text)
        and all(len(_COMMA.findall(it)) == 1 for it in lines)
    ):
        text = _COMMA.sub("\t", text)
    return read_delimited(text, partial(_fitness, text=text[:_LETTERS_SAMPLED]), loose_quotes=True)


def _fitness(sample: Rows, delimiter: str, text: str) -> tuple[int, bool, int, int]:
    """The headings that it finds or, failing those, the rows that it parts in two."""
    rows = [{at: Cell(it) for at, it in enumerate(row) if it.strip()} for row in sample]
    pairs = sum(len(row) == 2 for row in rows) + sum(len(row) > 1 for row in rows)
    # A tab is never punctuation. A comma is, before a space or between digits.
    bare = len(re.findall(rf"{re.escape(delimiter)}\S", re.sub(r"(?<=\d),(?=\d)", "", text)))
    headings = max(map(len, map(roles_in, rows)), default=0)
    return headings, delimiter == "\t" and pairs > len(rows) / 2, pairs, bare


def _top_of(sheet: Sheet) -> int | None:
    """The row of its headings."""
    full = [it for it in islice(sorted(sheet.rows.items()), _ROWS_SAMPLED) if len(it[1]) > 1]
    return next((row for row, cells in full if roles_in(cells, is_first=row == full[0][0])), None)


def _tables(
    path: Path, sheets: list[Sheet], problems: list[str], remarks: list[str]
) -> Iterator[tuple[list[Row], Way]]:
    """The rows of each sheet, and how they give their right answers."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    tops = list(map(_top_of, sheets))
    for sheet, top in zip(sheets, tops, strict=True):
        where = where_is(path, sheet, sheets)
        if top is not None:
            yield _headed(sheet, top, where, problems, remarks)
        elif sheet is sheets[0] and not any(it is not None for it in tops):
            yield list(_pairs(sheet, where, problems, remarks)), Way.UNKNOWN
        else:
            remarks.append(checks.no_headings(where))


def _headed(
    sheet: Sheet, top: int, where: str, problems: list[str], remarks: list[str]
) -> tuple[list[Row], Way]:
    headings = sheet.rows[top]
    roles = roles_in(headings)
    if Role.RIGHT not in roles.values():
        problem = tr("no column says which choice is right. Add one with the heading “Correct answer”.")
        raise UserError(located(at_row(where, top), problem))
    for column in sorted(headings.keys() - roles.keys()):
        remarks.append(checks.unused_column(headings[column].text, at_column(at_row(where, top), column)))
    right = next(headings[it].text for it, role in roles.items() if role is Role.RIGHT)
    title, rows = "" if role_of(right) else showable(right), []
    for number, cells in sorted(sheet.rows.items()):
        row = Row(at_row(where, number), sheet.from_above.get(number, {}) | cells, roles, title)
        if number < top and len(cells) == len(headings) == 2 and not sheet.name:
            remarks.append(located(row.where, tr("lies above the headings, and is left out.")))
        if number <= top or cells == headings or replace(row, cells=cells).is_unused:
            continue
        if split := checks.split_cell(sheet, cells, headings, row.where):
            problems.append(split)
        else:
            rows.append(row)
    way = way_of(rows, asks_for_positions(right))
    if way is Way.BESIDE:
        remark = tr("the right answers are not among the choices, so every choice is taken to be wrong.")
        remarks.append(located(at_row(where, top), remark))
    return rows, way


def _pairs(sheet: Sheet, where: str, problems: list[str], remarks: list[str]) -> Iterator[Row]:
    """With no headings, a row is a question and its answer, after its number if the rows are numbered."""
    rows = sorted(sheet.rows.items())
    full = [cells for _, cells in rows if len(cells) > 1]
    if not full:
        raise UserError(
            located(
                where, tr("has only one column. Put a tab or a comma between each question and its answer.")
            )
        )
    first = min(min(cells) for cells in full)
    if all(len(it) > 2 and re.fullmatch(r"\d+[.)]?", it.get(first, Cell()).text) for it in full):
        first += 1
    second = min(column for cells in full for column in cells if column > first)
    if 2 * sum(max(cells) > second for cells in full) > len(full):
        problem = tr(
            "has more than two columns, and no headings that say what they hold. "
            "Put a row on top, such as: Question, Correct answer, Wrong answer 1, Wrong answer 2."
        )
        raise UserError(located(where, problem))
    start = next(number for number, cells in rows if len(cells) > 1)
    for number, cells in rows:
        row = Row(at_row(where, number), cells, {first: Role.QUESTION, second: Role.RIGHT})
        if number < start:
            remarks.append(checks.lone_cell(cells, row.where))
        elif max(cells) > second:
            problem = tr("lies beyond the answer. Is a text with a comma in it missing its quotation marks?")
            problems.append(located(at_column(row.where, max(cells)), problem))
        elif not row.is_unused:
            yield row
