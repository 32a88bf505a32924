"""How the table takes an answer, on the big screen and on a phone. A child's miss is let pass gently."""

from typing import Literal, NamedTuple

from worldwise_wonders.storage.table import Seat


class Reaction(NamedTuple):
    """`mood` is that of the player's character, and `tone` that of their phone's page."""

    mood: Literal["cheer", "groan"] | None
    sound: Literal["right", "wrong", "card"]
    tone: Literal["", "right", "wrong"]


def reaction_to(seat: Seat, *, right: bool) -> Reaction:
    if right:
        return Reaction("cheer", "right", "right")
    return Reaction(None, "card", "") if seat.is_child else Reaction("groan", "wrong", "wrong")
