"""The numbered events of a match, which screens, logs and reviews follow."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Rewound:
    """Forget all earlier events. The game as it now stands is told again from its start."""


class Numbered(NamedTuple):
    number: int
    event: object


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    colour: str | None = None


class Stream:
    """Numbers start at 1 and only ever rise, so a follower needs to remember just the last that it saw."""

    def __init__(self) -> None:
        self.last = 0
        self._events: list[Numbered] = []

    def add(self, event: object) -> None:
        self.last += 1
        self._events.append(Numbered(self.last, event))

    def rewind(self) -> None:
        if self._events:
            self._events = []
            self.add(Rewound())

    def since(self, number: int) -> list[Numbered]:
        return self._events[max(0, len(self._events) - (self.last - number)) :]
