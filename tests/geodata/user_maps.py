"""Small maps, written as other programs write them."""

import json
import warnings

import geopandas
import shapely

from worldwise_wonders.geodata.users.adjacency import find_adjacency
from worldwise_wonders.geodata.users.user_map import read_user_map

METRE = 1 / 111_195
SQUARE_PAIRS = {("A", "B"), ("A", "C"), ("B", "D"), ("C", "D")}
CHAIN = {("Ash", "Birch"), ("Birch", "Cedar"), ("Cedar", "Dale")}


def squares(names="ABCD", side=0.1, x=10, y=0):
    """Two to a row."""
    corners = [(x + side * (n % 2), y + side * (n // 2), n) for n in range(len(names))]
    return {
        names[n]: shapely.box(west, south, x + side * (n % 2 + 1), y + side * (n // 2 + 1))
        for west, south, n in corners
    }


def write_map(path, shapes, crs="EPSG:4326", to_crs=None, columns=None, **options):
    """`shapes` is a dict by name, or a list of such pairs."""
    names, geometry = zip(*(shapes.items() if isinstance(shapes, dict) else shapes), strict=True)
    table = geopandas.GeoDataFrame(columns or {"name": names}, geometry=list(geometry), crs=crs)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        (table.to_crs(to_crs) if to_crs else table).to_file(path, **options)
    return path


def geojson(shapes, **members):
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": getattr(shape, "__geo_interface__", shape),
        }
        for name, shape in shapes.items()
    ]
    return json.dumps({"type": "FeatureCollection", **members, "features": features}, ensure_ascii=False)


def survey(path, tolerance=None, **options):
    return find_adjacency(read_user_map(path, **options), tolerance)


def pairs(found):
    return {(a, b) for a, neighbours in found.graph.items() for b in neighbours if a < b}


def chain(count):
    """Squares in a row."""
    return [shapely.box(10 + n / 10, 50, 10 + (n + 1) / 10, 50.1) for n in range(count)]


def feature_list(rows):
    rows = list(rows)
    return [
        {"type": "Feature", "properties": row, "geometry": shape.__geo_interface__}
        for row, shape in zip(rows, chain(len(rows)), strict=True)
    ]
