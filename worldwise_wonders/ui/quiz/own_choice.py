"""The user's quiz that set-up has chosen. It is read off the main thread, and again when it changes."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.questions.packs import PackError, guessed_text
from worldwise_wonders.content.quiz.dealing import best_deck
from worldwise_wonders.content.quiz.reader import OwnList
from worldwise_wonders.content.user_file import located
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.pack_shelf import change_shelf, open_quiz, path_from_key, path_key, peek_shelf
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.words import Message, tr

_REMEMBERED = 30


@dataclass(frozen=True)
class Checked:
    """`deck` is the one on which the most of its answers are places."""

    version: object
    own: OwnList | None = None
    deck: Deck | None = None
    problems: tuple[str, ...] = ()
    guessed: tuple[bytes, str] | None = None


def _check(path: Path, encoding: str | None, chosen: Deck | None, version: object) -> Checked:
    guessed = None
    try:
        guessed = guessed_text(path)
        own = open_quiz(path, encoding)
        return Checked(version, own, best_deck(own.rows, chosen), guessed=guessed)
    except PackError as error:
        problems = tuple(error.problems)
    except Exception as error:  # The file is remembered, so a crash here would recur at every visit.
        problems = (located(path, tr("cannot be read. {cause}", cause=explain(error))),)
    return Checked(version, problems=problems, guessed=guessed)


class OwnChoice:
    def __init__(self, owner: Scene, settings: LiveSettings, autosave: Autosave) -> None:
        self._owner, self._settings, self._autosave = owner, settings, autosave
        self._shelf, self._token = peek_shelf(), object()
        self._files: tuple[tuple[str, ...], list[Path]] = (), []
        self.deck: Deck | None = None  # The one that set-up shows.
        self.checked: Checked | None = None  # None while it is being read.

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
    def encoding(self) -> str | None:
        return self._shelf.encoding_of(self.path) if self.path else None

    @property
    def obstacle(self) -> str | None:
        if self.path is None:
            return tr("Choose a quiz of your own first.")
        if self.checked is None:
            return tr("The quiz is being checked.")
        return tr("Mend the quiz first, or choose another.") if self.checked.problems else None

    def choose(self, path: Path) -> None:
        keys = dict.fromkeys([path_key(path.resolve()), *self._settings.current.quiz_files])
        self._settings.change(quiz_files=tuple(keys)[:_REMEMBERED])
        self.check_again()

    def forget(self) -> None:
        self._settings.change(quiz_files=self._settings.current.quiz_files[1:])
        self.check_again()

    def read_as(self, encoding: str) -> None:
        if path := self.path:
            self._shelf = self._shelf.with_encoding(path, encoding)
            store = partial(change_shelf, lambda shelf: shelf.with_encoding(path, encoding))
            self._autosave.store(Message("The choice of encoding is not being stored."), store)
            self.check_again()

    def check_again(self) -> None:
        self._token, self.checked = object(), None

    def update(self) -> None:
        if (path := self.path) is None:
            return
        try:
            changed_at = path.stat().st_mtime_ns
        except OSError:
            changed_at = 0
        version = self._token, changed_at, self.deck
        if self.checked is None or self.checked.version != version:
            check = partial(_check, path, self.encoding, self.deck, version)
            found = self._owner.screen.pictures.get((self._owner, "own"), version, check, 0)
            self.checked = found if found and found.version == version else None
