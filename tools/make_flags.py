"""Rewrites assets/flags from the npm package flag-icons: the flags, their licence, and which look alike.

npm pack flag-icons
python tools/make_flags.py flag-icons-7.6.0.tgz
"""

import io
import json
import sys
import tarfile
import zipfile

import numpy as np
import resvg_py
from babel.core import get_global
from PIL import Image

from worldwise_wonders.art.world.flags import FLAGS, member_name, render_flag
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.similar_flags import SIMILAR_FILE

_SIZE = 560, 420
_MOST_SIMILAR = 30
# The colours that people tell apart in a flag: white, black, red, orange, yellow, green and two blues.
_COLOURS = np.array(
    [
        (255, 255, 255),
        (0, 0, 0),
        (200, 20, 40),
        (255, 130, 30),
        (252, 210, 20),
        (0, 135, 65),
        (0, 45, 135),
        (90, 170, 225),
    ]
)


def _two_letters(code: str) -> str:
    # Kosovo has no ISO code.
    return "xk" if code == "XKX" else str(get_global("territory_aliases")[code][0]).lower()


def _read(package: tarfile.TarFile, name: str) -> bytes:
    file = package.extractfile(f"package/{name}")
    assert file
    return file.read()


def _as_webp(svg: bytes) -> bytes:
    png = resvg_py.svg_to_bytes(
        svg_string=svg.decode(), width=_SIZE[0], height=_SIZE[1], skip_system_fonts=True
    )
    flag, files = Image.open(io.BytesIO(png)), [io.BytesIO(), io.BytesIO()]
    # Plain stripes are smaller without loss, and coats of arms with it.
    flag.save(files[0], "WEBP", lossless=True)
    flag.save(files[1], "WEBP", quality=85)
    return min((file.getvalue() for file in files), key=len)


def _similar(codes: list[str]) -> dict[str, list[str]]:
    """Flags are alike by the share of each colour, by where the colours are, and by their pattern."""
    pixels = np.array([render_flag(code, (48, 36)) for code in codes], dtype=float) / 255
    colours = np.linalg.norm(pixels[..., None, :] - _COLOURS / 255, axis=4).argmin(axis=3)
    shares = (colours[..., None] == np.arange(len(_COLOURS))).mean(axis=(1, 2))
    cells = pixels.reshape(len(codes), 9, 4, 12, 4, 3).mean(axis=(2, 4))
    edges = [np.linalg.norm(np.diff(cells, axis=axis), axis=3).reshape(len(codes), -1) for axis in (1, 2)]
    pattern = np.hstack(edges) / np.linalg.norm(np.hstack(edges), axis=1, keepdims=True)
    unlike = sum(
        weight * np.linalg.norm(trait[:, None] - trait, axis=2)
        for weight, trait in ((0.5, np.sqrt(shares)), (0.06, cells.reshape(len(codes), -1)), (1, pattern))
    )
    return {
        code: [codes[other] for other in np.argsort(row, kind="stable") if codes[other] != code][
            :_MOST_SIMILAR
        ]
        for code, row in zip(codes, np.asarray(unlike), strict=True)
    }


def main(tarball: str) -> None:
    FLAGS.parent.mkdir(exist_ok=True)
    with tarfile.open(tarball) as package, zipfile.ZipFile(FLAGS, "w") as flags:
        FLAGS.with_name("LICENSE.txt").write_bytes(_read(package, "LICENSE"))
        for code in sorted(load_world().countries):
            svg = _read(package, f"flags/4x3/{_two_letters(code)}.svg")
            flags.writestr(zipfile.ZipInfo(member_name(code)), _as_webp(svg))
    similar = _similar(sorted(code for code, it in load_world().countries.items() if not it.dependency))
    lines = (f"{json.dumps(code)}: {json.dumps(' '.join(others))}" for code, others in similar.items())
    SIMILAR_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
