"""Decodes a photo to an upright picture of a few megapixels at most."""

import hashlib
import threading
from contextlib import suppress
from math import isqrt
from pathlib import Path

from PIL import Image

from worldwise_wonders.content.questions.shrinking import in_colour, shrunk
from worldwise_wonders.paths import user_home

# A photo is shrunk by a whole factor, to no fewer pixels than a card has in a 4K window.
_ENOUGH_PIXELS = 2_000_000
_ORIENTATION = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_one_at_a_time = threading.Lock()


def read_photo(photo: Image.Image, path: Path, least_side: int) -> Image.Image:
    """`photo` is opened from `path` and not yet loaded."""
    factor = _factor(photo)
    enough = max(1, photo.width // factor), max(1, photo.height // factor)
    is_plain_jpeg = photo.format in ("JPEG", "MPO") and not photo.info.get("progressive")
    if factor == 1 or is_plain_jpeg:
        photo.draft("RGB", (min(least_side, enough[0]), min(least_side, enough[1])))
        photo.load()
        return _upright(in_colour(photo), photo)
    # Some formats can be decoded only whole, which is slow. A small copy is cached, so it is done once.
    with _one_at_a_time:
        copy = _copy_of(path)
        with suppress(OSError, SyntaxError), Image.open(copy) as kept:
            return in_colour(kept)
        photo.draft("RGB", enough)
        small = _upright(shrunk(photo, path, _factor(photo)), photo)
        photo.close()
        with suppress(OSError):
            copy.parent.mkdir(parents=True, exist_ok=True)
            small.save(copy, "PNG" if small.mode == "RGBA" else "JPEG", quality=92, compress_level=1)
        return small


def _factor(photo: Image.Image) -> int:
    return max(1, isqrt(photo.width * photo.height // _ENOUGH_PIXELS))


def _copy_of(path: Path) -> Path:
    """Named by the photo's contents, so it is found after a move and never after a change."""
    with path.open("rb") as file:
        return user_home() / "cache" / "photos" / hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _upright(picture: Image.Image, photo: Image.Image) -> Image.Image:
    """Not by `exif_transpose`, which writes the EXIF data anew and fails on any mistyped tag."""
    try:
        # A PNG's own `getexif` would decode the whole photo.
        turn = _TURNS.get(Image.Image.getexif(photo).get(_ORIENTATION, 1))
    except Exception:  # The picture itself is sound.
        turn = None
    return picture.transpose(Image.Transpose[turn]) if turn else picture
