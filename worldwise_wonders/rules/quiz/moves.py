"""The actions of Quiz, the events that come of them, and why one may be refused."""

from dataclasses import dataclass

from worldwise_wonders.rules.quiz.state import Reply
from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class Answer:
    """The referee has marked it. Any seat may answer at any time: the referee keeps the order."""

    seat: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class Overrule:
    """The table turns the verdict on this seat's answer round."""

    seat: int


@dataclass(frozen=True, slots=True)
class GoOn:
    """The verdicts stand, and the next question is asked."""


@dataclass(frozen=True, slots=True)
class Join:
    """A latecomer takes the next seat, and was absent from all that has been shown."""


Action = Answer | Overrule | GoOn | Join


@dataclass(frozen=True, slots=True)
class Asked:
    question: int


@dataclass(frozen=True, slots=True)
class Missed:
    """Q5: a lone player may try again."""

    seat: int
    said: str


@dataclass(frozen=True, slots=True)
class Answered:
    """Q2: it does not say what the answer was, or whether it was right."""

    seat: int


@dataclass(frozen=True, slots=True)
class Shown:
    question: int


@dataclass(frozen=True, slots=True)
class Overruled:
    seat: int
    right: bool


@dataclass(frozen=True, slots=True)
class Closed:
    """The verdicts of this round, counted from 0, are final."""

    round: int
    question: int


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int


Event = Asked | Missed | Answered | Shown | Overruled | Closed | Joined


class Refusal(Worded):
    OVER = "over", Message("The quiz is over.")
    NO_SUCH_SEAT = "no_such_seat", Message("Nobody sits there.")
    NOT_SHOWN = "not_shown", Message("Everyone answers first.")
    ANSWERED = "answered", Message("That question has been answered.")
    NO_ROOM = "no_room", Message("Nobody more can join this quiz.")
    TRIED = "tried", Message("You have tried that one.")
