"""Shrinks a large photo with little memory: strip by strip, or while it is decoded."""

import zlib
from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import Any

from PIL import Image

from worldwise_wonders.words import tr

_STRIP_PIXELS = 1_000_000
# Bytes for each pixel, in the kinds of PNG that Pillow would hold at four.
_PNG_DEPTHS = {"LA": 2, "RGB": 3, "RGBA": 4, "RGB;16B": 6, "RGBA;16B": 8}


def in_colour(photo: Image.Image) -> Image.Image:
    """As RGB or RGBA."""
    if photo.mode.startswith("I;16"):
        photo = photo.point(lambda level: level / 256)
    return photo.convert("RGBA" if photo.has_transparency_data else "RGB")


def shrunk(photo: Any, path: Path, factor: int) -> Image.Image:
    """`photo` is opened from `path` and not yet loaded. Each side of the result is `factor` times shorter."""
    size = ceil(photo.width / factor), ceil(photo.height / factor)
    if photo.format == "WEBP" and not photo.is_animated:
        return _small_webp(photo, path, size)
    rows = factor * ceil(_STRIP_PIXELS / photo.width / factor)
    strips: Iterable[Image.Image]
    if photo.format == "PNG" and photo.tile[0].args in _PNG_DEPTHS and not photo.info.get("interlace"):
        strips = _png_strips(photo, path, rows)
    else:
        tops = range(0, photo.height, rows)
        strips = (photo.crop((0, top, photo.width, min(top + rows, photo.height))) for top in tops)
    small = Image.new("RGBA" if photo.has_transparency_data else "RGB", size)
    for count, strip in enumerate(strips):
        small.paste(in_colour(strip).reduce(factor), (0, count * rows // factor))
    return small


def _png_strips(photo: Any, path: Path, rows: int) -> Iterator[Image.Image]:
    """Pillow decodes only whole pictures, so each strip is handed to it as one."""
    layout = photo.tile[0].args
    length = photo.width * _PNG_DEPTHS[layout]
    # A row may be stored as its difference from the one above, so that one goes first.
    above = bytearray(length)
    inflater, chunks = zlib.decompressobj(), _png_chunks(path, photo.tile[0].offset)
    for top in range(0, photo.height, rows):
        height = 1 + min(rows, photo.height - top)
        data = bytearray(1) + above
        while lacking := height * (1 + length) - len(data):
            data += inflater.decompress(inflater.unconsumed_tail or next(chunks), lacking)
        strip = Image.frombytes(photo.mode, (photo.width, height), zlib.compress(data, 0), "zip", layout)
        # Of 16 bits only the upper 8 are kept, and they do not depend on the others.
        above[:: 2 if "16" in layout else 1] = strip.crop((0, height - 1, photo.width, height)).tobytes()
        strip.info = photo.info
        yield strip.crop((0, 1, photo.width, height))


def _png_chunks(path: Path, offset: int) -> Iterator[bytes]:
    with path.open("rb") as file:
        file.seek(offset - 8)
        while (head := file.read(8))[4:] == b"IDAT":
            length = int.from_bytes(head[:4])
            for start in range(0, length, _STRIP_PIXELS):
                yield file.read(min(_STRIP_PIXELS, length - start))
            file.read(4)
    raise OSError(tr("image file is truncated"))


def _small_webp(photo: Any, path: Path, size: tuple[int, int]) -> Image.Image:
    """libwebp scales as it decodes. Pillow cannot ask it to, and holds four copies at full size."""
    from webp import WebPColorMode, WebPDecoderConfig, ffi, lib  # type: ignore[attr-defined]

    mode = photo.mode
    photo._decoder = None  # It holds a copy of the file.
    config, data = WebPDecoderConfig.new(), path.read_bytes()
    # libwebp's use_scaling, scaled_width and scaled_height, which `webp` leaves unnamed.
    ffi.cast("int *", ffi.addressof(config.ptr, "options"))[7:10] = [1, *size]
    config.output.colorspace = WebPColorMode[mode].value
    try:
        if lib.WebPDecode(ffi.from_buffer(data), len(data), config.ptr):
            raise OSError(tr("it is damaged"))
        pixels = config.output.u.RGBA
        return Image.frombytes(mode, size, ffi.buffer(pixels.rgba, pixels.size)[:])
    finally:
        lib.WebPFreeDecBuffer(ffi.addressof(config.ptr, "output"))
