"""Finds a name that nothing has yet."""

from collections.abc import Callable
from itertools import chain, count


def first_free(stem: str, is_taken: Callable[[str], bool], joint: str = " ") -> str:
    """`stem` itself, or else "stem 2", "stem 3" and so on."""
    names = chain([stem], (f"{stem}{joint}{number}" for number in count(2)))
    return next(name for name in names if not is_taken(name))
