"""Peak memory and CPU time for checking a huge photo, and for showing it. Linux only."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SIDE = 7990
KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "plain.jpg": ("RGB", {}),
    "progressive.jpg": ("RGB", {"progressive": True}),
    "progressive-444.jpg": ("RGB", {"progressive": True, "subsampling": 0}),
    "plain.png": ("RGB", {"compress_level": 1}),
    "alpha.png": ("RGBA", {"compress_level": 1}),
    "lossy.webp": ("RGB", {"method": 0}),
    "lossy-alpha.webp": ("RGBA", {"method": 0}),
    "lossless.webp": ("RGBA", {"lossless": True, "method": 0, "quality": 0}),
    "palette.gif": ("L", {}),
}
_MAKE = """from PIL import Image
ramp = Image.linear_gradient("L")
bands = ramp, ramp.rotate(90), Image.radial_gradient("L"), ramp.rotate(180)
Image.merge("RGBA", bands).convert({mode!r}).resize(({side}, {side}), 2).save({path!r}, **{options!r})"""
_CHECK = """from pathlib import Path
from worldwise_wonders.content.questions.picture_check import picture_fault
assert not picture_fault(Path({path!r}), True)"""
_SHOW = """from pathlib import Path
from worldwise_wonders.art.pictures import render_picture
render_picture(Path({path!r}), (1600, 1200))"""


def cost(code: str, home: str) -> str:
    child = subprocess.Popen([sys.executable, "-c", code], env=os.environ | {"WORLDWISE_WONDERS_HOME": home})
    _, status, usage = os.wait4(child.pid, 0)
    return (
        "failed" if status else f"{usage.ru_maxrss / 1024:5.0f} MB {usage.ru_utime + usage.ru_stime:4.1f} s"
    )


def main() -> None:
    """A folder may be named, to keep the photos for another run."""
    with tempfile.TemporaryDirectory() as home:
        print(f"{SIDE} x {SIDE}, each in a process of its own. First check; then shown at 1600 x 1200")
        for name, (mode, options) in KINDS.items():
            path = str(Path(sys.argv[1] if sys.argv[1:] else home, name))
            if not Path(path).exists():
                cost(_MAKE.format(mode=mode, side=SIDE, path=path, options=options), home)
            print(f"{name:20} {cost(_CHECK.format(path=path), home)}   {cost(_SHOW.format(path=path), home)}")


if __name__ == "__main__":
    main()
