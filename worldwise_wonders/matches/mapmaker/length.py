"""How long a game of Mapmaker is likely to take."""

from collections.abc import Sequence

from worldwise_wonders.storage.table import Seat

# Our guesses at a turn, with its calls and its landing.
_HUMAN_SECONDS, _COMPUTER_SECONDS = 25, 10


def likely_minutes(seats: Sequence[Seat], rounds: int) -> int:
    seconds = rounds * sum(_COMPUTER_SECONDS if seat.level else _HUMAN_SECONDS for seat in seats)
    return max(1, round(seconds / 60))
