"""Installs the project outside the checkout, and checks that it plays and builds there.

By default from a wheel built here; or from the requirement given, such as git+file:///path/to/checkout.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.playing import check
from tools.system import ROOT

LARGEST_WHEEL = 60_000_000

_PLAY = """
import sys
from http.client import HTTPConnection
sys.path.append(sys.argv[1])
import worldwise_wonders
from driver import Driver
assert "site-packages" in worldwise_wonders.__file__
ui = Driver()
for keys in (("worldwise", "start", "deck", "study"), ("wonders", "start", "space:0", "space:0", "give up")):
    ui.show(None)
    for key in keys:
        ui.settle()
        ui.click(key)
    ui.settle()
    match = ui.app.autosave.match
    assert match.history and not ui.app.notices.waiting
    print(match.name, "rebuilt" if (getattr(match, "deck", None) or match.board).rebuilt else "bundled")
ui.app.phones.open()
for path in ("/", "/main.js", "/Inter-Regular.ttf"):
    connection = HTTPConnection("127.0.0.1", ui.app.phones.exchange.port)
    connection.request("GET", path)
    assert connection.getresponse().status == 200
ui.app.close()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        environment = os.environ | {
            "WORLDWISE_WONDERS_HOME": str(folder / "home"),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }

        def run(*command: str | Path) -> str:
            return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")

        python, game = scripts / "python", scripts / "worldwise-wonders"
        pip = (python, "-m", "pip", "--quiet", "--disable-pip-version-check")
        run(sys.executable, "-m", "venv", folder / "venv")
        if len(sys.argv) > 1:
            run(*pip, "install", sys.argv[1])
        else:
            run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
            (wheel,) = folder.glob("*.whl")
            check(wheel.stat().st_size < LARGEST_WHEEL, f"the wheel is {wheel.stat().st_size / 1e6:.1f} MB")
            run(*pip, "install", wheel)
        (package,) = (folder / "venv").rglob("site-packages/worldwise_wonders")

        def installed() -> dict[Path, int]:
            files = (file for file in package.rglob("*.*") if file.suffix != ".pyc")
            return {file: file.stat().st_mtime_ns for file in files}

        before, graph = installed(), json.loads(run(game, "neighbours", "--json"))
        check(graph["Portugal"] == ["North Atlantic Ocean", "Spain"], "the deck is there")
        cards = json.loads(run(game, "cards", "--json"))["cards"]
        check(
            sum(not card["famous"] for card in cards) == 259 < len(cards)
            and all(Path(card["picture"]).is_file() for card in cards),
            "the cards are there",
        )
        flags = json.loads(run(game, "quiz", "flags", "--count", "3", "--json"))["questions"]
        check([len(it["choices"]) for it in flags] == [4] * 3, "the quizzes are there")
        play = (python, "-c", _PLAY, ROOT / "tests" / "ui")
        check(run(*play).split()[1::2] == ["bundled"] * 2, "both games play, and phones get their page")
        run(game, "build")
        check(json.loads(run(game, "neighbours", "--json")) == graph, "a rebuild gives the same graph")
        check(run(*play).split()[1::2] == ["rebuilt"] * 2, "both games play on what was rebuilt")
        check(installed() == before, "nothing was written into the package")


if __name__ == "__main__":
    main()
