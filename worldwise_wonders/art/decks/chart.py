"""A map of a whole deck, with its insets, that can be zoomed into. For quizzes on screen and on paper."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.overview import Overview, overview_of
from worldwise_wonders.art.world.viewport import PlaneView
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.river_lines import river_lines

_CLOSEST = 40
# The closest that a question leads to by itself. Any closer, and nobody could tell where they are.
_CLOSEST_AIM, _LEAST_KM = 2.4, 3000
_PLACE_SHARE, _RIVER_SHARE = 0.16, 0.55  # Of the picture's shorter side.


@dataclass(frozen=True, slots=True)
class ChartView(PlaneView):
    """Its plane is the pixels of the whole map at this size."""

    @classmethod
    def whole(cls, size: tuple[int, int]) -> Self:
        return cls(size, (size[0] / 2, size[1] / 2), 1)

    def resized(self, size: tuple[int, int]) -> Self:
        return self.whole(size)

    def clamped(self) -> Self:
        scale = min(max(self.scale, 1), _CLOSEST)
        x, y = (
            min(max(at, side / 2 / scale), side - side / 2 / scale)
            for at, side in zip(self.centre, self.size, strict=True)
        )
        return replace(self, centre=(x, y), scale=scale)


@map_cache(maxsize=2)
def _whole(deck: Deck, size: tuple[int, int]) -> Overview:
    return overview_of(atlas_of(deck), size, min(size) / 36)


@map_cache(maxsize=1)
def chart_of(deck: Deck, view: ChartView) -> Overview:
    whole = _whole(deck, view.size)
    return whole if view.scale == 1 else whole.enlarged(atlas_of(deck), view)


def aimed_at(
    deck: Deck, size: tuple[int, int], place: str = "", river: str = "", closer: float = 1
) -> ChartView:
    """Close enough to make out that place or river. With neither, the whole map.

    `closer` is for a picture that is seen small.
    """
    view, chart = ChartView.whole(size), _whole(deck, size)
    if river and river in river_lines():
        shape: BaseGeometry = chart.main.view.shape(river_lines()[river])
    elif len(parts := chart.drawing.polygons[chart.drawing.places == place]):
        main = max(parts, key=lambda part: part.area)
        near = (shapely.area(parts) >= main.area / 10) & shapely.dwithin(parts, main, min(size) / 10)
        shape = shapely.GeometryCollection(list(parts[near]))
    else:
        return view
    left, top, right, bottom = shape.bounds
    closest = closer * max(_CLOSEST_AIM, min(size) / chart.main.view.scale / _LEAST_KM)
    wanted = (_RIVER_SHARE if river else _PLACE_SHARE) * min(size)
    scale = float(np.clip(wanted / max(right - left, bottom - top, 1), 1, closest))
    return (
        view
        if scale < 1.5
        else replace(view, centre=((left + right) / 2, (top + bottom) / 2), scale=scale).clamped()
    )
