"""Runs `new-deck` as a child process, so that the window neither waits for it nor loads its libraries."""

import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import msgspec
import pygame

from worldwise_wonders.child_processes import start_command
from worldwise_wonders.content.decks.import_reports import Failed, Report, Working
from worldwise_wonders.ui.drawing.picture_loader import WAKE_UP
from worldwise_wonders.words import tr

_REPORTS: msgspec.json.Decoder[Report] = msgspec.json.Decoder(Report)


class DeckMaker:
    def __init__(self, path: Path, name: str, options: dict[str, str | None]) -> None:
        """An option with no value is a flag."""
        self.report: Report = Working()
        """The latest report. Any other than `Working` is final, and is set once the process has ended."""
        command = ["new-deck", "--for-window"]
        for option, value in {"name": name, **options}.items():
            command.append(f"--{option}" if value is None else f"--{option}={value}")
        self._child = start_command(*command, "--", str(path.absolute()), stderr=subprocess.STDOUT)
        self._listener = threading.Thread(target=self._listen, daemon=True, name="deck-maker")
        self._listener.start()

    def cancel(self) -> None:
        """The child sees its input end, as it does if the game quits, and clears up after itself."""
        assert self._child.stdin
        self._child.stdin.close()

    def wait(self) -> None:
        self._listener.join()

    def _listen(self) -> None:
        last: Report | None = None
        complaint = ""
        with self._child as child:
            for line in child.stdout or ():
                try:
                    report = _REPORTS.decode(line)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    complaint = line.decode(errors="replace").strip() or complaint
                    continue
                if isinstance(report, Working):
                    self._announce(report)
                else:
                    last = report
            child.wait()
        cause = complaint or tr("Is the computer short of memory?")
        self._announce(last or Failed(tr("The work stopped unexpectedly. {cause}", cause=cause)))

    def _announce(self, report: Report) -> None:
        self.report = report
        with suppress(pygame.error):  # The window may have closed.
            pygame.event.post(pygame.Event(WAKE_UP))
