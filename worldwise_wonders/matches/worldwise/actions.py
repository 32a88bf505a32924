"""What the referee of WorldWise takes and tells, beside the engine's actions and events."""

from dataclasses import dataclass

from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class TurnOver:
    """W12: look at a card's reference side."""

    card: int


@dataclass(frozen=True, slots=True)
class Peek:
    """W12: read the back of one's own card on one's phone. As at a real table, that can be at any time."""

    card: int


@dataclass(frozen=True, slots=True)
class CallBack:
    """W15: the backs are out of sight, and everyone is looking at the screen again."""


@dataclass(frozen=True, slots=True)
class SortHand:
    """Go on to the next order of this seat's hand: A to Z, then by kind."""

    seat: int


@dataclass(frozen=True, slots=True)
class Dealt:
    """The first event. `up` is the place to match, or None after a wild.

    W28: `smaller_hands` has each hand's size if the deck was too small. `centre` is that of a region.
    """

    dealer: int
    card: int
    up: str | None
    smaller_hands: tuple[int, ...] = ()
    centre: str | None = None


class CardRefusal(Worded):
    TIME_TO_QUESTION = "time_to_question", Message("One moment: anyone may question that play first.")
    OPEN_TO_QUESTION = "open_to_question", Message("A play that can be questioned cannot be undone.")
    NOT_OWN_CARD = "not_own_card", Message("You may turn over only your own cards, on your turn.")
    ON_A_PHONE = "on_a_phone", Message("These backs are read on their owner’s phone.")
    EXPERT_GAME = "expert_game", Message("In this game, only a challenge turns a card over.")
    ON_THE_MAP = "on_the_map", Message("That cannot be undone: the map has shown a new place.")
    NOBODY_AWAY = "nobody_away", Message("Nobody is looking away.")
