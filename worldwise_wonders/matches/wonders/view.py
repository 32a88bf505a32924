"""What a seat, or the shared screen, may know of a game of Wonders. All see the same."""

from dataclasses import dataclass

from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.options import Options
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent, Move


@dataclass(frozen=True, slots=True)
class WondersView:
    """The order of the piles, the coming throws, and an answer or pin that has yet to show are secret.

    `spaces`, `pieces`, `passes` and `tailwinds` go by seat. `steps` is the die or the bonus to be moved.
    `offered` is the number of the extra question on offer, or 0.
    `card` is the id of the card that lies open, from its first question to its last.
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
    tailwinds: tuple[int, ...]
    card: str | None

    @classmethod
    def of(
        cls, game: Game, seat: int | None, answering: Answering | None, *, awaits_human: bool
    ) -> "WondersView":
        state = game.state
        return cls(
            seat=seat,
            actor=state.turn,
            awaits_human=awaits_human,
            phase=state.phase,
            round=state.round,
            options=state.options,
            spaces=tuple(player.space for player in state.players),
            pieces=tuple(tuple(player.pieces) for player in state.players),
            passes=tuple(player.has_pass for player in state.players),
            steps=state.steps,
            moves=game.moves(),
            flights=game.flights(),
            offered=state.question.number + 1 if state.question and state.phase is Phase.OFFER else 0,
            answering=answering and answering.in_public(),
            outcome=state.outcome,
            tailwinds=tuple(player.tailwinds for player in state.players),
            card=state.question.card if state.question else None,
        )

    @property
    def offers_last_question(self) -> bool:
        """B12: question 3, which comes straight after the bonus steps of question 2."""
        return self.offered == 3

    @property
    def card_comes_unasked(self) -> bool:
        """Taking a card decides nothing, so in a Family game the referee turns it up."""
        return self.phase is Phase.TAKE_CARD and self.options.family
