"""Keeps right-to-left words from turning the sentence around them."""

import unicodedata

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def isolated(text: str) -> str:
    """Right-to-left text is marked, so that it runs its own way and leaves a sentence around it alone."""
    if text.isascii() or not {"R", "AL", "RLO", "RLE", "RLI"} & set(map(unicodedata.bidirectional, text)):
        return text
    return f"{_OPEN}{text.replace(_OPEN, '').replace(_CLOSE, '')}{_CLOSE}"
