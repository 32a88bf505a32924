"""Finds and opens a pack's pictures, and says what is wrong with one that cannot be used."""

import unicodedata
import warnings
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from worldwise_wonders.content.user_file import MEGABYTE, located
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Message, tr

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".svg")
MOST_PICTURE_BYTES = 100 * MEGABYTE
# A JPEG is opened at a fraction of its width, so it may have far more.
MOST_PIXELS = 64_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_HEIC_SUFFIXES = (".heic", ".heif")
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
# Translators: the messages that start with "it" fill {reason} in "cannot be read as a picture ({reason})".
_HEIC = Message("it is in the iPhone's HEIC format. Export it as a JPEG")
_TOO_MANY_PIXELS = Message("it has too many pixels. Save a smaller copy")


class PictureError(UserError):
    def __init__(self, path: Path, why: object) -> None:
        super().__init__(located(path, tr("cannot be read as a picture ({reason}).", reason=why)))
        self.why = str(why)


def find_picture(folder: Path, name: str) -> Path:
    """Forgives what Windows and macOS do: other case, other accent coding, and a hidden suffix."""
    path = folder
    for part in Path(name.strip('"').replace("\\", "/")).parts:
        if not (path / part).exists() and path.is_dir():
            wanted = [_plain(part + suffix) for suffix in ("", *PICTURE_SUFFIXES, *_HEIC_SUFFIXES)]
            present = {_plain(file.name): file.name for file in sorted(path.iterdir())}
            part = next((present[it] for it in wanted if it in present), part)
        path /= part
    return path.resolve()


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def picture_fault(path: Path, thorough: bool) -> str | None:
    """Only a `thorough` check opens the picture."""
    if path.suffix.lower() in _HEIC_SUFFIXES:
        return _HEIC()
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        return tr("its name must end in one of: {suffixes}", suffixes=" ".join(PICTURE_SUFFIXES))
    try:
        if path.stat().st_size > MOST_PICTURE_BYTES:
            return tr("it is larger than {size} MB", size=MOST_PICTURE_BYTES // MEGABYTE)
        if thorough and path.suffix.lower() == ".svg":
            return None if ElementTree.parse(path).getroot().tag.endswith("svg") else tr("it is not SVG")
        if thorough:
            open_photo(path, 1)
    except PictureError as error:
        return error.why
    except (OSError, ValueError, LookupError, SyntaxError) as error:
        return str(error)
    return None


def open_photo(path: Path, least_side: int) -> "Image":
    """Upright, as RGB or RGBA, and no larger than is of use. A JPEG's sides may shrink to `least_side`."""
    from PIL import Image, UnidentifiedImageError

    from worldwise_wonders.content.questions.photos import read_photo

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as photo:
            if photo.width * photo.height > MOST_PIXELS and photo.format not in ("JPEG", "MPO"):
                raise PictureError(path, _TOO_MANY_PIXELS())
            return read_photo(photo, path, least_side)
    except UnidentifiedImageError as error:
        with path.open("rb") as file:
            is_heic = file.read(12)[4:].startswith(_HEIC_BRANDS)
        why = _HEIC() if is_heic else tr("it is not a JPEG, PNG, WebP, GIF or BMP")
        raise PictureError(path, why) from error
    except Image.DecompressionBombError as error:
        raise PictureError(path, _TOO_MANY_PIXELS()) from error
    except PictureError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise PictureError(path, getattr(error, "strerror", None) or error) from error
