"""Q3: the time that each player has had for the present question."""

from dataclasses import dataclass, replace

from worldwise_wonders.matches.waits import Wait


@dataclass
class Clocks:
    """At the screen, each player's time begins with their turn. All phones share one time."""

    phones: Wait | None = None
    away: Wait | None = None
    turn: Wait | None = None
    on_turn: int | None = None
    cut_off_at: float | None = None  # Since when no phone could be reached.

    def run(self, now: float, limit: float, on_turn: int | None, spent: float) -> None:
        """`spent` is the time that the player on turn had before an undo."""
        self.phones = self.phones or Wait(now, limit)
        if on_turn != self.on_turn:
            self.on_turn, self.turn = on_turn, None if on_turn is None else Wait(now - spent, limit)

    def follow_network(self, now: float, *, is_down: bool) -> None:
        """The phones' time stands still while none of them can be reached."""
        if self.phones and self.cut_off_at is not None:
            self.phones = replace(self.phones, start=self.phones.start + now - self.cut_off_at)
        self.cut_off_at = now if is_down else None

    def turn_of(self, seat: int | None) -> Wait | None:
        return self.turn if seat == self.on_turn else None

    def stand_still(self, seconds: float) -> None:
        self.cut_off_at = None if self.cut_off_at is None else self.cut_off_at + seconds
        self.turn, self.phones, self.away = (
            it and replace(it, start=it.start + seconds) for it in (self.turn, self.phones, self.away)
        )
