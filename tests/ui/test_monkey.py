import pygame
import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize(
    ("seed", "opening", "screen"),
    [
        (1, ["worldwise", "add computer", "start"], "WorldWiseTable"),
        (2, ["wonders", "add computer", "start"], "WondersTable"),
        (11, ["mapmaker", "add computer", "start"], "MapmakerTable"),
        (10, ["explore"], "Hub"),
        (6, ["quiz", "start"], "QuizTable"),
        (7, ["quiz", "topic:flags", "add", "add computer", "start"], "QuizTable"),
        (8, ["quiz", "class"], "ClassPage"),
    ],
)
def test_random_input_neither_crashes_nor_traps(ui, seed, opening, screen):
    for key in opening:
        if key == "start":
            ui.settle()
        ui.click(key)
    monkey = Monkey(ui, seed)
    monkey.run(2000)
    monkey.walk_to_the_title()
    assert monkey.screens[screen]
    assert len(monkey.screens) >= 3


@pytest.mark.parametrize(("seed", "game"), [(4, "worldwise"), (5, "wonders"), (9, "quiz"), (12, "mapmaker")])
def test_painting_only_what_changed_gives_the_whole_picture(ui, seed, game):
    for key in (game, "start"):
        ui.settle()
        ui.click(key)
    monkey = Monkey(ui, seed)
    for _ in range(60):
        monkey.run(8)
        compositor = ui.app.painter.compositor
        patched = pygame.surfarray.array3d(compositor.screen).astype(int)
        compositor.forget()
        compositor.show()
        # A smooth line that is cut by the edge of a patch may differ in a pixel or two.
        assert (abs(pygame.surfarray.array3d(compositor.screen) - patched) > 8).any(axis=2).sum() < 20
