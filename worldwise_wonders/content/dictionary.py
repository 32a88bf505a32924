"""English words and well-known names, to tell a typing mistake from a different word."""

import re
from functools import cache


def has_word(pattern: str) -> bool:
    """`pattern` is in lower case."""
    return bool(re.search(f" {pattern} ", _words()))


@cache
def _words() -> str:
    """Kept as one text, because the library's table is far larger."""
    from spellchecker import SpellChecker

    return f" {' '.join(SpellChecker())} "
