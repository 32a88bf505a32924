"""Prepares text that users wrote, such as names, for use in the game's sentences."""

import re
import unicodedata

from worldwise_wonders.words import isolated

LONGEST_NAME = 24
_NAME_END = 6


def shown_name(name: str) -> str:
    """A player's name for the screen. A long one keeps its end, which may be all that tells two apart."""
    if len(name) > LONGEST_NAME:
        end = name[-_NAME_END:].split(" ", 1)[-1]
        name = f"{name[: LONGEST_NAME - len(end) - 1].rstrip()}…{end}"
    return isolated(name)


def folded(name: str) -> str:
    """Names that are alike in this form belong to one player."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def showable(text: str) -> str:
    """Without control characters."""
    # Not a message: categories of Unicode.
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))


def as_cell(text: str) -> str:
    """For CSV. A spreadsheet takes a leading apostrophe to mean text. Some also split cells at semicolons."""
    return re.sub(r"(^|; ?)(?=\s*[=+\-@])", r"\1'", text)


def as_file_name(text: str) -> str:
    """Without what any system forbids there, or takes for a folder."""
    return " ".join(re.sub(r'[<>:"/\\|?*·\u2066-\u2069]', " ", showable(text)).split())[:50].strip(". ")
