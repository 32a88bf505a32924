"""How a deck's cards lie on the globe: which of them frame its map, and which are far from the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.decks.projection import EARTH_KM, Floats, View, extent_km, span, vectors_of

Flags = NDArray[np.bool_]
Shapes = NDArray[np.object_]

_MOST_GROUPS = 6
# As shares of the mainland's length: the gaps that make a place far, each tried if the last leaves too many.
_GAPS = 0.15, 0.4, 1.2
_WORTH_AN_INSET = 1.15  # By how much a far place must lengthen the map.
_LARGEST_WHOLE_SEA = 2500  # Km.
_MOST_POINTS = 400  # Of one outline.


@dataclass(frozen=True, eq=False)
class Spread:
    core: Floats
    """Points that frame most of the cards: all of each ordinary one, and the near end of each giant."""
    far: list[tuple[list[str], Floats]]
    """Groups of lands that would make the rest small, the largest first, with the points that frame each."""


def main_body(shape: BaseGeometry) -> shapely.Polygon:
    parts = shapely.get_parts(shape)
    body: shapely.Polygon = parts[shapely.area(parts).argmax()]
    return body


def grown(members: Flags, free: Flags, hulls: Shapes, least: float | Floats, share: float = 0) -> Flags:
    """The members, with all that can be reached by steps of `least`, or of a `share` of their length."""
    while True:
        hull = shapely.GeometryCollection(list(hulls[members])).convex_hull
        reach = np.maximum(least, share * span(shapely.get_coordinates(hull)))
        joining = free & ~members & (shapely.distance(hull, hulls) <= reach)
        if not joining.any():
            return members
        members = members | joining


def clusters(among: Flags, hulls: Shapes, areas: Floats, reach: float | Floats) -> list[Flags]:
    """Each is grown from the largest part that is left."""
    groups, free = [], among.copy()
    while free.any():
        groups.append(grown(np.arange(len(hulls)) == np.where(free, areas, -1).argmax(), free, hulls, reach))
        free &= ~groups[-1]
    return groups


def spread_of(lands: Mapping[str, BaseGeometry], seas: Sequence[BaseGeometry], is_whole: bool) -> Spread:
    """If the lands make a whole, such as a country, only one that dwarfs all the rest is a giant."""
    most = min(_MOST_POINTS, 20 * _MOST_POINTS // len(lands))
    outlines = [_sample(main_body(shape).exterior, most) for shape in lands.values()]
    middles = np.array([outline.mean(axis=0) for outline in outlines])
    centre = np.median(middles, axis=0)
    view = View.around(centre[None])
    flats = [view.project(outline) for outline in outlines]
    hulls = np.array([shapely.LineString(flat).convex_hull for flat in flats], dtype=object)
    main = _mainland(hulls, int(np.linalg.norm(middles - centre, axis=1).argmin()))
    length = span(shapely.get_coordinates(hulls[main]))
    groups = _far_groups(hulls, ~main, length)

    nearest = {index: np.hypot(*flats[index].T).argmin() for index in np.flatnonzero(main)}
    ends = np.array([flats[index][point] for index, point in nearest.items()])
    # In a deck of a few cards every one is as large as the whole, and none is a giant.
    limit = max(span(ends) * 0.4, 2.5 * float(np.median([span(flat) for flat in flats])))
    frames: list[list[Floats]] = [[], *([outlines[index] for index in np.flatnonzero(it)] for it in groups)]
    for index, point in nearest.items():
        if span(flats[index]) > max(limit, is_whole * 1.4 * span(ends)):
            frames[0].append(outlines[index][[point]])
        else:
            frames[0].append(outlines[index])
    shapes = np.array(list(lands.values()), dtype=object)
    for frame, members in zip(frames, (main, *groups), strict=True):
        frame += _islands(shapes[members], frame, 0.08 if members is main else 4)
    shores = [_thinned(np.vstack(frame), _MOST_POINTS // 2) for frame in frames]
    for sea in seas:
        showing, points = _shown_of(sea, shores, min(limit, 0.4 * length, _LARGEST_WHOLE_SEA), length)
        frames[showing].append(points)
    names = np.array(list(lands), dtype=object)
    far = [(names[it].tolist(), np.vstack(frame)) for it, frame in zip(groups, frames[1:], strict=True)]
    return Spread(np.vstack(frames[0]), far)


def _mainland(hulls: Shapes, seed: int) -> Flags:
    everything, areas = np.ones(len(hulls), dtype=bool), np.asarray(shapely.area(hulls))
    main = np.arange(len(hulls)) == seed
    for gap in _GAPS:
        main = grown(main, everything, hulls, 0, gap)
        share = 1 - main.mean()
        # Malaysia's part of Borneo has few states, and is no outlier. Greenland is one.
        if share <= 0.17 or (share <= 0.4 and areas[~main].sum() < areas[main].sum() / 2):
            bounds = shapely.bounds(hulls)
            low, high = bounds[main, :2].min(axis=0), bounds[main, 2:].max(axis=0)
            lengths = (np.maximum(bounds[:, 2:], high) - np.minimum(bounds[:, :2], low)).max(axis=1)
            return np.asarray(lengths < _WORTH_AN_INSET * (high - low).max())
    return everything


def _far_groups(hulls: Shapes, far: Flags, length: float) -> list[Flags]:
    reach = 0.25 * length
    while len(groups := clusters(far, hulls, shapely.area(hulls), reach)) > _MOST_GROUPS:
        reach = reach * 1.5 + 1e-3
    return groups


def _islands(shapes: Shapes, frame: list[Floats], reach: float) -> list[Floats]:
    """The lands' other large parts within this share of the frame's length, which its edge might cut."""
    points = _thinned(np.vstack(frame))
    lens = View.around(points)
    hull = shapely.MultiPoint(lens.project(points)).convex_hull
    length = span(shapely.get_coordinates(hull))
    parts, owners = shapely.get_parts(shapes, return_index=True)
    areas = shapely.area(parts)
    large = parts[areas > 0.05 * np.bincount(owners, areas)[owners]]
    outlines = [_sample(part.exterior, 40) for part in large]
    flats = [shapely.LineString(lens.project(outline)) for outline in outlines]
    is_near = shapely.covers(hull.buffer(length * reach), flats)
    # One that begins at the shore, as Newfoundland does, may reach twice as far.
    is_near |= shapely.dwithin(hull, flats, length / 100) & shapely.covers(
        hull.buffer(2 * length * reach), flats
    )
    return [outline for outline, it in zip(outlines, is_near, strict=True) if it]


def _shown_of(sea: BaseGeometry, shores: list[Floats], small: float, length: float) -> tuple[int, Floats]:
    """Which frame shows this sea, and the points that it needs: all of a small sea, else the nearest."""
    points = _sample(sea)
    closeness = [np.einsum("ij,kj->ik", points, shore).max(axis=1) for shore in shores]
    gaps = [EARTH_KM * np.arccos(min(1, each.max())) for each in closeness]
    index = 0 if gaps[0] < 0.05 * length else int(np.argmin(gaps))
    if index == 0 and extent_km(points) <= small:
        return index, points
    return index, points[[closeness[index].argmax()]]


def _sample(shape: BaseGeometry, most: int = _MOST_POINTS) -> Floats:
    points = shapely.get_coordinates(shape)
    extremes = [*points.argmin(axis=0), *points.argmax(axis=0)]
    return vectors_of(shapely.LineString(np.vstack([_thinned(points, most), points[extremes]])))


def _thinned(points: Floats, most: int = _MOST_POINTS) -> Floats:
    return points[:: len(points) // most + 1]
