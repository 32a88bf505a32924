"""The countries' flags."""

import zipfile

import shapely
from PIL import Image, ImageFilter

from worldwise_wonders.art.canvas import shape_mask
from worldwise_wonders.paths import ASSETS

FLAGS = ASSETS / "flags" / "flags.zip"
FLAG_SHAPE = 4 / 3
# These have their country's name in a ring round the middle: its radii, as shares of the height.
_NAME_RINGS = {"PRY": (0.07, 0.118), "SLV": (0.118, 0.165), "NIC": (0.112, 0.165), "DOM": (0.07, 0.11)}


def member_name(code: str) -> str:
    return f"{code}.webp"


def render_flag(code: str, size: tuple[int, int], *, nameless: bool = False) -> Image.Image:
    """On white, as Nepal's does not fill its rectangle. `nameless` blurs a name that is written on it."""
    with zipfile.ZipFile(FLAGS) as flags, flags.open(member_name(code)) as file:
        flag = Image.open(file).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", flag.size, "white"), flag)
    if nameless and code in _NAME_RINGS:
        middle = shapely.Point(flag.width / 2, flag.height / 2)
        inner, outer = (middle.buffer(share * flag.height) for share in _NAME_RINGS[code])
        on_white.paste(
            on_white.filter(ImageFilter.GaussianBlur(5)), mask=shape_mask(flag.size, outer - inner)
        )
    return on_white.convert("RGB").resize(size, Image.Resampling.LANCZOS)
