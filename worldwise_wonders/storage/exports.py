"""The files that the window makes for the user: sheets to print, results, and quizzes to edit."""

import os
from pathlib import Path

from worldwise_wonders.content.decks.deck_files import DEVICE
from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.content.user_text import as_file_name
from worldwise_wonders.storage.files import write_atomically


def write_new(folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Under a name that no file has: one may be open, or edited."""
    stem = as_file_name(title) or "_"
    stem = f"_{stem}" if DEVICE.fullmatch(stem.partition(".")[0].strip().lower()) else stem
    stem = first_free(stem, lambda name: os.path.lexists(folder / f"{name}{suffix}"))
    path = folder / f"{stem}{suffix}"
    write_atomically(path, data)
    return path
