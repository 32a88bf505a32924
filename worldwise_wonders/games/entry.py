"""What a game must provide to be listed in the table of games."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from worldwise_wonders.errors import UserError
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.art.printing.document import Paper, Printout, Progress
    from worldwise_wonders.matches.match import AnyMatch

Row = tuple[str, str]


@dataclass(frozen=True)
class Simulation:
    """`figures` is the JSON. Every game's has `games`, `moves`, `seconds` and each seat's `wins`."""

    figures: dict[str, Any]
    totals: Sequence[Row] = ()  # The game's other figures, each as a label and a value.
    breakdown: Sequence[Row] = ()  # A further table, with its headings as the first row.
    notes: Sequence[str] = ()  # For standard error.


class GameEntry(WindowEntry):
    """Adds the commands to what the window needs.

    Every command loads every entry, so an entry imports each part inside the method that uses it.
    """

    play_flags: tuple[str, ...] = ()  # Those of `Flags` that `play` accepts, the main one first.
    simulate_flags: tuple[str, ...] = ()
    print_flags: tuple[str, ...] = ()
    yardsticks = ""  # For the help of `simulate`: its players other than the three levels.

    @abstractmethod
    def new_match(self, names: list[str], flags: Flags, seed: int | None, note: Note) -> AnyMatch:
        """For `play`, with the Rulebook preset. Raises `UserError` for bad players or flags."""

    def simulate(
        self, players: list[str], games: int, flags: Flags, seed: int, after_game: Callable[[], object]
    ) -> Simulation:
        raise UserError(tr("{game} has no simulator.", game=self.title()))

    def print_kit(
        self, flags: Flags, paper: Paper, note: Note, seed: int | None = None
    ) -> Callable[[Progress], Printout]:
        """Checks the flags and loads what they name. Gives the slow work of laying the sheets out."""
        raise UserError(tr("{game} has no sheets to print.", game=self.title()))
