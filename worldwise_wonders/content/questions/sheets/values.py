"""Turns the numbers, dates and times of a workbook back into what their author typed."""

import re
from datetime import date, datetime, time, timedelta

from xlfmt import format_value

from worldwise_wonders.content.questions.sheets.grid import Cell
from worldwise_wonders.words import Message, tr

NEVER_WORKED_OUT = Message(
    "holds a formula without a result. Open the file in a spreadsheet program, and save it"
)
NO_DATE = Message("is formatted as a date, and holds a number that no date has. Format it as a number")
_ERROR = re.compile(r"#(N/A|NAME\?|[A-Z/0]{3,8}!)|Err:5\d\d")
# Not a message: these become a card's text, and a pack reads alike in every language.
_MONTHS = """January February March April May June July August September October November December"""
_MADE_A_DATE = Message(
    "has been turned into a date by the spreadsheet program. To keep it as text, type an apostrophe before it"
)


def error_cell(error: str) -> Cell:
    return Cell(fault=tr("shows the error {error}", error=error[:20]))


def text_cell(text: str) -> Cell:
    """A formula's error is plain text once it has been saved as CSV, or pasted as a value."""
    text = text.strip()
    return error_cell(text) if _ERROR.fullmatch(text) else Cell(text)


def cell_of(value: object, number_format: str = "", shown: str = "") -> Cell:
    """An xlsx file gives a cell's `number_format`; an ods file gives the very text that is `shown`."""
    if isinstance(value, bool):
        return Cell(str(value))
    if isinstance(value, int | float):
        # Hash marks are what a column that is too narrow shows.
        return Cell(shown.strip("#") or _number(value, number_format), value)
    if isinstance(value, date):
        return _date(value, number_format, shown)
    if isinstance(value, time):
        return Cell(_clock(value.hour * 3600 + value.minute * 60 + value.second))
    if isinstance(value, timedelta):
        return Cell(_clock(round(value.total_seconds())))
    if shown:  # A date or time beyond those that Python has.
        return Cell(shown) if shown.strip("#") else Cell(fault=NO_DATE())
    return text_cell(str(value))


def _number(value: float, number_format: str) -> str:
    plain = f"{value:.0f}" if abs(value) >= 1e10 else f"{value:.10g}"
    # Excel's own forms of these, such as 1.23E+11, lose digits that an answer needs.
    if re.fullmatch(r"(?i)|general|@|.*[0#]e[-+].*", number_format):
        return plain
    number_format = re.sub(
        r"\[\$-.*?\]", "", number_format
    )  # A language's code, which xlfmt takes for dollars.
    try:
        text, positive = (" ".join(format_value(it, number_format).split()) for it in (value, abs(value)))
    except (ArithmeticError, ValueError):  # It has too many digits for its format.
        return plain
    # A format may show a negative by colour or brackets, and zero as a dash. A card needs plain numbers.
    if value < 0 and re.sub("[() ]", "", text) == re.sub("[() ]", "", positive):
        return f"-{positive}"
    return text if re.search(r"\w", text) else plain


def _date(value: date, number_format: str, shown: str) -> Cell:
    """Written out, since 4/7/76 is read two ways."""
    code = re.sub(r'\[.*?\]|".*?"', "", number_format).lower()
    parts = re.findall(r"\d+|[^\W\d]+", shown)
    month = f"{_MONTHS.split()[value.month - 1]} {value.year}"
    # Typed without a year, 3-4 and 1/2 are given this one.
    if ("d" in code and "y" not in code) or (len(parts) == 2 and not _is_month_and_year(value, parts)):
        return Cell(fault=_MADE_A_DATE())
    if ("y" in code and "m" not in code) or len(parts) == 1:
        return Cell(str(value.year))
    if ("y" in code and "d" not in code) or len(parts) == 2:
        return Cell(month)
    clock = f", {value:%H:%M}" if isinstance(value, datetime) and value.time() != time() else ""
    return Cell(f"{value.day} {month}{clock}")


def _is_month_and_year(value: date, parts: list[str]) -> bool:
    return value.day == 1 and bool({str(value.year), f"{value:%y}"} & set(parts))


def _clock(seconds: int) -> str:
    minutes, odd_seconds = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}" + (f":{odd_seconds:02}" if odd_seconds else "")
