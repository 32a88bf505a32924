"""Puts a new build of a deck or the board in its folder, whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from worldwise_wonders.content.decks.deck_files import DECK_FILE, FACES_FOLDER
from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.scratch import clear_abandoned, keep, scratch_folder
from worldwise_wonders.held_files import patiently
from worldwise_wonders.words import tr


@contextmanager
def replacing(folder: Path, listing: str = DECK_FILE) -> Iterator[Path]:
    """An empty folder to build in. Files in `folder` that are not a build's stay where they are.

    `listing` is the file by which readers know a finished build. If the build cannot be moved in,
    it is kept, and a `UserError` says where.
    """
    folder = folder.resolve()
    if folder.exists() and not folder.is_dir():
        raise UserError(tr("{path}: is a file, where a folder should go.", path=folder))
    folder.parent.mkdir(parents=True, exist_ok=True)
    for near in (folder.parent, *(file.parent for file in folder.parent.glob("*/.building-*"))):
        clear_abandoned(near)
    is_new = not folder.exists()
    with scratch_folder(*((folder.parent, ".new") if is_new else (folder, ".building"))) as scratch:
        new = scratch / "new"
        new.mkdir()
        yield new
        try:
            if is_new:
                _move_in(folder, new, listing)
            else:  # It may be a shell's working directory, so it must not be swapped itself.
                _exchange(folder, new, scratch / "old", listing)
        except OSError as error:
            cause = error.strerror or error
            sentences = [
                tr("{path}: the finished build cannot be moved in ({cause}).", path=folder, cause=cause)
            ]
            if isinstance(error, PermissionError):
                sentences.append(tr("Does another program have a file in it open?"))
            sentences.append(tr("The build is kept in {path}", path=_kept(folder, new, listing)))
            raise UserError(" ".join(sentences)) from error


def _move_in(folder: Path, new: Path, listing: str) -> None:
    try:
        patiently(lambda: new.rename(folder))
    except PermissionError:  # A file that is held open can still be read.
        _copy(new, folder, listing)


def _kept(folder: Path, new: Path, listing: str) -> Path:
    stem = folder.name[:60]
    beside = folder.with_name(
        first_free(stem, lambda it: it == stem or os.path.lexists(folder.with_name(it)), "-")
    )
    try:
        _copy(new, beside, listing)
    except OSError:
        keep(new.parent)
        return new
    return beside


def _copy(new: Path, folder: Path, listing: str) -> None:
    folder.mkdir()
    try:
        for name in _files(new, listing):
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(new / name, folder / name)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _exchange(folder: Path, new: Path, old: Path, listing: str) -> None:
    faces = folder / FACES_FOLDER
    (old / FACES_FOLDER).mkdir(parents=True)
    with ExitStack() as undo:

        def move(source: Path, target: Path) -> None:
            patiently(lambda: source.rename(target))
            undo.callback(patiently, lambda: shutil.move(target, source))  # It copies what it cannot rename.

        if (new / FACES_FOLDER).is_dir():
            if faces.is_symlink():  # The faces that it points to belong to another deck.
                move(faces, old / "link")
            if not faces.exists():
                faces.mkdir()
                undo.callback(faces.rmdir)
        arriving = _files(new, listing)
        old_faces = [face.relative_to(folder) for face in faces.glob("*.webp")]
        # The listing goes first and comes last, so that no reader takes a mix of two builds for one.
        for name in dict.fromkeys([*reversed(arriving), *old_faces]):
            if (folder / name).exists():
                move(folder / name, old / name)
        for name in arriving:
            move(new / name, folder / name)
        undo.pop_all()


def _files(folder: Path, listing: str) -> list[Path]:
    """The listing is the last."""
    files = [file.relative_to(folder) for file in folder.rglob("*") if file.is_file()]
    return sorted(files, key=lambda file: file.name == listing)
