#!/usr/bin/env python3
"""Sets up .venv and opens the game. `test` runs the tests; other arguments go to `worldwise-wonders`.

An old Python must get as far as its refusal, so this file keeps to the syntax of Python 3.6.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

NO_NETWORK = "The package index cannot be reached. Check the network and any proxy, then try again."
# The first match wins: a firewall's refusal has the same number as a folder's.
CAUSES = {
    r"CERTIFICATE_VERIFY_FAILED": (
        "The package index's certificate is not trusted. Check the computer's date, or try another network."
    ),
    # hatchling is fetched first and suits every system, so only an index that is out of reach lacks it.
    r"Retry\(total=0|Error: HTTPS?ConnectionPool|incomplete-download"
    r"|No matching distribution found for hatchling": NO_NETWORK,
    # Systems word their errors in the user's language, so those are known by their numbers.
    r"\[Errno (28|69|122)\]|\[WinError (39|112)\]": "The disk is full. Free about 1 GB, then try again.",
    r"\[WinError 32\]": "Another program is using a file in .venv. Close the game, then try again.",
    r"\[Errno (1|13|30)\]|\[WinError 5\]": (
        "There is no permission to write here. Move the game's folder into your home folder, or delete a "
        ".venv that another user made, then try again."
    ),
    r"\[WinError 206\]|Long Path support": "The path of the game's folder is too long. Move it higher up.",
    r"No module named '?(venv|ensurepip)": (
        "This Python has no venv module. On Debian or Ubuntu, install the package "
        "python{}.{}-venv, then try again.".format(*sys.version_info)
    ),
}
# How pip names a package with no wheel: outright, or after trying each release of what depends on it.
NO_WHEEL = (
    r"No matching distribution found for ([\w.-]+)",
    r"no matching distributions available for your environment:\s+([\w.-]+)",
    r"(?s)The conflict is caused by:.* depends on ([\w.-]+)",
)


def cause(output: str) -> str:
    """What the output of a failed step means, and what to do about it."""
    for pattern, advice in CAUSES.items():
        if re.search(pattern, output):
            return advice
    for pattern in NO_WHEEL:
        found = re.search(pattern, output)
        if found:
            system = f"macOS {platform.mac_ver()[0]}" if sys.platform == "darwin" else platform.system()
            return (
                f"{found.group(1)} has no ready-made package (wheel) for Python {platform.python_version()} "
                f"({sys.maxsize.bit_length() + 1}-bit) on {system}, {platform.machine()}. Run this again "
                "with a Python that docs/players/installing.md lists for your computer."
            )
    return "The lines above say why."


def give_up(output: str) -> None:
    last_lines = "\n".join(output.strip().splitlines()[-20:])
    sys.exit(f"{last_lines}\n\nCould not set up the game. {cause(output)}")


def set_up_step(*command: object) -> None:
    done = subprocess.run(
        [str(part) for part in command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        give_up(done.stdout)


def venv_suits_this_python() -> bool:
    """Whether .venv still starts, and takes the same wheels. EXT_SUFFIX names the version and the chip."""
    code = "import sysconfig; print(sysconfig.get_config_var('EXT_SUFFIX'))"
    try:
        suffix = subprocess.check_output([str(PYTHON), "-I", "-c", code], stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return False
    return bool(suffix.decode().strip() == sysconfig.get_config_var("EXT_SUFFIX"))


def set_up(extra: str) -> None:
    """Installs only when pyproject.toml or the Python has changed, or the folder has moved."""
    stamp = VENV / f"installed{extra}"
    setting = os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + setting).hexdigest()
    suits = venv_suits_this_python()
    if suits and stamp.exists() and stamp.read_text() == wanted:
        return
    if not suits and (VENV / "pyvenv.cfg").exists():
        print(".venv was made by another Python, or by one that is gone. It is made anew.", file=sys.stderr)
    print("Setting up in .venv. The first time, this takes a minute or two.", file=sys.stderr)
    if not suits:
        # venv would hide the reason if it failed to add pip, so that is a step of its own.
        set_up_step(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    if subprocess.call([str(PYTHON), "-I", "-c", "import pip"], stderr=subprocess.DEVNULL):
        set_up_step(PYTHON, "-m", "ensurepip", "--default-pip")
    # Wheels only, since few players have a compiler.
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--only-binary=:all:")
    set_up_step(PYTHON, *pip, "--editable", f"{ROOT}{extra}")
    if not str(ROOT).isascii():
        # pip writes our folder's path in UTF-8, but Python 3.11 reads it in Windows's code page.
        for link in VENV.rglob("*worldwise_wonders.pth"):
            link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")
    stamp.write_text(wanted)


def own_command() -> str:
    """What to type to run this file again with the same Python."""
    python = Path(sys.executable)
    if os.name == "nt" and shutil.which("py"):
        start = "py -{}.{}".format(*sys.version_info)
    else:
        on_path = shutil.which(python.name)
        start = python.name if on_path and python.samefile(on_path) else quoted(sys.executable)
    return f"{start} {quoted(sys.argv[0])}"


def quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"WorldWise Wonders needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except OSError as error:
        give_up(str(error))
    if testing:
        # pytest sends its workers our folder's path in UTF-8, which on Windows they would misread.
        os.environ["PYTHONIOENCODING"] = "utf-8"
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    # So that the commands which the game suggests can be typed as they stand.
    os.environ["WORLDWISE_WONDERS_COMMAND"] = own_command()
    return subprocess.call([str(PYTHON), "-m", "worldwise_wonders", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
