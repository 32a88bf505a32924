"""Versioned JSON files that a crash, a full disk, another program or a second window cannot spoil."""

import os
import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from worldwise_wonders.content import formats
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently
from worldwise_wonders.words import Message, tr

T = TypeVar("T")

SET_ASIDE = "set-aside"
_NEWER = re.compile(r"(?P<stem>.+)\.format-(?P<version>[0-9]+)-[0-9a-f]+\.json")

CANNOT_READ = Message("Cannot read {file}: {cause}.")
CANNOT_WRITE = Message("Cannot write to {file}: {cause}.")
CANNOT_MOVE = Message("Cannot move {file}: {cause}.")
CANNOT_DELETE = Message("Cannot delete {file}: {cause}.")


_read_only = False


class StorageError(UserError):
    """Something could not be read or written. Play can go on."""


class SetAside(StorageError):
    """A file could not be used, and is now out of the way."""


@contextmanager
def read_only() -> Iterator[None]:
    """For commands that only look. A damaged file is reported where it lies, and `update` writes nothing."""
    global _read_only
    before, _read_only = _read_only, True
    try:
        yield
    finally:
        _read_only = before


def failure(message: Message, path: Path, error: OSError) -> StorageError:
    if isinstance(error, PermissionError):  # Windows says "Access is denied" for both causes.
        # Translators: the cause in a message such as "Cannot read {file}: {cause}."
        cause = tr("it is probably open in another program. If not, it or its folder is protected")
    else:
        cause = error.strerror or str(error)
    return StorageError(message(file=path, cause=cause))


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, `path` holds either all of its old bytes or all of `data`."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            patiently(partial(draft.replace, path))
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise failure(CANNOT_WRITE, path, error) from error


def bytes_of(path: Path, seconds: float | None = None) -> bytes | None:
    """None if there is no such file. `seconds` is how long to wait for a held one."""
    try:
        return patiently(path.read_bytes, seconds)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise failure(CANNOT_READ, path, error) from error


def read(path: Path, kind: type[T], form: formats.Format, seconds: float | None = None) -> T | None:
    return read_with(lambda data: formats.decode_json(data, kind, form), path, seconds)


def peek(path: Path, kind: type[T], form: formats.Format) -> T | None:
    """None if the file cannot be used. It is left for `read` to report and set aside."""
    try:
        return formats.decode_json(patiently(path.read_bytes), kind, form)
    except (OSError, formats.Unreadable):
        return None


def read_with(decode: Callable[[bytes], T], path: Path, seconds: float | None = None) -> T | None:
    """None if there is no such file. A damaged or newer one is set aside, and the error says where."""
    data = bytes_of(path, seconds)
    try:
        return None if data is None else decode(data)
    except formats.Newer as error:
        why = tr("{file} is from a newer version of the game, which will bring it back.", file=path.name)
        raise _set_aside(path, why, seconds, f".format-{error.version}") from error
    except formats.Unreadable as error:
        raise _set_aside(path, error.about(path.name), seconds) from error


def place_aside(path: Path, mark: str = "") -> Path:
    """A name in the folder of files that are set aside, which no other file has."""
    return path.parent / SET_ASIDE / f"{path.stem}{mark}-{uuid.uuid4().hex[:6]}{path.suffix}"


def _set_aside(path: Path, why: str, seconds: float | None = None, mark: str = "") -> StorageError:
    """Move a file out of the way, and give the error that says so. `why` is a whole sentence."""
    if _read_only:
        return StorageError(why)
    kept = place_aside(path, mark)
    try:
        kept.parent.mkdir(exist_ok=True)
        patiently(partial(path.rename, kept), seconds)
    except OSError as error:
        return StorageError(f"{why} {failure(CANNOT_MOVE, path, error)}")
    return SetAside(tr("{why} It has been set aside as {file}", why=why, file=kept))


def bring_back(folder: Path, stem: str, form: formats.Format) -> list[str]:
    """Put back the files that an older release set aside as too new, and say what was done.

    `stem` is a glob pattern. Of several with one name, that of the highest format ends up in place.
    """
    news = []
    try:
        waiting = sorted(
            (int(found["version"]), file.stat().st_mtime, file, folder / f"{found['stem']}.json")
            for file in (folder / SET_ASIDE).glob(f"{stem}.format-*.json")
            if (found := _NEWER.fullmatch(file.name)) and int(found["version"]) <= form.version
        )
        for *_, file, path in waiting:
            with locked(path):
                if not file.exists():  # Another window was quicker.
                    continue
                text = tr("{file}, which an older version of the game set aside, is back.", file=path.name)
                if path.exists():
                    moved = _set_aside(path, tr("Another {file} was in its place.", file=path.name))
                    if not isinstance(moved, SetAside):
                        raise moved
                    text += f" {moved}"
                patiently(partial(file.rename, path))
                news.append(text)
    except (OSError, StorageError) as error:
        news.append(
            tr(
                "A file in {folder} could not be brought back: {error}",
                folder=folder / SET_ASIDE,
                error=error,
            )
        )
    return news


def lock_path(path: Path) -> Path:
    return path.with_name(f".{path.stem}.lock")


def locked(path: Path) -> AbstractContextManager[object]:
    from filelock import FileLock, Timeout

    def take() -> AbstractContextManager[object]:
        try:
            return FileLock(lock_path(path)).acquire(timeout=0)
        except Timeout as error:
            raise PermissionError(str(error)) from error

    return patiently(take)


def update(path: Path, kind: type[T], form: formats.Format, change: Callable[[T | None], T]) -> T:
    """Read, change and write under a lock, so that two copies of the game keep each other's changes."""
    if _read_only:
        return change(read(path, kind, form))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path):
            changed = change(read(path, kind, form))
            write_atomically(path, msgspec.json.format(msgspec.json.encode(changed)))
    except OSError as error:
        raise failure(CANNOT_WRITE, path, error) from error
    return changed
