"""Reads CSV with whatever delimiter a spreadsheet program chose."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, check_in_reach
from worldwise_wonders.content.questions.sheets.values import text_cell
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

_DELIMITERS = ",;\t|"
_ROWS_SAMPLED = 50
# Excel takes this line as an instruction, and does not count it as a row.
_INSTRUCTION = re.compile(r'\A"?sep=."?(\r\n|\r|\n)', re.IGNORECASE)

Rows = list[list[str]]


def read_delimited(text: str, fitness: Callable[[Rows, str], Any], *, bare_tabs: bool = False) -> Sheet:
    """`fitness` ranks the delimiters by the first rows that each gives.

    With `bare_tabs`, text that is parted by tabs may hold quotation marks that quote nothing.
    """
    if "\0" in text:
        raise UserError(tr("is not a text file. Save it as CSV, xlsx or ods."))
    text = _INSTRUCTION.sub("", text)
    start = text[: csv.field_size_limit() - 1]
    delimiter = max(
        _DELIMITERS, key=lambda it: fitness(list(islice(filter(any, _records(start, it)), _ROWS_SAMPLED)), it)
    )
    is_bare = bare_tabs and delimiter == "\t" and not _is_well_quoted(text)
    rows: dict[int, dict[int, Cell]] = {}
    row = -1
    try:
        for row, texts in enumerate(
            _records(text, delimiter, **({"quoting": csv.QUOTE_NONE} if is_bare else {}))
        ):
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


def _records(text: str, delimiter: str, **dialect: Any) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, **dialect)


def _is_well_quoted(text: str) -> bool:
    try:
        list(_records(text, "\t", strict=True))
    except csv.Error:
        return False
    return True
