"""Reads a computer player's level as a user types it."""

from collections.abc import Sequence

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.seats import LEVELS, ComputerLevel
from worldwise_wonders.words import tr


def parse_level(text: str, also: Sequence[str] = ()) -> ComputerLevel:
    """`also` names what else the caller would have taken, for the message."""
    for level in LEVELS:
        if level == text.strip().casefold():
            return level
    choices = ", ".join([*LEVELS, *also])
    raise UserError(
        tr("There is no computer player {name}. Choose from: {choices}.", name=repr(text), choices=choices)
    )
