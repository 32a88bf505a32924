"""How a finished game came out."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from worldwise_wonders.storage.table import Seat


@dataclass(frozen=True)
class Standing:
    seat: Seat
    score: int  # Higher is better; equal scores share a place.
    detail: str
    won: bool


@dataclass(frozen=True)
class Award:
    """For what some players did best, so that more than the winner have something to be proud of."""

    title: str
    seats: list[int]
    deed: str


@dataclass(frozen=True)
class Result:
    """`standings` are in the order of the seats."""

    standings: list[Standing]
    why: str
    awards: list[Award]


def award_for_most(title: str, doers: Iterable[int], deed: Callable[[int], str]) -> list[Award]:
    """`doers` has a seat once for each deed. If there were none, there is no award."""
    counts = Counter(doers)
    most = max(counts.values(), default=0)
    seats = sorted(seat for seat, count in counts.items() if count == most)
    return [Award(title, seats, deed(most))] if seats else []
