"""Dates as the window shows them."""

from datetime import datetime

from worldwise_wonders.words import long_date, tr


def date_of(seconds: float | None) -> str:
    if seconds is None:
        return tr("date unknown")
    when = datetime.fromtimestamp(seconds)
    return f"{long_date(when.date())}, {when:%H:%M}"
