"""The question pack for the next game. It is checked off the main thread, and again when it changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from worldwise_wonders.content.questions.packs import Pack, PackError, files_of, guessed_text, load_pack
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.pack_shelf import Shelf, change_shelf, load_shelf
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.scene import Screen


@dataclass(frozen=True)
class _Checked:
    version: object
    alone: Pack | None = None
    mixed: Pack | None = None
    problems: tuple[str, ...] = ()
    guessed: tuple[bytes, str] | None = None


def _check(path: Path, encoding: str | None, version: object) -> _Checked:
    guessed = None
    try:
        guessed = guessed_text(path)
        pack = load_pack(path, check_pictures=True, encoding=encoding)
        return _Checked(version, pack, pack.with_built_in(), guessed=guessed)
    except PackError as error:
        problems = tuple(error.problems)
    # The choice is remembered, and only this screen can change it. A panic in a library is no Exception.
    except BaseException as error:
        cause = explain(error if isinstance(error, Exception) else RuntimeError(error))
        problems = (f"{path}: cannot be read. {cause}",)
    return _Checked(version, problems=problems, guessed=guessed)


def _stamps(path: Path) -> object:
    try:
        return [(file, file.stat().st_mtime_ns) for file in files_of(path)]
    except (OSError, ValueError):
        return None


class PackChoice:
    def __init__(self, screen: Screen, autosave: Autosave) -> None:
        self._pictures, self._autosave = screen.pictures, autosave
        try:
            self.shelf = load_shelf()
        except StorageError as error:
            screen.notices.add(str(error))
            self.shelf = Shelf()
        self._checked: _Checked | None = None
        self.check_again()

    @property
    def path(self) -> Path | None:
        return None if self.shelf.chosen is None else Path(self.shelf.chosen)

    @property
    def own(self) -> Pack | None:
        """The chosen pack alone. None while it is being checked, or if it has problems."""
        return self._checked.alone if self._checked else None

    @property
    def pack(self) -> Pack | None:
        """What would be played."""
        return self._checked.mixed if self._checked and self.shelf.mixed else self.own

    @property
    def problems(self) -> tuple[str, ...]:
        return self._checked.problems if self._checked else ()

    @property
    def guessed(self) -> tuple[bytes, str] | None:
        """A file of the pack that does not name its encoding, and the guess at it."""
        return self._checked.guessed if self._checked else None

    @property
    def encoding(self) -> str | None:
        """The one that was chosen in place of the guess."""
        return self.shelf.encoding_of(self.path) if self.path else None

    @property
    def obstacle(self) -> str | None:
        if self.problems:
            return "Mend the question pack first, or choose another."
        return None if self.pack else "The question pack is being checked."

    @property
    def summary(self) -> str:
        if self.path is None:
            return "Click to play with questions of your own."
        if self.own is None:
            return f"It has {counted(len(self.problems), 'problem')}." if self.problems else "Checking…"
        company = "mixed with the built-in ones" if self.shelf.mixed else "played alone"
        return f"{counted(len(self.own.cards), 'card')} of your own, {company}."

    def choose(self, path: Path | None) -> None:
        self._change(lambda shelf: shelf.choosing(path and path.resolve()))
        self.check_again()

    def forget(self, path: Path) -> None:
        self._change(lambda shelf: shelf.without(path))
        self.check_again()

    def mix(self, mixed: bool) -> None:
        self._change(lambda shelf: replace(shelf, mixed=mixed))

    def read_as(self, encoding: str) -> None:
        if path := self.path:
            self._change(lambda shelf: shelf.with_encoding(path, encoding))
            self.check_again()

    def check_again(self) -> None:
        """Only this notices a change to a picture."""
        self._round = object()
        self.update()

    def update(self) -> None:
        path = self.path
        if path is None:
            self._checked = _Checked(None, load_pack(), load_pack())
            return
        version = self._round, _stamps(path)
        if self._checked is None or self._checked.version != version:
            check = partial(_check, path, self.encoding, version)
            found = self._pictures.get("question pack", version, check, 0)
            self._checked = found if found and found.version == version else None

    def _change(self, change: Callable[[Shelf], Shelf]) -> None:
        self.shelf = change(self.shelf)
        self._autosave.store("The choice of pack is not being stored.", partial(change_shelf, change))
