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


def read_delimited(text: str, fitness: Callable[[Rows, str], Any], *, loose_quotes: bool = False) -> Sheet:
    """`fitness` ranks the delimiters by the first rows that each gives.

    With `loose_quotes`, a quotation mark that is left open takes in no further rows: it is a letter between
    tabs, and otherwise a fault.
    """
    if "\0" in text:
        raise UserError(tr("is not a text file. Save it as CSV, xlsx or ods."))
    text = _INSTRUCTION.sub("", text)
    start = text[: csv.field_size_limit() - 1]
    is_bare = loose_quotes and not _is_well_quoted(text, "\t")
    dialects = {it: {"quoting": csv.QUOTE_NONE} if is_bare and it == "\t" else {} for it in _DELIMITERS}

    def sample(delimiter: str) -> Rows:
        return list(islice(filter(any, _records(start, delimiter, **dialects[delimiter])), _ROWS_SAMPLED))

    delimiter = max(_DELIMITERS, key=lambda it: fitness(sample(it), it))
    is_doubtful = loose_quotes and not _is_well_quoted(text, delimiter)
    rows: dict[int, dict[int, Cell]] = {}
    row = -1
    try:
        for row, texts in enumerate(_records(text, delimiter, **dialects[delimiter])):
            if is_doubtful and any(re.search(f"[{delimiter}].*[\r\n]", it) for it in texts):
                raise UserError(tr("row {row} has a quotation mark that is left open.", row=row + 1))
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


def _is_well_quoted(text: str, delimiter: str) -> bool:
    try:
        list(_records(text, delimiter, strict=True))
    except csv.Error:
        return False
    return True
