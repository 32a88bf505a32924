"""The profiles while the game runs. A change is in force at once, and is written on a thread of its own."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec

from worldwise_wonders.content import formats
from worldwise_wonders.storage import files
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.profiles import ProfileSet, peek_profiles, profiles_path
from worldwise_wonders.storage.writer import Report, Writer
from worldwise_wonders.words import tr

Change = Callable[[ProfileSet], object]


class ProfileBook:
    """Each change is made twice: to `profile_set`, and to the file as it stands then.

    So two copies of the game keep each other's changes, and those that cannot be written can wait.
    If the file is spoilt or lost, it is made again from its last good contents.
    """

    def __init__(self, report: Report, tell: Callable[[str], object]) -> None:
        """`report` gets the reason why writing fails, and None when it works. `tell` gets any other news."""
        self.profile_set = ProfileSet()
        self._tell = tell
        self._path = profiles_path()
        self._backup = self._path.with_name("profiles-backup.json")
        self._good: bytes | None = None
        self._unsaved: list[Change] = []
        self._writer = Writer(tr("The profiles are not being saved."), report)
        self.refresh()

    def refresh(self) -> ProfileSet:
        """Take in what other windows have written, unless changes of our own are still on their way."""
        if self._unsaved:
            return self.profile_set
        seconds = 0 if self._good else None  # With the profiles at hand, a held file is not worth a wait.
        try:
            self.profile_set = (
                files.read(self._path, ProfileSet, formats.PROFILES, seconds) or self._last_good()
            )
            self._good = msgspec.json.encode(self.profile_set)
        except files.SetAside as error:
            self.profile_set = self._last_good()
            self._report_recovery(error)
            self.change(lambda _: None)
        except StorageError as error:
            self.profile_set = self._last_good()
            if not self._good:
                self._tell(str(error))
        return self.profile_set

    def change(self, change: Change) -> None:
        """A change that raises `UserError` must do so before it alters anything."""
        change(self.profile_set)
        self._unsaved.append(change)
        self._writer.add(self._write)

    def flush(self) -> bool:
        """Wait for one more try at writing. Says whether all is stored."""
        return self._writer.flush()

    def close(self) -> None:
        self._writer.flush()
        self._writer.close()

    def _write(self) -> None:
        changes = self._unsaved.copy()
        if not changes:
            return
        try:
            stored = files.update(self._path, ProfileSet, formats.PROFILES, partial(self._changed, changes))
        except files.SetAside as error:
            self._report_recovery(error)
            self._write()
        else:
            self._good = msgspec.json.encode(stored)
            del self._unsaved[: len(changes)]
            with suppress(StorageError):
                files.write_atomically(self._backup, self._good)

    def _changed(self, changes: list[Change], stored: ProfileSet | None) -> ProfileSet:
        profile_set = stored or self._last_good()
        for change in changes:
            try:
                change(profile_set)
            except Exception as error:  # One bad change must not hold up all that follow it.
                self._tell(explain(error))
        if profile_set.former_paths:
            from worldwise_wonders.storage.former_paths import move_paths_to_index  # Slow to import.

            move_paths_to_index(profile_set)
        return profile_set

    def _last_good(self) -> ProfileSet:
        return msgspec.json.decode(self._good, type=ProfileSet) if self._good else peek_profiles(self._backup)

    def _report_recovery(self, error: files.SetAside) -> None:
        if self._last_good().profiles:
            self._tell(tr("The profiles go on from their last good copy. {why}", why=error))
        else:
            self._tell(str(error))
