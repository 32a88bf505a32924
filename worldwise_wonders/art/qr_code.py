"""A link as a QR code."""

import segno
from PIL import Image

from worldwise_wonders.art.style import INK


def render_qr_code(text: str, side: int) -> Image.Image:
    """On white, with the margin that cameras need. Its squares are whole pixels, so that they are sharp."""
    rows = list(segno.make_qr(text, error="M").matrix_iter(border=0))
    squares = Image.frombytes("L", (len(rows),) * 2, bytes(255 * dark for row in rows for dark in row))
    across = len(rows) * max(1, side // (len(rows) + 6))
    picture = Image.new("RGB", (side, side), "white")
    picture.paste(INK, ((side - across) // 2,) * 2, squares.resize((across,) * 2, Image.Resampling.NEAREST))
    return picture
