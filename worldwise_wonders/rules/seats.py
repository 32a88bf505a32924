"""Who may play a game."""

from worldwise_wonders.words import tr


def count_problem(players: int, allowed: range) -> str | None:
    if players in allowed:
        return None
    return tr(
        "This game is for {least} to {most} players, not {count}.",
        least=allowed[0],
        most=allowed[-1],
        count=players,
    )
