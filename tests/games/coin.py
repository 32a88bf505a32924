"""A tiny third game. `python -m tests.games.coin ARGUMENTS` runs the command with this game added."""

import os
import random
from dataclasses import dataclass

from PIL import Image

from worldwise_wonders.games import GAMES
from worldwise_wonders.games.entry import GameEntry, Simulation
from worldwise_wonders.words import Message


@dataclass
class CoinMatch:
    players: list[str]
    seed: int | None
    name = "coin"


def page(screen, key):
    from worldwise_wonders.ui.shell.scene import Scene
    from worldwise_wonders.ui.widgets.base import Button

    class Page(Scene):
        def build(self, area):
            yield Button(area, "Toss", key=key)

    return Page(screen)


class Coin(GameEntry):
    id = "coin"
    title = Message("Heads or Tails")
    short_title = Message("Coin")
    tagline = Message("Call it in the air")
    seats = range(2, 4)

    def title_picture(self, size):
        return Image.new("RGB", size, "gold")

    def restore(self, saved):
        raise NotImplementedError

    def open_setup(self, screen, settings, autosave, route):
        screen.nav.push(page(screen, f"coin set-up:{route.file and route.file.name}"))

    def table(self, screen, settings, autosave, match, *, resumed):
        return page(screen, "coin table")

    def handset(self, match, pictures):
        raise NotImplementedError

    def lesson(self, screen, settings, autosave):
        return page(screen, "coin lesson")

    def review(self, screen, match):
        return page(screen, "coin review")

    def opens_file(self, path):
        return path.suffix == ".coin"

    def new_match(self, names, flags, seed, note):
        return CoinMatch(names, seed)

    def simulate(self, players, games, flags, seed, after_game):
        winners = random.Random(seed).choices(range(len(players)), k=games)
        wins = [winners.count(seat) for seat in range(len(players))]
        return Simulation({"games": games, "moves": games, "seconds": 0, "wins": wins}, [("Coins lost", "0")])


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # Its greeting would come before the JSON.
    GAMES["coin"] = Coin()
    from worldwise_wonders import cli
    from worldwise_wonders.ui.loop import launch

    launch.launch = lambda games, route, listening: print(list(games), route)
    cli.main()
