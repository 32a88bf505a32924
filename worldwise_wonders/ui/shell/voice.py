"""Reads the top scene's words aloud. With no voice on the computer, it says how to get one."""

import io
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from worldwise_wonders.child_processes import Worker
from worldwise_wonders.ui.drawing.picture_loader import WAKE_UP
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.sounds import Sounds
from worldwise_wonders.words import current, tr


class Voice:
    def __init__(self, sounds: Sounds, notices: Notices) -> None:
        self._sounds, self._notices = sounds, notices
        self._worker = Worker("speech-worker")
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
        self._coming: Future[bytes] | None = None
        self._speech: Callable[[], str] = lambda: ""
        self._words, self._mentioned, self._on = "", "", False
        self._failed = ""  # The language that no voice was found for.

    @property
    def speaking(self) -> bool:
        return self._coming is not None or self._sounds.speaking

    @property
    def _may_speak(self) -> bool:
        return self._on and bool(self._sounds.volume) and self._failed != current().code

    def follow(self, speech: Callable[[], str], *, on: bool) -> None:
        """Called in each frame. New words cut the old ones short, and are read if the voice is `on`."""
        self._speech = speech
        words = speech() if on or self.speaking else ""  # Most tables are silent, and need no words made.
        if (words, on) != (self._words, self._on):
            self._words, self._on = words, on
            self.hush()
            if words and self._may_speak:
                self.say(words)
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            try:
                self._sounds.speak(io.BytesIO(coming.result()))
            except (ValueError, EOFError, OSError, pygame.error):
                self._failed = current().code
                self._notices.repeat(_how_to_get_a_voice())

    def mention(self, words: str, *, urgent: bool) -> None:
        """Called in each frame with the words of the control in question, which are said once.

        Unless they are `urgent`, they wait until the voice has finished.
        """
        if not words:
            self._mentioned = ""
        elif words != self._mentioned and self._may_speak and (urgent or not self.speaking):
            self._mentioned = words
            self.hush()
            self.say(words)

    def repeat(self) -> None:
        """Say the present words, even while the voice is off. A voice may have been installed meanwhile."""
        self.hush()
        self._words, self._failed = self._speech(), ""
        if not self._sounds.volume:
            self._notices.repeat(tr("The volume is off. Turn it up in Settings to hear the words."))
        elif self._words:
            self.say(self._words)

    def say(self, words: str) -> None:
        if not self._sounds.has_device():
            self._notices.add(
                tr("Nothing can be read aloud, as this computer has no loudspeaker to play on.")
            )
            return
        self._coming = self._thread.submit(self._worker.ask, words, current().code)
        self._coming.add_done_callback(lambda _: pygame.event.post(pygame.Event(WAKE_UP)))

    def hush(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._coming = None
        self._sounds.stop_speaking()

    def close(self) -> None:
        self.hush()
        self._worker.stop()
        self._thread.shutdown()
        self._worker.stop()  # In case a job was just starting it.


def _how_to_get_a_voice() -> str:
    if sys.platform == "win32":
        return tr(
            "This computer has no voice to read aloud with. "
            "Add one in Settings, under Time & language, then Speech. The game goes on without it."
        )
    if sys.platform == "darwin":
        return tr(
            "This computer has no voice to read aloud with. Add one in System Settings, "
            "under Accessibility, then Spoken Content. The game goes on without it."
        )
    return tr(
        "This computer has no voice to read aloud with. "
        "Install the package espeak-ng to get one. The game goes on without it."
    )
