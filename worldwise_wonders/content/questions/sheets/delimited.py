"""Reads CSV in whatever encoding, and with whatever delimiter, a spreadsheet program chose."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from worldwise_wonders.content.questions.sheets.columns import column_headed
from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, check_in_reach
from worldwise_wonders.content.questions.sheets.values import text_cell
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

_DELIMITERS = ",;\t|"
_ROWS_SAMPLED = 50


def read_delimited(text: str) -> Sheet:
    if "\0" in text:
        raise UserError(tr("is not a text file. Save it as CSV, xlsx or ods."))
    # Excel takes this line as an instruction, and does not count it as a row.
    text = re.sub(r'\A"?sep=."?(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    rows: dict[int, dict[int, Cell]] = {}
    row = -1
    try:
        for row, texts in enumerate(_records(text, max(_DELIMITERS, key=lambda it: _headings(text, it)))):
            if cells := {column: text_cell(it) for column, it in enumerate(texts) if it.strip()}:
                check_in_reach(row, max(cells))
                rows[row] = cells
    except csv.Error as error:
        raise UserError(
            tr(
                "row {row} cannot be read ({reason}). Is a quotation mark left open?",
                row=row + 2,
                reason=error,
            )
        ) from error
    return Sheet("", rows)


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _headings(text: str, delimiter: str) -> int:
    """The most headings that this delimiter finds in one row."""
    start = text[: csv.field_size_limit() - 1]
    rows = islice(filter(any, _records(start, delimiter)), _ROWS_SAMPLED)
    return max((sum(column_headed(it) is not None for it in row) for row in rows), default=0)
