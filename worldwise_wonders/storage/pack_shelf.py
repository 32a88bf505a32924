"""The question packs that the set-up screen offers, and which of them was chosen last."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.content import formats
from worldwise_wonders.content.code_pages import checked_encoding
from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.content.questions.packs import Pack, files_of, load_pack
from worldwise_wonders.content.questions.template import write_template
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage import files
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.quiz.reader import OwnList

_REMEMBERED = 12


@dataclass(frozen=True)
class Shelf:
    """`chosen` is None for the built-in pack. `used` are the paths chosen before, latest first.

    `encodings` were chosen for packs. They outlast "Forget", as saved games read those packs again.
    """

    format: int = formats.SHELF.version
    chosen: str | None = None
    mixed: bool = False
    used: tuple[str, ...] = ()
    encodings: dict[str, str] = field(default_factory=dict)

    def choosing(self, path: Path | None) -> "Shelf":
        if path is None:
            return replace(self, chosen=None)
        used = tuple(dict.fromkeys((str(path), *self.used)))[:_REMEMBERED]
        return replace(self, chosen=str(path), used=used)

    def without(self, path: Path) -> "Shelf":
        chosen = None if self.chosen == str(path) else self.chosen
        return replace(self, chosen=chosen, used=tuple(it for it in self.used if it != str(path)))

    def encoding_of(self, path: Path) -> str | None:
        return self.encodings.get(path_key(path))

    def with_encoding(self, path: Path, encoding: str) -> "Shelf":
        return replace(self, encodings=self.encodings | {path_key(path): encoding})


def path_key(path: Path) -> str:
    """How a pack's path is stored. It stays the same when the data folder is moved with the pack in it."""
    home = user_home().resolve()
    return path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)


def path_from_key(key: str) -> Path:
    return user_home().resolve() / key


def _path() -> Path:
    return user_home() / "packs.json"


def load_shelf() -> Shelf:
    return files.read(_path(), Shelf, formats.SHELF) or Shelf()


def peek_shelf() -> Shelf:
    """Empty if the file cannot be used. It is left for the set-up screen to report and set aside."""
    return files.peek(_path(), Shelf, formats.SHELF) or Shelf()


def change_shelf(change: Callable[[Shelf], Shelf]) -> None:
    files.update(_path(), Shelf, formats.SHELF, lambda stored: change(stored or Shelf()))


def open_pack(path: Path | None, *, check_pictures: bool = False, encoding: str | None = None) -> Pack:
    """As `load_pack`, but by default in the encoding that was chosen for this pack."""
    return load_pack(path, check_pictures=check_pictures, encoding=encoding or _chosen_encoding(path))


def open_quiz(path: Path, encoding: str | None = None) -> "OwnList":
    """The same for a quiz."""
    from worldwise_wonders.content.quiz.reader import read_quiz

    return read_quiz(path, checked_encoding(encoding) if encoding else _chosen_encoding(path))


def _chosen_encoding(path: Path | None) -> str | None:
    return peek_shelf().encoding_of(Path(os.path.realpath(path))) if path else None


def packs_folder() -> Path:
    return (user_home() / "packs").resolve()


def packs_in_folder() -> list[Path]:
    """Each file of cards that lies in the folder itself, and each folder in it that holds some."""
    folder = packs_folder()
    try:
        loose = files_of(folder) if folder.is_dir() else []
        return loose + [inner for inner in folder.iterdir() if _holds_cards(inner)]
    except OSError:
        return []


def _holds_cards(folder: Path) -> bool:
    try:
        return folder.is_dir() and not folder.name.startswith(".") and bool(files_of(folder))
    except OSError:
        return False


def start_pack(suffix: str) -> Path:
    """A new folder with the template in it, and room for photos."""
    # Translators: the name of a new folder.
    first = tr("My pack")
    folder = packs_folder() / first_free(first, lambda name: (packs_folder() / name).exists())
    write_template(folder / f"questions{suffix}")
    return folder


def pack_name(path: Path | None) -> str:
    return tr("Built-in cards") if path is None else path.name
