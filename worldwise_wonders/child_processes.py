"""The one place that starts processes. It also works in a frozen app, where `sys.executable` is the game."""

import atexit
import json
import os
import struct
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldwise_wonders.paths import is_frozen
from worldwise_wonders.words import ENGLISH, language

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

# Only Windows has these flags.
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_IDLE: int = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
# Of a worker's reply: whether the job was done, and how many bytes follow.
_HEADER = struct.Struct("<?Q")


def start_command(*arguments: str, stderr: int, idle: bool = False) -> "subprocess.Popen[bytes]":
    """Runs one of the game's own commands, with pipes to its standard input and output.

    An `idle` one has the lowest priority.
    """
    # Without -P, Python would import a file in the current folder that is named like a module.
    game = [sys.executable] if is_frozen() else [sys.executable, "-P", "-m", "worldwise_wonders"]
    child = subprocess.Popen(
        [*game, *(() if language() == ENGLISH else ("--language", language())), *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        creationflags=_NO_CONSOLE | (_IDLE if idle else 0),
    )
    if idle and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, 19)
    return child


class Worker:
    """A command that does jobs for the game, with `serve_jobs`. It starts whenever it is needed."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._child: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def ask(self, *job: object) -> bytes:
        """For one thread at a time. Raises `ValueError` if the job failed, or `EOFError` after a crash."""
        try:
            done, reply = self._ask(json.dumps(job))
        except BaseException as error:
            self.stop()  # Otherwise the next job would get this one's reply.
            if isinstance(error, ConnectionError):
                raise EOFError from error
            raise
        if not done:
            raise ValueError(reply.decode())
        return reply

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            # Leaving the block closes the pipes and waits. It fails if a job was left half sent.
            with suppress(OSError), child:
                child.kill()

    def _ask(self, job: str) -> tuple[bool, bytes]:
        if self._child is None or self._child.poll() is not None:
            self.stop()
            self._child = start_command(self._command, stderr=subprocess.DEVNULL)
        jobs, replies = self._child.stdin, self._child.stdout
        assert jobs and replies
        jobs.write(job.encode() + b"\n")
        jobs.flush()

        def read(count: int) -> bytes:
            data = replies.read(count)
            if len(data) < count:
                raise EOFError
            return data

        done, length = _HEADER.unpack(read(_HEADER.size))
        return done, read(length)


def serve_jobs(do: Callable[[list[Any], int], bytes]) -> None:
    """A worker's side. `do` gets each job and the pipe of the replies. It ends when the game does."""
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # So that nothing a library prints gets among the replies.
        for job in sys.stdin.buffer:
            try:
                done, reply = True, do(json.loads(job), replies.fileno())
            except Exception as error:
                cause = traceback.format_exception_only(error)[-1].strip()
                done, reply = False, cause.encode(errors="replace")
            replies.write(_HEADER.pack(done, len(reply)) + reply)
            replies.flush()


@contextmanager
def process_pool(workers: int, initializer: Callable[[], None]) -> Iterator["ProcessPoolExecutor"]:
    # Imported here, so that the window opens without them.
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # This variable stands for -P, as a pool takes no options for its Python.
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer) as pool:
            yield pool
    finally:
        os.environ["PYTHONSAFEPATH"] = before  # To Python, an empty value is the same as none.


def serve_pool_if_asked() -> None:
    """Call this first. A frozen app starts a pool's worker by running itself; then this never returns."""
    if is_frozen():
        import multiprocessing

        multiprocessing.freeze_support()


def start_system_program(*command: str | Path) -> None:
    """Starts a program that is not ours, and leaves it running."""
    environment = dict(os.environ)
    if is_frozen() and sys.platform == "linux":
        # PyInstaller points this at the game's own libraries, which can break other programs.
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment)
