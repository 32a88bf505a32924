"""A stretch of time, on a clock that is told the time from outside."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Wait:
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def is_over(self, now: float) -> bool:
        return now >= self.end

    def share_left(self, now: float) -> float:
        return 0.0 if self.is_over(now) else min(1.0, (self.end - now) / self.seconds)
