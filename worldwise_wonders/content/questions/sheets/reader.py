"""Finds the headings of a spreadsheet, and gives each row under them as a card's fields."""

from collections.abc import Callable, Iterator
from pathlib import Path

from worldwise_wonders.content import formats
from worldwise_wonders.content.questions.sheets import checks, columns
from worldwise_wonders.content.questions.sheets.delimited import Rows, read_delimited
from worldwise_wonders.content.questions.sheets.grid import (
    WORKBOOK_SUFFIXES,
    Cell,
    Sheet,
    at_column,
    at_row,
    column_letters,
)
from worldwise_wonders.content.questions.sheets.row_fields import Row, fields_of
from worldwise_wonders.content.toml_file import Fields
from worldwise_wonders.content.user_file import MEGABYTE, MOST_TEXT_BYTES, located, read_at_most, text_in
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

# A workbook may have photos pasted into it.
MOST_WORKBOOK_BYTES = 200 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Fewer could be chance: a title such as "Wonder", or a card's own words.
_LEAST_HEADINGS = 4


def card_rows(path: Path, encoding: str | None, problems: list[str], remarks: list[str]) -> Iterator[Fields]:
    """Raises `UserError` if the whole file is of no use."""
    sheets = read_sheets(path, encoding, remarks, lambda text: read_delimited(text, _most_headings))
    tops = [next((row for row, cells in it.rows.items() if _is_headings(cells)), None) for it in sheets]
    if all(top is None for top in tops):
        wanted = ", ".join(column.heading for column in columns.COLUMNS if column.required)
        problem = tr(
            "has no row of headings. Start from the template, which has these: {headings}.", headings=wanted
        )
        raise UserError(located(path, problem))
    for sheet, top in zip(sheets, tops, strict=True):
        where = where_is(path, sheet, sheets)
        if top is not None:
            yield from _rows(sheet, top, where, problems, remarks)
        elif any(len(cells) > 2 * _LEAST_HEADINGS for cells in sheet.rows.values()):
            remarks.append(checks.no_headings(where))


def where_is(path: Path, sheet: Sheet, sheets: list[Sheet]) -> str:
    return tr("{file}, sheet {name}", file=path, name=repr(sheet.name)) if len(sheets) > 1 else str(path)


def read_sheets(
    path: Path, encoding: str | None, remarks: list[str], read_text: Callable[[str], Sheet]
) -> list[Sheet]:
    """Goes by the file's contents, since people rename files to change their type."""
    is_workbook = path.suffix.lower() in WORKBOOK_SUFFIXES
    data = read_at_most(path, MOST_WORKBOOK_BYTES if is_workbook else MOST_TEXT_BYTES)
    said: list[str] = []
    try:
        if data.startswith(_OLD_OFFICE):
            raise UserError(
                tr("is an old Excel file, or has a password. Save it as xlsx, without a password.")
            )
        if data.startswith(_ZIP):
            from worldwise_wonders.content.questions.sheets.workbook import read_workbook

            sheets = read_workbook(data, said)
        else:
            sheets = [read_text(text_in(data, encoding, said))]
    except UserError as error:
        raise UserError(located(path, str(error))) from error
    remarks += [located(path, remark) for remark in said]
    return sheets


def _most_headings(rows: Rows, _delimiter: str) -> int:
    return max((sum(columns.column_headed(it) is not None for it in row) for row in rows), default=0)


def _is_headings(cells: dict[int, Cell]) -> bool:
    known = {columns.column_headed(cell.text) for cell in cells.values() if len(cell.text) < 80}
    return len(known - {None}) >= _LEAST_HEADINGS


def _rows(sheet: Sheet, top: int, where: str, problems: list[str], remarks: list[str]) -> Iterator[Fields]:
    headings = sheet.rows[top]
    places = _places(headings, at_row(where, top), problems, remarks)
    for number, cells in sorted(sheet.rows.items()):
        if number <= top or cells == headings:
            continue
        here = at_row(where, number)
        own = {key: cells[column] for key, column in places.items() if column in cells}
        if len(own) > 1 and (problem := checks.split_cell(sheet, cells, headings, here)):
            problems.append(problem)
        elif len(own) > 1:
            merged = sheet.from_above.get(number, {})
            own |= {key: merged[column] for key, column in places.items() if column in merged}
            yield fields_of(Row(here, own, places, problems, remarks))
        elif own:
            remarks.append(checks.lone_cell(own, here))


def _places(headings: dict[int, Cell], where: str, problems: list[str], remarks: list[str]) -> dict[str, int]:
    places: dict[str, int] = {}
    unknown = {}
    for index, cell in headings.items():
        here = at_column(where, index)
        if column := columns.column_headed(cell.text):
            if (first := places.setdefault(column.key, index)) != index:
                problem = tr(
                    "is a second {heading} column, after {column}",
                    heading=column.heading,
                    column=column_letters(first),
                )
                problems.append(located(here, problem))
        elif (version := columns.format_in(cell.text)) is None:
            unknown[here] = cell.text
        elif version > formats.SHEET_VERSION:
            raise UserError(formats.Newer(version).at(here))
    absent = [column for column in columns.COLUMNS if column.key not in places]
    for here, heading in unknown.items():
        if meant := columns.column_nearly_headed(heading, absent):
            problem = tr(
                "unknown heading {heading} (did you mean {guess}?)",
                heading=f"{heading!r:.60}",
                guess=repr(meant.heading),
            )
            problems.append(located(here, problem))
            absent.remove(meant)
        else:
            remarks.append(checks.unused_column(heading, here))
    if lacking := columns.parts_without([column.key for column in columns.COLUMNS if column not in absent]):
        sentences = (
            tr("has no columns for {parts}.", parts=columns.named(lacking)),
            columns.WHAT_A_CARD_IS(),
            tr("The template has all the columns."),
        )
        problems.append(located(where, " ".join(sentences)))
        absent = [column for column in absent if not column.key.startswith(tuple(lacking))]
    problems += [
        located(where, tr("no column is headed {heading}", heading=repr(column.heading)))
        for column in absent
        if column.required
    ]
    return places
