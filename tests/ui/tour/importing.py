"""Maps that are dropped on the window."""

import json

_NAMES = ["Ash", "Birch", "Cedar", "Dale", "Elm", "Fir", "Isle"]


def _squares(rows, side, corners):
    """GeoJSON with a square at each corner, which is counted in sides."""

    def feature(row, column, line):
        ring = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
        points = [(10 + (column + x) * side, (line + y) * side) for x, y in ring]
        return {
            "type": "Feature",
            "properties": row,
            "geometry": {"type": "Polygon", "coordinates": [points]},
        }

    features = [feature(row, *corner) for row, corner in zip(rows, corners, strict=True)]
    return json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False)


def _work(visitor, key):
    visitor.click_in_haste(key)
    visitor.wait_for_work()


def map_import(visitor):
    visitor.own_words |= {*_NAMES, "Ward", "modern", "former"}
    rows = [{"modern": name, "former": f"Ward {name}"} for name in _NAMES]
    corners = [(number % 2, number // 2) for number in range(6)] + [(2.005, 0)]
    visitor.drop("Woodlands.geojson", _squares(rows, 0.1, corners))
    yield "name"
    visitor.click_in_haste("make")
    yield "progress"
    visitor.wait_for_work()
    yield "columns"
    _work(visitor, "option:0")
    yield "near misses"
    visitor.click("all")
    yield "near misses joined"
    visitor.click("all")
    _work(visitor, "continue")
    yield "report"
    visitor.click("play", "deck")
    yield "decks"
    visitor.click("remove:woodlands")
    yield "remove a deck"


def doubtful_maps(visitor):
    names = ["Côte-d’Or", "Ardèche", "Isère", "Hérault"]
    visitor.own_words |= {*names}
    plan = _squares([{"name": name} for name in names], 100, [(0, 0), (1, 0), (0, 1), (1, 1)])
    visitor.drop("Plan.geojson", plan, "cp1252")
    _work(visitor, "make")
    yield "preview"
    visitor.click("encoding")
    yield "encodings"
    visitor.click("back", "back", "cancel")
    visitor.drop("Notes.md", "Bring crayons")
    _work(visitor, "make")
    yield "not a map"
