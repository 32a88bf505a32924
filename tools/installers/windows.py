"""The Windows downloads: an installer and a portable zip. They are built under Wine."""

import shutil
import subprocess
from pathlib import Path

from tools.installers.app import HERE, NAME, VERSION, freeze, install_wheels, say
from tools.system import need_debian
from tools.wine import wine_in


def build(work: Path, out: Path) -> list[Path]:
    need_debian("nsis")
    install_wheels(work, "x86_64-pc-windows-msvc")
    with wine_in(work) as wine:
        app = freeze(work, wine.python_launcher())
    # A terminal prefers .com to .exe. So the one name gives a console's program there, and none to a click.
    (app / "console.exe").rename(app / f"{NAME}.com")
    (app / "console.pkg").unlink()

    say("Packing the installer and the zip")
    stem = f"{NAME}-{VERSION}-windows"
    installer = out / f"{stem}-setup.exe"
    kilobytes = sum(file.stat().st_size for file in app.rglob("*")) // 1024
    values = {"WORK": work, "APP": app, "OUT": installer, "VERSION": VERSION, "KILOBYTES": kilobytes}
    defined = [f"-D{name}={value}" for name, value in values.items()]
    with subprocess.Popen(["makensis", "-V2", "-WX", *defined, HERE / "installer.nsi"]) as nsis:
        portable = shutil.make_archive(str(out / f"{stem}-portable"), "zip", app.parent, app.name)
    if nsis.returncode:
        raise subprocess.CalledProcessError(nsis.returncode, "makensis")
    return [installer, Path(portable)]
