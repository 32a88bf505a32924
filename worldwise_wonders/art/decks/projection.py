"""Lambert's azimuthal equal-area projection, centred afresh for every map so that shapes are true.

A map of much of the globe takes the board's cylindrical projection instead.
"""

from dataclasses import dataclass, replace
from math import atan2, cos, hypot, sin
from typing import Any, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.world.world_plane import EQUATOR, WEST, y_of

Floats = NDArray[np.float64]
Rect = tuple[float, float, float, float]
"""Left, top, right and bottom."""

EARTH_KM = 6371.0
DEGREE_KM = EARTH_KM * np.pi / 180

# Degrees from the centre of an azimuthal map. Further out, shapes are badly squashed. A map that goes
# more than half way round the pole has north in every direction, and so may reach less far.
_WIDEST_ARC, _WIDEST_POLAR_ARC = 85, 45
_LEAST_GAP = 40  # Degrees of longitude. A map that leaves out less is cut at the Bering Strait.
_ENOUGH_POINTS = 1000  # To find the middle of a shape.
_LATITUDES = np.linspace(-90, 90, 1801)
_NORTHINGS = np.array([EQUATOR - y_of(lat) for lat in _LATITUDES])


def unit_vectors(lonlat: Floats) -> Floats:
    lon, lat = np.radians(lonlat).T
    across = np.cos(lat)
    return np.column_stack([across * np.cos(lon), across * np.sin(lon), np.sin(lat)])


def lonlat_of(vectors: Floats) -> Floats:
    x, y, z = vectors.T
    return np.column_stack([np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))])


def vectors_of(shape: BaseGeometry) -> Floats:
    """The vertices of a shape in longitude and latitude, as points on the unit sphere."""
    return unit_vectors(shapely.get_coordinates(shape))


def distance_km(a: Floats, b: Floats) -> float:
    return float(2 * EARTH_KM * np.arcsin(min(1, np.linalg.norm(a - b) / 2)))


def corners_of(points: Floats) -> tuple[Floats, Floats]:
    """Of the box around flat points. NumPy takes many times as long over both columns at once."""
    x, y = points.T
    return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])


def span(points: Floats) -> float:
    """The longer side of the box around flat points."""
    low, high = corners_of(points)
    return float((high - low).max())


@dataclass(frozen=True, eq=False)
class View:
    """Maps the globe to pixels, north up at its centre. Until it is fitted to a picture, a pixel is a km."""

    axes: Floats
    """East, south and up at the centre."""
    scale: float = 1
    origin: tuple[float, float] = (0, 0)
    size: tuple[int, int] = (0, 0)

    @classmethod
    def around(cls, vectors: Floats) -> "View":
        """Centred on the middle of these points' extent."""
        vectors = vectors[:: len(vectors) // _ENOUGH_POINTS + 1]
        view = cls._above(vectors.mean(axis=0))
        low, high = corners_of(view.project(vectors))
        return cls._above(view.unproject((low + high)[None] / 2)[0])

    @classmethod
    def _above(cls, point: Floats) -> "View":
        x, y, z = point.tolist()
        lon, lat = atan2(y, x), atan2(z, hypot(x, y))
        south = sin(lat) * cos(lon), sin(lat) * sin(lon), -cos(lat)
        up = cos(lat) * cos(lon), cos(lat) * sin(lon), sin(lat)
        return cls(np.array([(-sin(lon), cos(lon), 0), south, up]))

    def project(self, vectors: Floats) -> Floats:
        east, south, up = self.axes @ vectors.T
        stretch = self.scale * EARTH_KM * np.sqrt(2 / np.maximum(1 + up, 1e-9))
        return np.column_stack([east * stretch + self.origin[0], south * stretch + self.origin[1]])

    def unproject(self, points: Floats) -> Floats:
        flat = (points - self.origin) / (self.scale * EARTH_KM)
        squared = np.minimum((flat**2).sum(axis=1), 4)
        vectors: Floats = np.c_[flat * np.sqrt(1 - squared / 4)[:, None], 1 - squared / 2] @ self.axes
        return vectors

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda lonlat: self.project(unit_vectors(lonlat)))

    def fitted(self, vectors: Floats, size: tuple[int, int], within: Rect) -> "View":
        """Zoomed so that the points just fill `within`, on a picture of this size."""
        flat = replace(self, scale=1, origin=(0, 0)).project(vectors)
        low, high = corners_of(flat)
        start, end = np.array(within[:2]), np.array(within[2:])
        scale = float((np.maximum(end - start, 1) / np.maximum(high - low, 1e-4)).min())
        x, y = (start + end - (low + high) * scale) / 2
        return replace(self, scale=scale, origin=(x, y), size=size)

    def zoomed(self, factor: float) -> "View":
        """The same map on a picture `factor` times as large."""
        (x, y), (width, height) = self.origin, self.size
        size = round(width * factor), round(height * factor)
        return replace(self, scale=self.scale * factor, origin=(x * factor, y * factor), size=size)

    def shows(self, vectors: Floats, margin: float = 0) -> NDArray[np.bool_]:
        points = self.project(vectors)
        return np.asarray(((points >= margin) & (points <= np.array(self.size) - margin)).all(axis=1))


class WorldView(View):
    """The world as on the board. It repeats to east and west, so no shape need be cut at its edge."""

    @property
    def meridian(self) -> float:
        return float(lonlat_of(self.axes[2:])[0, 0])

    @property
    def turn(self) -> float:
        """The pixels after which the map repeats."""
        return 360 * DEGREE_KM * self.scale

    def flat(self, lonlat: Floats) -> Floats:
        """Pixels for these very longitudes, however far from the centre they are."""
        degrees = np.c_[lonlat[:, 0] - self.meridian, -np.interp(lonlat[:, 1], _LATITUDES, _NORTHINGS)]
        return np.asarray(degrees * DEGREE_KM * self.scale + self.origin)

    def project(self, vectors: Floats) -> Floats:
        lonlat = lonlat_of(vectors)
        lonlat[:, 0] -= 360 * np.round((lonlat[:, 0] - self.meridian) / 360)
        return self.flat(lonlat)

    def unproject(self, points: Floats) -> Floats:
        east, south = ((points - self.origin) / (DEGREE_KM * self.scale)).T
        return unit_vectors(np.c_[east + self.meridian, np.interp(-south, _NORTHINGS, _LATITUDES)])

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        """Each part goes whole to the side where its middle is nearer the centre."""

        def moved(lonlat: Floats) -> Floats:
            turns = np.round(((lonlat[:, 0].min() + lonlat[:, 0].max()) / 2 - self.meridian) / 360)
            return self.flat(lonlat - (360 * turns, 0))

        parts: list[Any] = [
            shapely.transform(part, moved) for part in shapely.get_parts(shape) if not part.is_empty
        ]
        if len(parts) == 1:
            return cast(BaseGeometry, parts[0])
        is_lines = isinstance(shape, shapely.MultiLineString)
        return shapely.MultiLineString(parts) if is_lines else shapely.GeometryCollection(parts)


def extent_km(vectors: Floats) -> float:
    """The longer side of the box around points of the globe, seen from above them."""
    return span(View.around(vectors).project(vectors))


def lens_for(vectors: Floats) -> View:
    """As `View.around`, for points that may lie all over the globe."""
    view = View.around(vectors)
    arc = np.degrees(np.arccos(np.einsum("j,kj->k", view.axes[2], vectors).min().clip(-1, 1)))
    lons = np.sort(lonlat_of(vectors)[:, 0])
    gaps = np.diff(lons, append=lons[0] + 360)
    if arc < (_WIDEST_ARC if gaps.max() > 175 else _WIDEST_POLAR_ARC):
        return view
    edge = lons[gaps.argmax()] + gaps.max() / 2 if gaps.max() > _LEAST_GAP else WEST
    return WorldView(View.around(unit_vectors(np.array([[edge + 180, 0]]))).axes)


def frame(vectors: Floats, size: tuple[int, int], margin: float) -> View:
    """The points as large as they go, with a margin in pixels."""
    return View.around(vectors).fitted(vectors, size, (margin, margin, size[0] - margin, size[1] - margin))


def in_disc(vectors: Floats, side: int) -> View:
    """The points as large as they go inside a round picture."""
    view = frame(vectors, (side, side), 0)
    reach = np.hypot(*(view.project(vectors) - side / 2).T).max()
    return frame(vectors, (side, side), side / 2 * (1 - 0.45 * side / max(reach, 1)))


def circle_around(centre: Floats, radius_km: float) -> Floats:
    """Four points that make a frame reach this far from `centre`."""
    return View.around(centre[None]).unproject(np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1]]) * radius_km)
