"""What anyone may know of a game of Mapmaker. No player has a secret from another."""

from dataclasses import dataclass, field

from worldwise_wonders.rules.game import Outcome


@dataclass(frozen=True, slots=True)
class MapmakerView:
    """`inked` are the places on the map, each with the seat that put it there.

    `calls` are those made so far, each with its seat, and None until the marks are final. `deciding` are the
    seats that may still call, in turn order, and `at_screen` those of them who do so at the shared screen,
    with any who has spoken up first.
    The `beaten` are asked again, since somebody called their place first.
    With `shown_where`, the screen shows which cards are `scoring`, and roughly where the one in hand belongs.
    `round` counts from 1.
    """

    seat: int | None
    marker: int
    next_marker: int | None
    round: int
    rounds: int
    scores: tuple[int, ...]
    inked: tuple[tuple[str, int | None], ...]
    row: tuple[str, ...]
    card: str | None
    marks: tuple[str, ...]
    shown_where: bool
    scoring: tuple[str, ...]
    calls: tuple[tuple[int, str], ...] | None
    deciding: tuple[int, ...]
    at_screen: tuple[int, ...]
    beaten: frozenset[int]
    outcome: Outcome | None
    time_left: float = field(compare=False)  # So that a view stays equal while only time passes.

    @property
    def asked(self) -> int | None:
        """Whose move a click at this seat, or on the screen, would be. None if it is nobody's there."""
        if self.calls is None:
            return self.marker if self.seat in (None, self.marker) and not self.outcome else None
        if self.seat is None:
            return next(iter(self.at_screen), None)
        return self.seat if self.seat in self.deciding else None
