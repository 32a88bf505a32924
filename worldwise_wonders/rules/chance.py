"""Seeded chance whose whole state is one integer, so that it can be written down."""

import random
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


def new_seed(seed: int | None = None) -> int:
    """One that a save can hold: from the user's `seed`, or else by lot."""
    return random.getrandbits(63) if seed is None else seed % 2**63


@dataclass(slots=True)
class Chance:
    """SplitMix64. Unlike `random.shuffle`, it gives the same results on every version of Python."""

    state: int

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, all equally likely."""
        self.state = value = (self.state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((value ^ (value >> 31)) * bound) >> 64

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
