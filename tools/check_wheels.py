"""Checks that the game and its tests install on every supported system with no compiler.

For each system and Python it asks two things of every dependency, direct or not. The release that pip would
choose must have a wheel. That wheel may load only the libraries that it brings, or that a bare system has.
Needs the `lint` extra and the package index.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

import lief

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")

BINARY = r"\.(so(\.\d+)*|dylib|dll|pyd)$"
# The voice loads only COM from pywin32. Its other parts need libraries such as MFC.
_ONLY_USED = {"pywin32": ("pythoncom", "pywintypes", "_win32sysloader")}
# Each pattern matches the libraries that come with the system, or with Python itself.
LINUX_LIBRARIES = r"(ld-linux-x86-64|lib(c|m|dl|rt|util|pthread|resolv|gcc_s|stdc\+\+|z))\.so\.\d"
_MACOS = r"/usr/lib/.*|/System/Library/.*"
WINDOWS_LIBRARIES = (
    r"(api-ms-win-.*|python3\d*t?|vcruntime140(_1)?|advapi32|bcrypt|bcryptprimitives|crypt32|dwrite|gdi32"
    r"|imm32|iphlpapi|kernel32|mf|mfplat|mfreadwrite|msvcrt|ntdll|ole32|oleacc|oleaut32|pdh|psapi|rpcrt4"
    r"|secur32|setupapi|shell32|shlwapi|urlmon|user32|userenv|usp10|version|winmm|ws2_32)\.dll"
)


@dataclass(frozen=True)
class System:
    name: str
    platform: str
    libraries: str
    macos: str = ""


def mac(version: str, chip: str) -> System:
    platform = {"arm64": "aarch64", "x86_64": "x86_64"}[chip] + "-apple-darwin"
    return System(f"macOS {version} {chip}", platform, _MACOS, version)


SYSTEMS = (
    System("Windows x64", "x86_64-pc-windows-msvc", WINDOWS_LIBRARIES),
    mac("14.0", "arm64"),
    mac("15.0", "x86_64"),
    System("Linux x86_64", "x86_64-manylinux_2_28", LINUX_LIBRARIES),
)
OLDER_MACS = (
    *(mac(version, "arm64") for version in ("13.0", "12.0", "11.0")),
    *(mac(version, "x86_64") for version in ("14.0", "13.0", "12.0", "11.0", "10.15")),
)


class UvError(Exception):
    pass


def requirements(pyproject: Path) -> list[str]:
    tables = tomllib.loads(pyproject.read_text(encoding="utf-8"))
    project = tables["project"]
    return [
        *tables["build-system"]["requires"],
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
    ]


def uv_pip(system: System, python: str, lines: list[str], *arguments: str) -> str:
    """Unlike pip, uv reads environment markers as the other system would."""
    target = ("--python-platform", system.platform, "--python-version", python, "--python", sys.executable)
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", *arguments, *target, "--no-python-downloads", "--color=never"],
        input="\n".join(lines),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise UvError(" ".join(done.stderr[max(done.stderr.find("error:"), 0) :].split()))
    return done.stdout


def resolve(system: System, python: str, wanted: list[str], *, wheels_only: bool) -> list[str]:
    options = ["--no-header", "--no-annotate", *["--only-binary=:all:"] * wheels_only]
    return uv_pip(system, python, wanted, "compile", "-", *options).split()


def loaded_by(file: Path) -> list[str]:
    binary = lief.parse(str(file))
    if isinstance(binary, lief.MachO.Binary):
        # A Mac library lists its own name among those that it loads.
        return [one.name for one in binary.libraries if one.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB]
    if not isinstance(binary, lief.ELF.Binary | lief.PE.Binary):
        sys.exit(f"Cannot read {file}")
    return [str(name) for name in binary.libraries]


def missing_libraries(folder: str, system: System) -> Iterator[str]:
    for package in distributions(path=[folder]):
        binaries = [file for file in package.files or () if re.search(BINARY, file.name)]
        brought = {file.name.lower() for file in binaries}
        used = _ONLY_USED.get(package.name, "")
        for file in (file for file in binaries if file.name.startswith(used)):
            for name in loaded_by(Path(folder, file)):
                if Path(name).name.lower() not in brought and not re.fullmatch(system.libraries, name, re.I):
                    yield f"{file} needs {name}, which a bare system lacks"


def faults(system: System, python: str, wanted: list[str]) -> Iterator[str]:
    try:
        with_wheels = resolve(system, python, wanted, wheels_only=True)
        # tools/run.py falls back on an older release with a wheel. A plain `pip install .` does not.
        for release in resolve(system, python, wanted, wheels_only=False):
            if release not in with_wheels:
                yield f"pip would choose {release}, which has no wheel or needs a release that has none"
        with tempfile.TemporaryDirectory() as folder:
            options = ("--no-deps", "--only-binary=:all:", "--target", folder)
            uv_pip(system, python, with_wheels, "install", "-r", "-", *options)
            yield from missing_libraries(folder, system)
    except UvError as error:
        yield str(error)


def list_older_macs(wanted: list[str]) -> None:
    for system in OLDER_MACS:
        for python in PYTHONS:
            try:
                resolve(system, python, wanted, wheels_only=True)
            except UvError as error:
                lacking = re.findall(r"([\w.-]+)\S* (?:has|have) no (?:usable )?wheels", str(error))
                print(f"no   {system.name}, Python {python}: {lacking[0] if lacking else error}")
            else:
                print(f"yes  {system.name}, Python {python}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyproject", nargs="?", type=Path, default=PYPROJECT)
    parser.add_argument("--older-macs", action="store_true", help="list where tools/run.py finds wheels")
    options = parser.parse_args()
    wanted = requirements(options.pyproject)
    if options.older_macs:
        list_older_macs(wanted)
        return 0
    failed = False
    for system in SYSTEMS:
        for python in PYTHONS:
            found = list(faults(system, python, wanted))
            print("FAIL" if found else "ok  ", f"{system.name}, Python {python}", flush=True)
            for fault in found:
                print("    ", fault)
            failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
