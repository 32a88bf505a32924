"""What Mapmaker's referee takes and tells, beside the moves of its engine."""

from dataclasses import dataclass

from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class CloseCalls:
    """From the screen: nobody who is still to decide there has a call."""


@dataclass(frozen=True, slots=True)
class SpeakUp:
    """From a seat at the screen: the next click on the map is this player's call."""


@dataclass(frozen=True, slots=True)
class Dealt:
    first: int
    placed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Decided:
    """A player has chosen whether to call, ahead of their turn. What they chose is told in its turn."""

    seat: int


class CallRefusal(Worded):
    DECIDED = "decided", Message("You have had your call for this card.")
    OWN_CARD = "own_card", Message("Your marks are final. Now the others may call.")
    NOBODY_LEFT = "nobody_left", Message("Nobody at this screen has a call left.")
