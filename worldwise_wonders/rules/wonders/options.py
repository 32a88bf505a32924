"""House rules: for the table (B10, B22) and for each player (B23)."""

from dataclasses import dataclass
from enum import StrEnum

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

PIECES_TO_WIN = (3, 4, 6)
JOKER_ATTEMPTS = (1, 3)


class Answers(StrEnum):
    TYPED = "typed"
    SPOKEN = "spoken"


class Nearness(StrEnum):
    """How near a number must be."""

    CARD = "card"
    EXACT = "exact"
    GENEROUS = "generous"


@dataclass(frozen=True, slots=True)
class Options:
    pieces: int = 6
    answers: Answers = Answers.TYPED

    def __post_init__(self) -> None:
        if self.pieces not in PIECES_TO_WIN:
            raise UserError(tr("A game is played for 3, 4 or 6 pieces."))


@dataclass(frozen=True, slots=True)
class Aids:
    """B23: one player's own rules, so that a child can play an adult."""

    continent_is_enough: bool = False
    four_countries: bool = False
    attempts: int = 2
    joker_attempts: int = 1
    joker_clues: bool = False
    nearness: Nearness = Nearness.CARD

    def __post_init__(self) -> None:
        if self.attempts < 1:
            raise UserError(tr("A player needs at least one attempt on a question space."))
        if self.joker_attempts not in JOKER_ATTEMPTS:
            raise UserError(tr("A player has 1 or 3 attempts at a joker."))


@dataclass(frozen=True, slots=True)
class Seat:
    """Only a human can read a question aloud."""

    human: bool = True
    aids: Aids = Aids()
