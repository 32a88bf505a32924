"""The question pack for the next game."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from worldwise_wonders.content.questions.packs import Pack, files_of, load_pack
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.pack_shelf import Shelf, change_shelf, load_shelf
from worldwise_wonders.ui.shared.file_choice import FileChoice
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.words import Message, tr, trn


class _Packs(NamedTuple):
    alone: Pack
    mixed: Pack


def _read(path: Path, encoding: str | None) -> _Packs:
    pack = load_pack(path, check_pictures=True, encoding=encoding)
    return _Packs(pack, pack.with_built_in())


class PackChoice(FileChoice[_Packs]):
    def __init__(self, screen: Screen, autosave: Autosave) -> None:
        try:
            shelf = load_shelf()
        except StorageError as error:
            screen.notices.add(str(error))
            shelf = Shelf()
        super().__init__(screen.pictures, "question_pack", shelf)
        self._autosave = autosave
        self.update()

    @property
    def path(self) -> Path | None:
        return None if self.shelf.chosen is None else Path(self.shelf.chosen)

    @property
    def own(self) -> Pack | None:
        """The chosen pack alone. None while it is being checked, or if it has problems."""
        if self.path is None:
            return load_pack()
        return self.content.alone if self.content else None

    @property
    def pack(self) -> Pack | None:
        """The pack that a game would use: the chosen one, alone or mixed with the built-in one."""
        return self.content.mixed if self.content and self.shelf.mixed else self.own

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

    def _reader(self, path: Path) -> Callable[[], _Packs]:
        return partial(_read, path, self.encoding)

    def _version(self, path: Path) -> Hashable:
        try:
            return tuple((file, file.stat().st_mtime_ns) for file in files_of(path))
        except (OSError, ValueError):
            return None

    def _remember_encoding(self, path: Path, encoding: str) -> None:
        self._change(lambda shelf: shelf.with_encoding(path, encoding))

    def _change(self, change: Callable[[Shelf], Shelf]) -> None:
        self.shelf = change(self.shelf)
        self._autosave.store(
            Message("The choice of pack is not being stored."), partial(change_shelf, change)
        )
