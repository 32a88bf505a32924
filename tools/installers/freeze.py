"""Runs PyInstaller in the build's folder, with the Python that is to be bundled."""

import compileall
import py_compile
import runpy
import site
import sys
from pathlib import Path


def draw_pictures() -> None:
    """The icon, and the panel at the side of the installer's pages."""
    from PIL import Image

    from worldwise_wonders.art.bundled_svg import draw_bundled
    from worldwise_wonders.art.style import TABLE
    from worldwise_wonders.paths import ASSETS

    icon = draw_bundled(ASSETS / "icon.svg", 256, 256)
    icon.save("icon.png")
    icon.save("icon.ico")
    panel = Image.new("RGB", (328, 628), TABLE)
    panel.paste(icon, (36, 120), icon)
    panel.save("panel.bmp")


if __name__ == "__main__":
    del sys.path[0]  # This folder's modules must not be taken for libraries.
    for folder in ("site", "builder"):
        site.addsitedir(str(Path(folder).resolve()))  # Unlike PYTHONPATH, this reads pywin32's .pth file.
    draw_pictures()
    sys.argv[1:] = ["--noconfirm", "--clean", "--log-level=ERROR", str(Path(__file__).with_name("game.spec"))]
    runpy.run_module("PyInstaller", run_name="__main__")
    # The loose sources are known by their hash: unpacking may change their dates, and a user their text.
    by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
    sys.exit(not compileall.compile_dir("dist", quiet=1, stripdir="dist", invalidation_mode=by_hash))
