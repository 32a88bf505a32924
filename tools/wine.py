"""Runs the game on Windows CPython under Wine, in a copy of the checkout. Written for Debian 12's Wine 8.

With no part, it checks the README's commands, plays the games in a window, and then runs the tests.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.system import PYTHON, ROOT, conda_forge, need_debian

_FONTS = (
    "truetype/dejavu/DejaVuSans.ttf",
    *(f"truetype/noto/NotoSans{script}-Regular.ttf" for script in ("Arabic", "Hebrew", "Devanagari", "Thai")),
    "opentype/noto/NotoSansCJK-Regular.ttc",
)
# Python dies with WinError 6 if its output is a Unix file, so both streams go through pipes.
# Wine's services are started first, or they would inherit those pipes and hold them open.
# This PATH is for the script. Windows programs get WINEPATH, which has no compiler.
_LAUNCHER = """#!/bin/bash
set -o pipefail
export PATH=/usr/bin:/bin {variables}
wine cmd /c exit </dev/null >/dev/null 2>&1
{{ wine {program} "$@" 2>&1 >&3 3>&- | cat >&2; }} 3>&1 | cat
"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A prefix of its own, with what Wine 8 lacks of Windows 10."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.python = folder, folder / "python"
        self.drive = folder / "prefix" / "drive_c"
        self._variables = {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
            # No prompts for Mono and Gecko, no entries in Linux's menu, and no debugger that waits.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        }

    def run(self, *command: str | Path) -> int:
        quiet = subprocess.DEVNULL
        environment = os.environ | self._variables
        return subprocess.call(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet)

    def launcher(self, program: Path | str, **variables: str) -> Path:
        """A script that runs a Windows program as if it were a Linux one."""
        script = self.folder / f"run-{Path(program).name}"
        settings = shlex.join(f"{name}={value}" for name, value in (self._variables | variables).items())
        script.write_text(_LAUNCHER.format(variables=settings, program=shlex.quote(str(program))), "utf-8")
        script.chmod(0o755)
        return script

    def python_launcher(self, **variables: str) -> Path:
        path = ";".join(windows_path(it) for it in (self.python, self.python / "Library" / "bin"))
        return self.launcher(self.python / "python.exe", WINEPATH=path, **variables)

    def set_up(self) -> None:
        fonts = ("fonts-dejavu-core", "fonts-noto-core", "fonts-noto-cjk")
        need_debian("wine", "wine64", "binutils-mingw-w64-x86-64", *fonts)
        if (ready := self.folder / "ready").exists():
            return
        conda_forge(self.python, "win-64", f"python={PYTHON}")
        # micromamba puts pip in lib/, beside Python's Lib/. To Wine the two are one name.
        shutil.rmtree(self.python / "lib", ignore_errors=True)
        self.run("wineboot", "--init")
        self.run("wine", "winecfg", "-v", "win10")
        self.run("wineserver", "--wait")
        system = self.drive / "windows" / "system32"
        # Wine's own lacks crealf, which NumPy calls.
        shutil.copy(self.python / "ucrtbase.dll", system)
        # Wheels built with Rust import ProcessPrng from a library that Wine lacks. This stands in for it.
        exports, empty = self.folder / "prng.def", self.folder / "empty.o"
        exports.write_text(
            "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        )
        subprocess.run(["x86_64-w64-mingw32-as", "-o", empty, os.devnull], check=True)
        link = ("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", system / "bcryptprimitives.dll")
        subprocess.run([*link, empty, exports], check=True)
        # Windows comes with fonts for most scripts. A new prefix has none.
        for font in _FONTS:
            shutil.copy(Path("/usr/share/fonts", font), self.drive / "windows" / "Fonts")
        ready.touch()


@contextmanager
def wine_in(folder: Path) -> Iterator[Wine]:
    """The folder keeps the prefix and Windows's Python for the next run."""
    folder.mkdir(parents=True, exist_ok=True)
    wine = Wine(folder)
    wine.set_up()
    try:
        yield wine
    finally:
        wine.run("wineserver", "--kill")  # This ends only the processes of our prefix.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder to work in, outside the checkout")
    parser.add_argument("part", nargs="?", choices=["commands", "games", "test"])
    parser.add_argument("pytest", nargs=argparse.REMAINDER, help="after test: arguments for pytest")
    options = parser.parse_args()
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "DISPLAY"):
        os.environ.pop(name, None)
    with wine_in(options.folder.resolve()) as wine:
        python = wine.python_launcher(PIP_COMPILE="0")  # Compiling every module takes minutes under Wine.
        only = ["--only", options.part.replace("test", "copy")] if options.part else []
        check = [sys.executable, "-m", "tools.check_readme", str(python), str(wine.folder), *only]
        if (failed := subprocess.call(check, cwd=ROOT)) or options.part in ("commands", "games"):
            return failed
        wine.run("wineserver", "--wait")  # Wine's desktop belonged to the display that has just closed.
        test = [str(python), "tools/run.py", "test", *options.pytest]
        return subprocess.call(test, cwd=wine.folder / "Łucja Zoë", stdin=subprocess.DEVNULL)


if __name__ == "__main__":
    sys.exit(main())
