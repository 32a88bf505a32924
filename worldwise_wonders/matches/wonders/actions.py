"""What the referee of Wonders takes and tells, beside the engine's actions and events."""

from dataclasses import dataclass

from worldwise_wonders.matches.actions import Choose, GiveUp, Write
from worldwise_wonders.rules.wonders.actions import Decline, MoveTo, TryExtra
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class Pin:
    """Answer with a country on the map, by its code."""

    country: str


@dataclass(frozen=True, slots=True)
class SayAloud:
    """The answer has been spoken. The card is shown, and the reader marks it."""


Attempt = Choose | Write | Pin | SayAloud | GiveUp


@dataclass(frozen=True, slots=True)
class AskTheTable:
    """B23: give up the guesses that are left, to see the answer and have a close guess marked."""


@dataclass(frozen=True, slots=True)
class Mark:
    """The reader's verdict on a spoken or close answer. It is final."""

    right: bool


@dataclass(frozen=True, slots=True)
class Overrule:
    """The reader turns the verdict round."""


@dataclass(frozen=True, slots=True)
class GoOn:
    """Accept the verdict. `then` is the choice that a right answer leads to, made with the same click."""

    then: TryExtra | Decline | MoveTo | None = None


@dataclass(frozen=True, slots=True)
class Began:
    """The first event."""

    seat: int


@dataclass(frozen=True, slots=True)
class Sealed:
    """B25: an answer was given. It and its verdict are told as `Replied` once the pins are in."""

    seat: int


@dataclass(frozen=True, slots=True)
class Replied:
    """An answer was given, or its verdict changed. It counts once the engine reports it as `Answered`."""

    seat: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class AskedAgain:
    """In a guided game a miss does not count, so that the script holds."""

    seat: int


class AnswerRefusal(Worded):
    NO_QUESTION = "no_question", Message("No question is being asked.")
    ANSWERED = "answered", Message("That question has been answered.")
    MARK_FIRST = "mark_first", Message("The reader says first whether that was right.")
    NO_SUCH_ANSWER = "no_such_answer", Message("This question cannot be answered in that way.")
    NOTHING_TO_MARK = "nothing_to_mark", Message("No answer is waiting to be marked.")
    UNCLEAR = "unclear", Message("That answer is not clear. Try again.")
    NOT_EARNED = "not_earned", Message("That answer does not lead to this choice.")
