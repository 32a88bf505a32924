"""The Linux download: one archive, which runs where it is unpacked."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tools.installers.app import HERE, NAME, VERSION, freeze, install_wheels, say
from tools.system import PYTHON, conda_forge, need_debian


def build(work: Path, out: Path) -> list[Path]:
    need_debian("binutils", "xz-utils")
    # conda-forge's Python and these wheels run on systems far older than the one that builds them.
    conda_forge(work / "python", "linux-64", f"python={PYTHON}")
    install_wheels(work, "x86_64-manylinux_2_28")
    app = freeze(work, work / "python" / "bin" / "python")
    internal = app / "_internal"
    # Those in pygame and in the wheels' .libs folders stay as their makers built them.
    modules = [
        it for it in internal.rglob("*.so") if not re.search(r"pygame|\.libs", str(it.relative_to(app)))
    ]
    unlinked = [it for it in (*modules, *internal.glob("libpython*")) if not it.is_symlink()]
    subprocess.run(["strip", "--strip-debug", *unlinked], check=True)
    shutil.copy(HERE / "add-to-menu.sh", app)
    for file in (HERE / f"{NAME}.desktop", work / "icon.png"):
        shutil.copy(file, internal)

    say("Packing the archive")
    archive = out / f"{NAME}-{VERSION}-linux-x86_64.tar.xz"
    pack = ("tar", "--create", "--xz", "--sort=name", "--owner=0", "--group=0", "--numeric-owner")
    every_core = os.environ | {"XZ_OPT": "--threads=0"}
    subprocess.run(
        [*pack, "--file", archive, "--directory", app.parent, app.name], env=every_core, check=True
    )
    return [archive]
