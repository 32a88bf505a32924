"""Reads the visible sheets of an xlsx file."""

import io
import re
import warnings
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, check_in_reach, check_sheet_count
from worldwise_wonders.content.questions.sheets.values import NEVER_WORKED_OUT, NO_DATE, cell_of, error_cell

# openpyxl refuses a file for one odd font, margin or filter, as some programs write. No card needs those.
_UNUSED_TAGS = b"""fonts fills borders cellStyles dxfs colors tableStyles alignment protection bookViews
    definedNames calcPr fileVersion workbookProtection customWorkbookViews pivotCaches sheetPr sheetViews
    sheetFormatPr cols sheetProtection autoFilter customSheetViews conditionalFormatting dataValidations
    hyperlinks printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks tableParts rPr"""
_UNUSED = re.compile(rb"(?s)<((?:\w+:)?(?:%s))\b[^>]*?(?:/>|>.*?</\1>)" % b"|".join(_UNUSED_TAGS.split()))
# What Excel saves as "Strict Open XML" differs in these names.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")


class _Parser(WorkSheetParser):
    """Used directly, as openpyxl's streamed sheets hide merged cells, and its whole ones can fill memory."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        kind = element.get("t")
        if cell["data_type"] == "e":
            cell["value"] = error_cell(cell["value"] or "") if kind == "e" else Cell(fault=NO_DATE())
        elif cell["value"] is None and kind != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = Cell(fault=NEVER_WORKED_OUT())
        return cell


def read_xlsx(archive: ZipFile) -> list[Sheet]:
    # Its warnings are of what would be lost if the file were saved again.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(_plain_copy(archive), read_only=True, keep_links=False)
        check_sheet_count(len(book.worksheets))
        return [_sheet(sheet, book) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _plain_copy(archive: ZipFile) -> io.BytesIO:
    data = io.BytesIO()
    with ZipFile(data, "w") as copy:
        for name in set(archive.namelist()):
            if name.endswith((".xml", ".rels")) and not name.startswith(("docProps/", "xl/chartsheets/")):
                xml = _UNUSED.sub(b"", archive.read(name))
                copy.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return data


def _sheet(sheet: Any, book: Any) -> Sheet:
    read = Sheet(sheet.title)
    with sheet._get_source() as source:
        parser = _Parser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for found in (cell for _, row in parser.parse() for cell in row if cell["value"] is not None):
            value, row, column = found["value"], found["row"] - 1, found["column"] - 1
            check_in_reach(row, column)
            if isinstance(value, str):
                value = cell_of(unescape(value))
            elif not isinstance(value, Cell):
                is_styled = found["style_id"] < len(book._cell_styles)
                value = cell_of(value, ReadOnlyCell(sheet, **found).number_format if is_styled else "")
            read.put(row, column, value)
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        read.merge(range(area.min_row - 1, area.max_row), area.min_col - 1)
    return read
