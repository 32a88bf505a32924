"""Copies of the decks, cards and boards that saved games use, named by their contents.

With these a save still opens after a deck is rebuilt or damaged, a card is removed or a pack is moved.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from worldwise_wonders.storage import files
from worldwise_wonders.storage.saves import kept_folder
from worldwise_wonders.words import tr


def kept_path(name: str) -> Path:
    return kept_folder() / Path(name).name


def name_for(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def whole_bytes(path: Path) -> bytes:
    """A missing file is an error too."""
    if (data := files.bytes_of(path)) is None:
        raise files.StorageError(tr("{file} is missing.", file=path))
    return data


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class Copy:
    """Keeps its bytes in memory from the deal on, so no later change to the originals reaches the copy."""

    def __init__(self, name: str, contents: dict[Path, bytes]) -> None:
        self.name, self._contents = name, contents
        self._stamps: dict[Path, object] = {}

    def store(self) -> None:
        """Writes what is missing, and mends what has been damaged."""
        for path, data in self._contents.items():
            unchanged = (stamp := _stamp(path)) and stamp == self._stamps.get(path)
            if not unchanged and files.bytes_of(path) != data:
                files.write_atomically(path, data)
        # So that another window's sweep spares it until the save that names it is written.
        with suppress(OSError):
            os.utime(kept_path(self.name))
        self._stamps = {path: _stamp(path) for path in self._contents}
