"""While another process builds a deck, the window shows a bar and gets ready to draw it."""

from importlib import import_module

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.progress import sweeping_bar


def waiting_bar(screen: Screen, track: FRect) -> list[Widget]:
    clock = screen.clock
    clock.wake_at(clock.now + theme.SLOW)
    return sweeping_bar(track, 0 if clock.reduced_motion else clock.now)


def warm_up(scene: Scene) -> None:
    scene.screen.pictures.job((scene, warm_up), None, _load, "ahead")


def _load() -> None:
    from worldwise_wonders.content.world.earth import lands_and_lakes

    for module in ("faces", "deck_map", "journey_map"):
        import_module(f"worldwise_wonders.art.decks.{module}")
    lands_and_lakes()
