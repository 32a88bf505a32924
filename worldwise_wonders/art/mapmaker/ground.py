"""What every picture of one view of the map starts from, whichever places are inked."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageChops
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import XY, Canvas, shape_mask
from worldwise_wonders.art.decks.atlas import LAKES, atlas_of
from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.deck_map import dots_apart, spot_of
from worldwise_wonders.art.decks.map_paint import blurred, grid, tiny_spot
from worldwise_wonders.art.decks.overview import Overview, overview_of
from worldwise_wonders.art.mapmaker import paper
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache

Places = frozenset[str]

_DOT_BELOW = 11  # Units across.
_CLOSEST = 3.2
_WATERLINES = (2.6, 0.5), (5.6, 0.32), (9.6, 0.18)  # Units from the coast, and strength.


def unit_of(size: tuple[int, int]) -> float:
    return max(0.75, min(size[0] / 800, size[1] / 620))


class Ground:
    """`places` are those in play. `dots` stand for the ones that are too small to see."""

    def __init__(self, deck: Deck, places: Places, view: ChartView) -> None:
        self.deck, self.places, self.view, self.unit = deck, places, view, unit_of(view.size)
        self.atlas, whole = atlas_of(deck), _framed(deck, places, view.size)
        self.overview = whole if view.scale == 1 else whole.enlarged(self.atlas, view)
        self.drawing = drawing = self.overview.drawing
        self.shapes = {it: self.atlas.without_seam(it, drawing.shape(it)) for it in sorted(places)}
        self.land = shape_mask(view.size, drawing.select(drawing.is_land))
        is_large = shapely.area(drawing.polygons) > 14 * self.unit**2
        self.lakes = shape_mask(view.size, drawing.select((drawing.places == LAKES) & is_large))
        self.dots = self._dots()
        self._spots: dict[str, XY] = {}

    @cached_property
    def paper(self) -> Image.Image:
        canvas = Canvas(self.view.size, paper.PAPER)
        canvas.paste(_parchment(self.view.size))
        canvas.stroke(grid(self.overview.main), paper.SEPIA, 0.6 * self.unit, 0.22)
        if rose := self.ornaments[0]:
            paper.paint_rhumb_lines(canvas, (rose.centroid.x, rose.centroid.y), self.unit)
        return canvas.image

    @cached_property
    def owners(self) -> NDArray[np.int32]:
        """For each square of two pixels, the index of its polygon."""
        return self.drawing.raster(2)

    @cached_property
    def islands(self) -> dict[str, str]:
        """Those that one sea surrounds, each with that sea. A hole in it would say where their cards go."""
        graph, is_sea = self.deck.graph, self.atlas.is_sea
        alone = ((it, *graph[it]) for it in self.shapes if len(graph[it]) == 1 and not is_sea(it))
        return {land: sea for land, sea in alone if is_sea(sea)}

    @cached_property
    def waterlines(self) -> Image.Image:
        """The lines that an engraver draws along a coast. Each is a contour of the blurred land."""
        lines = np.zeros(self.view.size[::-1], np.float32)
        land = ImageChops.subtract(self.land, shape_mask(self.view.size, self.drawing.shape(*self.islands)))
        for away, strength in _WATERLINES:
            level = np.asarray(blurred(land, away * self.unit * 0.85), np.float32)
            slope = np.hypot(*np.gradient(level)) + 0.3
            lines = np.maximum(
                lines, strength * (1 - np.abs(level - 30) / slope / (0.85 * self.unit)).clip(0)
            )
        return Image.fromarray((lines * 255).astype(np.uint8))

    @cached_property
    def ornaments(self) -> tuple[BaseGeometry | None, BaseGeometry | None]:
        """The boxes of the rose and the cartouche. Each takes a corner where it hides no small place."""
        if self.view.scale != 1:
            return None, None
        taken: list[BaseGeometry] = [*self.overview.boxes]
        found = [self._free_corner(size, taken) for size in (paper.CARTOUCHE, paper.ROSE)]
        return found[1], found[0]

    def spot(self, place: str) -> XY:
        """Its dot, or a point deep inside it."""
        if place not in self._spots:
            self._spots[place] = self.dots.get(place) or spot_of(self.drawing, place, self.unit)
        return self._spots[place]

    def view_of(self, places: Sequence[str]) -> ChartView:
        """From the whole map: a closer view that has the first place, and the hearts of the others."""
        spots = shapely.multipoints([self.spot(place) for place in places])
        largest = max(shapely.get_parts(self.shapes[places[0]]), key=lambda part: part.area, default=spots)
        low, high = np.reshape(shapely.total_bounds([spots, largest]), (2, 2))
        scale = min(_CLOSEST, 0.7 * (self.view.size / (high - low + 1)).min())
        x, y = ((low + high) / 2).tolist()
        return ChartView(self.view.size, (x, y), float(scale)).clamped() if scale > 1.4 else self.view

    def border(self, one: str, other: str) -> BaseGeometry:
        """On the main map and on any inset."""
        line, overview = self.atlas.border(one, other), self.overview
        sheet = shapely.box(0, 0, *self.view.size).difference(
            shapely.union_all(overview.boxes) or shapely.Polygon()
        )
        parts = [overview.main.view.shape(line).intersection(sheet)]
        for box, (inset, _) in zip(overview.boxes, overview.insets, strict=True):
            parts.append(translate(inset.view.shape(line), *inset.corner).intersection(box))
        return shapely.GeometryCollection([it for it in shapely.get_parts(parts) if it.length])

    def _dots(self) -> dict[str, XY]:
        dots = {}
        for place, shape in self.shapes.items():
            if shape.area < (_DOT_BELOW * self.unit) ** 2 / 2 and not shape.is_empty:
                largest = max(shapely.get_parts(shape), key=lambda part: part.area)
                dots[place] = tiny_spot(largest, _DOT_BELOW * self.unit) or spot_of(
                    self.drawing, place, self.unit
                )
        return dots_apart(dots, 9.5 * self.unit)

    def _free_corner(self, size: tuple[int, int], taken: list[BaseGeometry]) -> BaseGeometry | None:
        edge, half = (paper.MARGIN + 10) * self.unit, np.multiply(size, self.unit / 2)
        (left, top), (right, bottom) = edge + half, np.subtract(self.view.size, edge + half)
        # The buttons that zoom are at the bottom left.
        centres = np.array([(left, top), (right, top), (right, bottom), (left + 60 * self.unit, bottom)])
        boxes = [
            box
            for box in shapely.box(*(centres - half).T, *(centres + half).T)
            if not any(map(box.intersects, taken))
        ]

        shapes = [it for it in self.shapes.values() if it.area]
        areas = shapely.area(shapes)

        def shares_hidden(box: BaseGeometry) -> NDArray[np.float64]:
            return np.asarray(shapely.area(shapely.clip_by_rect(shapes, *box.bounds)) / areas)

        best: BaseGeometry | None = min(
            boxes, key=lambda box: (shares_hidden(box) / areas).sum(), default=None
        )
        if best is None or shares_hidden(best).max(initial=0) > 0.3:
            return None
        taken.append(best)
        return best


@map_cache(maxsize=2)
def _framed(deck: Deck, places: Places, size: tuple[int, int]) -> Overview:
    part = None if len(places) == len(deck.places) else places
    return overview_of(atlas_of(deck), size, (paper.MARGIN + 8) * unit_of(size), part)


@map_cache(maxsize=2)
def _parchment(size: tuple[int, int]) -> Image.Image:
    return paper.parchment(size, unit_of(size)).image


@map_cache(maxsize=3)
def ground_of(deck: Deck, places: Places, view: ChartView) -> Ground:
    return Ground(deck, places, view)
