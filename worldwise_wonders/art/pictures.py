"""Wonder pictures and photographs at any size, read when first needed."""

import io
import threading
from collections import OrderedDict
from math import ceil
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from worldwise_wonders.art.bundled_svg import draw_bundled, is_bundled_picture
from worldwise_wonders.art.style import IVORY
from worldwise_wonders.art.svg_worker import SvgWorker
from worldwise_wonders.content.questions.card_reader import STAND_IN_PICTURE
from worldwise_wonders.content.questions.picture_check import PictureError, open_photo
from worldwise_wonders.paths import ASSETS

CACHE_PIXELS = 3_000_000
_LEAST_KEPT = 0.6

Size = tuple[int, int]
_Key = tuple[Path, int, Size]

_cache: OrderedDict[_Key, Image.Image] = OrderedDict()
_lock = threading.Lock()
_worker = SvgWorker()


def changed_at(path: Path) -> int:
    """Tells a photo from the one that it has replaced under the same name."""
    # A built-in picture never changes. Asking the disk, as `is_bundled_picture` does, would stall the frame.
    if path.is_relative_to(ASSETS):
        return 0
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def render_picture(path: Path, size: Size) -> Image.Image:
    """An SVG or a photograph as RGB, made to fill `size`. Do not draw on the result."""
    key = path, changed_at(path), size
    with _lock:
        if key in _cache:
            _cache.move_to_end(key)
            return _cache[key]
    if path.suffix.lower() == ".svg":
        try:
            fitted = ImageOps.fit(_draw_svg(path, size), size, Image.Resampling.LANCZOS)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise PictureError(path, error) from error
    else:
        fitted = _fit_photo(path, size)
    picture = Image.new("RGB", size, IVORY)
    picture.paste(fitted, mask=fitted if fitted.mode == "RGBA" else None)
    with _lock:
        _cache[key] = picture
        while sum(width * height for _, _, (width, height) in _cache) > CACHE_PIXELS:
            _cache.popitem(last=False)
    return picture


def whole_picture(path: Path, size: Size) -> Image.Image:
    """As large as it goes in `size`, and never cropped: the edge of a diagram may be what is asked about."""
    try:
        if path.suffix.lower() != ".svg":
            whole = open_photo(path, max(size))
        elif is_bundled_picture(path):
            whole = draw_bundled(path, size[0], None)
        else:
            whole = Image.open(io.BytesIO(_worker.draw(path, size[0], None)))
    except (PictureError, OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        whole = draw_bundled(STAND_IN_PICTURE, size[0], None)
    scale = min(size[0] / whole.width, size[1] / whole.height)
    fitted = whole.convert("RGBA").resize(
        (ceil(whole.width * scale - 0.01), ceil(whole.height * scale - 0.01)), Image.Resampling.LANCZOS
    )
    return Image.alpha_composite(Image.new("RGBA", fitted.size, "white"), fitted).convert("RGB")


def picture_or_stand_in(path: Path, size: Size) -> Image.Image:
    """For play, which must go on if a pack's folder is moved in the middle of a game."""
    try:
        return render_picture(path, size)
    except PictureError:
        return render_picture(STAND_IN_PICTURE, size)


def _draw_svg(path: Path, size: Size) -> Image.Image:
    def draw(width: int | None, height: int | None) -> Image.Image:
        # A size is rounded up, which can leave the last row or column half empty. So spare ones are cut off.
        width, height = width and width + 2, height and height + 2
        if is_bundled_picture(path):
            drawn = draw_bundled(path, width, height)
        else:
            drawn = Image.open(io.BytesIO(_worker.draw(path, width, height))).convert("RGBA")
        return drawn.crop((0, 0, max(drawn.width - 2, 1), max(drawn.height - 2, 1)))

    # Most pictures are 4 to 3, so the side that decides the scale can nearly always be guessed.
    sides = [(size[0], None), (None, size[1])]
    first, second = sides if 3 * size[0] >= 4 * size[1] else sides[::-1]
    image = draw(*first)
    return image if image.width >= size[0] - 1 and image.height >= size[1] - 1 else draw(*second)


def _fit_photo(path: Path, size: Size) -> Image.Image:
    """A crop would behead a tower taken upright, so such a photo is shown whole, on a blur of itself."""
    photo = open_photo(path, max(size))
    stretch = photo.width * size[1] / (photo.height * size[0])
    if min(stretch, 1 / stretch) >= _LEAST_KEPT:
        return ImageOps.fit(photo, size, Image.Resampling.LANCZOS)
    scale = min(size[0] / photo.width, size[1] / photo.height)
    whole = photo.resize((ceil(photo.width * scale), ceil(photo.height * scale)), Image.Resampling.LANCZOS)
    if whole.mode == "RGBA":
        ground = Image.new("RGBA", size)
    else:
        ground = ImageOps.fit(whole, size).filter(ImageFilter.GaussianBlur(max(size) / 25))
    ground.paste(whole, ((size[0] - whole.width) // 2, (size[1] - whole.height) // 2))
    return ground
