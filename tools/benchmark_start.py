"""Times commands that open the game, from their start until the title screen is on the display.

For example: python -m tools.benchmark_start '.venv/bin/worldwise-wonders' 'DOWNLOAD/worldwise-wonders'
"""

import argparse
import mmap
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.desktop import desktop, running, xdotool
from worldwise_wonders.art.style import BRASS_LIGHT

RUNS = 9
_PATIENCE_SECONDS = 60
# The game's name is written in this colour. The display keeps blue first, in four bytes for each pixel.
_NAME = bytes(BRASS_LIGHT[::-1])
_UPPER_THIRD = 1600 * 333 * 4


def seconds_to_title(command: str, screen: mmap.mmap) -> float:
    started = time.perf_counter()
    with running(*shlex.split(command), stdin=subprocess.DEVNULL) as game:
        while screen.find(_NAME, 0, _UPPER_THIRD) < 0:
            if game.poll() is not None or time.perf_counter() - started > _PATIENCE_SECONDS:
                raise SystemExit(f"{command} showed no title screen.")
            time.sleep(0.01)
        seconds = time.perf_counter() - started
        time.sleep(1)
        xdotool("key", "alt+F4")
        game.wait(_PATIENCE_SECONDS)
    time.sleep(0.5)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="+", help="the first is the yardstick")
    commands = parser.parse_args().commands
    with tempfile.TemporaryDirectory() as folder, desktop("-fbdir", folder):
        os.environ |= {"WORLDWISE_WONDERS_HOME": f"{folder}/home", "SDL_AUDIODRIVER": "dummy"}
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        runs = [[seconds_to_title(command, screen) for command in commands] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*runs, strict=True)]
    for command, median in zip(commands, medians, strict=True):
        print(f"{median:.2f} s, {median / medians[0]:.2f} times: {command}")


if __name__ == "__main__":
    main()
