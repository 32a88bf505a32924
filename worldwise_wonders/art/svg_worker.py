"""Draws users' SVG files with resvg in one child process, so that no file can crash or hang the game.

The game writes each request as a line of JSON. The worker answers with a header, then a PNG or an error.
"""

import atexit
import faulthandler
import json
import os
import signal
import struct
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from worldwise_wonders.art.style import SANS
from worldwise_wonders.child_processes import start_command
from worldwise_wonders.words import tr

PATIENCE_SECONDS = 60
MOST_BYTES = 2 * 1024**3
_FONT_FAMILY = "Inter"  # Not a message: the name inside the font file.
# Whether the picture was drawn, and how many bytes follow.
_HEADER = struct.Struct("<?Q")


class SvgWorker:
    """The game's side. The process starts when it is first needed, and again after it has ended."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self.stop)

    def draw(self, path: Path, width: int | None, height: int | None) -> bytes:
        """A PNG with this width or this height. Raises a `ValueError` that says why there is none."""
        request = json.dumps([str(path.absolute()), width, height, PATIENCE_SECONDS])
        with self._lock:
            started = time.monotonic()
            try:
                drawn, reply = self._ask(request)
            except (EOFError, ConnectionError) as error:
                self.stop()
                if time.monotonic() - started >= PATIENCE_SECONDS:
                    raise ValueError(tr("it takes too long to draw")) from error
                raise ValueError(tr("it is too large or too complex to draw")) from error
            except BaseException:
                self.stop()  # Otherwise the next request would get this one's reply.
                raise
        if not drawn:
            raise ValueError(reply.decode())
        return reply

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            # Leaving the block closes the pipes and waits. It fails if a request was left half sent.
            with suppress(OSError), child:
                child.kill()

    def _ask(self, request: str) -> tuple[bool, bytes]:
        if self._child is None or self._child.poll() is not None:
            self.stop()
            self._child = start_command("svg-worker", stderr=subprocess.DEVNULL)
        requests, replies = self._child.stdin, self._child.stdout
        assert requests and replies
        requests.write(request.encode() + b"\n")
        requests.flush()

        def read(count: int) -> bytes:
            data = replies.read(count)
            if len(data) < count:
                raise EOFError
            return data

        drawn, length = _HEADER.unpack(read(_HEADER.size))
        return drawn, read(length)


def serve() -> None:
    """The worker's side. It ends with its standard input, which closes when the game quits or is killed."""
    import resvg_py

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler would wait for resvg to finish.
    _limit_memory()
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # So that nothing a library prints gets among the replies.
        for request in sys.stdin.buffer:
            path, width, height, patience = json.loads(request)
            try:
                with _ending_after(patience), _ending_with_reader(replies.fileno()):
                    # Looking through the system's fonts is slow, so any lettering is set in the bundled sans.
                    reply = resvg_py.svg_to_bytes(
                        svg_path=path,
                        width=width,
                        height=height,
                        dpi=96,
                        skip_system_fonts=True,
                        font_files=[str(SANS)],
                        font_family=_FONT_FAMILY,
                        serif_family=_FONT_FAMILY,
                        sans_serif_family=_FONT_FAMILY,
                    )
                drawn = True
            except Exception as error:
                cause = traceback.format_exception_only(error)[-1].strip()
                drawn, reply = False, cause.encode(errors="replace")
            replies.write(_HEADER.pack(drawn, len(reply)) + reply)
            replies.flush()


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """resvg holds the GIL, so no Python thread could stop it. This timer runs in C."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


@contextmanager
def _ending_with_reader(pipe: int) -> Iterator[None]:
    """Has Linux end this process in mid-picture if the game is killed. Elsewhere the time limit does that."""
    if sys.platform == "linux":
        import fcntl

        # With O_ASYNC, closing the pipe's other end sends SIGIO, which ends a process by default.
        flags = fcntl.fcntl(pipe, fcntl.F_GETFL)
        fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(pipe, fcntl.F_SETFL, flags | os.O_ASYNC)
        try:
            yield
        finally:
            fcntl.fcntl(pipe, fcntl.F_SETFL, flags)
    else:
        yield


def _limit_memory() -> None:
    """Only Linux enforces such a limit. Elsewhere, running out of memory ends this process, not the game."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash leaves no dump in the user's folder.
        with suppress(ValueError):  # The system's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
