"""What a seat, or the shared screen, may know of a game of Wonders. All see the same."""

from dataclasses import dataclass

from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.wonders.options import Options
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent, Move


@dataclass(frozen=True, slots=True)
class WondersView:
    """The order of the piles, the coming throws and an answer that has yet to show are secret.

    `spaces`, `pieces` and `passes` go by seat. `steps` is the die or the bonus to be moved.
    `offered` is the number of the extra question on offer, or 0.
    """

    seat: int | None
    actor: int
    awaits_human: bool
    phase: Phase
    round: int
    options: Options
    spaces: tuple[int | None, ...]
    pieces: tuple[tuple[Continent, ...], ...]
    passes: tuple[bool, ...]
    steps: int
    moves: tuple[Move, ...]
    flights: tuple[Continent, ...]
    offered: int
    answering: Answering | None
    outcome: Outcome | None
