"""The files that the window makes for the user: sheets to print, results, and quizzes to edit."""

import itertools
import os
from pathlib import Path

from worldwise_wonders.content.user_text import as_file_name
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage.files import write_atomically

EXPORTS, QUIZZES = "exports", "quizzes"


def write_new(folder: str, title: str, suffix: str, data: bytes) -> Path:
    """In that part of the data folder, under a name that no file has: one may be open, or edited."""
    stem = as_file_name(title) or "_"
    stem = f"_{stem}" if stem.partition(".")[0].strip().upper() in _DEVICES else stem
    names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    path = next(it for name in names if not os.path.lexists(it := user_home() / folder / f"{name}{suffix}"))
    write_atomically(path, data)
    return path


# Windows keeps these names for itself.
_DEVICES = {
    "CON",
    "PRN",
    "AUX",
    "NUL",
    *(f"{port}{number}" for port in ("COM", "LPT") for number in range(10)),
}
