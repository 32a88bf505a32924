"""What the games' simulators share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from worldwise_wonders.errors import UserError
from worldwise_wonders.opponents.levels import parse_level
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.words import tr

PlayerT = TypeVar("PlayerT")


def check_count(games: int) -> None:
    if games < 1:
        raise UserError(tr("Simulate at least one game."))


def player_maker(
    name: str, usual: Callable[..., PlayerT], yardsticks: Mapping[str, Callable[..., PlayerT]]
) -> Callable[..., PlayerT]:
    """The class that `name` asks for, with its level given. A yardstick knows what an expert does."""
    if name in yardsticks:
        return partial(yardsticks[name], "expert")
    return partial(usual, parse_level(name, also=list(yardsticks)))


def add_win(wins: list[float], outcome: Outcome) -> None:
    """Several winners each get a part."""
    for seat in outcome.winners:
        wins[seat] += 1 / len(outcome.winners)
