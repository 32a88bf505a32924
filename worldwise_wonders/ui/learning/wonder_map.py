"""The world, with a pin for each wonder that a player has met."""

import math
from collections.abc import Mapping

from pygame import FRect, Vector2

from worldwise_wonders.art.decks.atlas_map import render_plain_world
from worldwise_wonders.art.style import Colour
from worldwise_wonders.art.world.answer_map import spot_of
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.learning.library import Wonder
from worldwise_wonders.storage.profiles import Grasp
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.learning.gallery import open_wonder
from worldwise_wonders.ui.shared.map_view import MapView
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Look
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.words import Message

# In the order of the legend: the colour, a sign for those who cannot tell colours apart, and the label.
MARKS: dict[Grasp | None, tuple[Colour, str, Message]] = {
    "known": (theme.RIGHT, "✓", Message("Known")),
    "likely": ((226, 158, 24), "•", Message("Right once")),
    "missed": (theme.WRONG, "✗", Message("Missed")),
    None: (theme.DIMMED, "", Message("Not asked yet")),
}
_PIN = 20


def draw_mark(painter: Painter, grasp: Grasp | None, rect: FRect) -> None:
    colour, sign, _ = MARKS[grasp]
    painter.box(rect, colour, theme.WHITE, radius=rect.h / 2, edge_width=1.5)
    painter.text(sign, theme.CAPTION.coloured(theme.WHITE), rect.inflate(-7, 0), "centre")


class WonderMap(MapView[Viewport]):
    def __init__(self, screen: Screen, wonders: Mapping[Wonder, Grasp | None]) -> None:
        super().__init__(screen, Viewport.whole_world((800, 400)))
        self.wonders = wonders
        self._spots = {wonder: spot_of(wonder.card) for wonder in wonders if wonder.card}

    def _pointed(self) -> Wonder | None:
        gaps = {
            wonder: math.dist(self.view.to_pixel(spot), self._pointer())
            for wonder, spot in self._spots.items()
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return nearest if nearest and gaps[nearest] <= self._screen.painter.px(_PIN * 1.2) else None

    def _clicked(self) -> None:
        if wonder := self._pointed():
            wonders = list(self._spots)
            open_wonder(self._screen, wonders, wonders.index(wonder))

    def _draw(self, painter: Painter, look: Look) -> None:
        self._show(painter, "wonder_map", None, lambda view: (to_surface(render_plain_world(view)), None))
        painter.clip(self._rect)
        for wonder, spot in self._spots.items():
            at = Vector2(self.view.to_pixel(spot)) / painter.scale + self._rect.topleft
            draw_mark(painter, self.wonders[wonder], centred(at, _PIN, _PIN))
        painter.clip(None)
        if look.hovered and (pointed := self._pointed()):
            self._draw_tag(painter, pointed.name)
