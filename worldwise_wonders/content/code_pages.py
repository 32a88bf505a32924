"""Turns the bytes of a user's file into text."""

import codecs
import re

from worldwise_wonders.errors import UserError

# The encodings that are guessed among, by Python's own names, with the labels that a window offers.
ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic (Windows)",
    "cp866": "Cyrillic (DOS)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Chinese (simplified)",
    "cp950": "Chinese (traditional)",
    "cp932": "Japanese",
    "cp949": "Korean",
}
# Without latin-1, chardet takes English from Windows for cp850. It reports latin-1 as cp1252.
_CANDIDATES = (*ENCODINGS, "latin-1", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


def checked_encoding(name: str) -> str:
    """Python's own name for an encoding that a user named. Raises `UserError` if there is none."""
    try:
        "a".encode(name)  # Unlike a lookup, this refuses codecs that are not for text, such as hex.
    except (LookupError, ValueError) as error:
        raise UserError(
            f"{name!r:.40} is not a known encoding. Common ones are utf-8, {', '.join(ENCODINGS)}."
        ) from error
    return codecs.lookup(name).name


def _around_accents(data: bytes) -> bytes:
    """Pages of English would outvote a few Polish or Russian names. A lone accent needs more beside it."""
    beside = max(20, 100 // max(1, len(data) - len(data.decode("ascii", "ignore"))))
    return re.sub(rb"(?<=[\t-~]{%d})[\t-~]+(?=[\t-~]{%d})" % (beside, beside), b"", data)


def decode(data: bytes, encoding: str | None = None, errors: str = "strict") -> tuple[str, str | None]:
    """The text, and its encoding if that was a guess. A `UserError`'s message follows the file's name.

    `encoding` takes the place of the guess. UTF-8 and UTF-16 need no guess, so a file that has since
    been saved as one of them is not garbled by an encoding that was named for it earlier.
    """
    import chardet

    named = checked_encoding(encoding) if encoding else None
    found = chardet.detect(
        _around_accents(data),
        max_bytes=len(data) + 1,
        include_encodings=_CANDIDATES,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    chosen = found if found and found.startswith("utf") else named or found or "utf-8"
    try:
        text = data.decode(chosen, errors).removeprefix("\ufeff")
    except UnicodeError as error:
        raise UserError(f"cannot be read as {chosen}. Save it as UTF-8, or name its encoding.") from error
    is_sure = named or chosen.startswith("utf") or data.isascii()
    return text, None if is_sure else codecs.lookup(chosen).name
