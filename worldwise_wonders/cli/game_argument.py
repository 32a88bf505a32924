"""The argument that names a game. Its choices come from the table of games."""

from enum import StrEnum
from typing import TYPE_CHECKING

from worldwise_wonders.games import GAMES

if TYPE_CHECKING:
    GameId = str  # A type checker cannot follow an enum that is made at run time.
else:
    GameId = StrEnum("GameId", {game: game for game in GAMES})
