"""Turns the bytes of a user's file into text."""

import codecs
import re

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Message, tr

# The encodings that are guessed among, by Python's own names, with the labels that a window offers.
ENCODINGS = {
    "cp1252": Message("Western European (Windows)"),
    "mac-roman": Message("Western European (Mac)"),
    "cp850": Message("Western European (DOS)"),
    "cp1250": Message("Central European"),
    "cp1257": Message("Baltic"),
    "cp1254": Message("Turkish"),
    "cp1253": Message("Greek"),
    "cp1251": Message("Cyrillic (Windows)"),
    "cp866": Message("Cyrillic (DOS)"),
    "cp1255": Message("Hebrew"),
    "cp1256": Message("Arabic"),
    "cp874": Message("Thai"),
    "gb18030": Message("Chinese (simplified)"),
    "cp950": Message("Chinese (traditional)"),
    "cp932": Message("Japanese"),
    "cp949": Message("Korean"),
}
# Without latin-1, chardet takes English from Windows for cp850. It reports latin-1 as cp1252.
_CANDIDATES = (*ENCODINGS, "latin-1", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


def checked_encoding(name: str) -> str:
    """Python's own name for an encoding that a user named. Raises `UserError` if there is none."""
    try:
        "a".encode(name)  # Unlike a lookup, this refuses codecs that are not for text, such as hex.
    except (LookupError, ValueError) as error:
        raise UserError(
            tr(
                "{name} is not a known encoding. Common ones are {encodings}.",
                name=f"{name!r:.40}",
                encodings=", ".join(["utf-8", *ENCODINGS]),
            )
        ) from error
    return codecs.lookup(name).name


def _around_accents(data: bytes) -> bytes:
    """Cuts long runs of ASCII, which would hide a few Polish or Russian names from the detector.

    The fewer other bytes there are, the more ASCII is kept around each.
    """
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
        raise UserError(
            tr("cannot be read as {encoding}. Save it as UTF-8, or name its encoding.", encoding=chosen)
        ) from error
    is_sure = named or chosen.startswith("utf") or data.isascii()
    return text, None if is_sure else codecs.lookup(chosen).name
