"""How much of each pixel a shape covers, which is what makes its edges smooth.

The libraries that do this lack wheels, need a system library, or stop every other thread while they draw.
"""

from collections.abc import Sequence
from math import ceil, floor

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from shapely.geometry.base import BaseGeometry

Sides = NDArray[np.float64]
"""Rows of x0, y0, x1, y1 that together form closed outlines. A hole runs against its outline."""

_BATCH = 4000  # Sides. All of a world map at once would take over 100 MB.


def sides_of_polygons(polygons: Sequence[BaseGeometry]) -> Sides:
    rings = shapely.get_rings(shapely.orient_polygons(np.array(polygons, dtype=object)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    return np.hstack([points[:-1], points[1:]], dtype=np.float64).compress(ring[:-1] == ring[1:], axis=0)


def sides_of_lines(lines: Sequence[BaseGeometry], width: float) -> Sides:
    """The outline of `lines` at this width. Gentle corners are mitred, and sharp ones bevelled."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    # As complex numbers, a quarter turn is a product.
    spots = points.view(np.complex128).ravel()
    real = (line[:-1] == line[1:]) & (spots[:-1] != spots[1:])
    starts, ends, line = spots[:-1][real], spots[1:][real], line[1:][real]
    aside = (ends - starts) / np.abs(ends - starts) * -0.5j * width
    last, onward = np.diff(line, append=-1) != 0, np.roll(aside, -1)
    cosine = (onward / aside).real
    gentle = ~last & (cosine > -0.01)
    at_end = np.where(gentle, (aside + onward) / (1 + cosine.clip(-0.01)), aside)
    at_start = np.where(np.roll(gentle, 1), np.roll(at_end, 1), aside)
    first, sharp = np.roll(last, 1), ~last & ~gentle
    sides = [
        (starts + at_start, ends + at_end),
        (ends - at_end, starts - at_start),
        (ends[sharp] + aside[sharp], ends[sharp] + onward[sharp]),
        (ends[sharp] - onward[sharp], ends[sharp] - aside[sharp]),
        (starts[first] - aside[first], starts[first] + aside[first]),
        (ends[last] + aside[last], ends[last] - aside[last]),
    ]
    return np.concatenate([np.column_stack(pair) for pair in sides]).view(np.float64)


def coverage(
    sides: Sides, size: tuple[int, int], opacity: float = 1
) -> tuple[Image.Image, tuple[int, int]] | None:
    """A mask of what the outlines enclose within a picture of `size`, and where its corner lies."""
    if not len(sides) or not np.isfinite(sides).all():
        return None
    x0, y0 = sides[:, 0], sides[:, 1]
    left, top = max(floor(x0.min()), 0), max(floor(y0.min()), 0)
    width, height = min(ceil(x0.max()), size[0]) - left, min(ceil(y0.max()), size[1]) - top
    if width <= 0 or height <= 0:
        return None
    batches = [
        _changes(sides[first : first + _BATCH] - (left, top, left, top), width, height)
        for first in range(0, len(sides), _BATCH)
    ]
    cells, changes = (np.concatenate(column) for column in zip(*batches, strict=True))
    order, stride = np.argsort(cells, kind="stable"), width + 1
    levels = np.zeros(len(order) + 1, np.uint8)
    levels[1:] = np.abs(np.cumsum(changes[order])).clip(0, 1) * 255 * min(opacity, 1) + 0.5
    pixels = np.repeat(levels, np.diff(cells[order], prepend=0, append=stride * height))
    return Image.frombytes("L", (width, height), pixels.data, "raw", "L", stride), (left, top)


def _changes(sides: Sides, width: int, height: int) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The pixels at which the cover changes, counted along rows that are one longer, and by how much."""
    x0, y0, x1, y1 = sides.T
    # Each side is cut at the rows and then at the columns, so that every piece lies in one pixel.
    side, row, start, end = _cut(np.minimum(y0, y1).clip(0, height), np.maximum(y0, y1).clip(0, height))
    rise = (y1 - y0)[side]
    slope, x0, y0 = (x1 - x0)[side] / rise, x0[side], y0[side]
    enters, leaves = x0 + (start - y0) * slope, x0 + (end - y0) * slope
    # A vertical piece gets a tiny width, as its height is shared out in proportion to width.
    low, high = np.minimum(enters, leaves), np.maximum(enters, leaves) + 1e-6
    density = np.copysign(end - start, rise) / (high - low)
    piece, column, start, end = _cut(low.clip(0, width), high.clip(0, width))
    share, across = density[piece] * (end - start), (start + end) / 2 - column

    # A piece changes the cover of all that lies to its right. What is left of the picture does so from 0.
    stride = width + 1
    cell = row[piece] * stride + column
    outside = density * (np.minimum(high, 0) - np.minimum(low, 0))
    beyond = density * (np.maximum(high, width) - np.maximum(low, width))
    cells = np.concatenate([cell, cell + 1, row * stride, row * stride + width])
    changes = np.concatenate([share * (1 - across), share * across, outside, beyond])
    return cells[changes != 0], changes[changes != 0]


def _cut(
    low: NDArray[np.float64], high: NDArray[np.float64]
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64], NDArray[np.float64]]:
    """Cuts spans at whole numbers. For each piece: its span, the number below it, its start and its end."""
    first = low.astype(np.intp)
    counts = np.where(high > low, np.ceil(high).astype(np.intp) - first, 0)
    span = np.repeat(np.arange(len(low)), counts)
    whole = np.arange(len(span)) + (first - np.cumsum(counts) + counts)[span]
    return span, whole, np.maximum(low[span], whole), np.minimum(high[span], whole + 1)
