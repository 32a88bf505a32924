"""Where the rivers of `facts.py` run, in longitude and latitude."""

from collections.abc import Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.geometry import as_steps, from_steps
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.world.facts import FACTS_FILE, River, load_facts

LINES_FILE = FACTS_FILE.with_name("rivers.npz")
GRID = 0.002
MOST_RIVERS = 4

# Degrees. A river and the border that follows it are drawn this far apart.
_BANK = 0.025
_LEAST_KM = 25
# A river that matters less than this share of the place's first is no main river.
_LEAST_SHARE = 0.05


def save_lines(lines: Mapping[str, BaseGeometry]) -> None:
    _, points, (parts, rivers) = shapely.to_ragged_array(list(lines.values()))
    steps = as_steps(points, GRID)
    np.savez_compressed(LINES_FILE, ids=list(lines), steps=steps.T.copy(), parts=parts, rivers=rivers)


@map_cache(maxsize=1)
def river_lines() -> dict[str, BaseGeometry]:
    """By the river's id."""
    with np.load(LINES_FILE, allow_pickle=False) as arrays:
        points = from_steps(arrays["steps"].T.copy(), GRID)
        offsets = arrays["parts"], arrays["rivers"]
        lines = shapely.from_ragged_array(shapely.GeometryType.MULTILINESTRING, points, offsets)
        return dict(zip(arrays["ids"].tolist(), lines, strict=True))


def lengths_in(land: BaseGeometry, lines: Mapping[str, BaseGeometry]) -> dict[str, float]:
    """How many km of each line run through or along the land. One that only touches it is left out."""
    parts = shapely.simplify(shapely.get_parts(land), _BANK / 3, preserve_topology=False)
    banks = shapely.union_all(shapely.buffer(parts, _BANK, quad_segs=2))
    shapely.prepare(banks)
    lengths = {river: km_of(line & banks) for river, line in lines.items() if banks.intersects(line)}
    return {river: km for river, km in lengths.items() if km >= _LEAST_KM}


def main_rivers(lengths: Mapping[str, float], rivers: Mapping[str, River]) -> list[River]:
    """The few that matter most, by their length in a place and their rank in the world."""
    worth = {river: km * 0.8 ** rivers[river].rank for river, km in lengths.items()}
    ranked = sorted(worth, key=lambda river: -worth[river])
    kept = [rivers[river] for river in ranked if worth[river] >= _LEAST_SHARE * worth[ranked[0]]]
    return kept[:MOST_RIVERS]


def rivers_through(land: BaseGeometry) -> list[River]:
    """The main rivers of any shape, such as a province."""
    return main_rivers(lengths_in(land, river_lines()), load_facts().rivers)


def km_of(lines: BaseGeometry) -> float:
    points, parts = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    east, north = np.diff(points, axis=0).T
    steps = np.hypot(east * np.cos(np.radians(points[1:, 1])), north)
    return float(111.2 * steps[np.diff(parts) == 0].sum())
