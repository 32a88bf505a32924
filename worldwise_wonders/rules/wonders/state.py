"""All there is to save of a game of Wonders, how it is set up, and what a player sees of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.seats import count_problem
from worldwise_wonders.rules.wonders.cards import ANCIENT_WONDERS, Box, Question, deal_piles, shuffled
from worldwise_wonders.rules.wonders.options import Aids, Options, Seat
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.wonders.track import Continent, Move, Track
from worldwise_wonders.words import tr

MAX_PLAYERS = 6
PUZZLE_COMPLETE = "puzzle complete"  # Not a message: an id.


# Not a message: ids.
class Phase(StrEnum):
    """What the game waits for."""

    PLACE = "place"
    TAKE_CARD = "take card"
    ANSWER = "answer"
    OFFER = "offer"
    BONUS = "bonus"
    ROLL = "roll"
    ROLL_AGAIN = "roll again"
    MOVE = "move"
    SPIN = "spin"
    OVER = "over"


@dataclass(slots=True)
class Player:
    """`space` is None until the pawn is placed.

    While `attempts_left` is above 0, the player's turn starts with a question and not with the die.
    `easier_due` is how many cards must come before the next one of difficulty 3 (B26).
    """

    human: bool
    aids: Aids
    space: int | None = None
    pieces: list[Continent] = field(default_factory=list)
    has_pass: bool = True
    attempts_left: int = 0
    last_card: str | None = None
    child: bool = False
    tailwinds: int = 0
    easier_due: int = 0

    @property
    def seat(self) -> Seat:
        return Seat(self.human, self.aids, self.child)


@dataclass(slots=True)
class State:
    """`question` is the one being asked or, while an extra is on offer, the one just answered.

    `order` gives the choices in the order shown: 0 is the right one, 1 and 2 the card's wrong ones.
    `steps` is the die or the bonus to be moved, and `towards` the way that the last move went.
    `pinners` have yet to pin, and `pins` are hidden until they have. `dealt` by level has the latest last.
    """

    track: Track
    box: Box
    options: Options
    players: list[Player]
    piles: list[list[str]]
    ancient_piles: list[list[str]]
    chance: Chance
    first: int
    turn: int
    phase: Phase = Phase.PLACE
    round: int = 0
    next_pile: int = 0
    question: Question | None = None
    order: tuple[int, ...] = ()
    tries_left: int = 0
    steps: int = 0
    towards: Continent | None = None
    outcome: Outcome | None = None
    pinners: list[int] = field(default_factory=list)
    pins: dict[int, Spot] = field(default_factory=dict)
    dealt: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class View:
    """Everything on the table, without the order of the piles, any answer or any pin."""

    seat: int
    track: Track
    options: Options
    spaces: tuple[int | None, ...]
    pieces: tuple[tuple[Continent, ...], ...]
    passes: tuple[bool, ...]
    phase: Phase
    turn: int
    round: int
    question: Question | None
    moves: tuple[Move, ...]
    flights: tuple[Continent, ...]
    tailwinds: tuple[int, ...]


def set_up(
    track: Track,
    box: Box,
    seats: Sequence[Seat],
    seed: int,
    options: Options | None = None,
    first: int | None = None,
    seen: Collection[str] = (),
) -> State:
    """B1 to B5. `first` is whoever travelled last, or None to draw lots. `seen` cards come up last."""
    if problem := count_problem(len(seats), range(1, MAX_PLAYERS + 1)):
        raise UserError(problem)
    if first is not None and not 0 <= first < len(seats):
        raise UserError(tr("The first player must be one of the players."))
    if not box.cards or len(box.ancient) != ANCIENT_WONDERS or not all(box.ancient):
        raise UserError(tr("A game needs a question card, and a card for each of the seven Ancient wonders."))
    chance = Chance(seed)
    piles = deal_piles(box.cards, seen, chance)
    ancient_piles = [shuffled(pile, seen, chance) for pile in box.ancient]
    if first is None:
        first = chance.below(len(seats))
    players = [Player(seat.human, seat.aids, child=seat.child) for seat in seats]
    return State(track, box, options or Options(), players, piles, ancient_piles, chance, first, turn=first)
