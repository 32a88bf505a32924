"""Turns words into sound with the system's own voice, in a child process.

The engines want a main thread and an event loop of their own, and a faulty one must not stop the game.
"""

import re
import tempfile
import threading
from functools import cache
from pathlib import Path

from worldwise_wonders.child_processes import serve_jobs
from worldwise_wonders.words import ENGLISH

_WORDS_A_MINUTE = 160
_PATIENCE_SECONDS, _TRIES = 20, 3
# Windows would take <...> for commands to the voice, and macOS [[...]]. The rest are marks of direction.
_UNSPOKEN = re.compile(r"[<>\[\]\u2066-\u2069]")


def serve() -> None:
    """Each job is a text and a language code, and its reply is a sound file."""
    serve_jobs(lambda job, _: _speaker().sound_of(job[0], job[1]))


class _Speaker:
    def __init__(self) -> None:
        import pyttsx3

        self._engine = engine = pyttsx3.Engine()
        self._finished, self._was_cut = threading.Event(), False
        engine.connect("started-utterance", lambda **_: self._finished.clear())
        engine.connect("finished-utterance", self._on_finished)
        engine.setProperty("rate", _WORDS_A_MINUTE)
        self._usual = engine.getProperty("voice")
        try:
            voices = engine.getProperty("voices")
        except ValueError:  # pyttsx3 cannot list a Windows voice of two languages. The usual one works.
            voices = []
        self._voices = {it.id: [*map(_code, it.languages)] for it in voices}

    def sound_of(self, text: str, language: str) -> bytes:
        self._engine.setProperty("voice", self._voice_for(_code(language).partition("-")[0]))
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "speech.wav")
            # If eSpeak is still tidying up after the last text, pyttsx3 stops the new one instead.
            for _ in range(_TRIES):
                self._write(_UNSPOKEN.sub(" ", text), file)
                if not self._was_cut:
                    break
            return file.read_bytes()

    def _write(self, text: str, file: Path) -> None:
        self._was_cut = False
        self._finished.set()
        self._engine.save_to_file(text, str(file))
        self._engine.runAndWait()
        self._finished.wait(_PATIENCE_SECONDS)  # With eSpeak, that can return before the file is written.

    def _on_finished(self, completed: bool, **_: object) -> None:
        self._was_cut |= not completed
        self._finished.set()

    def _voice_for(self, language: str) -> object:
        """The user's usual one if it can, and else one of the language's home country."""
        able = [
            it for it, codes in self._voices.items() if language in (code.partition("-")[0] for code in codes)
        ]
        if self._usual in able or not (able or (language != ENGLISH and any(self._voices.values()))):
            return self._usual
        if not able:  # A child could not follow one that reads by another language's rules.
            raise LookupError(language)
        return max(able, key=lambda it: bool({language, f"{language}-{language}"} & {*self._voices[it]}))


@cache
def _speaker() -> _Speaker:
    """One for all languages, since eSpeak's engines would share their state."""
    return _Speaker()


def _code(language: object) -> str:
    return str(language).lower().replace("_", "-")
