"""The table of games. The window and the commands read it, and never ask which game they have."""

from worldwise_wonders.games.entry import GameEntry
from worldwise_wonders.games.mapmaker import Mapmaker
from worldwise_wonders.games.quiz import QuizGame
from worldwise_wonders.games.wonders import Wonders
from worldwise_wonders.games.worldwise import WorldWise

# By id, in the order of the title screen.
GAMES: dict[str, GameEntry] = {game.id: game for game in (WorldWise(), Wonders(), Mapmaker(), QuizGame())}
