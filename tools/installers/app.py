"""Makes the app: one folder with the game, its libraries, Python and their licences."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.installers.licences import write_licences
from tools.system import PYTHON, ROOT, conda_forge

NAME = "worldwise-wonders"
HERE = Path(__file__).resolve().parent
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
_PYINSTALLER = "pyinstaller>=6.22,<7"


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def install_wheels(work: Path, platform: str) -> None:
    """The game goes in `site`, and PyInstaller in `builder`. uv chooses wheels as that platform would."""
    say("Fetching the libraries")
    conda_forge(work / "uv", "linux-64", "uv")
    target = ("--python-platform", platform, "--python-version", PYTHON, "--python", sys.executable)
    for folder, wanted in (("site", str(ROOT)), ("builder", _PYINSTALLER)):
        shutil.rmtree(work / folder, ignore_errors=True)
        options = ("--quiet", "--only-binary=:all:", f"--no-binary={NAME}", f"--refresh-package={NAME}")
        install = (work / "uv" / "bin" / "uv", "pip", "install", *options, *target)
        subprocess.run([*install, "--target", work / folder, wanted], check=True)


def freeze(work: Path, python: Path) -> Path:
    """`python` is that of the system to build for."""
    say("Freezing the game")
    shutil.rmtree(work / "dist", ignore_errors=True)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    # Relative paths mean the same to Linux and to Wine.
    command = [str(python), "-s", os.path.relpath(HERE / "freeze.py", work)]
    subprocess.run(command, cwd=work, env=environment, stdin=subprocess.DEVNULL, check=True)
    app = (work / "dist" / NAME).rename(app_in(work))
    write_licences(app, work)
    return app


def app_in(work: Path) -> Path:
    """With the version in its name, it is never unpacked among the files of another."""
    return work / "dist" / f"{NAME}-{VERSION}"
