"""Reads a boundary file into valid polygons, or says what is wrong with it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import Lock

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError
from shapely import MultiPolygon
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.user_file import unreadable
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.antimeridian import cut_at_180, unwrapped
from worldwise_wonders.geodata.formats.features import (
    NO_POLYGONS,
    Features,
    MapError,
    check_vertex_count,
)
from worldwise_wonders.geodata.formats.files import read_features
from worldwise_wonders.words import Message, tr, trc

Shapes = NDArray[np.object_]

_NOT_NUMBERS = Message("{path}: has coordinates that are not numbers, or are far too large.")
_READING = Lock()  # A reader changes the warning filters, which all threads share.
_DEGREES = "EPSG:4326"
_LONGEST_SIDE_M = 1000  # A side that is straight in a projection bends in degrees, by 2 cm at this length.


def read_table(path: Path, columns: Iterable[str] = ()) -> Features:
    """Every feature of the file, as a valid MultiPolygon in longitude and latitude. It may be empty.

    `columns` must exist; all other columns are kept too. A file with no coordinate system is left as it is.
    """
    features = read_map(path)
    if features.broken:
        raise UserError(
            tr(
                "{path}: its feature {number} has coordinates that are not numbers, or are far too large.",
                path=path,
                number=min(features.broken) + 1,
            )
        )
    if missing := [column for column in columns if column not in features.columns]:
        present = ", ".join(features.columns) or trc("list of columns", "none")
        raise UserError(
            tr(
                "{path}: has no column {column!r}. Its columns are: {columns}.",
                path=path,
                column=missing[0],
                columns=present,
            )
        )
    table = {
        name: [None if isinstance(value, list | dict) else value for value in values]
        for name, values in features.columns.items()
        if name != "geometry"
    }
    return replace(features, columns=table)


def shapes_in(table: Features) -> list[BaseGeometry]:
    return [MultiPolygon() if shape is None else shape for shape in table.shapes]


def read_map(path: Path, encoding: str | None = None, flip: bool = False) -> Features:
    """The file's columns and mended shapes. With `flip` the map is a drawing whose y grows downward."""
    with _explained(path):
        with _READING:
            features = read_features(path, encoding)
        shapes = np.array([shape or MultiPolygon() for shape in features.shapes], dtype=object)
        check_vertex_count(int(shapely.get_num_coordinates(shapes).sum()))
        broken = {row for row, shape in enumerate(shapes) if not _has_numbers(shape)}
        shapes[list(broken)] = MultiPolygon()
        if not (shapely.get_dimensions(shapes[~shapely.is_empty(shapes)]) == 2).any():
            raise MapError(_NOT_NUMBERS if broken else NO_POLYGONS)
        if flip:
            shapes = shapely.transform(shapes, lambda points: points * (1, -1))
        degrees = None if flip else _in_degrees(shapes, features.crs)
        if flip or (degrees is None and not fits_degrees(shapes)):
            mended = [repair(shape) for shape in shapes]
        else:
            shapes = shapes if degrees is None else degrees
            mended = [_on_one_sheet(shape) for shape in shapes]
        if all(shape.is_empty for shape in mended):
            raise MapError(NO_POLYGONS)
    return replace(features, shapes=mended, crs=None if degrees is None else _DEGREES, broken=broken)


def read_lines(path: Path) -> list[BaseGeometry]:
    """The file's lines, in longitude and latitude."""
    with _explained(path):
        with _READING:
            features = read_features(path, None)
        lines = [line for line in features.shapes if line and shapely.get_dimensions(line) == 1]
        if not lines:
            raise MapError(Message("{path}: holds no lines."))
        if not all(map(_has_numbers, lines)):
            raise MapError(_NOT_NUMBERS)
        degrees = _in_degrees(np.array(lines, dtype=object), features.crs)
    return lines if degrees is None else list(degrees)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except MapError as error:
        raise UserError(error.about(path)) from error
    except OSError as error:
        raise UserError(unreadable(path, error)) from error
    except GEOSException as error:
        raise UserError(
            tr("{path}: has a shape that cannot be mended ({cause}).", path=path, cause=error)
        ) from error


def _has_numbers(shape: BaseGeometry) -> bool:
    return bool((np.abs(shapely.get_coordinates(shape)) < 1e12).all())


def fits_degrees(shapes: Shapes, most_longitude: float = 180.1) -> bool:
    west, south, east, north = shapely.total_bounds(shapes)
    return bool(max(-west, east) <= most_longitude and max(-south, north) <= 90.1)


def repair(shape: BaseGeometry) -> MultiPolygon:
    """The area that `shape` covers, flat and valid. A sound polygon keeps its vertices."""
    if shape.has_z:
        shape = shapely.force_2d(shape)
    if not shape.is_valid:
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    if isinstance(shape, MultiPolygon):
        return shape
    if isinstance(shape, shapely.Polygon) and not shape.is_empty:
        return shapely.multipolygons([shape])
    parts = shapely.get_parts(shapely.get_parts(shape))
    return MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty])


def _on_one_sheet(shape: BaseGeometry) -> MultiPolygon:
    whole = repair(unwrapped(shape))
    cut = cut_at_180(whole)
    return whole if cut is whole else repair(cut)


def _in_degrees(shapes: Shapes, declared: str | None) -> Shapes | None:
    """None if the file has no coordinate system, or one that its numbers do not fit."""
    if declared is None:
        return None
    try:
        crs = CRS(declared)
        if crs.is_geographic and not fits_degrees(shapes, 360.1):
            return None
        if crs.equals(_DEGREES, ignore_axis_order=True):
            return shapes
        transformer = Transformer.from_crs(crs, _DEGREES, always_xy=True)
    except ProjError:
        return None
    if crs.is_projected:
        longest = _LONGEST_SIDE_M / crs.axis_info[0].unit_conversion_factor
        longest = max(longest, shapely.length(shapes).sum() / 2_000_000)
        shapes = np.array([_with_short_sides(shape, longest) for shape in shapes], dtype=object)
    moved = shapely.transform(shapes, lambda points: _transformed(points, transformer))
    return moved if fits_degrees(moved, 360.1) else None


def _with_short_sides(shape: BaseGeometry, longest: float) -> BaseGeometry:
    try:
        return shapely.segmentize(shape, longest)
    except GEOSException:  # A ring that is one point over and over.
        return shapely.segmentize(repair(shape), longest)


def _transformed(points: NDArray[np.float64], transformer: Transformer) -> NDArray[np.float64]:
    # PROJ gives infinity for a point that is not on the Earth, and rings cannot be made of those.
    moved = np.column_stack(transformer.transform(*points.T))
    return np.where(np.isfinite(moved), moved, 1e9)
