"""The question pack for the next game. It is checked off the main thread, and again when it changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from worldwise_wonders.content.questions.packs import Pack, PackError, files_of, guessed_text, load_pack
from worldwise_wonders.content.user_file import located
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.pack_shelf import Shelf, change_shelf, load_shelf
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.words import Message, tr, trn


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
    # The chosen pack is remembered, so a crash here would recur at every visit and block choosing another.
    # A panic in a Rust library is a BaseException.
    except BaseException as error:
        cause = explain(error if isinstance(error, Exception) else RuntimeError(error))
        problems = (located(path, tr("cannot be read. {cause}", cause=cause)),)
    return _Checked(version, problems=problems, guessed=guessed)


def _modified_times(path: Path) -> object:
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
        """The pack that a game would use: the chosen one, alone or mixed with the built-in one."""
        return self._checked.mixed if self._checked and self.shelf.mixed else self.own

    @property
    def problems(self) -> tuple[str, ...]:
        return self._checked.problems if self._checked else ()

    @property
    def guessed(self) -> tuple[bytes, str] | None:
        """The bytes of a file in the pack whose encoding had to be guessed, and the guess."""
        return self._checked.guessed if self._checked else None

    @property
    def encoding(self) -> str | None:
        """The encoding that the user chose in place of the guess."""
        return self.shelf.encoding_of(self.path) if self.path else None

    @property
    def obstacle(self) -> str | None:
        """Why a game cannot start yet."""
        if self.problems:
            return tr("Mend the question pack first, or choose another.")
        return None if self.pack else tr("The question pack is being checked.")

    @property
    def summary(self) -> str:
        if self.path is None:
            return tr("Click to play with questions of your own.")
        if self.problems:
            return trn("It has {count} problem.", "It has {count} problems.", len(self.problems))
        if self.own is None:
            return tr("Checking…")
        count = len(self.own.cards)
        if self.shelf.mixed:
            return trn(
                "{count} card of your own, mixed with the built-in ones.",
                "{count} cards of your own, mixed with the built-in ones.",
                count,
            )
        return trn(
            "{count} card of your own, played alone.", "{count} cards of your own, played alone.", count
        )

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
        """Check the pack even if its text files are unchanged. `update` does not notice edited pictures."""
        self._check_token = object()
        self.update()

    def update(self) -> None:
        path = self.path
        if path is None:
            self._checked = _Checked(None, load_pack(), load_pack())
            return
        version = self._check_token, _modified_times(path)
        if self._checked is None or self._checked.version != version:
            check = partial(_check, path, self.encoding, version)
            found = self._pictures.get("question_pack", version, check, 0)
            self._checked = found if found and found.version == version else None

    def _change(self, change: Callable[[Shelf], Shelf]) -> None:
        self.shelf = change(self.shelf)
        self._autosave.store(
            Message("The choice of pack is not being stored."), partial(change_shelf, change)
        )
