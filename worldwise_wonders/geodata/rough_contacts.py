"""Borders on a map whose neighbours were not drawn to fit, and the contacts that fall just short of one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.world.shore_fitting import parts_of
from worldwise_wonders.geodata.contacts import METRES_PER_DEGREE, shared_lines

Pair = tuple[int, int]

_NEAR = 0.01  # Of a place's width: a wider gap is plainly meant.
_OVERLAP_SLIMNESS = 4  # An overlap this many times as long as it is wide is more than a blurred corner.
_WIDE_OVERLAP = 0.1  # Of a place's width: so is one as wide as this, whatever its shape.
_SLIVER_SLIMNESS = 50
_MOST_COMPARISONS = 2_000_000


@dataclass
class Contacts:
    borders: dict[Pair, BaseGeometry]
    overlaps: list[Pair] = field(default_factory=list)
    """The borders that rest on an overlap alone."""
    slivers: list[Pair] = field(default_factory=list)
    """The borders that rest on a sliver alone."""
    corners: list[Pair] = field(default_factory=list)
    near_misses: dict[Pair, float] = field(default_factory=dict)
    """With the gap, in degrees of latitude."""


def typical_width(shapes: Sequence[BaseGeometry]) -> float:
    """The side of a square as large as the median place, in degrees of latitude."""
    return float(np.median(_widths(np.array(shapes, dtype=object))))


def default_tolerance(shapes: Sequence[BaseGeometry]) -> float:
    """In metres: too little to see on any card, and less than a river or a strait."""
    width = typical_width(shapes) * METRES_PER_DEGREE
    tolerance = min(max(width / 5000, min(1, width / 200)), 25)
    # Rounding to a few decimals moves a corner off the neighbour's side on which it lay.
    points = shapely.get_coordinates(np.array(shapes[:50], dtype=object))
    for decimals in (3, 4, 5):
        if np.abs(points - points.round(decimals)).max() < 1e-11:
            step = METRES_PER_DEGREE / 10**decimals
            really_rounded = np.mean(np.abs(points - points.round(decimals - 1)) > 1e-11) > 0.7
            if really_rounded and step < width / 200:
                tolerance = max(tolerance, step)
            break
    return float(f"{tolerance:.2g}")


@np.errstate(divide="ignore", invalid="ignore")  # GEOS raises these flags over repeated points.
def find_contacts(shapes: Sequence[BaseGeometry], tolerance: float) -> Contacts:
    """`shapes` are in longitude and latitude, and `tolerance` is in degrees of latitude."""
    every = np.array(shapes, dtype=object)
    contacts = Contacts(_borders(every, tolerance))
    widths, tree = _widths(every), shapely.STRtree(every)
    reaches = np.maximum(_NEAR * np.minimum(widths, np.median(widths)), 2 * tolerance)
    for pair, window in _close_pairs(every, reaches, contacts.borders):
        narrowing = _narrowing(window.centroid.y)
        a, b = (_flat(_clipped(every[index], window), narrowing) for index in pair)
        gap, reach = a.distance(b), reaches[list(pair)].min()
        if not gap <= reach:
            continue
        others = [
            _flat(_clipped(every[index], window), narrowing)
            for index in tree.query(window)
            if index not in pair
        ]
        if gap > tolerance:
            beside = _open_shore(a, b, min(reach, 3 * gap) + gap / 5, others)
            middle = shapely.shortest_line(a, b).centroid
            at_crossroads = sum(other.distance(middle) <= gap for other in others if other) >= 2
            if at_crossroads and (beside is None or beside.length < 10 * gap):
                contacts.corners.append(pair)
            elif beside:
                contacts.near_misses[pair] = gap
        elif line := _overlap_line(a, b, tolerance, widths[list(pair)].min()):
            contacts.borders[pair] = _flat(line, 1 / narrowing)
            contacts.overlaps.append(pair)
        elif line := _sliver_line(a, b, reach, others):
            contacts.borders[pair] = _flat(line, 1 / narrowing)
            contacts.slivers.append(pair)
        else:
            contacts.corners.append(pair)
    return contacts


def _borders(shapes: NDArray[np.object_], tolerance: float) -> dict[Pair, BaseGeometry]:
    """Each side is compared with all within the tolerance, so detail far finer than that is dropped first."""
    sides = shapely.get_num_coordinates(shapes).sum()
    side_length = shapely.length(shapes).sum() / max(sides, 1)
    if sides * tolerance <= _MOST_COMPARISONS * side_length or tolerance < 2 * side_length:
        return shared_lines(list(shapes), tolerance, round_earth=True)
    coarse = shapely.simplify(shapes, tolerance / 20)
    fine = shared_lines(list(shapes), side_length / 10, round_earth=True)
    return fine | shared_lines(list(coarse), tolerance, round_earth=True)


def _narrowing(latitude: float) -> float:
    return max(math.cos(math.radians(latitude)), 0.01)


def _flat(shape: BaseGeometry, narrowing: float) -> BaseGeometry:
    return scale(shape, narrowing, 1, origin=(0, 0))


def _widths(shapes: NDArray[np.object_]) -> NDArray[np.float64]:
    latitudes = np.nan_to_num(shapely.bounds(shapes)[:, 1::2].mean(axis=1))
    return np.asarray(np.sqrt(shapely.area(shapes) * np.cos(np.radians(latitudes))))


def _close_pairs(
    shapes: NDArray[np.object_], reaches: NDArray[np.float64], known: dict[Pair, BaseGeometry]
) -> Iterator[tuple[Pair, BaseGeometry]]:
    """Pairs without a border that may be within reach, each with a box round where they are."""
    parts, owners = shapely.get_parts(shapes, return_index=True)
    bounds = shapely.bounds(parts)
    stretch = 1 / np.maximum(np.cos(np.radians(np.abs(bounds[:, 1::2]).max(axis=1))), 0.1)
    margins = reaches[owners] * stretch
    bounds += 2 * margins[:, None] * [-1, -1, 1, 1]
    first, second = shapely.STRtree(parts).query(shapely.box(*bounds.T))
    keys = owners[first] * len(shapes) + owners[second]
    new = (owners[first] < owners[second]) & ~np.isin(keys, [a * len(shapes) + b for a, b in known])
    first, second, keys = first[new], second[new], keys[new]

    # The larger part is indexed once, and serves all of its pairs.
    sizes = shapely.get_num_coordinates(parts)
    large, small = np.where(sizes[first] > sizes[second], [first, second], [second, first])
    shapely.prepare(parts[large])
    close = shapely.dwithin(parts[large], parts[small], np.minimum(margins[first], margins[second]))
    boxes: dict[int, list[NDArray[np.float64]]] = {}
    for key, a, b in zip(keys[close].tolist(), bounds[first[close]], bounds[second[close]], strict=True):
        boxes.setdefault(key, []).extend([np.maximum(a[:2], b[:2]), np.minimum(a[2:], b[2:])])
    for key, corners in sorted(boxes.items()):
        yield divmod(key, len(shapes)), shapely.box(*np.min(corners, axis=0), *np.max(corners, axis=0))


def _clipped(shape: BaseGeometry, window: BaseGeometry) -> BaseGeometry:
    return _polygons(shape.intersection(window))


def _polygons(shape: BaseGeometry) -> BaseGeometry:
    return shapely.MultiPolygon(list(parts_of([shape])))


def _lines(shape: BaseGeometry) -> BaseGeometry:
    parts = shapely.get_parts(shape)
    return shapely.line_merge(shapely.MultiLineString(list(parts[shapely.length(parts) > 0])))


def _overlap_line(a: BaseGeometry, b: BaseGeometry, tolerance: float, width: float) -> BaseGeometry | None:
    a, b = (_polygons(shapely.make_valid(shape, method="structure")) for shape in (a, b))
    overlap = _polygons(a.intersection(b))
    if overlap.is_empty:
        return None
    length = 2 * shapely.minimum_bounding_radius(overlap)
    thickness = 2 * float(shapely.length(shapely.maximum_inscribed_circle([overlap], length / 200))[0])
    if thickness < _WIDE_OVERLAP * width and length <= max(_OVERLAP_SLIMNESS * thickness, 3 * tolerance):
        return None
    outer, inner = (a, b) if a.area > b.area else (b, a)
    return _lines(inner.boundary.intersection(outer)) or overlap.boundary


def _sliver_line(
    a: BaseGeometry, b: BaseGeometry, reach: float, others: list[BaseGeometry]
) -> BaseGeometry | None:
    """For shapes that meet somewhere: the side of a hair-thin gap between them, with no place in it."""
    for gap in (reach, reach / 5, reach / 25):
        beside = _open_shore(a, b, gap, others)
        if beside and beside.length >= _SLIVER_SLIMNESS * gap:
            return beside
    return None


def _open_shore(
    a: BaseGeometry, b: BaseGeometry, gap: float, others: list[BaseGeometry]
) -> BaseGeometry | None:
    """The outline of `a` that is within `gap` of `b`, unless other places mostly fill the space between."""
    beside = _lines(a.boundary.intersection(b.simplify(gap / 10).buffer(gap, quad_segs=4)))
    if beside.is_empty:
        return None
    spots = shapely.line_interpolate_point([beside], np.linspace(0.05, 0.95, 10), normalized=True)
    middles = shapely.centroid(shapely.shortest_line(spots, b))
    filled = sum(shapely.intersects(other, middles).sum() for other in others)
    return beside if filled < len(middles) / 2 else None
