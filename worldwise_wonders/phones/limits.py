"""What phones may ask of the computer. docs/players/phones.md states these figures."""

from dataclasses import dataclass

from worldwise_wonders.rules.quiz.options import MAX_WITH_PHONES

MOST_PLAYERS = MAX_WITH_PHONES
MOST_MEMBERS = 2 * MOST_PLAYERS  # With those who knock, and those who were removed.
MOST_TABS = 3
LONGEST_MESSAGE = 2048  # Bytes.
# A whole class may come through one router's address, and each browser opens up to six connections.
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 500, 400
SECONDS_UNSEATED = 30  # How long a connection may last that has not joined the room.


@dataclass(frozen=True)
class Rate:
    at_once: float
    a_second: float


MESSAGES = Rate(30, 10)  # On one connection.
REQUESTS = Rate(2000, 200)  # From one address.
WRONG_CODES = Rate(10, 1 / 3)  # From one address.

_MOST_ADDRESSES = 4096


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left: dict[str, tuple[float, float]] = {}  # With the time at which that was so.

    def has_some(self, now: float, sender: str = "") -> bool:
        return self._level(now, sender) >= 1

    def spend(self, now: float, sender: str = "") -> bool:
        """False if nothing was left."""
        if (level := self._level(now, sender)) < 1:
            return False
        self._left.pop(sender, None)
        self._left[sender] = level - 1, now
        if len(self._left) > _MOST_ADDRESSES:
            del self._left[next(iter(self._left))]
        return True

    def _level(self, now: float, sender: str) -> float:
        level, then = self._left.get(sender, (self._rate.at_once, now))
        return min(self._rate.at_once, level + (now - then) * self._rate.a_second)
