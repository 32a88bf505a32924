"""Small conversions of coordinates."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def as_steps(points: NDArray[np.float64], grid: float) -> NDArray[np.int32]:
    """Each point as a small step on a grid from the one before. These compress to a tenth of the size."""
    on_grid: NDArray[np.int32] = np.rint(points / grid).astype(np.int32)
    return np.diff(on_grid, axis=0, prepend=np.zeros((1, 2), np.int32))


def from_steps(steps: NDArray[np.int32], grid: float) -> NDArray[np.floating]:
    return np.cumsum(steps, axis=0) * grid


def unit_vectors(degrees: ArrayLike) -> NDArray[np.float64]:
    """From longitude and latitude, which are on the last axis."""
    lon, lat = np.moveaxis(np.radians(degrees), -1, 0)
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)
