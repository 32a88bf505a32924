"""Where the numbers go on a blank map: in the place if it has room, and otherwise beside it on a leader."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import shapely

from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.decks.atlas import Drawing
from worldwise_wonders.art.decks.deck_map import spot_of

_TURNS = np.exp(1j * np.linspace(0, 2 * np.pi, 24, endpoint=False))[:, None].view(np.float64)
_REACHES = (2.0, 2.8, 3.8, 5, 6.5, 8.5, 11)  # In radii of a number's disc.
_CROWD, _CROWD_REACH = 7, 5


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


def crowds(spots: Mapping[str, tuple[XY, bool]], radius: float) -> list[list[str]]:
    """Groups of places so small and so close that they need a larger map, the largest group first."""
    small = [place for place, (_, fits) in spots.items() if not fits]
    points = np.array([spots[place][0] for place in small]).reshape(-1, 2)
    near = np.linalg.norm(points[:, None] - points, axis=2) < _CROWD_REACH * radius
    hearts = shapely.buffer(shapely.points(points[near.sum(axis=1) >= _CROWD]), _CROWD_REACH * radius * 0.7)
    groups = [
        [place for place, (spot, _) in spots.items() if shapely.contains_xy(area.envelope, *spot)]
        for area in shapely.get_parts(shapely.union_all(hearts))
    ]
    return sorted(groups, key=len, reverse=True)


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
