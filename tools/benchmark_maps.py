"""Shows that the time and memory of `adjacency` grow in step with the map. Linux and macOS only.

python tools/benchmark_maps.py [PATH/ne_10m_admin_1_states_provinces_lakes.shp]
"""

import json
import multiprocessing
import platform
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from worldwise_wonders.geodata.areas import read_areas
from worldwise_wonders.geodata.read import read_table
from worldwise_wonders.geodata.recipe import find_recipe, read_recipe
from worldwise_wonders.geodata.users.adjacency import find_adjacency
from worldwise_wonders.geodata.users.graph_export import as_json
from worldwise_wonders.geodata.users.user_map import read_user_map

MOST_GROWTH = 1.5  # Of the cost of one vertex, from the small map to the large one.


@dataclass(frozen=True)
class Run:
    places: int
    vertices: int
    borders: int
    seconds: float
    peak_mb: float
    added_mb: float


def in_new_process(work: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(path: Path) -> Run:
    before, start = peak_mb(), time.process_time()
    places = read_user_map(path)
    graph = json.loads(as_json(find_adjacency(places).graph))
    seconds, peak = time.process_time() - start, peak_mb()
    vertices = int(shapely.get_num_coordinates(list(places.lands.values())).sum())
    return Run(len(graph), vertices, sum(map(len, graph.values())) // 2, seconds, peak, peak - before)


def write(path: Path, names: list[str], shapes: Any) -> Path:
    import geopandas

    geopandas.GeoDataFrame({"name": names}, geometry=list(shapes), crs="EPSG:4326").to_file(path)
    return path


def write_europe(path: Path, times: int, shared: bool) -> Path:
    """Each side is cut into `times` pieces. Unless `shared`, neighbours cut it at different points."""
    recipe = find_recipe("europe")
    areas = [area for area in read_areas(recipe, read_recipe(recipe), read_recipe(recipe).land) if area.card]
    chance = np.random.default_rng(1)

    def denser(ring: Any) -> Any:
        points = shapely.get_coordinates(ring)
        steps = np.arange(times) + (0 if shared else chance.uniform(0.1, 0.9))
        along = np.r_[0, steps[1:]][None, :, None]
        cut = (points[:-1, None] * (times - along) + points[1:, None] * along) / times
        return cut.reshape(-1, 2)

    shapes = [
        shapely.MultiPolygon(
            [(denser(part.exterior), [denser(hole) for hole in part.interiors]) for part in area.shape.geoms]
        )
        for area in areas
    ]
    return write(path, [area.name for area in areas], shapes)


def write_provinces(path: Path, source: Path, share: int) -> Path:
    table = read_table(source, ["adm1_code"])
    shapes = dict(zip(table.columns["adm1_code"], table.shapes, strict=True))
    codes = sorted(shapes)[: len(shapes) // share]
    return write(path, codes, [shapes[code] for code in codes])


def compare(small: tuple[str, Path], large: tuple[str, Path]) -> bool:
    runs: list[Run] = []
    for label, path in (small, large):
        runs.append(run := min((in_new_process(measure, path) for _ in range(2)), key=lambda it: it.seconds))
        print(
            f"{label:34} {run.places:5,} places {run.vertices:10,} vertices {run.borders:6,} borders "
            f"{run.seconds:5.1f} s {run.peak_mb:5.0f} MB"
        )
    a, b = runs
    size, seconds, memory = b.vertices / a.vertices, b.seconds / a.seconds, b.added_mb / a.added_mb
    print(f"  {size:.1f}x the vertices: {seconds:.1f}x the time, {memory:.1f}x the memory above start-up")
    return max(seconds, memory) <= MOST_GROWTH * size


def main(provinces: Path | None) -> bool:
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    print("Reading a file and finding its graph: CPU time and peak memory, best of two")
    with tempfile.TemporaryDirectory() as scratch:

        def case(label: str, suffix: str, make: Callable[..., Path], *options: object) -> tuple[str, Path]:
            # A child inherits its parent's peak, so this process loads no map.
            return label, in_new_process(make, Path(scratch, f"{label}.{suffix}"), *options)

        pairs = [
            (case("Europe", "shp", write_europe, 1, True), case("Europe x10", "shp", write_europe, 10, True)),
            (
                case("Europe x2, no shared sides", "shp", write_europe, 2, False),
                case("Europe x10, no shared sides", "shp", write_europe, 10, False),
            ),
            (
                case("Europe as GeoJSON", "geojson", write_europe, 1, True),
                case("Europe x10 as GeoJSON", "geojson", write_europe, 10, True),
            ),
        ]
        if provinces:
            quarter = case("A quarter of the provinces", "shp", write_provinces, provinces, 4)
            pairs.append((quarter, case("All provinces", "shp", write_provinces, provinces, 1)))
        results = [compare(*pair) for pair in pairs]
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]) if sys.argv[1:] else None) else "Growth was steeper than the map's.")
