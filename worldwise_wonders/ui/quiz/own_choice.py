"""The user's quiz that set-up has chosen."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.dealing import best_deck
from worldwise_wonders.content.quiz.reader import OwnList
from worldwise_wonders.storage.pack_shelf import change_shelf, open_quiz, path_from_key, path_key, peek_shelf
from worldwise_wonders.ui.shared.file_choice import FileChoice
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.words import Message, tr

_REMEMBERED = 30


class OwnQuiz(NamedTuple):
    """`deck` is the one on which the most of its answers are places."""

    listed: OwnList
    deck: Deck | None


def _read(path: Path, encoding: str | None, chosen: Deck | None) -> OwnQuiz:
    listed = open_quiz(path, encoding)
    return OwnQuiz(listed, best_deck(listed.rows, chosen))


class OwnChoice(FileChoice[OwnQuiz]):
    def __init__(self, owner: Scene, settings: LiveSettings, autosave: Autosave) -> None:
        super().__init__(owner.screen.pictures, (owner, "own"), peek_shelf())
        self._settings, self._autosave = settings, autosave
        self._files: tuple[tuple[str, ...], list[Path]] = (), []
        self.deck: Deck | None = None  # The one that set-up shows.

    @property
    def paths(self) -> list[Path]:
        """The chosen one first."""
        if (keys := self._settings.current.quiz_files) != self._files[0]:
            self._files = keys, list(map(path_from_key, keys))
        return self._files[1]

    @property
    def path(self) -> Path | None:
        return next(iter(self.paths), None)

    @property
    def obstacle(self) -> str | None:
        if self.path is None:
            return tr("Choose a quiz of your own first.")
        if self.problems:
            return tr("Mend the quiz first, or choose another.")
        return None if self.content else tr("The quiz is being checked.")

    def choose(self, path: Path) -> None:
        keys = dict.fromkeys([path_key(path.resolve()), *self._settings.current.quiz_files])
        self._settings.change(quiz_files=tuple(keys)[:_REMEMBERED])
        self.check_again()

    def forget(self) -> None:
        self._settings.change(quiz_files=self._settings.current.quiz_files[1:])
        self.check_again()

    def _reader(self, path: Path) -> Callable[[], OwnQuiz]:
        return partial(_read, path, self.encoding, self.deck)

    def _version(self, path: Path) -> Hashable:
        try:
            return path.stat().st_mtime_ns, self.deck
        except OSError:
            return None

    def _remember_encoding(self, path: Path, encoding: str) -> None:
        self.shelf = self.shelf.with_encoding(path, encoding)
        store = partial(change_shelf, lambda shelf: shelf.with_encoding(path, encoding))
        self._autosave.store(Message("The choice of encoding is not being stored."), store)
