"""One more entry in the table of games reaches the window and the commands."""

import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from tests.games.coin import Coin, CoinMatch
from tests.ui.driver import Driver
from tests.ui.learning.people import give_profile
from worldwise_wonders.games import GAMES
from worldwise_wonders.storage.profiles import Tally
from worldwise_wonders.ui.shell.routes import ToReview


@pytest.fixture
def ui():
    driver = Driver(games=GAMES | {"coin": Coin()})
    yield driver
    driver.app.close()


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "tests.games.coin", *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
    )


def test_the_title_screen_makes_room_for_it(ui):
    assert "Heads or Tails" in ui.texts()
    assert "2 to 3 players | Call it in the air" in ui.texts()
    rects = [ui.widget(f"{part}{game}").rect for game in (*GAMES, "coin") for part in ("", "fan:")]
    rects += [ui.widget(key).rect for key in ui.controls() if key.startswith(("teach:", "results:"))]
    assert all(ui.app.painter.area.contains(rect) and rect.w > 100 for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_routes_lead_to_its_scenes(ui, tmp_path):
    ui.click("coin")
    assert ui.controls() == ["coin set-up:None"]
    ui.show(None)
    ui.click("teach:coin")
    assert ui.controls() == ["coin lesson"]
    match = CoinMatch(["Ada", "Ben"], 1)
    ui.show(ui.table(match))
    assert ui.controls() == ["coin table"]
    ui.app.go(ToReview(match))
    assert ui.controls() == ["coin review"]
    ui.app.open_dropped([tmp_path / "lucky.coin"])
    assert ui.controls() == ["coin set-up:lucky.coin"]


def test_a_profile_shows_its_wins(ui):
    give_profile(ui, tallies={"coin": Tally(games=3, wins=2)})
    for key in ("explore", "profiles", "profile:Ada"):
        ui.click(key)
    assert "COIN | 2 of 3 won" in ui.texts()


def test_play_takes_it():
    played = command("play", "coin", "--players", "Ada,Ben", "--seed", "3")
    assert "'coin'] ToTable(match=CoinMatch(players=['Ada', 'Ben'], seed=3))" in played.stdout
    assert command("play", "coin", "--mix").stderr == "worldwise-wonders: --mix is for wonders.\n"


def test_simulate_takes_it():
    figures = json.loads(command("simulate", "coin", "--players", "a,b", "--games", "9", "--json").stdout)
    assert (figures["players"], sum(figures["wins"])) == (["a", "b"], 9)
    assert "Coins lost" in command("simulate", "coin").stdout


def test_print_says_that_it_has_no_sheets(tmp_path):
    assert "Heads or Tails has no sheets" in command("print", "coin", "--out", tmp_path / "a.pdf").stderr
