"""Reads a file that a user has named, however large or odd it turns out to be."""

import re
from itertools import islice
from pathlib import Path

from worldwise_wonders.content.code_pages import decode
from worldwise_wonders.errors import UserError

MEGABYTE = 1_000_000
MOST_TEXT_BYTES = 20 * MEGABYTE


def read_at_most(path: Path, most: int = MOST_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(data) > most:
        raise UserError(f"{path}: is larger than {most // MEGABYTE} MB, which is the most that is read.")
    return data


def text_in(data: bytes, encoding: str | None, remarks: list[str]) -> str:
    """A guessed encoding is remarked on. The remark, or a `UserError`, follows the file's name."""
    text, guess = decode(data, encoding)
    if guess:
        remarks.append(
            f"is not UTF-8, and was read as {guess}. If “{telling_words(data, guess)}” looks wrong, "
            "save it as UTF-8, or choose the encoding in the window or with --encoding."
        )
    return text


def telling_words(data: bytes, encoding: str) -> str:
    """A few words that show whether this is the right encoding."""
    words = (found[0] for found in re.finditer(rb'[^\s,;"]+', data) if not found[0].isascii())
    texts = (word.decode(encoding, "replace")[:24] for word in dict.fromkeys(islice(words, 30)))
    return "".join(filter(str.isprintable, ", ".join(islice(texts, 3))))
