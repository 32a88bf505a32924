"""Which stored times can be believed. A clock that was wrong, or an edit, can leave any number in a file."""

# From a day into 1970 to the year 3000, in seconds. Windows shows no time outside these.
EARLIEST, LATEST = 86_400, 32_503_680_000


def believable(seconds: float) -> bool:
    return EARLIEST <= seconds <= LATEST
