"""Takes the manual's screenshots from real, seeded games. Run it as `python -m tools.screenshots`."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from tests.ui.tour import mapmaker, quiz, wonders, worldwise
from tests.ui.tour.visitor import visiting
from worldwise_wonders.content.decks.deck import load_deck

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (1600, 900)
WORLDWISE_SEED, WONDERS_SEED = 129, 54
_CARDS_LEFT = 5  # By then the journey map has something to show.


def worldwise_game(visitor: Any) -> Iterator[str]:
    worldwise.set_up(visitor, ["Mia", "Ada", None], preset="family")
    visitor.click("age:0:child")
    player = worldwise.deal(visitor, WORLDWISE_SEED, "quick")
    player.play_until(
        lambda: len(player.hand()) <= _CARDS_LEFT and player.seat() == 1 and player.can_play(fitting=True)
    )
    visitor.wait(7)
    yield "worldwise"
    worldwise.challenge(visitor, player.places(fitting=True)[0])
    visitor.wait(3)
    yield "challenge"


def wonders_game(visitor: Any) -> Iterator[str]:
    visitor.click("wonders")
    visitor.seat("Mia", "Ada", "Ben")
    visitor.click("age:0:child")
    wonders.set_off(visitor, WONDERS_SEED)
    for start in (1, 4, 2):
        visitor.wait_for("space:")
        visitor.choose("space:", start)
    wonders.play_until(visitor, lambda: visitor.sees("flag:0"))
    visitor.wait(1)
    yield "question"
    wonders.play_until(visitor, lambda: visitor.usable("die"))
    visitor.click("go")
    visitor.wait_for("space:")
    visitor.wait(1)
    yield "wonders"


def mapmaker_game(visitor: Any) -> Iterator[str]:
    visitor.click("mapmaker")
    visitor.seat("Mia", "Ada", "Ben", "Zoë")
    visitor.click("start")
    for turn in range(32):
        right, _ = mapmaker.take_best(visitor, load_deck().graph)
        is_left_out = turn % 3 == 2 and len(right) > 2
        visitor.click(*right[is_left_out:], "finish", *right[:is_left_out])
        visitor.ui.post(pygame.WINDOWLEAVE)
        visitor.wait(5)
        if turn == 20:
            yield "mapmaker"
    visitor.wait_for("review")
    visitor.wait(8)
    yield "mapmaker-result"


def quiz_game(visitor: Any) -> Iterator[str]:
    visitor.click("quiz", "name:0")
    visitor.type("Mia")
    visitor.click("house_rules", "count:30", "seas:False", "done", "start")
    for number in range(24):
        if number % 8 == 5:
            visitor.click("give up", "continue")
        else:
            quiz.give(visitor, right=True)
            visitor.wait(1.5)
    visitor.ui.post(pygame.WINDOWLEAVE)
    visitor.wait(1)
    yield "quiz"


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for game in (worldwise_game, wonders_game, mapmaker_game, quiz_game):
        with tempfile.TemporaryDirectory() as folder, visiting(Path(folder), SIZE) as visitor:
            for name in game(visitor):
                pixels = pygame.image.tobytes(visitor.ui.app.painter.compositor.screen, "RGB")
                Image.frombytes("RGB", SIZE, pixels).save(FOLDER / f"{name}.webp", quality=88)
                print(FOLDER / f"{name}.webp")


if __name__ == "__main__":
    main()
