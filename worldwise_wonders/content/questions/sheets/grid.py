"""A sheet as its author sees it, whichever kind of file it came from."""

from dataclasses import dataclass, field

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import numeral, tr, trn

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
MOST_ROWS = 20_000
MOST_COLUMNS = 100
MOST_SHEETS = 100


@dataclass(frozen=True, slots=True)
class Cell:
    """`number` is the value behind `text`, if the spreadsheet has one. `fault` is why it cannot be used."""

    text: str = ""
    number: float | None = None
    fault: str = ""

    def __bool__(self) -> bool:
        return bool(self.text or self.fault)


@dataclass(frozen=True, slots=True)
class Sheet:
    """Only the cells that hold something, by row and then column, each counted from 0.

    `from_above` holds, in the same way, what a merged cell shows in the rows under its first.
    """

    name: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    from_above: dict[int, dict[int, Cell]] = field(default_factory=dict)

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell:
            self.rows.setdefault(row, {})[column] = cell

    def merge(self, rows: range, column: int) -> None:
        """Only downward: a title that is merged across the columns is still one cell."""
        if cell := self.rows.get(rows.start, {}).get(column):
            for row in rows[1:MOST_ROWS]:
                self.from_above.setdefault(row, {})[column] = cell


def column_letters(column: int) -> str:
    more, last = divmod(column, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)


def at_row(sheet: str, row: int) -> str:
    # Translators: where in a spreadsheet a problem is. Keep the first placeholder first, and use no colon.
    return tr("{sheet}, row {row}", sheet=sheet, row=row + 1)


def at_column(row: str, column: int) -> str:
    # Translators: where in a spreadsheet a problem is. Keep the first placeholder first, and use no colon.
    return tr("{row}, column {column}", row=row, column=column_letters(column))


def check_in_reach(row: int, column: int) -> None:
    if row >= MOST_ROWS or column >= MOST_COLUMNS:
        raise UserError(
            tr(
                "has something in row {row}, column {column}. "
                "A sheet may use {most_rows} rows and {most_columns} columns.",
                row=row + 1,
                column=column_letters(column),
                most_rows=numeral(MOST_ROWS),
                most_columns=MOST_COLUMNS,
            )
        )


def check_sheet_count(count: int) -> None:
    if count > MOST_SHEETS:
        raise UserError(
            trn(
                "has {count} sheet, and a pack may have {most}.",
                "has {count} sheets, and a pack may have {most}.",
                count,
                most=MOST_SHEETS,
            )
        )
