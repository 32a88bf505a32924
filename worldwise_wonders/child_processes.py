"""The one place that starts processes. It also works in a frozen app, where `sys.executable` is the game."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

# Only Windows has this flag.
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))


def start_command(*arguments: str, stderr: int) -> "subprocess.Popen[bytes]":
    """Runs one of the game's own commands, with pipes to its standard input and output."""
    # Without -P, Python would import a file in the current folder that is named like a module.
    game = [sys.executable] if is_frozen() else [sys.executable, "-P", "-m", "worldwise_wonders"]
    return subprocess.Popen(
        [*game, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        creationflags=_NO_CONSOLE,
    )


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
