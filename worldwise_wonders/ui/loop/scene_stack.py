"""The open scenes. Scenes see this as their `Navigator`."""

from collections.abc import Callable

from worldwise_wonders.content.map_cache import forget_maps
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader
from worldwise_wonders.ui.shell.controls import Controls
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import Route
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Widget


class SceneStack:
    def __init__(
        self,
        clock: Clock,
        pictures: PictureLoader,
        controls: Controls,
        settings: LiveSettings,
        follow: Callable[[Route], None],
    ) -> None:
        self._clock, self._pictures, self._controls, self._settings = clock, pictures, controls, settings
        self._follow = follow
        self.scenes: list[Scene] = []  # From the bottom up.
        self.on_screen: list[Widget] = []  # The top scene's widgets as last drawn. Empty once they are stale.
        self.entrance = clock.tween(0)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene])
        self.entrance = self._clock.tween(theme.EASY)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._show(self.scenes[:-1])

    def pop_to_title(self) -> None:
        self._show(self.scenes[:1])

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def reset_to(self, scene: Scene) -> None:
        self._show([self.scenes[0], scene])

    def go(self, route: Route) -> None:
        self._follow(route)

    def _show(self, scenes: list[Scene]) -> None:
        uncovered = scenes[-1] in self.scenes[:-1]
        for gone in set(self.scenes) - set(scenes):
            self._pictures.drop(gone)
        self.scenes, self.on_screen = scenes, []
        if len(scenes) == 1:
            self._settings.borrow()
            if uncovered:
                forget_maps()
        self._controls.release()
        if uncovered:
            self.top.shown()
