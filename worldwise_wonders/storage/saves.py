"""Saved games: one file each, rewritten after every action."""

import contextlib
import json
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from worldwise_wonders import held_files
from worldwise_wonders.content import formats
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage import files
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.records.mapmaker import SavedMapmaker
from worldwise_wonders.storage.records.quiz import SavedQuiz
from worldwise_wonders.storage.records.save import ConversionCache, Saved
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.storage.times import believable
from worldwise_wonders.storage.writer import Job, Report, Writer
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

SavedGame = Saved[Any, Any]

# A new game adds its module to `records`, and its class here.
SAVED_GAMES: dict[str, type[SavedGame]] = {
    kind.game: kind for kind in (SavedWorldWise, SavedWonders, SavedMapmaker, SavedQuiz)
}
ANY_SAVE_RECORD: Any = reduce(or_, (kind.record_type for kind in SAVED_GAMES.values()))

_being_deleted: set[Path] = set()


def saves_folder() -> Path:
    return user_home() / "saves"


def kept_folder() -> Path:
    return saves_folder() / "kept"


def read_save(path: Path, seconds: float | None = None) -> SavedGame | None:
    return files.read_with(_decoded, path, seconds)


def _decoded(data: bytes) -> SavedGame:
    try:
        record = formats.decode_json(data, ANY_SAVE_RECORD, formats.SAVE)
    except formats.Unreadable as error:
        # A bad date must not cost the game. Python's own reader takes NaN, which is not JSON.
        try:
            undated = msgspec.json.encode(json.loads(data) | {"saved_at": 0})
        except (ValueError, TypeError, RecursionError):
            raise error from None
        record = formats.decode_json(undated, ANY_SAVE_RECORD, formats.SAVE)
    try:
        saved = SAVED_GAMES[record.__struct_config__.tag].from_record(record)
    except UserError as error:
        raise formats.Damaged(error) from error
    if fault := saved.fault():
        raise formats.Damaged(fault)
    return saved


def keep_original(path: Path) -> Path:
    """Set aside a copy of a save whose moves cannot be replayed, before the game writes over it."""
    aside = files.place_aside(path)
    files.write_atomically(aside, files.bytes_of(path) or b"")
    return aside


@dataclass(frozen=True)
class Listed:
    """All that a list shows of a save. A whole one takes hundreds of kilobytes."""

    game: str
    seats: list[Seat]
    summary: str
    saved_at: float | None


def list_saves(report: Callable[[str], object]) -> dict[Path, Listed]:
    """Newest first, and undated last. Each file that cannot be used is reported, and the rest are listed."""
    found = {}
    deadline = time.monotonic() + held_files.PATIENCE_SECONDS  # One wait for all, however many are held.
    for path in set(saves_folder().glob("*.json")) - _being_deleted:
        try:
            if saved := read_save(path, deadline - time.monotonic()):
                when = saved.saved_at if believable(saved.saved_at) else None
                found[path] = Listed(saved.game, saved.seats, saved.summary(), when)
        except StorageError as error:
            report(str(error))
    return dict(sorted(found.items(), key=lambda item: (-(item[1].saved_at or 0), item[0])))


def _claim(path: Path) -> "BaseFileLock | None":
    """The lock on a save, or None if another copy of the game holds it."""
    from filelock import FileLock, Timeout

    lock = FileLock(files.lock_path(path), timeout=0, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        return None
    except OSError as error:
        raise files.failure(files.CANNOT_WRITE, path, error) from error
    return lock


def deletion(path: Path) -> Job:
    """The job that deletes a save. From now on the save is in no list, however long its file is held."""
    lock = _claim(path)
    if lock is None:
        raise StorageError(tr("That game is open in another window."))
    _being_deleted.add(path)

    def delete() -> None:
        try:
            held_files.patiently(partial(path.unlink, missing_ok=True))
        except OSError as error:
            raise files.failure(files.CANNOT_DELETE, path, error) from error
        _being_deleted.discard(path)
        lock.release()
        with contextlib.suppress(OSError):
            files.lock_path(path).unlink()

    return delete


class SaveSlot:
    """Writes one game's file on its own thread, never more than one action behind unless the file is held.

    A game that is also open in another window goes on in a file of its own.
    """

    def __init__(self, report: Report, path: Path | None = None) -> None:
        """`report` gets the reason why saving fails, and None after each write that works."""
        self.path = path or self._new_path()
        self._cache = ConversionCache(encodes=True)
        self._lock: BaseFileLock | None = None
        self._writer = Writer(tr("This game is not being saved."), report)

    def write(self, saved: SavedGame, keep_content: Job) -> None:
        data = msgspec.json.encode(saved.to_record(self._cache))
        self._writer.keep_up()
        self._writer.add(partial(self._write, data, keep_content), "save")

    def wait(self) -> None:
        self._writer.flush()

    def close(self, *, finished: bool = False) -> bool:
        """Try once more if the last write failed, unless the game is over. Says whether all is saved."""
        if not finished:
            self.wait()
        safe = self._writer.close()
        if self._lock:
            self._lock.release()
        return safe

    def _new_path(self) -> Path:
        return saves_folder() / f"{uuid.uuid4().hex[:12]}.json"

    def _write(self, data: bytes, keep_content: Job) -> None:
        while self._lock is None:
            self._lock = _claim(self.path)
            if self._lock is None:
                self.path = self._new_path()
        keep_content()
        files.write_atomically(self.path, data)
