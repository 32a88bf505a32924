"""Finds the headings of a spreadsheet, and gives each row under them as a card's fields."""

from collections.abc import Iterator
from pathlib import Path

from worldwise_wonders.content import formats
from worldwise_wonders.content.questions.sheets import columns
from worldwise_wonders.content.questions.sheets.delimited import read_delimited
from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, column_letters
from worldwise_wonders.content.questions.sheets.row_fields import Row, fields_of
from worldwise_wonders.content.toml_file import Fields
from worldwise_wonders.content.user_file import MEGABYTE, MOST_TEXT_BYTES, read_at_most, text_in
from worldwise_wonders.errors import UserError

# A workbook may have photos pasted into it.
MOST_WORKBOOK_BYTES = 200 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Fewer could be chance: a title such as "Wonder", or a card's own words.
_LEAST_HEADINGS = 4


def card_rows(path: Path, encoding: str | None, problems: list[str], remarks: list[str]) -> Iterator[Fields]:
    """Raises `UserError` if the whole file is of no use."""
    sheets = _sheets(path, encoding, remarks)
    tops = [next((row for row, cells in it.rows.items() if _is_headings(cells)), None) for it in sheets]
    if all(top is None for top in tops):
        wanted = ", ".join(column.heading for column in columns.COLUMNS if column.required)
        raise UserError(
            f"{path}: has no row of headings. Start from the template, which has these: {wanted}."
        )
    for sheet, top in zip(sheets, tops, strict=True):
        where = f"{path}, sheet {sheet.name!r}" if len(sheets) > 1 else str(path)
        if top is not None:
            yield from _rows(sheet, top, where, problems, remarks)
        elif any(len(cells) > 2 * _LEAST_HEADINGS for cells in sheet.rows.values()):
            remarks.append(f"{where}: has no row of headings, and is left out.")


def _sheets(path: Path, encoding: str | None, remarks: list[str]) -> list[Sheet]:
    """By what the file holds, since people rename files to change their type."""
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm", ".ods")
    data = read_at_most(path, MOST_WORKBOOK_BYTES if is_workbook else MOST_TEXT_BYTES)
    said: list[str] = []
    try:
        if data.startswith(_OLD_OFFICE):
            raise UserError("is an old Excel file, or has a password. Save it as xlsx, without a password.")
        if data.startswith(_ZIP):
            from worldwise_wonders.content.questions.sheets.workbook import read_workbook

            sheets = read_workbook(data, said)
        else:
            sheets = [read_delimited(text_in(data, encoding, said))]
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    remarks += [f"{path}: {remark}" for remark in said]
    return sheets


def _is_headings(cells: dict[int, Cell]) -> bool:
    known = {columns.column_headed(cell.text) for cell in cells.values() if len(cell.text) < 80}
    return len(known - {None}) >= _LEAST_HEADINGS


def _rows(sheet: Sheet, top: int, where: str, problems: list[str], remarks: list[str]) -> Iterator[Fields]:
    headings = sheet.rows[top]
    places = _places(headings, f"{where}, row {top + 1}", problems, remarks)
    for number, cells in sorted(sheet.rows.items()):
        if number <= top or cells == headings:
            continue
        here = f"{where}, row {number + 1}"
        own = {key: cells[column] for key, column in places.items() if column in cells}
        # Only in CSV, whose one sheet has no name, can a cell split in two.
        if not sheet.name and len(own) > 1 and (stray := [it for it in cells if it > max(headings)]):
            problems.append(
                f"{here}, column {column_letters(stray[0])}: lies beyond the last heading. "
                "Is a text with a comma in it missing its quotation marks?"
            )
        elif len(own) > 1:
            merged = sheet.from_above.get(number, {})
            own |= {key: merged[column] for key, column in places.items() if column in merged}
            yield fields_of(Row(here, own, places, problems, remarks))
        elif own:
            remarks.append(f"{here}: holds only {next(iter(own.values())).text!r:.60}, and is left out.")


def _places(headings: dict[int, Cell], where: str, problems: list[str], remarks: list[str]) -> dict[str, int]:
    places: dict[str, int] = {}
    unknown = {}
    for index, cell in headings.items():
        here = f"{where}, column {column_letters(index)}"
        if column := columns.column_headed(cell.text):
            if (first := places.setdefault(column.key, index)) != index:
                problems.append(f"{here}: is a second {column.heading} column, after {column_letters(first)}")
        elif (version := columns.format_in(cell.text)) is None:
            unknown[here] = cell.text
        elif version > formats.SHEET_VERSION:
            raise UserError(formats.Newer(version).at(here))
    absent = [column for column in columns.COLUMNS if column.key not in places]
    for here, heading in unknown.items():
        if meant := columns.column_nearly_headed(heading, absent):
            problems.append(f"{here}: unknown heading {heading!r:.60} (did you mean {meant.heading!r}?)")
            absent.remove(meant)
        else:
            remarks.append(f"{here}: the column {heading!r:.60} is not used.")
    if lacking := columns.parts_without([column.key for column in columns.COLUMNS if column not in absent]):
        problems.append(
            f"{where}: has no columns for {columns.named(lacking)}. {columns.WHAT_A_CARD_IS} "
            "The template has all the columns."
        )
        absent = [column for column in absent if not column.key.startswith(tuple(lacking))]
    problems += [f"{where}: no column is headed {column.heading!r}" for column in absent if column.required]
    return places
