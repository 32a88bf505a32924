"""A user's file that set-up has chosen. It is checked off the main thread, and again when it changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from worldwise_wonders.content.questions.packs import PackError, guessed_text
from worldwise_wonders.content.user_file import located
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.pack_shelf import Shelf
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader
from worldwise_wonders.words import tr

T = TypeVar("T")


@dataclass(frozen=True)
class _Checked(Generic[T]):
    content: T | None = None
    problems: tuple[str, ...] = ()
    guessed: tuple[bytes, str] | None = None


def _check(path: Path, read: Callable[[], T]) -> _Checked[T]:
    guessed = None
    try:
        guessed = guessed_text(path)
        return _Checked(read(), guessed=guessed)
    except PackError as error:
        problems = tuple(error.problems)
    # The choice is remembered, so a crash here would recur at every visit and block choosing another.
    # A panic in a Rust library is a BaseException.
    except BaseException as error:
        cause = explain(error if isinstance(error, Exception) else RuntimeError(error))
        problems = (located(path, tr("cannot be read. {cause}", cause=cause)),)
    return _Checked(problems=problems, guessed=guessed)


class FileChoice(ABC, Generic[T]):
    def __init__(self, pictures: PictureLoader, key: Hashable, shelf: Shelf) -> None:
        self._pictures, self._key, self.shelf = pictures, key, shelf
        self._token = object()
        self._checked_version: Hashable = None
        self._checked: _Checked[T] | None = None

    @property
    @abstractmethod
    def path(self) -> Path | None: ...

    @abstractmethod
    def _reader(self, path: Path) -> Callable[[], T]:
        """What it gives is called on another thread."""

    @abstractmethod
    def _version(self, path: Path) -> Hashable:
        """It changes whenever the file must be read again."""

    @abstractmethod
    def _remember_encoding(self, path: Path, encoding: str) -> None: ...

    @property
    def content(self) -> T | None:
        """None while it is being checked, or if it has problems."""
        return self._checked.content if self._checked else None

    @property
    def problems(self) -> tuple[str, ...]:
        return self._checked.problems if self._checked else ()

    @property
    def guessed(self) -> tuple[bytes, str] | None:
        """The bytes of a file whose encoding had to be guessed, and the guess."""
        return self._checked.guessed if self._checked else None

    @property
    def encoding(self) -> str | None:
        """The encoding that the user chose in place of the guess."""
        return self.shelf.encoding_of(self.path) if self.path else None

    def read_as(self, encoding: str) -> None:
        if path := self.path:
            self._remember_encoding(path, encoding)
            self.check_again()

    def check_again(self) -> None:
        """Even if its text is unchanged, as `update` does not notice edited pictures."""
        self._token = object()
        self.update()

    def update(self) -> None:
        if (path := self.path) is None:
            self._checked = None
            return
        version = self._token, self._version(path)
        if self._checked is None or self._checked_version != version:
            check = partial(_check, path, self._reader(path))
            self._checked, self._checked_version = self._pictures.job(self._key, version, check), version
