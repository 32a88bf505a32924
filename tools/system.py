"""What the tools that build and check downloads need from the computer. Standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The release that the tests run on.
PYTHON = "3.11"


def need_debian(*packages: str) -> None:
    """Installs those that are missing, if it may."""
    quiet = subprocess.DEVNULL
    if not shutil.which("dpkg"):
        sys.exit(f"This needs Debian, with the packages {' '.join(packages)}.")
    if not subprocess.call(["dpkg", "--status", *packages], stdout=quiet, stderr=quiet):
        return
    if os.geteuid():
        sys.exit(f"First run: sudo apt-get install {' '.join(packages)}")
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=True)


def conda_forge(prefix: Path, platform: str, *packages: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the path, to fetch Python from conda-forge.")
    if not (prefix / "conda-meta").is_dir():
        options = ("--quiet", "--yes", "--prefix", prefix, "--platform", platform, "--channel", "conda-forge")
        subprocess.run(["micromamba", "create", *options, *packages], stdout=subprocess.DEVNULL, check=True)
