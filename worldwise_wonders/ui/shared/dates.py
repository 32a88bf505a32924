"""Dates as the window shows them."""

import time
from datetime import date

from worldwise_wonders.words import Message, tr

_MONTHS = (
    Message("January"),
    Message("February"),
    Message("March"),
    Message("April"),
    Message("May"),
    Message("June"),
    Message("July"),
    Message("August"),
    Message("September"),
    Message("October"),
    Message("November"),
    Message("December"),
)


def day_of(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1](), year=day.year)


def date_of(seconds: float | None) -> str:
    if seconds is None:
        return tr("date unknown")
    when = time.localtime(seconds)
    month, clock = _MONTHS[when.tm_mon - 1](), time.strftime("%H:%M", when)
    return tr("{day} {month} {year}, {time}", day=when.tm_mday, month=month, year=when.tm_year, time=clock)
