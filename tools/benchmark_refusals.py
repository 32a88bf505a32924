"""Shows what it costs to refuse a map just over the limit of vertices, in each format. Linux and macOS only.

python tools/benchmark_refusals.py [FOLDER]

The maps take 1.7 GB. With a FOLDER they are kept there for the next run.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

PLACES, CORNERS = 100, 200_001
FILES = ("map.shp", "map.zip", "map.gpkg", "map.geojson", "map.topojson", "shared.topojson", "map.kml")


def write_maps(folder: Path) -> None:
    import geopandas
    import msgspec
    import numpy as np
    import shapely

    angles = np.linspace(0, 2 * np.pi, CORNERS)
    ring = (np.column_stack([np.cos(angles), np.sin(angles)]) + 10).round(6)
    ring[-1] = ring[0]
    names = [f"Place {number}" for number in range(PLACES)]
    table = geopandas.GeoDataFrame({"name": names}, geometry=[shapely.Polygon(ring)] * PLACES, crs=4326)
    table.to_file(folder / "map.shp")
    table.to_file(folder / "map.gpkg")
    with zipfile.ZipFile(folder / "map.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for suffix in ("shp", "shx", "dbf", "prj"):
            archive.write(folder / f"map.{suffix}", f"map.{suffix}")

    points = msgspec.Raw(msgspec.json.encode(ring.tolist()))
    polygon = {"type": "Polygon", "coordinates": [points]}
    features = [{"type": "Feature", "properties": {"name": name}, "geometry": polygon} for name in names]
    collection = {"type": "FeatureCollection", "features": features}
    (folder / "map.geojson").write_bytes(msgspec.json.encode(collection))

    steps = msgspec.Raw(msgspec.json.encode(np.diff((ring * 1e6).astype(int), axis=0, prepend=0).tolist()))
    for file, arcs in (("map.topojson", PLACES), ("shared.topojson", PLACES // 2)):
        shapes = [{"type": "Polygon", "arcs": [[n % arcs]], "id": name} for n, name in enumerate(names)]
        topology = {
            "type": "Topology",
            "transform": {"scale": [1e-6, 1e-6], "translate": [0, 0]},
            "objects": {"places": {"type": "GeometryCollection", "geometries": shapes}},
            "arcs": [steps] * arcs,
        }
        (folder / file).write_bytes(msgspec.json.encode(topology))

    text = " ".join(f"{x},{y},0" for x, y in ring.tolist())
    outline = f"<outerBoundaryIs><LinearRing><coordinates>{text}</coordinates></LinearRing></outerBoundaryIs>"
    marks = "".join(
        f"<Placemark><name>{name}</name><Polygon>{outline}</Polygon></Placemark>" for name in names
    )
    (folder / "map.kml").write_text(f"<kml><Document>{marks}</Document></kml>", "utf-8")


def refuse(path: Path) -> bool:
    command = [sys.executable, "-m", "worldwise_wonders", "adjacency", str(path)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as child:
        message = child.stderr.read() if child.stderr else ""
        _, _, usage = os.wait4(child.pid, 0)
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    size = path.stat().st_size / 1e6
    print(
        f"{path.name:16} {size:4.0f} MB: {usage.ru_utime + usage.ru_stime:5.1f} s {peak:5.0f} MB", flush=True
    )
    return "vertices" in message


def main(folder: Path) -> bool:
    if not (folder / FILES[-1]).exists():
        folder.mkdir(exist_ok=True)
        # A child inherits its parent's peak, so this process holds no map.
        writer = multiprocessing.get_context("spawn").Process(target=write_maps, args=(folder,))
        writer.start()
        writer.join()
    print(f"Refusing {PLACES * CORNERS:,} vertices: CPU time and peak memory of the whole command")
    refused = [refuse(folder / file) for file in FILES]
    return all(refused)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        refused = main(Path(sys.argv[1] if sys.argv[1:] else scratch))
    sys.exit(0 if refused else "A map was not refused for its vertices.")
