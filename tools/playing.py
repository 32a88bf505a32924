"""Runs an installed game's commands, and plays its games in a real window. They are judged by their saves."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from tools.desktop import running, xdotool

PATIENCE_SECONDS = 300
WARDS = ("Środek", "北京", "Zoë", "Dale")
# What each game's save must come to hold.
GAMES = {
    "worldwise": {"draw", "pass", "play"},
    "wonders": {"place", "take card", "answer", "roll", "move to"},
    "mapmaker": {"take", "mark", "finish"},
    "quiz": {"reply", "go_on"},
}
# What xdotool does in each phase of a game, or in a game with no phases, over and over.
# In any other phase it presses Return.
MOVES = {
    "turn": ("mousemove 550 340 click 1", "key Tab Return sleep 1 key Return"),  # The click is on the deck.
    "drawn": ("key p",),
    "naming": ("key --repeat 12 BackSpace", "type Spain", "key Return", "key Return"),
    "place": ("key Tab Return",),
    "move": ("key Tab Return",),
    "answer": ("key --repeat 12 BackSpace", "type Chile", "key Return", "key 1 Return"),
    "mapmaker": ("key Tab Return", "key Right Return", "key d", "key d"),
    "quiz": ("key Right sleep 1 key Return", "key Return"),
}


def check(holds: bool, claim: str) -> None:
    print("ok  " if holds else "FAIL", claim, flush=True)
    if not holds:
        sys.exit(1)


def wait_until(holds: Callable[[], object], claim: str, unless: Callable[[], object] = bool) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := holds()) and not unless() and time.monotonic() < deadline:
        time.sleep(0.5)
    check(bool(found), claim)


class Game:
    """A command that starts the game, in a folder of its own and with no Python or compiler on the path."""

    def __init__(self, command: Sequence[str], folder: Path, home: Path, **variables: str) -> None:
        """`home` is where the game will keep its data."""
        self.command, self.folder, self.home = list(command), folder, home
        unwanted = ("PYTHON", "SDL_VIDEODRIVER", "CC", "CXX", "WORLDWISE_", "XDG_")
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(unwanted)
        }
        self.environment |= {"PATH": str(folder / "no programs"), "SDL_AUDIODRIVER": "dummy", **variables}

    def run(self, *arguments: str) -> str:
        return self.reply(b"", *arguments).decode()

    def reply(self, given: bytes, *arguments: str) -> bytes:
        command = [*self.command, *arguments]
        done = subprocess.run(
            command, input=given, cwd=self.folder, env=self.environment, capture_output=True
        )
        if done.returncode:
            check(False, f"{' '.join(arguments)}\n{done.stderr.decode(errors='replace')}")
        return done.stdout

    def progress(self, game: str) -> tuple[str, list[str]]:
        """The phase and the actions so far, by the game's latest save."""
        saves = [json.loads(file.read_bytes()) for file in self.home.glob("saves/[!.]*.json")]
        for save in sorted(saves, key=lambda it: -it["saved_at"]):
            if save["game"] == game:
                return save["state"].get("phase", game), [action for action, *_ in save["actions"]]
        return "", []

    def picture(self, name: str) -> None:
        subprocess.run(["import", "-window", "root", self.folder / f"{name}.png"], check=True)

    @contextmanager
    def window(self, *arguments: str, command: Sequence[str] = ()) -> Iterator["subprocess.Popen[bytes]"]:
        """Opens the game's window, and closes it as a user would. `command` is another way to start it."""

        def is_open() -> bool:
            return xdotool("getactivewindow", "getwindowname") == "WorldWise Wonders"

        options = {"cwd": self.folder, "env": self.environment, "stdin": subprocess.DEVNULL}
        with running(*(command or self.command), *arguments, stdout=subprocess.PIPE, **options) as process:
            wait_until(is_open, "the window opens", unless=process.poll)
            time.sleep(6)  # The pictures are drawn after the first frame.
            try:
                yield process
            finally:
                self.picture("last")
            xdotool("key", "alt+F4")
            wait_until(lambda: process.wait(PATIENCE_SECONDS) == 0 and not is_open(), "the window closes")
        logs = list(self.home.glob("logs/*.log"))
        check(not logs, "no error was logged" + "".join(log.read_text(encoding="utf-8") for log in logs))


def write_wards(path: Path) -> None:
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]]],
            },
        }
        for name, x, y in ((WARDS[n] if n < len(WARDS) else f"Ward {n}", n % 4, n // 4) for n in range(16))
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}), encoding="utf-8")


def check_commands(game: Game) -> None:
    check("Spain" in game.run("neighbours", "Portugal"), "neighbours")
    write_wards(game.folder / "wards.geojson")
    check("北京" in json.loads(game.run("adjacency", "wards.geojson"))["Środek"], "adjacency")
    check("16 places" in game.run("new-deck", "wards.geojson", "--name", "Our town"), "new-deck")
    check("北京" in game.run("neighbours", "Środek", "--deck", "our-town"), "any name reaches a pipe")
    check("Machu Picchu" in game.run("cards"), "cards")
    game.run("cards", "--template", "quiz.xlsx")
    check(bool(json.loads(game.run("cards", "quiz.xlsx", "--json"))["cards"]), "cards reads its template")
    for number, what in enumerate((["our-town"], ["wonders", "--pack", "quiz.xlsx"])):
        game.run("print", *what, "--out", f"{number}.pdf")
        check((game.folder / f"{number}.pdf").read_bytes().startswith(b"%PDF"), f"print {what[0]}")
    for name in ("worldwise", "wonders", "mapmaker"):
        figures = game.run("simulate", name, "--players", "novice,expert", "--games", "10", "--json")
        check(round(sum(json.loads(figures)["wins"])) == 10, f"simulate {name}")
    graph = game.run("neighbours", "--json")
    game.run("build")
    check(game.run("neighbours", "--json") == graph, "build gives the same graph")


def play_until(game: Game, name: str, wanted: set[str], count: int) -> None:
    """Until the save has that many actions, with each wanted kind among them."""
    moves = {phase: cycle(steps) for phase, steps in MOVES.items()}
    deadline, pictured = time.monotonic() + PATIENCE_SECONDS, set[str]()
    while time.monotonic() < deadline:
        phase, done = game.progress(name)
        if done and done[-1] not in pictured:
            time.sleep(3)
            game.picture(f"{name} after {done[-1]}")
            pictured.add(done[-1])
        if wanted <= set(done) and len(done) >= count:
            break
        xdotool(*(next(moves[phase]) if phase in moves else "key Return").split())
        time.sleep(1)
    check(wanted <= set(done), f"{name} is played: {', '.join(done)}")


def check_games(game: Game) -> None:
    for name, wanted in GAMES.items():
        with game.window("play", name, "--players", "Zoë,Środek", "--seed", "1"):
            play_until(game, name, wanted, 12)
