"""Who may play a game: how many, and which computer players."""

from typing import Literal, get_args

from worldwise_wonders.words import tr

ComputerLevel = Literal["novice", "regular", "expert"]
LEVELS: tuple[ComputerLevel, ...] = get_args(ComputerLevel)


def count_problem(players: int, allowed: range) -> str | None:
    if players in allowed:
        return None
    return tr(
        "This game is for {least} to {most} players, not {count}.",
        least=allowed[0],
        most=allowed[-1],
        count=players,
    )
