"""Kills a process that is playing, at random moments. For a long run: python -m tests.storage.kills 200"""

import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from tests.headless import headless
from tests.matches.tables import engine, force_at_random
from tests.storage.whole_saves import whole_saves
from tests.ui.driver import Driver
from worldwise_wonders.games import GAMES


def play_until_killed(game, seed):
    """Goes on with the saved game, or starts one, and prints how many actions it has applied."""
    ui, chance = Driver(), random.Random(seed)
    for key in ["continue"] if "continue" in ui.controls() else [game, "start"]:
        ui.settle()
        ui.click(key)
    match = ui.app.autosave.match
    match.slot.wait()
    print("applied", len(match.history), flush=True)
    while not engine(match).outcome:
        force_at_random(match, chance)
        print("applied", len(match.history), flush=True)
    time.sleep(60)


def fail(problem):
    raise AssertionError(problem)


def kill_and_resume(kills, seed):
    """How often the save was 0 and 1 actions behind. Needs an empty WORLDWISE_WONDERS_HOME."""
    chance, behind, stored = random.Random(seed), Counter(), 0
    for number in range(kills):
        game = list(GAMES)[number // 3 % len(GAMES)]
        command = [sys.executable, "-m", "tests.storage.kills", "play", game, str(number)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
        ) as child:
            first = next(line for line in child.stdout if line.startswith("applied"))
            time.sleep(chance.uniform(0, 0.03))
            child.kill()
            counts = [int(line.split()[1]) for line in [first, *child.stdout] if line.endswith("\n")]
        assert counts[0] == stored, "The game did not resume where it was saved."
        ((path, saved),) = whole_saves(fail).items()
        stored = len(saved.actions)
        behind[max(0, counts[-1] - stored)] += 1
        if (saved.state.is_over if game == "quiz" else saved.state.outcome) or number % 3 == 2:
            path.unlink()
            stored = 0
    return behind


if __name__ == "__main__":
    if sys.argv[1] == "play":
        play_until_killed(sys.argv[2], int(sys.argv[3]))
    else:
        with headless():
            print("Kills by actions behind:", dict(kill_and_resume(int(sys.argv[1]), 1)))
