"""Looks after the saves, the profiles and the settings, and tells the players when that fails."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from worldwise_wonders.storage.files import SetAside, StorageError
from worldwise_wonders.storage.saves import SaveSlot, deletion
from worldwise_wonders.storage.upkeep import sweep_drafts, sweep_kept
from worldwise_wonders.storage.writer import Job, Writer
from worldwise_wonders.ui.drawing.picture_loader import WAKE_UP
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.words import Message

if TYPE_CHECKING:
    from worldwise_wonders.learning.evidence import Reader
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.storage.profile_book import ProfileBook


class Autosave:
    def __init__(self, notices: Notices, reader_of: Callable[[str], "Reader"]) -> None:
        """`reader_of` gives a game's reader of what its moves show of the players' knowledge."""
        self._reader_of = reader_of
        self.match: AnyMatch | None = None
        self._notices = notices
        self._saving, self._recording = _Trouble(notices), _Trouble(notices)
        self._profiles: ProfileBook | None = None
        self._writers: dict[Message, Writer] = {}

    @property
    def profiles(self) -> "ProfileBook":
        if self._profiles is None:
            from worldwise_wonders.storage.profile_book import ProfileBook

            self._profiles = ProfileBook(self._recording.report, self._notices.add)
        return self._profiles

    def keep(self, match: "AnyMatch", path: Path | None = None) -> None:
        """Save `match` from now on: in `path` if it came from there, or else in a new file."""
        from worldwise_wonders.learning.evidence import Bookmark
        from worldwise_wonders.learning.record import follow_changes, record

        self.put_away()
        self.match, match.slot = match, SaveSlot(self._saving.report, path)
        self.profiles.refresh()
        follow_changes(match, self.profiles)
        match.update_profiles(self.profiles)
        match.save()
        match.on_move = partial(record, match, self.profiles, self._reader_of(match.name), Bookmark())
        match.on_move()

    def store(self, warning: Message, job: Job) -> None:
        """Do `job` now or, if its file is held or cannot be written, as soon as that is over."""
        if warning not in self._writers:
            self._writers[warning] = Writer(warning(), _Trouble(self._notices).report)
        self._writers[warning].add(partial(self._past_damage, job))
        self._writers[warning].keep_up()

    def delete(self, path: Path) -> None:
        """Raises `StorageError` if the game is open in another window."""
        self.store(Message("An old game’s file is still there."), deletion(path))

    def check(self) -> str | None:
        """Save once more, and say what went wrong, if anything."""
        if self.match and self.match.slot:
            self.match.save()
            self.match.slot.wait()
        return self._saving.text

    def check_all(self) -> str | None:
        """The same for the game and the profiles."""
        if self._profiles:
            self._profiles.flush()
        return self.check() or self._recording.text

    def put_away(self, *, finished: bool = False) -> bool:
        """Says whether the game, if there was one, is safe."""
        match, self.match = self.match, None
        if match is None or match.slot is None:
            return True
        slot, match.slot, match.on_move = match.slot, None, None
        safe = slot.close(finished=finished)
        self._saving.report(None)
        if finished:
            with suppress(StorageError):
                self.delete(slot.path)
        return safe or finished

    def close(self) -> None:
        self.put_away()
        if self._profiles:
            self._profiles.close()
        for writer in self._writers.values():
            writer.flush()
            writer.close()
        sweep_kept()
        sweep_drafts()

    def _past_damage(self, job: Job) -> None:
        try:
            job()
        except SetAside as error:
            self._notices.add(str(error))
            job()


class _Trouble:
    """A notice that stays for as long as something cannot be written."""

    def __init__(self, notices: Notices) -> None:
        self.text: str | None = None
        self._notices = notices

    def report(self, text: str | None) -> None:
        if text != self.text:
            self._notices.set_problem(self, text)
            self.text = text
            pygame.event.post(pygame.Event(WAKE_UP))
