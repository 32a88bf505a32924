"""Places names on a map: inside the place where they fit, otherwise on a tag with a leader line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import XY, Font, text_size
from worldwise_wonders.art.decks.atlas import Drawing
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request, leader_lines, wrappings
from worldwise_wonders.art.decks.projection import Floats

_CELL = 2  # Pixels to a square of the raster that says who owns what.
_EDGE = 8  # Pixels kept clear along the picture's edge.
_OWN_SHARE = 0.993
_ANGLES = (20, -20, 35, -35, 50, -50, 65, -65, 80, -80)
_SPOTS = 450
_FAIR_COST, _RETRIES = 8, 6


@dataclass(frozen=True, eq=False)
class _Target:
    """The part of the map that one request may use."""

    request: Request
    own: NDArray[np.bool_]
    spots: Floats
    ideal: Floats
    contact: Floats


def place_labels(
    drawing: Drawing,
    requests: Sequence[Request],
    keep_clear: Sequence[BaseGeometry] = (),
    subjects: Sequence[str] = (),
) -> list[Label]:
    """No label touches another, a leader, the edge or `keep_clear`. Optional names go only where they fit.

    Tags hide as little as they can of the named places, and least of all of the `subjects`.
    """
    placer = _Placer(drawing, requests, keep_clear, subjects)
    targets = [target for request in requests if (target := placer.target(request))]
    required = sorted((t for t in targets if t.request.required), key=lambda target: len(target.spots))
    if missing := {r.place for r in requests if r.required} - {target.request.place for target in required}:
        raise NoRoom(min(missing))
    tagged = [target for target in required if not placer.inside(target)]
    _place_tags(placer, tagged)
    for target in targets:
        if not target.request.required:
            placer.inside(target)
    return placer.labels


def _place_tags(placer: "_Placer", tagged: list[_Target]) -> None:
    """Tags are placed greedily. The one that fares worst gets first pick in the next attempt."""
    anchors = {target: placer.anchor(target) for target in tagged}
    inside = placer.labels
    best, least = inside, math.inf
    for attempt in range(2 * len(tagged)):
        placer.labels = list(inside)
        costs = [placer.tag(target, anchors) for target in tagged]
        if sum(costs) < least:
            best, least = placer.labels, sum(costs)
        worst = int(np.argmax(costs))
        if worst == 0 or (least < math.inf and (costs[worst] < _FAIR_COST or attempt >= _RETRIES)):
            break
        tagged.insert(0, tagged.pop(worst))
    if len(best) < len(inside) + len(tagged):
        raise NoRoom(tagged[0].request.place)
    placer.labels = best


class _Placer:
    def __init__(
        self,
        drawing: Drawing,
        requests: Sequence[Request],
        keep_clear: Sequence[BaseGeometry],
        subjects: Sequence[str],
    ) -> None:
        self.labels: list[Label] = []
        self._drawing = drawing
        self._size = np.array(drawing.view.size)
        self._keep_clear = list(keep_clear)
        # A name may lie over something much smaller than a letter, such as an islet in its sea.
        speck = min((request.sizes[-1] for request in requests), default=0) ** 2 / 10
        self._raster = drawing.raster(_CELL, least_lake=max(100, 2 * speck))
        self._bordered = np.pad(self._raster, 1, constant_values=-1)
        self._specks = shapely.area(drawing.polygons) < np.where(
            np.isin(drawing.places, subjects), speck / 3, speck
        )
        named = np.isin(drawing.places, [request.place for request in requests if request.required])
        # A tag takes little from a large place, and could hide all of a small one.
        smallness = np.clip(30_000 / np.maximum(shapely.area(drawing.polygons), 1), 0.1, 2.5)
        subject_worth = np.maximum(np.where(drawing.is_sea, 0.2, 1.4), 3 * smallness)
        worth = np.where(np.isin(drawing.places, subjects), subject_worth, named * np.maximum(smallness, 0.3))
        # What it costs for a tag to hide each polygon. The last entry serves the raster's -1.
        self._worth = np.r_[worth, 0]

    def target(self, request: Request) -> _Target | None:
        polygons = self._drawing.polygons
        own = self._drawing.places == request.place
        if not own.any():
            return None
        if request.near is not None:
            along = shapely.multipoints(_sample(request.near, 24))
            shapely.prepare(along)
            distances = shapely.distance(along, polygons[own])
            own[own] = distances <= distances.min() + 2
        cells = np.flatnonzero(np.r_[own, False][self._raster])
        rows, columns = np.divmod(cells[:: len(cells) // 2500 + 1], self._raster.shape[1])
        spots = (np.c_[columns, rows] + 0.5) * _CELL
        spots = spots[self._on_picture(spots, _EDGE) & ~self._blocked(spots)]
        if not len(spots):
            spots = shapely.get_coordinates(shapely.centroid(polygons[own]))
            spots = spots[self._on_picture(spots, 0)][:1]
        if not len(spots):
            return None
        ideal = contact = spots.mean(axis=0)
        if request.near is not None:
            line = _sample(request.near, 60)
            line = line[seen] if (seen := self._on_picture(line, 0)).any() else line
            contact = _nearest(line, (line.mean(axis=0) + ideal) / 2)
            ideal = (2 * ideal + contact) / 3
        return _Target(request, np.r_[own | self._specks, False], spots, ideal, contact)

    def anchor(self, target: _Target) -> Floats:
        """A spot well inside the place, as near as may be to where it touches."""
        spots = target.spots
        depth = sum(self._share(target, spots, _ring(np.full(2, radius))) == 1 for radius in (3, 6, 10))
        return _nearest(spots[depth == np.max(depth)], target.contact)

    def inside(self, target: _Target) -> bool:
        request = target.request
        spots = target.spots
        if len(spots) > _SPOTS:
            spots = spots[np.random.default_rng(0).choice(len(spots), _SPOTS, replace=False)]
        for size, texts, angles in _variants(request):
            options = [self._fit(target, spots, text, size, angle) for text in texts for angle in angles]
            if found := [option for option in options if option]:
                self.labels.append(min(found, key=lambda option: option[0])[1])
                return True
        return False

    def tag(self, target: _Target, anchors: dict[_Target, Floats]) -> float:
        """Adds the best tag and returns its cost, which is infinite if there is no room."""
        request, size, anchor = target.request, target.request.sizes[-1], anchors[target]
        discs = {
            other: shapely.Point(spot).buffer(size * 0.3, quad_segs=2) for other, spot in anchors.items()
        }
        others = [disc for other, disc in discs.items() if other is not target]
        turns = np.linspace(0, 2 * np.pi, 32, endpoint=False)
        directions = np.c_[np.cos(turns), np.sin(turns)]
        options = []
        for text in wrappings(request.text):
            half = np.array(text_size(text, Font(request.face, size))) / 2
            half += size * 0.4, size * 0.14
            reach = (half / np.maximum(np.abs(directions), 1e-9)).min(axis=1)
            lengths = np.array([0.9, 1.5, 2.2, 3, 4, 5.2, 6.6, 8.2, 10, 12.5]) * size
            centres = (anchor + (reach + lengths[:, None])[..., None] * directions).reshape(-1, 2)
            centres = centres.clip(half + _EDGE, self._size - half - _EDGE)
            rects = np.c_[centres - half, centres + half]
            boxes, leaders = shapely.box(*rects.T), leader_lines(anchor, rects)
            free = ~_hit(boxes, [*self._taken(), *discs.values()], 4)
            free &= ~_hit(leaders, self._taken(labels_only=True)) & self._on_picture(centres - half, 0)
            hidden = self._worth[self._owners(centres, _grid(half, 10))].mean(axis=1)
            cost = (
                shapely.length(leaders) / size + 6 * hidden + 6 * _hit(leaders, others) + 0.8 * ("\n" in text)
            )
            if free.any():
                best = np.where(free, cost, np.inf).argmin()
                label = Label(request, text, size, _xy(centres[best]), 0, boxes[best], _xy(anchor))
                options.append((cost[best], label))
        if not options:
            return math.inf
        least, label = min(options, key=lambda option: option[0])
        self.labels.append(label)
        return float(least)

    def _fit(
        self, target: _Target, spots: Floats, text: str, size: float, angle: float
    ) -> tuple[float, Label] | None:
        request = target.request
        half = np.array(text_size(text, Font(request.face, size))) / 2
        half += size * 0.14, -size * 0.1
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        turn = np.array([[cos, -sin], [sin, cos]])
        corners = (np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * half) @ turn
        spots = spots[self._on_picture(spots, np.abs(corners).max(axis=0) + _EDGE)]
        spots = spots[self._share(target, spots, _ring(half) @ turn) >= 0.9]
        if not len(spots):
            return None
        share = self._share(target, spots, _grid(half, size / 5) @ turn)
        spots, share = spots[share >= _OWN_SHARE], share[share >= _OWN_SHARE]
        if not len(spots):
            return None
        boxes = np.asarray(shapely.polygons(spots[:, None] + corners))
        free = ~_hit(boxes, self._taken(), size * 0.15)
        if not free.any():
            return None
        roomy = sum(self._share(target, spots, _ring(half + size * room) @ turn) for room in (0.25, 0.6, 1.1))
        cost = np.hypot(*(spots - target.ideal).T) / size * 0.25 - 2 * roomy - 30 * share + abs(angle) / 60
        best = np.where(free, cost, np.inf).argmin()
        return float(cost[best]), Label(request, text, size, _xy(spots[best]), angle, boxes[best])

    def _owners(self, spots: Floats, offsets: Floats) -> NDArray[np.int32]:
        """The polygon under each offset from each spot; -1 off the picture."""
        height, width = self._bordered.shape
        cells, steps = (spots / _CELL + 1).astype(np.int32), np.rint(offsets / _CELL).astype(np.int32)
        columns = np.minimum(np.maximum(cells[:, :1] + steps[:, 0], 0), width - 1)
        rows = np.minimum(np.maximum(cells[:, 1:] + steps[:, 1], 0), height - 1)
        return np.asarray(self._bordered.take(rows * width + columns))

    def _share(self, target: _Target, spots: Floats, offsets: Floats) -> Floats:
        return np.asarray(target.own[self._owners(spots, offsets)].mean(axis=1))

    def _on_picture(self, points: Floats, margin: float | Floats) -> NDArray[np.bool_]:
        return np.asarray(((points >= margin) & (points <= self._size - margin)).all(axis=1))

    def _blocked(self, spots: Floats) -> NDArray[np.bool_]:
        blocked = np.zeros(len(spots), dtype=bool)
        for shape in self._keep_clear:
            if shape.area > 2000:  # An inset hides the map; a marker does not.
                blocked |= shapely.contains_xy(shape, *spots.T)
        return blocked

    def _taken(self, labels_only: bool = False) -> list[BaseGeometry]:
        taken: list[BaseGeometry] = [label.box for label in self.labels]
        taken += [leader for label in self.labels if (leader := label.leader)]
        return taken if labels_only else taken + self._keep_clear


def _variants(request: Request) -> Iterator[tuple[float, list[str], Sequence[float]]]:
    """Ways to set a name, best first: level at any size, then slanted."""
    texts = wrappings(request.text)
    for size in request.sizes:
        for text in texts:
            yield size, [text], (0,)
    if request.required or request.slants:
        for size in request.sizes[-2:]:
            yield size, texts, _ANGLES


def _hit(shapes: NDArray[np.object_], obstacles: Sequence[BaseGeometry], gap: float = 0) -> NDArray[np.bool_]:
    hit = np.zeros(len(shapes), dtype=bool)
    if len(obstacles):
        hit[shapely.STRtree(shapes).query(np.array(obstacles, dtype=object), "dwithin", gap)[1]] = True
    return hit


def _grid(half: Floats, step: float) -> Floats:
    xs, ys = (np.linspace(-extent, extent, int(2 * extent / step) + 2) for extent in half)
    return np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])


_RING = np.array([(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, 1)] + [(-1, 0), (1, 0)])


def _ring(half: Floats) -> Floats:
    return np.asarray(_RING * half)


def _sample(line: BaseGeometry, count: int) -> Floats:
    points = shapely.get_coordinates(line)
    if len(points) < count and line.length:
        along = shapely.line_interpolate_point([line], np.linspace(0, 1, count), normalized=True)
        return np.asarray(shapely.get_coordinates(along))
    return np.asarray(points[:: max(1, len(points) // count)])


def _nearest(points: Floats, to: Floats) -> Floats:
    return np.asarray(points[np.hypot(*(points - to).T).argmin()])


def _xy(point: Floats) -> XY:
    return float(point[0]), float(point[1])
