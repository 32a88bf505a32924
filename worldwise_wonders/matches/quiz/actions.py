"""How a player answers in Quiz. The referee marks the answer, and only then does the engine hear of it."""

from dataclasses import dataclass

from worldwise_wonders.matches.actions import Choose, GiveUp, Write
from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class Point:
    """A place on the map, by its id."""

    place: str


Attempt = Choose | Write | Point | GiveUp


@dataclass(frozen=True, slots=True)
class StopWaiting:
    """From the screen: the phones that have not answered get no more time."""


class QuizRefusal(Worded):
    NO_SUCH_ANSWER = "no_such_answer", Message("This question cannot be answered in that way.")
    NOTHING_TYPED = "nothing_typed", Message("Type an answer first.")
    NOBODY_AWAITED = "nobody_awaited", Message("No phone has yet to answer.")
    NOT_TYPED = "not_typed", Message("Only a typed answer can be overruled.")
