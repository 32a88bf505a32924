"""Builds the board of Wonders: its layout, the world's names and shapes, and the shaded relief."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import polygons, shape_mask
from worldwise_wonders.content.world.board import (
    BOARD_FILE,
    BUNDLED,
    COUNTRIES_FILE,
    RELIEF_FILE,
    SHAPES_FILE,
    rebuilt_folder,
)
from worldwise_wonders.content.world.world_plane import HEIGHT, WEST, WIDTH, y_of
from worldwise_wonders.content.world.world_shapes import TOLERANCES, Layer, save_layers
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.board.board_layout import lay_out
from worldwise_wonders.geodata.board.world_countries import derive_world
from worldwise_wonders.geodata.read import read_table, repair
from worldwise_wonders.geodata.replacing import replacing
from worldwise_wonders.paths import MAPS, user_home

SOURCES = MAPS / "sources"
LAYOUT = BUNDLED.parent / "layout.toml"
RECIPE = BUNDLED.parent / "countries.toml"
OWN_LAYOUT = "board-layout.toml"

_RELIEF_WIDTH = 3600
_LATITUDES = np.linspace(90, -90, 18001)
_YS = np.array([y_of(lat) for lat in _LATITUDES])


def build_board(out: Path | None = None) -> Path:
    """Writes the folder `board` in `out`, and returns it.

    With no `out` it goes to the user's data folder, where it takes the place of the bundled board,
    and follows the user's own layout if there is one.
    """
    own_layout = user_home() / OWN_LAYOUT
    board = lay_out(own_layout if out is None and own_layout.is_file() else LAYOUT)
    folder = rebuilt_folder() if out is None else out / BUNDLED.name
    try:
        with replacing(folder, BOARD_FILE) as draft:
            (draft / BOARD_FILE).write_bytes(msgspec.json.encode(board) + b"\n")
            _build_world(draft)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: {error.strerror or error}.") from error
    return folder


def _build_world(folder: Path) -> None:
    geodata = derive_world(RECIPE, SOURCES)
    (folder / COUNTRIES_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(geodata.world), indent=0))
    countries = {code: _on_plane(shape) for code, shape in geodata.shapes.items()}
    lakes = {"": _on_plane(shapely.GeometryCollection(list(read_table(SOURCES / "ne_10m_lakes.zip").shapes)))}
    continents = {key: _on_plane(shapely.union_all(parts)) for key, parts in geodata.continents.items()}
    layers = {"continents": _layer(continents, TOLERANCES[1], smallest=2)}
    for level, tolerance in enumerate(TOLERANCES):
        layers[f"countries-{level}"] = _layer(countries, tolerance, smallest=2)
        layers[f"lakes-{level}"] = _layer(lakes, tolerance, smallest=7)
    save_layers(folder / SHAPES_FILE, layers)
    _relief(shapely.MultiPolygon(list(layers["continents"].polygons))).save(folder / RELIEF_FILE, quality=86)


def _on_plane(shape: BaseGeometry) -> BaseGeometry:
    """Projects a shape. What lies west of the plane's edge moves to the far east, and rejoins its land."""

    def project(points: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.column_stack([points[:, 0] - WEST, np.interp(-points[:, 1], -_LATITUDES, _YS)])

    parts = polygons(shapely.transform(shape, project))
    if all(part.bounds[0] >= 0 for part in parts):
        return shapely.MultiPolygon(parts)
    # The overlap of a hair closes the seam along the 180th meridian.
    moved = [shapely.transform(part, lambda xy: np.add(xy, (WIDTH - 1e-4, 0))) for part in parts]
    whole = shapely.union_all([repair(part) for part in parts + moved if part.bounds[0] < WIDTH])
    return whole & shapely.box(0, 0, WIDTH, HEIGHT)


def _layer(shapes: Mapping[str, BaseGeometry], tolerance: float, smallest: float) -> Layer:
    """Drops polygons under `smallest` tolerances across, but never the largest of a shape."""
    keys, kept = [], []
    for key, shape in shapes.items():
        for rank, part in enumerate(sorted(polygons(shape), key=lambda part: -part.area)):
            if rank == 0 or part.area > (smallest * tolerance) ** 2:
                keys.append(key)
                kept.append(part.simplify(min(tolerance, part.area**0.5 / 8)))
    return Layer(np.array(keys), np.array(kept, dtype=object))


def _relief(land: BaseGeometry) -> Image.Image:
    """The relief on the plane. Land colours run on into the sea, so that no blue shows inside a coast."""
    scale = _RELIEF_WIDTH / WIDTH
    size = _RELIEF_WIDTH, round(HEIGHT * scale)
    with Image.open(SOURCES / "shaded_relief.jpg") as source:
        flat = np.asarray(source.resize((_RELIEF_WIDTH, source.height), Image.Resampling.LANCZOS))
    latitudes = np.interp((np.arange(size[1]) + 0.5) / scale, _YS, _LATITUDES)
    rows = np.minimum((90 - latitudes) / 180 * len(flat), len(flat) - 1).astype(int)
    relief = Image.fromarray(np.roll(flat[rows], -round((WEST + 180) * scale), axis=1))
    inland = shape_mask(size, shapely.transform(land, lambda xy: xy * scale)).filter(ImageFilter.BoxBlur(1))
    inland = inland.point([0] * 250 + [255] * 6)
    weight = np.asarray(inland.reduce(4).filter(ImageFilter.GaussianBlur(2)), np.float32)[..., None] / 255
    dry = (
        Image.composite(relief, Image.new("RGB", size), inland).reduce(4).filter(ImageFilter.GaussianBlur(2))
    )
    island_green = np.array([150, 182, 150])
    spread = (np.asarray(dry, np.float32) + 0.03 * island_green) / (weight + 0.03)
    shore = Image.fromarray(spread.clip(0, 255).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
    return Image.composite(relief, shore, inland)
