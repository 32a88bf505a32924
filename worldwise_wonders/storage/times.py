"""Which stored times can be believed. A clock that was wrong, or an edit, can leave any number in a file."""

import time

# From a day into 1970 to the year 3000, in seconds. Windows shows no time outside these.
EARLIEST, LATEST = 86_400, 32_503_680_000


def believable(seconds: float) -> bool:
    return EARLIEST <= seconds <= LATEST


def day_of(seconds: float | None) -> str:
    """For a file's name or a sheet's heading, where it sorts."""
    return "" if seconds is None else time.strftime("%Y-%m-%d", time.localtime(seconds))
