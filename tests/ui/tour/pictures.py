"""Takes a picture at each stop of the tour, and compares two sets of them.

python -m tests.ui.tour.pictures take FOLDER [PART ...]
python -m tests.ui.tour.pictures compare BEFORE AFTER DIFFERENCES
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from filelock import FileLock
from PIL import Image

from tests.ui.tour.parts import PARTS
from tests.ui.tour.visitor import visiting

SIZE = (1280, 720)


def file_name(part, stop):
    return f"{part}.{re.sub(r'[^a-z0-9]+', '-', stop.lower())}.png"


def take(part, folder, size=SIZE):
    """Some screens show the path of the data folder, so that is always the same."""
    scratch = Path(tempfile.gettempdir()).resolve() / "worldwise-tour" / part
    for path in (folder, scratch.parent):
        path.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{part}.*.png"):
        old.unlink()
    with FileLock(scratch.with_suffix(".lock")):
        shutil.rmtree(scratch, ignore_errors=True)
        with visiting(scratch, size) as visitor:
            for stop in PARTS[part](visitor):
                path = folder / file_name(part, stop)
                assert not path.exists(), f"Two stops are called {stop!r}"
                visitor.ui.save_picture(path)
        shutil.rmtree(scratch)


def compare(before, after, differences, tolerance=0):
    """The share of pixels that differ, by file name. A picture that only one folder has differs wholly.

    `differences` gets each pair that differs, side by side, with a map of where.
    """
    shares = {}
    for name in sorted({path.name for folder in (before, after) for path in folder.glob("*.png")}):
        pair = [_pixels(folder / name) for folder in (before, after) if (folder / name).exists()]
        if len(pair) < 2 or pair[0].shape != pair[1].shape:
            shares[name] = 1.0
            continue
        changed = (np.maximum(*pair) - np.minimum(*pair) > tolerance).any(axis=2)
        shares[name] = float(changed.mean())
        if shares[name]:
            marked = np.where(changed[..., None], np.uint8([255, 0, 255]), pair[1] // 4)
            differences.mkdir(parents=True, exist_ok=True)
            Image.fromarray(np.hstack([*pair, marked])).save(differences / name, compress_level=1)
    return shares


def _pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    taking, comparing = commands.add_parser("take"), commands.add_parser("compare")
    taking.add_argument("folder", type=Path)
    taking.add_argument("parts", nargs="*", help=f"Any of: {', '.join(PARTS)}")
    for name in ("before", "after", "differences"):
        comparing.add_argument(name, type=Path)
    comparing.add_argument(
        "--tolerance", type=int, default=0, help="Levels of 255 by which a pixel may differ."
    )
    given = parser.parse_args()
    if given.command == "take":
        if unknown := set(given.parts) - set(PARTS):
            parser.error(f"There is no part {min(unknown)}.")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for part in given.parts or PARTS:
            started = time.process_time()
            take(part, given.folder)
            print(f"{part}: {time.process_time() - started:.1f} s of CPU", flush=True)
        return 0
    shares = compare(given.before, given.after, given.differences, given.tolerance)
    for name, share in shares.items():
        if share:
            lacking = [str(folder) for folder in (given.before, given.after) if not (folder / name).exists()]
            print(f"{share:9.4%}  {name}", *(f"(not in {folder})" for folder in lacking))
    print(f"{sum(not share for share in shares.values())} of {len(shares)} pictures are the same.")
    return int(any(shares.values()) or not shares)


if __name__ == "__main__":
    sys.exit(main())
