"""Reads the visible sheets of an ods file.

calamine gives the values. How cells are shown, which are broken or merged, and how far they reach is read
here: otherwise 71% would be 0.71, and one stray cell in the far corner would use up all memory.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, check_in_reach, check_sheet_count
from worldwise_wonders.content.questions.sheets.values import NEVER_WORKED_OUT, cell_of, error_cell


@dataclass
class _Display:
    """By row and column: the text that a number or date shows, or a cell that is at fault."""

    shown: dict[tuple[int, int], str | Cell] = field(default_factory=dict)
    merged: list[tuple[range, int]] = field(default_factory=list)


def read_ods(data: bytes, archive: ZipFile) -> list[Sheet]:
    displays = dict(_displays(archive))
    check_sheet_count(len(displays))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    return [_sheet(book, name, displays[name]) for name in names]


def _sheet(book: CalamineWorkbook, name: str, display: _Display) -> Sheet:
    sheet = Sheet(name)
    for row, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False)):
        for column, value in enumerate(values):
            if value != "" and isinstance(shown := display.shown.get((row, column), ""), str):
                sheet.put(row, column, cell_of(value, shown=shown))
    for place, shown_as in display.shown.items():
        if isinstance(shown_as, Cell):
            sheet.put(*place, shown_as)
    for rows, column in display.merged:
        sheet.merge(rows, column)
    return sheet


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _displays(archive: ZipFile) -> Iterator[tuple[str, _Display]]:
    display, row = _Display(), 0
    with archive.open("content.xml") as file:
        for _, element in iterparse(file):
            if _local(element.tag) == "table":
                yield _attributes(element).get("name", ""), display
                display, row = _Display(), 0
            elif _local(element.tag) == "table-row":
                rows = range(row, row := row + int(_attributes(element).get("number-rows-repeated", 1)))
                _note_row(element, rows, display)
                element.clear()


def _note_row(line: Element, rows: range, display: _Display) -> None:
    column = 0
    for cell in line:
        attributes = _attributes(cell)
        columns = range(column, column := column + int(attributes.get("number-columns-repeated", 1)))
        if attributes.keys() & {"value-type", "formula"}:
            check_in_reach(rows.stop - 1, column - 1)
            if shown_as := _shown_in(cell):
                display.shown |= {(down, across): shown_as for down in rows for across in columns}
            if span := int(attributes.get("number-rows-spanned", 0)):
                display.merged.append((range(rows.start, rows.start + span), columns.start))


def _shown_in(cell: Element) -> str | Cell:
    shown = " ".join("".join(part.itertext()) for part in cell if _local(part.tag) == "p")
    kinds = {value for name, value in cell.attrib.items() if _local(name) == "value-type"}
    if "error" in kinds:
        return error_cell(shown)
    if not kinds and not len(cell):
        return Cell(fault=NEVER_WORKED_OUT())
    return "" if "string" in kinds else shown
