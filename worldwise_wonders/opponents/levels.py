"""How strong a computer player is."""

from collections.abc import Sequence
from enum import StrEnum

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr


class Level(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    EXPERT = "expert"


def parse_level(text: str, also: Sequence[str] = ()) -> Level:
    """`also` names what else the caller would have taken, for the message."""
    try:
        return Level(text.strip().casefold())
    except ValueError:
        choices = ", ".join([*Level, *also])
        raise UserError(
            tr(
                "There is no computer player {name}. Choose from: {choices}.",
                name=repr(text),
                choices=choices,
            )
        ) from None
