"""Packs the source of the app's LGPL and MPL parts, to be published beside the download."""

import os
import re
import subprocess
import sys
import tempfile
import zipfile
from hashlib import sha256
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from tools.installers.licences import GAME, Part, find_parts

APT = Path("/etc/apt")
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_README = """\
Source code of the parts of {game} that are under the LGPL, the MPL or the like.
We use the builds in PyPI's wheels, unchanged. A wheel's makers may have patched a native library in it.

In this archive:
{held}

Missing from this archive, since that exact version could not be fetched. Its makers publish it:
{missing}
"""


def write_sources(app: Path, work: Path, to: Path) -> None:
    """`to` is a zip file. A source that is out of reach is named in its README, and on standard error."""
    parts = find_parts(app, work)
    wanted = [(it, version) for it in parts if it.source for version in it.version.split(", ")]
    held, missing = [], []
    with (
        tempfile.TemporaryDirectory() as temporary,
        zipfile.ZipFile(to, "w", strict_timestamps=False) as archive,
    ):
        apt = _apt(Path(temporary)) if any(it.debian for it, _ in wanted) else []
        for part, version in wanted:
            scratch = Path(tempfile.mkdtemp(dir=temporary))
            if part.pypi:
                files = _from_pypi(part, scratch) or _from_wheel(part, work)
            else:
                files = _from_debian(part, version, apt, scratch)
            for name, file in files.items():
                archive.write(file, name, zipfile.ZIP_DEFLATED)
            title = f"{part.name} {version or '(version unknown)'}"
            if files:
                held.append(f"  {title}: {', '.join(sorted({it.partition('/')[0] for it in files}))}")
            else:
                missing.append(f"  {title}: {part.source}")
        lists = {"held": "\n".join(held) or "  nothing", "missing": "\n".join(missing) or "  nothing"}
        game = next(it.title for it in parts if it.name == GAME)
        archive.writestr("README.txt", _README.format(game=game, **lists))
    if missing:
        print(f"Add these to {to.name} before you publish it:", *missing, sep="\n", file=sys.stderr)


def _run(command: list[str], folder: Path) -> str | None:
    """What the command printed, or None if it did not finish."""
    settings = os.environ | {"TMPDIR": str(folder), "LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, timeout=40)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout


def _from_pypi(part: Part, scratch: Path) -> dict[str, Path]:
    # pip unpacks a source, then fails if it lacks the tools to build it. --no-clean keeps what it unpacked.
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else ["pip"]
    options = ["--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean", "--retries=0"]
    if _run([*pip, "download", *options, f"{part.pypi}=={part.version}"], scratch) is None:
        return {}
    return {
        f"{part.pypi}-{part.version}/{file.relative_to(about.parent).as_posix()}": file
        for about in scratch.glob("pip-download-*/*/PKG-INFO")
        for file in sorted(about.parent.rglob("*"))
        if file.is_file()
    }


def _from_wheel(part: Part, work: Path) -> dict[str, Path]:
    """A wheel with no compiled code is its own source."""
    wheel = next(iter(metadata.distributions(name=part.pypi, path=[str(work / "site")])))
    if "Root-Is-Purelib: true" not in (wheel.read_text("WHEEL") or ""):
        return {}
    return {f"{part.pypi}-{part.version}-wheel/{it}": Path(it.locate()) for it in wheel.files or ()}


def _apt(folder: Path) -> list[str]:
    """Options that give apt lists of its own, of Debian's sources on this computer's mirror."""
    files = [APT / "sources.list", *sorted(APT.glob("sources.list.d/*"))]
    settings = "\n".join(it.read_text("utf-8", "replace") for it in files if it.is_file())
    mirror = re.search(r"^[^#\n]*?(\w+://\S+/debian)/?(\s|$)", settings, re.MULTILINE)
    if not mirror:
        return []
    lines = [f"deb-src [signed-by={_KEYRING}] {mirror[1]} {it} main\n" for it in ("stable", "unstable")]
    (folder / "sources.list").write_text("".join(lines))
    (folder / "lists" / "partial").mkdir(parents=True)
    places = {
        "Etc::SourceList": "sources.list",
        "Etc::SourceParts": "none",
        "State::Lists": "lists",
        "Cache": "",
    }
    options = [f"-oDir::{name}={folder / place}" for name, place in places.items()]
    _run(["apt-get", *options, "update"], folder)
    return options


def debian_version(listing: str, version: str) -> str | None:
    """Debian's release of exactly that version. One that Debian repacked, such as +dfsg, is not the same."""
    found = re.search(rf"^Version: ((\d+:)?{re.escape(version)}-[^-\s]+)$", listing, re.MULTILINE)
    return found[1] if found else None


def _from_debian(part: Part, version: str, apt: list[str], scratch: Path) -> dict[str, Path]:
    if not (apt and part.debian):
        return {}
    listing = _run(["apt-cache", *apt, "showsrc", "--only-source", part.debian], scratch) or ""
    if not (release := debian_version(listing, version)):
        return {}
    _run(["apt-get", *apt, "source", "--download-only", "--only-source", f"{part.debian}={release}"], scratch)
    # Debian's own patches are not in the wheels. The checksum shows that a download is whole.
    originals = [it for it in scratch.glob("*.orig*.tar.*") if it.suffix != ".asc"]
    return {it.name: it for it in originals if sha256(it.read_bytes()).hexdigest() in listing}
