"""The Windows downloads: an installer and a portable zip. They are built under Wine."""

import subprocess
from pathlib import Path

from tools.installers.app import HERE, NAME, VERSION, freeze, install_wheels, say
from tools.system import need_debian
from tools.wine import wine_in


def build(work: Path, out: Path) -> list[Path]:
    need_debian("nsis", "7zip")
    install_wheels(work, "x86_64-pc-windows-msvc")
    with wine_in(work) as wine:
        app = freeze(work, wine.python_launcher())
    # A terminal prefers .com to .exe. So the one name gives a console's program there, and none to a click.
    (app / "console.exe").rename(app / f"{NAME}.com")
    (app / "console.pkg").unlink()

    say("Packing the installer and the zip")
    stem = f"{NAME}-{VERSION}-windows"
    installer, portable = out / f"{stem}-setup.exe", out / f"{stem}-portable.zip"
    kilobytes = sum(file.stat().st_size for file in app.rglob("*")) // 1024
    values = {"WORK": work, "APP": app, "OUT": installer, "VERSION": VERSION, "KILOBYTES": kilobytes}
    defined = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-WX", *defined, HERE / "installer.nsi"], check=True)
    portable.unlink(missing_ok=True)
    # 7-Zip's plain zip is 4% smaller than Python's. It has no top folder, since Extract All makes one.
    subprocess.run(["7zz", "a", "-tzip", "-mx=7", "-bso0", "-bsp0", portable, "."], cwd=app, check=True)
    return [installer, portable]
