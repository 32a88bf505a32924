"""Who is ahead in a quiz, and so who wins it."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def leaders(scores: Mapping[T, int]) -> tuple[T, ...]:
    """Q3: the players or teams with the highest score. Nobody leads with no points."""
    best = max(scores.values(), default=0)
    return tuple(who for who, score in scores.items() if score == best > 0)
