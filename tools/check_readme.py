"""Runs the README's commands in a copy of the checkout, with no compiler in reach, and plays the games.

Needs Debian. The Python may be Wine's: see tools/wine.py.
"""

import argparse
import os
import shutil
import signal
import subprocess
from pathlib import Path

from tools.desktop import desktop
from tools.playing import Game, check, check_commands, check_games
from tools.system import ROOT


def copy_checkout(to: Path) -> None:
    """Keeps the copy's .venv and the files' dates, so that a second run is quick."""
    for old in to.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, to / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="the Python to run tools/run.py with")
    parser.add_argument("folder", type=Path, help="for the copy, and for the screenshots in results/")
    parser.add_argument("--only", choices=["copy", "commands", "games"])
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the display and the game end with us.
    # A home folder may be called anything. The last byte of Ł in UTF-8 is no letter in cp1252.
    checkout, results = (options.folder.resolve() / name for name in ("Łucja Zoë", "results"))
    copy_checkout(checkout)
    if options.only == "copy":
        return
    shutil.rmtree(results, ignore_errors=True)
    results.mkdir()
    with desktop():
        # It is run from another folder, where only a sound install can be imported.
        command = str(options.python.absolute()), os.path.relpath(checkout / "tools" / "run.py", results)
        game = Game(command, results, results / "home", WORLDWISE_WONDERS_HOME=str(results / "home"))
        check("neighbours" in game.run("--help"), "it installs")
        if options.only != "games":
            check_commands(game)
        if options.only != "commands":
            check_games(game)
    print(f"The screenshots are in {results}")


if __name__ == "__main__":
    main()
