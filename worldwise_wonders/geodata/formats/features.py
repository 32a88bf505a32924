"""What every format is read into, and the limits on it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.errors import UserError

MOST_BYTES = 500_000_000
MOST_FEATURES = 200_000
MOST_VERTICES = 20_000_000
_MOST_COLUMNS = 1000
NO_POLYGONS = "holds no polygons. Places must be areas, not points or lines."


class MapError(UserError):
    """What is wrong with a map file, to follow its path."""


class ChoiceNeeded(UserError):
    """The file leaves a choice open. `options` maps each answer to a description."""

    def __init__(self, problem: str, subject: str, options: dict[str, str]) -> None:
        width = max(map(len, options))
        rows = "".join(f"\n  {option:{width}}  {about}" for option, about in options.items())
        super().__init__(f"{problem}{rows}")
        self.subject, self.options = subject, options


class LayerNeeded(ChoiceNeeded):
    def __init__(self, layers: dict[str, str], wanted: str | None, file_name: str) -> None:
        problem = "holds several maps" if wanted is None else f"has no layer {wanted!r}"
        advice = f"Name one after the file, as in {file_name}#{next(iter(layers))}"
        super().__init__(f"{file_name}: {problem}. {advice}", "layer", layers)


@dataclass
class Features:
    columns: dict[str, list[Any]]
    shapes: Sequence[BaseGeometry | None]
    crs: str | None
    guessed_encoding: str | None = None
    broken: set[int] = field(default_factory=set)
    """The rows whose shapes are left out, since their coordinates are not numbers."""


def from_records(
    records: Sequence[Mapping[str, Any]], shapes: list[BaseGeometry], crs: str | None
) -> Features:
    names = Counter(name for record in records for name in record)
    kept = dict(names.most_common(_MOST_COLUMNS))
    return Features({name: [row.get(name) for row in records] for name in names if name in kept}, shapes, crs)


def polygons_of(polygons: Iterable[Iterable[Any]]) -> BaseGeometry:
    """From lists of rings, which may be open or have heights. A ring of under three points is dropped."""
    parts = []
    for polygon in polygons:
        rings = [_points(ring) for ring in polygon]
        if not all(np.isfinite(ring).all() for ring in rings):
            return shapely.Point(np.inf, np.inf)  # No ring can be made of these, and the row is left out.
        if rings and len(rings[0]) >= 3:
            parts.append(shapely.Polygon(rings[0], [hole for hole in rings[1:] if len(hole) >= 3]))
    return shapely.MultiPolygon(parts)


def _points(ring: Any) -> Any:
    return ring if isinstance(ring, np.ndarray) else np.array([point[:2] for point in ring], dtype=float)


def check_size(count: int, most: int, things: str) -> None:
    if count > most:
        raise MapError(f"has {count:,} {things}, and the limit is {most:,}. Simplify it, or cut out a part.")


def check_bytes(count: int, verb: str = "is") -> None:
    if count > MOST_BYTES:
        raise MapError(f"{verb} {count / 1e6:,.0f} MB, and the limit is {MOST_BYTES / 1e6:,.0f} MB.")


def choose_by_size(sizes: Mapping[str, int], wanted: str | None, file_name: str) -> str:
    """`sizes` counts the features of each layer. A layer of one, such as an outline, is seldom the map."""
    if not sizes:
        raise MapError(NO_POLYGONS)
    likely = [name for name, size in sizes.items() if size > 1] or list(sizes)
    if wanted is None and len(likely) == 1:
        return likely[0]
    about = {name: f"{size:,} feature{'s' * (size != 1)}" for name, size in sizes.items()}
    return choose_layer(about, wanted, file_name)


def choose_layer(layers: dict[str, str], wanted: str | None, file_name: str) -> str:
    if wanted in layers:
        return wanted
    raise LayerNeeded(layers, wanted, file_name)
