"""Which seats are played from phones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class OnPhones:
    """`seats` have a phone, and those that are `away` cannot be reached just now.

    The host has `removed` the phones of the last, which are not among `seats`.
    """

    seats: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()

    def reaches(self, seat: int | None) -> bool:
        return seat in self.seats and seat not in self.away
