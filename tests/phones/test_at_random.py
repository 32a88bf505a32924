"""Phones that do anything, beside a monkey at the screen.

For a long run: python -m tests.phones.test_at_random STEPS [SEED]
"""

import random
import sys
import time
from collections import Counter
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.headless import headless
from tests.phones.hosting import Phone, room_of
from tests.ui.driver import Driver
from tests.ui.monkey import TEXTS, Monkey
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.storage.saves import read_save
from worldwise_wonders.ui.shell.routes import ToTable

NAMES = ["Ada", "Ben", "Cy", *(f"Kit {number}" for number in range(6))]


def start(ui, game, chance):
    names = chance.choice(
        [NAMES[:2], [*NAMES[:3], "Eve", "computer"], NAMES[:1] * (game != "worldwise") or NAMES[:3]]
    )
    topic = chance.choice(["find", "capitals", "flags"])
    flags = Flags(topic=topic, count=4, typed=chance.random() < 0.5, seconds=chance.choice([None, 20]))
    match = GAMES[game].new_match(names, flags if game == "quiz" else Flags(), chance.getrandbits(16), print)
    if game == "wonders":
        match = type(match).new(
            match.pack, match.board, match.seats, ui.app.settings.current.wonders, chance.getrandbits(16)
        )
    ui.show(None)
    ui.app.go(ToTable(match))


def fidget(ui, phone, chance):
    if phone.bye or not phone.page or phone.port != ui.app.phones.exchange.port:
        phone.port = ui.app.phones.exchange.port
        phone.join()
    elif chance.random() < 0.01:
        phone.drop()
        phone.listen().clear()
    elif offers := phone.offers() + [
        it["turn"]["id"] for it in phone.page.get("cards", ())[:1] if "turn" in it
    ]:
        text, at = chance.choice([*TEXTS, "France"]), [chance.random(), chance.random()]
        with suppress(ConnectionClosed):
            phone.tap(chance.choice(offers), text=text, at=at)
            phone.socket.ping().wait(1)  # So that the server has the move by the next frame.


def run(ui, game, steps, seed):
    chance, monkey, seen = random.Random(seed), Monkey(ui, seed), Counter()
    ui.app.phones.open()
    phones = [Phone(ui, name).joined() for name in NAMES]
    for _ in range(steps):
        ui.app.phones.open()
        if ui.app.autosave.match is None and chance.random() < 0.2:
            start(ui, game, chance)
        match = ui.app.autosave.match
        before = match.last_event if match else 0
        for member in room_of(ui).knocking[:1]:
            room_of(ui).let_in(member)
        for phone in chance.sample(phones, 6):
            fidget(ui, phone, chance)
        ui.app.pictures.finish()
        ui.frame(chance.choice((0.016, 0.3, 2.5)))
        time.sleep(0.003)
        seen["steps with a move"] += bool(match and match.last_event != before)
        seen[type(ui.scene).__name__] += 1
        if chance.random() < 0.25:
            monkey.run(1)
        elif chance.random() < 0.1 and not ui.scene.welcomes_phones() and ui.app.autosave.match:
            ui.scene.back()
    if (match := ui.app.autosave.match) and match.slot:
        match.slot.wait()
        assert GAMES[match.name].restore(read_save(match.slot.path)).replayed
    return seen


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_phones_do_breaks_the_window(ui, game):
    assert run(ui, game, 300, 1)["steps with a move"] > 5


if __name__ == "__main__":
    with headless():
        for seed, game in enumerate(GAMES, int(sys.argv[2]) if len(sys.argv) > 2 else 0):
            driver = Driver()
            print(game, dict(run(driver, game, int(sys.argv[1]), seed)), flush=True)
            driver.app.close()
