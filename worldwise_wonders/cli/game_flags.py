"""Refuses a flag that is for another game."""

from collections.abc import Callable

from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.entry import GameEntry
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.words import either, tr


def check_flags(game: GameEntry, flags: Flags, accepted: Callable[[GameEntry], tuple[str, ...]]) -> None:
    """`accepted` gives the flags that a game takes with this command."""
    for flag in flags.given():
        if flag not in (own := accepted(game)):
            owners = either([other.id for other in GAMES.values() if flag in accepted(other)])
            text = tr("{flag} is for {games}.", flag=flag, games=owners)
            if own:
                text += " " + tr("{game} takes {flag}.", game=game.short_title(), flag=own[0])
            raise UserError(text)
