"""Q3: the time that each player has had for the present question."""

from dataclasses import dataclass, replace

from worldwise_wonders.matches.waits import Wait

AWAY_SECONDS = 10
"""How long the table waits for phones that cannot be reached, once all the others have answered."""


@dataclass
class Clocks:
    """At the screen, each player's time begins with their turn. All phones share one time."""

    phones: Wait | None = None
    away: Wait | None = None
    turn: Wait | None = None
    on_turn: int | None = None

    def run(self, now: float, limit: float, on_turn: int | None, spent: float) -> None:
        """`spent` is the time that the player on turn had before an undo."""
        self.phones = self.phones or Wait(now, limit)
        if on_turn != self.on_turn:
            self.on_turn, self.turn = on_turn, None if on_turn is None else Wait(now - spent, limit)

    def turn_of(self, seat: int | None) -> Wait | None:
        return self.turn if seat == self.on_turn else None

    def stand_still(self, seconds: float) -> None:
        self.turn, self.phones, self.away = (
            it and replace(it, start=it.start + seconds) for it in (self.turn, self.phones, self.away)
        )
