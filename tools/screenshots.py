"""Redraws the README's screenshots by playing the real game. Run it as `python -m tools.screenshots`."""

import os
import tempfile
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (1600, 900)
PLAYERS = ["Ada", "Zoë", "computer:expert"]
HAND = ["Norway", "Adriatic Sea", "Italy", "Portugal", "Greece", "Iceland", "Black Sea", "Austria"]


def take(ui: Any, name: str) -> None:
    import pygame
    from PIL import Image

    ui.post(pygame.WINDOWLEAVE)
    ui.settle()
    picture = Image.frombytes("RGB", SIZE, pygame.image.tobytes(ui.app.painter.compositor.screen, "RGB"))
    picture.save(FOLDER / f"{name}.webp", quality=88)
    print(FOLDER / f"{name}.webp")


def worldwise(ui: Any) -> None:
    from tests.ui.worldwise.tables import card_key, table_with
    from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD

    others = ["Spain", "Malta", "Latvia", "Poland", "Serbia", "Finland", "Belgium", "Cyprus"]
    hands = [*HAND, WILD, SUPER_WILD], others, ["Albania", "Ireland", "Sweden", "Ukraine", "Monaco", WILD]
    table = table_with(ui, *hands, up="France", names=PLAYERS)
    take(ui, "worldwise")
    for key in (card_key(table, "Italy"), "question:1"):
        ui.click(key)
    take(ui, "challenge")


def wonders(ui: Any) -> None:
    import pygame

    from tests.ui.wonders.tables import asking

    asking(ui, "machu-picchu", names=["Ada", "Zoë", "Ben"])
    ui.settle()
    ui.type("Peru")
    ui.press(pygame.K_RETURN)
    take(ui, "question")
    for key in ("continue", "decline"):
        ui.click(key)
        ui.settle()
    take(ui, "wonders")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WORLDWISE_WONDERS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        from tests.ui.driver import Driver

        ui = Driver(SIZE)
        worldwise(ui)
        wonders(ui)
        ui.app.close()


if __name__ == "__main__":
    main()
