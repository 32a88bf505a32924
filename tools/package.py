#!/usr/bin/env python3
"""Builds the downloads that need no Python. Run it on Debian, with micromamba on the path."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.installers import linux, windows
from tools.installers.app import NAME, VERSION, app_in, say
from tools.installers.sources import write_sources

BUILDERS = {"linux": linux.build, "windows": windows.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=BUILDERS)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to put the downloads")
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep the build's own files here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work, out = Path(options.work or temporary).resolve(), options.out.resolve()
        sources = out / "sources" / f"{NAME}-{VERSION}-{options.system}-sources.zip"
        try:
            for folder in (sources.parent, work):
                folder.mkdir(parents=True, exist_ok=True)
            downloads = BUILDERS[options.system](work, out)
            say("Fetching the sources that the LGPL asks for")
            write_sources(app_in(work), work, sources)
            for file in (*downloads, sources):
                print(f"{file}  {file.stat().st_size / 1e6:.1f} MB")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"The build failed: {error}")


if __name__ == "__main__":
    main()
