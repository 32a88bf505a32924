"""Changes one value of a sample save at a time. For a long run: python -m tests.storage.mutants 5000"""

import json
import random
import shutil
import sys
from collections import Counter
from pathlib import Path

from tests.headless import headless
from tests.matches.tables import force_at_random, hand_over, let_computers_play
from tests.ui.driver import Driver
from worldwise_wonders.rules.wonders import cards, state
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.ui.shell.routes import ToSave, ToTitle

SAMPLE, LATEST = (Path(__file__).parents[1] / f"samples/format-{it}" for it in (1, 2))
WORDS = ["", "Atlantis", "\0", "Asia", "A", "*wild", *Phase, *state.Phase, *cards.Kind]


def mutate(table, chance):
    """Walks down at random, so that a small field is hit as often as a long list. Says what it did."""
    steps = [chance.choice([*table, *["state", "start"] * 8, "seats", "seats"])]
    parent = table
    while isinstance(inner := parent[steps[-1]], dict | list) and inner and chance.random() < 0.9:
        parent = inner
        steps.append(chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner))))
    key, value = steps[-1], parent[steps[-1]]
    if chance.random() < 0.15:
        del parent[key]
        return steps, "deleted"
    match value:
        case bool():
            choices = [not value]
        case int() | float():
            choices = [-1, 0, value + 1, value - 1, 7, 10**6, 10**30]
        case str():
            choices = WORDS
        case list():
            choices = [[], value[:-1], value + value[:1], value[::-1], [*value, 0]]
        case _:
            choices = [None, 0, 5, "Asia"]
    parent[key] = chance.choice(choices)
    return steps, parent[key]


def try_mutants(ui, home, count, seed, draw=False, saves="*"):
    """Each is refused with a message or played on. Unless it replays whole, its bytes are still there."""
    chance, results, path = random.Random(seed), Counter(), home / "saves/mutant.json"
    samples = [path.read_bytes() for path in sorted(home.glob(f"saves/{saves}.json"))]
    for _ in range(count):
        table = json.loads(chance.choice(samples))
        if chance.random() < 0.3:  # So that no replay can set the first state right or wrong.
            table |= {"actions": [], "start": json.loads(json.dumps(table["state"]))}
        change = mutate(table, chance)
        path.write_bytes(data := json.dumps(table).encode())
        try:
            results[_open(ui, path, data, chance, draw)] += 1
        except Exception as error:
            error.add_note(f"{table.get('summary')}: {str(change)[:300]}")
            raise
        ui.app.autosave.put_away()
        ui.app.go(ToTitle())
        ui.app.notices.waiting.clear()
        shutil.rmtree(home / "saves/set-aside", ignore_errors=True)
    return results


def _open(ui, path, data, chance, draw):
    ui.app.go(ToSave(path))
    match = ui.app.autosave.match
    kept = data in [file.read_bytes() for file in path.parent.glob("**/mutant*.json")]
    ui.frame(1)
    if match is None:
        assert kept
        assert "That game cannot be opened" in ui.texts()
        assert "unexpected" not in ui.texts()
        return "refused"
    assert kept or match.replayed
    if draw:
        ui.settle()
    match.slot.wait()
    assert not [text for text in ui.app.notices.waiting if "unexpected" in text]
    ui.app.autosave.put_away()
    for _ in range(30):
        if match.winners is None:
            force_at_random(match, chance)
    hand_over(match, ["regular"] * len(match.seats))
    let_computers_play(match, 30)
    return "whole" if match.replayed else "from its state"


if __name__ == "__main__":
    with headless() as folder:
        shutil.copytree(LATEST, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("board"))
        driver = Driver()
        print(dict(try_mutants(driver, folder, int(sys.argv[1]), seed=2, draw=True)))
        driver.app.close()
