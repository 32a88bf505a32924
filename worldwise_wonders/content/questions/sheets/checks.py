"""What a pack's sheet and a quiz's are both checked for. Each gives a line for the author."""

from worldwise_wonders.content.questions.sheets.grid import Cell, Sheet, at_column
from worldwise_wonders.content.user_file import located
from worldwise_wonders.words import tr


def split_cell(sheet: Sheet, cells: dict[int, Cell], headings: dict[int, Cell], where: str) -> str | None:
    """In CSV, whose one sheet has no name, an unquoted comma splits a cell in two."""
    if sheet.name or not (stray := [column for column in cells if column > max(headings)]):
        return None
    problem = tr("lies beyond the last heading. Is a text with a comma in it missing its quotation marks?")
    return located(at_column(where, stray[0]), problem)


def lone_cell(cells: dict[int, Cell] | dict[str, Cell], where: str) -> str:
    (cell,) = cells.values()
    return located(where, tr("holds only {text}, and is left out.", text=f"{cell.text!r:.60}"))


def unused_column(heading: str, where: str) -> str:
    return located(where, tr("the column {heading} is not used.", heading=f"{heading!r:.60}"))


def no_headings(where: str) -> str:
    return located(where, tr("has no row of headings, and is left out."))
