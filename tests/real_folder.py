"""Keeps every test, and every process that a test starts, away from the developer's own game data.

It also keeps the tests' own sockets on loopback.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

import pytest

from worldwise_wonders.paths import default_home, user_home

VARIABLE = "WORLDWISE_WONDERS_HOME"
_FILE_EVENTS = {"open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename", "os.rmdir"}
_SOCKET_EVENTS = {"socket.bind", "socket.connect", "socket.sendto"}
_LOOPBACK = re.compile(r"127(\.\d+){3}|::1")


class Guard:
    """Points the game at a scratch folder. An audit hook then refuses each way back to the real one."""

    def __init__(self):
        self.breaches = []
        self._real = [folder.absolute() for folder in (user_home(), default_home())]
        self._scratch = tempfile.TemporaryDirectory(prefix="worldwise-tests-", ignore_cleanup_errors=True)
        os.environ[VARIABLE] = self._scratch.name
        sys.addaudithook(self._audit)

    def check(self):
        """A refusal on another thread, or one that was caught, has yet to fail anything."""
        breaches, self.breaches = self.breaches, []
        if breaches:
            pytest.fail("\n".join(breaches), pytrace=False)

    def _audit(self, event, args):
        if event in _FILE_EVENTS:
            if any(map(self._is_real, args[: 2 if event == "os.rename" else 1])):
                self._refuse(f"{event} of {args[0]}")
        elif event in ("os.putenv", "os.unsetenv"):
            if os.fsdecode(args[0]) == VARIABLE:
                self._check_home(args[1] if event == "os.putenv" else None)
        elif event == "subprocess.Popen" and args[3] is not None:
            self._check_home(args[3].get(VARIABLE))
        elif event in _SOCKET_EVENTS and isinstance(args[1], tuple) and not _LOOPBACK.fullmatch(args[1][0]):
            self.breaches.append(f"No test may leave loopback: {event} to {args[1]}")
            pytest.fail(self.breaches[-1])

    def _check_home(self, home):
        if not home or self._is_real(home):
            self._refuse(f"{VARIABLE} must name a scratch folder, not {home!r}")

    def _is_real(self, path):
        if not isinstance(path, str | bytes | os.PathLike):
            return False
        return any(map(Path(os.fsdecode(path)).absolute().is_relative_to, self._real))

    def _refuse(self, what):
        self.breaches.append(f"No test may use the real data folder: {what}")
        pytest.fail(self.breaches[-1])
