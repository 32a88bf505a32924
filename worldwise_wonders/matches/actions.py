"""What can be asked of any referee, beside the moves of its game, and why it may refuse."""

from dataclasses import dataclass

from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.storage.table import Age, OwnAids
from worldwise_wonders.words import Message, Worded

SCREEN = None
"""Stands for a seat where the shared screen acts or looks."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back one's own last move."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """From the screen: who plays each seat from now on. None is a human."""

    levels: tuple[ComputerLevel | None, ...]


@dataclass(frozen=True, slots=True)
class ChangeLevel:
    """From the screen (P1): a seat's level and own aids from now on."""

    seat: int
    age: Age
    aids: OwnAids


@dataclass(frozen=True, slots=True)
class EndEarly:
    """From the screen (P3): stop here. Somebody leads, but nobody wins."""


@dataclass(frozen=True, slots=True)
class EndedEarly:
    """The last event of such a game."""


@dataclass(frozen=True, slots=True)
class Hurry:
    """From the screen: end a computer's pause now. It never shortens anyone's time to act."""


@dataclass(frozen=True, slots=True)
class Next:
    """From the screen, in a guided game: the owl's words have been read."""


@dataclass(frozen=True, slots=True)
class Choose:
    """In a game with questions: answer with one of the choices shown, counted from 0."""

    index: int


@dataclass(frozen=True, slots=True)
class Write:
    text: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    pass


class TableRefusal(Worded):
    NO_SUCH_SEAT = "no_such_seat", Message("Nobody sits there.")
    NO_SUCH_ACTION = "no_such_action", Message("That is no move of this game.")
    WRONG_SEAT = "wrong_seat", Message("That is for another player to do.")
    SCREEN_ONLY = "screen_only", Message("That is done at the shared screen.")
    COMPUTER_PLAYS = "computer_plays", Message("The computer is playing.")
    GAME_OVER = "game_over", Message("The game is over.")
    NOTHING_TO_UNDO = "nothing_to_undo", Message("There is no move of yours to undo.")
    SECRET_SHOWN = "secret_shown", Message("That cannot be undone: something hidden has been shown.")
    OFF_SCRIPT = "off_script", Message("In this lesson, do what the owl says.")
    LESSON_UNDO = "lesson_undo", Message("There is nothing to undo in a lesson.")
    LESSON_SEATS = "lesson_seats", Message("This lesson is yours to play.")
