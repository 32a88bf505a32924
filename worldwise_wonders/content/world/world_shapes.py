"""The world's shapes on the world plane, at three levels of detail, and the file that holds them."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon

from worldwise_wonders.content.geometry import as_steps, from_steps
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.board import BUNDLED, SHAPES_FILE, damaged, read_world, refuse_if_newer

# How far each level's outlines may stray, from coarse to fine.
TOLERANCES = (0.12, 0.04, 0.012)
_GRID = 0.002


@dataclass(frozen=True, slots=True, eq=False)
class Layer:
    """Single polygons, and the key (a country code, say) of each."""

    keys: NDArray[np.str_]
    polygons: NDArray[np.object_]

    def of(self, key: str) -> MultiPolygon:
        return MultiPolygon(list(self.polygons[self.keys == key]))


def save_layers(path: Path, layers: dict[str, Layer], grid: float = _GRID) -> None:
    arrays: dict[str, Any] = {}
    for name, layer in layers.items():
        _, points, (rings, polygons) = shapely.to_ragged_array(layer.polygons)
        steps = as_steps(points, grid)
        parts = {"keys": layer.keys, "steps": steps, "rings": rings, "polygons": polygons}
        arrays |= {f"{name}.{part}": array for part, array in parts.items()}
    np.savez_compressed(path, **arrays)


def layer_in(arrays: Mapping[str, NDArray[Any]], name: str, grid: float = _GRID) -> Layer:
    """From the open file that `save_layers` wrote."""
    points = from_steps(arrays[f"{name}.steps"], grid)
    offsets = arrays[f"{name}.rings"], arrays[f"{name}.polygons"]
    polygons = shapely.from_ragged_array(shapely.GeometryType.POLYGON, points, offsets)
    return Layer(arrays[f"{name}.keys"], polygons)


def load_layer(name: str, folder: Path | None = None) -> Layer:
    """A layer of the board in use: "countries-0" to "countries-2", the same of "lakes", or "continents"."""
    if folder is None:
        return read_world(partial(load_layer, name))
    path = folder / SHAPES_FILE
    try:
        return _read_layer(path, path.stat().st_mtime_ns, name)
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise damaged(path, error) from error


@map_cache(maxsize=8)
def _read_layer(path: Path, _modified: int, name: str) -> Layer:
    refuse_if_newer(path.parent)
    with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        keys = arrays[f"{name}.keys"]
        # Cards and typed answers can name any built-in country, so each must have a shape.
        if path.parent != BUNDLED and not _bundled_keys(name) <= set(keys):
            return load_layer(name, BUNDLED)
        return layer_in(arrays, name)


def _bundled_keys(name: str) -> set[str]:
    with np.load(BUNDLED / SHAPES_FILE, allow_pickle=False) as arrays:
        return set(arrays[f"{name}.keys"])
