"""Folders to work in. Those that a killed process leaves are cleared by the next one."""

import os
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from worldwise_wonders import paths
from worldwise_wonders.held_files import patiently

_PREFIXES = r"(?:\.new|\.building|worldwise-map)"
_OURS = re.compile(rf"{_PREFIXES}-[0-9a-f]{{12}}")
# Version 0.1.0 takes no lock, and its names could be anyone's. So only old ones in the data folder go.
_UNLOCKED = re.compile(rf"{_PREFIXES}-\w{{8}}")
_LONGEST_BUILD_SECONDS = 3600
_KEEP = "keep"


@contextmanager
def scratch_folder(parent: Path, prefix: str, mode: int = 0o777) -> Iterator[Path]:
    """The system lets go of a lock however its process ends, so a folder with a free lock is abandoned."""
    clear_abandoned(parent)
    folder = parent / f"{prefix}-{uuid.uuid4().hex[:12]}"
    with _lock(folder):
        try:
            folder.mkdir(mode)
            yield folder
        finally:
            with suppress(OSError):  # The next process tries again.
                patiently(lambda: _remove(folder))


def keep(folder: Path) -> None:
    """Marks a scratch folder as one that is never cleared."""
    (folder / _KEEP).touch()


def clear_abandoned(parent: Path) -> None:
    try:
        folders = [path for path in parent.iterdir() if re.match(_PREFIXES, path.name)]
    except OSError:
        return
    for folder in folders:
        with suppress(OSError):  # It is in use, or another user's.
            if _OURS.fullmatch(folder.name):
                with _lock(folder):
                    _remove(folder)
            elif _UNLOCKED.fullmatch(folder.name) and _is_old_in_data_folder(folder):
                _remove(folder)


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """Lies beside the folder, so that it can be taken before the folder is there."""
    path = folder.with_name(f"{folder.name}.lock")
    lock = FileLock(path, timeout=0)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            path.unlink()


def _remove(folder: Path) -> None:
    if os.path.lexists(folder) and not (folder / _KEEP).exists():
        shutil.rmtree(folder)


def _is_old_in_data_folder(folder: Path) -> bool:
    is_old = time.time() - folder.stat().st_mtime > _LONGEST_BUILD_SECONDS
    return is_old and folder.resolve().is_relative_to(paths.user_home().resolve())
