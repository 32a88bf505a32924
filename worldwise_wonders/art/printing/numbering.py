"""Where the numbers go on a blank map: in the place if it has room, and otherwise beside it on a leader."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.decks.atlas import Drawing
from worldwise_wonders.art.decks.deck_map import spot_of

_TURNS = np.exp(1j * np.linspace(0, 2 * np.pi, 24, endpoint=False))[:, None].view(np.float64)
_REACHES = (2.0, 2.8, 3.8, 5, 6.5, 8.5, 11)  # In radii of a number's disc.
_CROWD, _CROWD_REACH = 5, 6


class Tag(NamedTuple):
    """`anchor` is where its leader points, or None if it stands in its place."""

    centre: XY
    anchor: XY | None


def spots_of(drawing: Drawing, places: list[str], radius: float) -> dict[str, tuple[XY, bool]]:
    """A point in each place, and whether a disc fits there."""
    spots = {}
    for place in places:
        spot, shape = spot_of(drawing, place, radius / 8), drawing.shape(place)
        edges = shapely.boundary(drawing.polygons[drawing.places == place])
        room = shapely.distance(shapely.Point(spot), edges).min(initial=np.inf)
        spots[place] = spot, bool(room > radius * 0.85 and shapely.intersects_xy(shape, *spot))
    return spots


def crowd(spots: Mapping[str, tuple[XY, bool]], radius: float, most: XY) -> Sequence[float] | None:
    """The bounds of the worst crowd of small places, if there is one: about `most` in size."""
    points = np.array([spot for spot, fits in spots.values() if not fits]).reshape(-1, 2)
    near = np.linalg.norm(points[:, None] - points, axis=2) < _CROWD_REACH * radius
    hearts = near.sum(axis=1) >= _CROWD
    if not hearts.any():
        return None
    crowded = points[near[hearts].any(axis=0)]
    within = (np.abs(points[hearts][:, None] - crowded) < np.divide(most, 2)).all(axis=2)
    chosen = crowded[within[within.sum(axis=1).argmax()]]
    low, high = chosen.min(axis=0), chosen.max(axis=0)
    half = np.maximum(high - low + radius, np.multiply(most, 0.7)) / 2
    return [*(low + high) / 2 - half, *(low + high) / 2 + half]


def tags_for(drawing: Drawing, spots: Mapping[str, tuple[XY, bool]], radius: float) -> dict[str, Tag]:
    tags = {place: Tag(spot, None) for place, (spot, fits) in spots.items() if fits}
    anchors = np.array([spot for spot, fits in spots.values() if not fits]).reshape(-1, 2)
    owners, size = drawing.raster(radius / 2), np.array(drawing.view.size)
    is_small_land = drawing.is_land & (shapely.area(drawing.polygons) < (6 * radius) ** 2)
    for place, (spot, fits) in spots.items():
        if fits:
            continue
        options = np.vstack([_TURNS * reach * radius + spot for reach in _REACHES])
        options = options[((options > radius * 1.1) & (options < size - radius * 1.1)).all(axis=1)]
        centres = np.array([tag.centre for tag in tags.values()]).reshape(-1, 2)
        leaders = [shapely.LineString([tag.anchor, tag.centre]) for tag in tags.values() if tag.anchor]
        lines = shapely.linestrings(np.stack([np.broadcast_to(spot, options.shape), options], axis=1))
        under = owners[tuple((options[:, ::-1] / (radius / 2)).astype(int).T)]
        cost = np.linalg.norm(options - spot, axis=1) / radius
        cost += np.where(under < 0, 0, 1.5 * drawing.is_land[under] + 4 * is_small_land[under])
        cost += 100 * (np.linalg.norm(options[:, None] - centres, axis=2) < 2.15 * radius).any(axis=1)
        cost += 60 * (np.linalg.norm(options[:, None] - anchors, axis=2) < 1.35 * radius).any(axis=1)
        cost += 30 * shapely.dwithin(lines, shapely.multipoints(centres), radius)
        cost += 30 * shapely.dwithin(shapely.points(options), shapely.MultiLineString(leaders), radius * 1.1)
        cost += 8 * shapely.intersects(lines, shapely.MultiLineString(leaders))
        x, y = options[cost.argmin()]
        tags[place] = Tag((x, y), spot)
    return tags
