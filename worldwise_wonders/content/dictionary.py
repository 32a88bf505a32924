"""Words and well-known names, to tell a typing mistake from a different word."""

import gzip
import pkgutil
import re
from functools import cache, lru_cache

from worldwise_wonders.content.names import plain
from worldwise_wonders.words import ENGLISH


@lru_cache(maxsize=1024)
def has_word(pattern: str, code: str = ENGLISH) -> bool:
    """`pattern` is in lower case, without accents."""
    return bool(re.search(f'"{pattern}"', _words(code)))


def has_dictionary(code: str) -> bool:
    return bool(_words(code))


@cache
def _words(code: str) -> str:
    """The library's file is kept as one text, because its table is far larger and slower to make."""
    try:
        packed = pkgutil.get_data("spellchecker", f"resources/{code.partition('_')[0]}.json.gz")
    except OSError:
        return ""
    data = gzip.decompress(packed or b"").translate(None, b"0123456789:, \n")
    for letter in set(data.translate(None, bytes(range(128))).decode()):
        data = data.replace(letter.encode(), plain(letter).encode())
    return data.decode()
