"""Reads a file that a user has named, however large or odd it turns out to be."""

import re
from itertools import islice
from pathlib import Path

from worldwise_wonders.content.code_pages import decode
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr, trn

MEGABYTE = 1_000_000
MOST_TEXT_BYTES = 20 * MEGABYTE


def located(where: object, problem: str) -> str:
    """A problem or remark after the file, row or cell that it is about.

    The colon is not translated, as the window splits the line there to show the two parts.
    """
    return f"{where}: {problem}"


def under_heading(path: Path, problems: list[str], most: int | None = None) -> str:
    """Several problems of one file, of which at `most` so many are listed."""
    heading = trn("{path} has {count} problem:", "{path} has {count} problems:", len(problems), path=path)
    lines = problems[:most]
    if rest := len(problems) - len(lines):
        lines.append(trn("and {count} more.", "and {count} more.", rest))
    return "\n  ".join([heading, *lines])


def unreadable(path: Path, error: OSError) -> str:
    return located(path, tr("cannot be read ({reason}).", reason=error.strerror or error))


def unwritable(path: Path, error: OSError) -> str:
    return located(path, tr("cannot be written ({reason}).", reason=error.strerror or error))


def unremovable(path: Path, error: OSError) -> str:
    return located(path, tr("cannot be removed ({reason}).", reason=error.strerror or error))


def read_at_most(path: Path, most: int = MOST_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UserError(unreadable(path, error)) from error
    if len(data) > most:
        problem = tr("is larger than {size} MB, which is the most that is read.", size=most // MEGABYTE)
        raise UserError(located(path, problem))
    return data


def text_in(data: bytes, encoding: str | None, remarks: list[str]) -> str:
    """A guessed encoding is remarked on. The remark, or a `UserError`, follows the file's name."""
    text, guess = decode(data, encoding)
    if guess:
        remarks.append(
            tr(
                "is not UTF-8, and was read as {encoding}. If “{sample}” looks wrong, "
                "save it as UTF-8, or choose the encoding in the window or with --encoding.",
                encoding=guess,
                sample=telling_words(data, guess),
            )
        )
    return text


def telling_words(data: bytes, encoding: str) -> str:
    """A few words that show whether this is the right encoding."""
    words = (found[0] for found in re.finditer(rb'[^\s,;"]+', data) if not found[0].isascii())
    texts = (word.decode(encoding, "replace")[:24] for word in dict.fromkeys(islice(words, 30)))
    return "".join(filter(str.isprintable, ", ".join(islice(texts, 3))))
