"""The table of games. The window and the commands read it, and name no game themselves."""

from worldwise_wonders.games.wonders import Wonders
from worldwise_wonders.games.worldwise import WorldWise

# In the order of the title screen.
GAMES = [WorldWise(), Wonders()]
