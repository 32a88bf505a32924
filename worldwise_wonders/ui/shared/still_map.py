"""A deck's map that cannot be moved or zoomed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.art.decks.deck_map import DeckMap


def draw_still_map(painter: Painter, rect: FRect, picture: Surface | None) -> None:
    """In its border, with a few words in its place while it is being drawn."""
    painter.border(rect)
    if picture is None:
        painter.text(tr("Unrolling the map…"), theme.MOTTO, rect, "centre")
    painter.picture(picture, rect)


@dataclass(frozen=True, eq=False)
class StillMap:
    """A picture, and the places on it. It is stretched to fill `rect`, as the window may be resized."""

    picture: Surface
    places: "DeckMap"

    def place_at(self, rect: FRect, point: Vector2) -> str | None:
        x, y = (point - rect.topleft) * self.picture.width / rect.w
        return self.places.place_at(x, y)

    def point_of(self, rect: FRect, pixel: Point) -> Vector2:
        """Where a pixel of the picture is on the screen."""
        return Vector2(pixel) * rect.w / self.picture.width + rect.topleft
