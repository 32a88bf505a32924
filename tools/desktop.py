"""A desktop under Xvfb, on which a check can press keys and drop files as a user would."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.system import need_debian

# A small window whose file can be dragged away, as from a file manager.
_FILE_MANAGER = """
package require tkdnd
wm overrideredirect . 1
wm geometry . 60x60+0+0
tkdnd::drag_source register . DND_Files
bind . <<DragInitCmd>> {list copy DND_Files [list $::env(FILE)]}
update; puts ready; flush stdout
"""


@contextmanager
def running(*command: str, **options: object) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, process_group=0, **options) as process:  # type: ignore[call-overload]
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def desktop(*options: str) -> Iterator[str]:
    """A new display, with a window manager to give the window its keys and to close it."""
    need_debian("xvfb", "openbox", "xdotool", "x11-utils", "imagemagick", "tk", "tkdnd")
    quiet = subprocess.DEVNULL
    screen = ("-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset", *options)
    with running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, stderr=quiet) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        with running("openbox", stdout=quiet, stderr=quiet):
            xdotool("key", "shift")  # Openbox may miss a shortcut that is a new display's first key.
            yield os.environ["DISPLAY"]


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def open_windows() -> int:
    return subprocess.check_output(["xprop", "-root", "_NET_CLIENT_LIST"], text=True).count("0x")


def drop(file: Path) -> None:
    """On the middle of the screen."""
    pipe = subprocess.PIPE
    with running("wish", stdin=pipe, stdout=pipe, env=os.environ | {"FILE": str(file)}) as manager:
        assert manager.stdin and manager.stdout
        manager.stdin.write(_FILE_MANAGER.encode())
        manager.stdin.flush()
        manager.stdout.readline()
        steps = [f"mousemove {x} {x * 5 // 8}" for x in (30, 45, 300, 600, 790, 800)]
        for step in (steps[0], "mousedown 1", *steps[1:], "mouseup 1"):
            xdotool(*step.split())
            time.sleep(0.4)
        time.sleep(2)  # The game asks for the file's name only now.
