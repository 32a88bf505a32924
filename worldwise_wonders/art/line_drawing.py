"""Any picture as a line drawing, for paper that saves ink."""

import numpy as np
from PIL import Image, ImageFilter


def line_drawing(picture: Image.Image) -> Image.Image:
    """Black where the colour changes, and white elsewhere. Transparent parts are paper."""
    paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    levels = np.asarray(paper.convert("RGB").filter(ImageFilter.GaussianBlur(0.8)), dtype=np.float32)
    change = np.hypot(*np.gradient(levels, axis=(0, 1))).max(axis=2)
    return Image.fromarray((255 - (change - 5) * 40).clip(0, 255).astype(np.uint8))
